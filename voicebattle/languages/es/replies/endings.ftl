### The end of a game, the player's record, the debrief, and the reasons for a hint.

side_is_sunk = { $you ->
    [yes] Te quedaste sin barcos.
   *[no] { CAPITAL($side_the) } se quedó sin barcos.
}
side_wins = { $you ->
    [yes] ¡Ganaste!
   *[no] Gana { $side_the }.
}
game_drawn = Es un empate.
childs_ending = { $won ->
    [yes] Encontraste todos los barcos. ¡Ganaste!
   *[no] { $sunk ->
        [yes] El capitán encontró todos tus barcos y gana esta vez. ¡Buen intento!
       *[no] Esta vez gana el capitán. ¡Buen intento!
    }
}
taken_back_counted = { $side_you ->
    [yes] Tu total
   *[no] El total { $side_of }
}, { $shots }, incluye { $count ->
    [one] un disparo anulado.
   *[other] { $count } disparos anulados.
}

## Ships that were still afloat

never_found = Esto es lo que no encontraste.
never_sunk = Estos barcos quedaron tocados, pero a flote.
never_found_of = Esto es lo que nadie encontró { $side_of }.
never_sunk_of = { CAPITAL($side_of) }, estos barcos quedaron tocados, pero a flote.
survivor = { CAPITAL($ship) }, { $where }.

## The record

record = { $named ->
    [yes] Historial { $side_of }
   *[no] Tu historial
}: { $drawn ->
    [0] ganadas { $won }, perdidas { $lost }.
   *[other] ganadas { $won }, perdidas { $lost }, empatadas { $drawn }.
}
best_win = { $shots ->
    [one] Mejor victoria: un disparo.
   *[other] Mejor victoria: { $shots } disparos.
}

## The debrief

debrief_for = Para { $side_the }.
best_shot = Tu mejor jugada fue la número { $number }, en { $square }. Era de las mejores casillas.
best_shot_lucky = Tu mejor jugada fue la número { $number }, en { $square }. Acertaste con { $chance }.
no_best_shot = No acertaste ningún disparo normal, así que no hay mejor jugada.
costliest_shot = La peor fue la número { $number }, en { $square }. Tenía { $chance }, y { $likeliest } tenía { $best_chance }.
no_costly_shot = Cuando fallaste, nunca había una casilla mucho mejor.

## Chances

no_chance = muy pocas posibilidades
long_odds = una posibilidad entre { $count }
short_odds = { $count } posibilidades de 10
sure_chance = muchísimas posibilidades

## Why a square was hinted at

because_seen = Tus aviones vieron un barco en { $square }.
because_in_line = { $square } sigue la línea de aciertos que pasa por { $hit }, así que tiene { $chance }.
because_beside = { $square } está junto a tu acierto en { $hit }, y el barco puede seguir por ahí. Tiene { $chance }.
because_counted = Los resultados señalan { $square }, que tiene { $chance }.
because_search = { $square } tiene { $chance }, y es buen sitio para buscar { $ship_the }.
