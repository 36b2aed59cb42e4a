### A phone's buttons and menus. A button beside the main one has room for two short lines.

button_yes = Sí
button_no = No
button_back = Atrás
button_cancel = Cancelar
button_close = Cerrar
button_done = Hecho

## The menus

card_quick = Partida rápida
card_quick_is = Contra la máquina, sin esperar.
card_short = Partida corta
card_short_is = Un mar pequeño con tres barcos, para niños.
card_games = Juegos 1 a 4
card_games_is = Los del juguete, para uno o dos jugadores.
card_versions = Más juegos
card_versions_is = Salvas, armas, islas, grandes mares y más.
card_campaign = Campaña
card_campaign_is = Ocho misiones contra tres capitanes.
card_boards = Tableros reales
card_boards_is = Usa tu propio juego, con árbitro.
card_daily = Flota del día
card_daily_is = Un reto nuevo cada día. No contraataca.
card_even = Partida igualada
card_even_is = La máquina juega justo a tu nivel.
card_continue = Continuar
card_afresh_is = La otra partida queda aparte.
card_game = Juego { $number }
card_game_is = { $number ->
    [1] Por turnos, un tiro cada vez.
    [2] Sigues tirando hasta fallar.
    [3] Un tiro por cada barco tuyo a flote.
   *[4] Sin turnos: los dos tiran cuando quieren.
}
card_version = { CAPITAL($version) }
card_mission = Misión { $number }: { $title }
card_players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
card_players_is = { $computers ->
    [0] Solo personas, sin la máquina.
   *[other] { $count ->
        [one] Tú contra la máquina.
       *[other] La máquina lleva el tercer bando.
    }
}
card_skill = { CAPITAL($skill) }
card_skill_is = { $level ->
    [1] Al capitán Charquito es fácil ganarle.
    [2] El capitán Percebe da pelea.
   *[3] La capitana Escarcha no malgasta un tiro.
}

## Placing ships

button_turn = Girar
button_shuffle = Mezclar
button_ready = Listo
button_ship_in_hand = { CAPITAL($ship) }
button_lift = Quitar { $ship_the } del tablero
button_place_the_rest = Colocar el resto al azar
button_clear_fleet = Quitar todos mis barcos
button_change_fleet = Cambiar mi flota

## Aiming

button_fire = FUEGO
button_hint = Pista
button_why = ¿Por qué esa pista?
button_weapons = Armas
button_weapon = { CAPITAL($weapon) }

## At a physical board

button_miss = Agua
button_hit = Tocado
button_sunk = Hundido
button_found = Hallado
button_hits = { $count ->
    [one] { $count } tocado
   *[other] { $count } tocados
}
button_sinkings = Se hundió uno
button_ship = { CAPITAL($ship) }
button_name_ship = Decir qué barco
button_nothing = Nada
button_contact = Barco
button_submarine = Submarino
button_withdraw = Retirar mi jugada
button_change_answer = Cambiar lo dicho
button_keep_answer = Dejarla como está
button_play_on = Seguir jugando

## When the game is over

button_play_again = Jugar otra vez
button_next_mission = Siguiente misión
button_debrief = ¿Qué tal jugué?
button_new_game = Nueva partida

## Behind the More button

button_to_the_menu = Volver al menú
button_give_up = Rendirme
button_leave = Dejar este puesto
button_other_side = Elegir otro bando
