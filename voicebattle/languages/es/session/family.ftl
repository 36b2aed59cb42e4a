### A team, the evening's score, and the winner staying on.

crew_order = Disparan en este orden: { $names }.
you_yourself = tú
ask_team = ¿Juegan { $names } en equipo, contra la máquina?
ask_joins = { $names_count ->
    [one] ¿Se une { $names } a tu bando?
   *[other] ¿Se unen { $names } a tu bando?
}
ask_leaves = ¿{ CAPITAL($names) } deja el equipo?
name_given_twice = Dos de ustedes se llaman { $name }. Elijan otro nombre para distinguirse.
crew_names = Si quieren que los llame por su nombre, díganme cada uno el suyo.

## The evening. A list may hold "tú", so no verb agrees with it.

evening_you = tú
    .the = tú
evening_computer = la máquina
    .the = la máquina
evening_no_wins = Hoy todavía no ha ganado nadie.
evening_wins = { $count ->
    [one] una victoria
   *[other] { $count } victorias
}
evening_games = { $games ->
    [one] una partida
   *[other] { $games } partidas
}
evening_leaders = { $names_count ->
    [one] { $you ->
        [yes] Hoy vas ganando, con { evening_wins } en { evening_games }.
       *[no] Hoy va ganando { $names_the }, con { evening_wins } en { evening_games }.
    }
   *[other] { $team ->
        [yes] Hoy van ganando { $names_the }, en equipo, con { evening_wins } en { evening_games }.
       *[no] Hoy hay empate a { evening_wins }: { $names_the }.
    }
}
evening_others = { $names_count ->
    [one] { CAPITAL($names) }: { evening_wins }.
   *[other] { CAPITAL($names) }: { evening_wins } por cabeza.
}

## The winner stays on

winner_will_stay = Quien gane sigue jugando. Para cambiarlo tras una partida, di "los mismos jugadores".
winner_will_not_stay = Vuelven a jugar los mismos.
winner_stays_needs_two = Quien gana solo puede seguir si se enfrentan dos personas.
winner_stays = Sigue { $side_the }.
next_player = Ahora juega { $name }. Si eres otra persona, dime tu nombre.
next_player_unknown = Quien juegue ahora, que me diga su nombre.
