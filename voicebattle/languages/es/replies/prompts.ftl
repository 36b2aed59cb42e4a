### What the console asks for, and the advice that follows it. Words in double quotes are commands.

## Menus

select_game = Elige un juego.
select_players = ¿Cuántos jugadores?
select_skill = Elige el nivel.

## Placing ships

enter_pattern = { $side }, di letra y número.
time_to_place = Es hora de colocar tus barcos.
ways_to_place = O di "al azar" o "a mano".
place_by_phone = { $side }, coloca tus barcos en tu teléfono.
confirm_fleet = { $side }, tus barcos están colocados. Di "intro" para dejarlos así, o "al azar" para cambiarlos.
enter_ship = { $side }, coloca { $ship_the }: letra y número.
enter_ship_and_direction = { $side }, coloca { $ship_the }: letra, número y dirección.
ship_length = { $count ->
    [one] Mide una casilla.
   *[other] Mide { $count } casillas.
}
islands_to_choose = Las islas son { $squares }.
free_shape_squares = { $count ->
    [one] Es una sola casilla.
   *[other] Son { $count } casillas, de una en una.
}
free_shape_more = { $count ->
    [one] Falta una casilla { $ship_of }.
   *[other] Faltan { $count } casillas { $ship_of }.
}
shape_covers = Ocupa { $places }.
shape_start = tu casilla
shape_along = { $along ->
    [one] una
   *[other] { $along }
} { $forward ->
    [yes] adelante
   *[no] atrás
}
shape_aside = { $aside ->
    [one] una
   *[other] { $aside }
} { $right ->
    [yes] a la derecha
   *[no] a la izquierda
}
shape_along_and_aside = { shape_along } con { shape_aside }

## Shooting

enter_square = Di letra y número.
side_enter_square = { CAPITAL($side) }, di letra y número.
childs_turn = Te toca.
childs_turn_by_name = { CAPITAL($side) }, te toca.
weapon_enter_square = { CAPITAL($weapon) }: di letra y número.
volley_is_ready = La salva está lista. Di "fuego".
volley_more_squares = { $count ->
    [one] Falta una casilla.
   *[other] Faltan { $count } casillas.
}
call_squares = { $count ->
    [one] Elige una casilla.
   *[other] Elige { $count } casillas.
}
shots_left = { $count ->
    [one] Queda un tiro.
   *[other] Quedan { $count } tiros.
}
target_is = Objetivo: { $side }.
name_a_target = Elige un objetivo.

## Once the player knows the routine

cue_square = { $square }.
cue_incoming = Enemigo: { $square }.
cue_incoming_at = { $side }: { $square }.
cue_up_next = { $side }.
cue_shots = { $count ->
    [one] Un tiro.
   *[other] { $count } tiros.
}
cue_more = { $count ->
    [one] Falta una.
   *[other] Faltan { $count }.
}
cue_volley_ready = Di "fuego".

## A call at a physical board

computer_calls = { $kind ->
    [look] { CAPITAL($side_the) } explora { $where } con { $weapon_the }. ¿Contacto o despejado?
    [totals] { CAPITAL($side_the) } ataca: { $where }. ¿Cuántos tocados?
    [weapon] { CAPITAL($side_the) } lanza { $weapon_the }: { $where }. ¿Agua o tocado?
   *[shot] { CAPITAL($side_the) } ataca: { $where }. ¿Agua o tocado?
}
player_calls = { $kind ->
    [look] { CAPITAL($where) }. { $side }: ¿contacto o despejado?
    [totals] { CAPITAL($where) }. { $side }: ¿cuántos tocados?
   *[shot] { CAPITAL($where) }. { $side }: ¿agua o tocado?
}
settle_dispute = Di la casilla y lo que era, o di "seguir jugando".

## Questions

ask_continue = Tienes una partida sin terminar. ¿La continuamos? Di sí o no.
or_start_afresh = O empieza otra. { $prompt }
ask_new_game = ¿Dejamos esta partida y empezamos una nueva? Di sí o no.
ask_quit = ¿Quieres salir ya? Di sí o no.
ask_reveal = Cuidado: todos oirán dónde están tus barcos. ¿Lo digo en voz alta? Di sí o no.
ask_which_ship = ¿Qué barco?
ask_whose_grid = ¿Qué tablero: { $sides }?
ask_which_target = ¿Qué objetivo: { $sides }?
ask_miss_or_change = ¿{ $earlier } era agua? Di sí, o di no para cambiarla por { $square }.
ask_refire = { $at_a_board ->
    [yes] ¿Anulo { $earlier } y anoto { $square }? Di sí o no.
   *[no] ¿Anulo { $earlier } y disparo en { $square }? Di sí o no.
}
ask_fire_after_all = Habías descartado esa casilla. ¿Disparo en { $square }? Di sí o no.
ask_give_up = { $side }, ¿te rindes? Di sí o no.
ask_same_shot = ¿Hablabas de { $square }? Di sí o no.
ask_which_square = { $result ->
    [miss] Oí agua, pero no la casilla. ¿Cuál era? Si ninguna, di "cancelar".
    [hit] Oí tocado, pero no la casilla. ¿Cuál era? Si ninguna, di "cancelar".
   *[sunk] Oí hundido, pero no la casilla. ¿Cuál era? Si ninguna, di "cancelar".
}
unanswered = { $first } sigue sin respuesta. ¿Agua o tocado? Para cambiarla por { $second }, di "cancelar".
unanswered_theirs = Falta tu respuesta para { $first }. ¿Agua o tocado?

## After a game

over = ¿Revancha? Di "sí", "nueva partida" o "salir".
over_mission_won = ¿Siguiente misión? Di "sí", "nueva partida" o "salir".
over_mission_lost = ¿Repetimos la misión? Di "sí", "nueva partida" o "salir".
over_short = ¿Jugamos otra vez? Di "sí" o "no".
over_daily = Di "nueva partida" o "salir".

## What to say next

advice_game = Di "juego 1". O di "partida rápida" para empezar a disparar ya.
advice_players = Di "un jugador" o "dos jugadores".
advice_skill = Di "principiante", "intermedio" o "experto".
advice_pattern = Di "al azar" y yo coloco tus barcos, o "a mano" y los colocas tú.
advice_ship = Por ejemplo, "A1 horizontal" o "A1 vertical".
advice_aim = Di una casilla y luego "fuego". Por ejemplo, "B3 fuego".
advice_child = Di una letra, un número y "fuego", así: "B3 fuego".
advice_volley = Di cada casilla, como "B3", y luego "fuego".
advice_free_fire = Di qué bando dispara, como en "Flota 2, B3, fuego".
advice_referee = Pide una casilla, como "B3". Tu rival responde "agua" o "tocado".
advice_question = Responde a la pregunta, o di "cancelar".
advice_answer = Di qué pasó con el disparo, como "agua" o "tocado".
advice_dispute = Corrige una respuesta así: "B3 era tocado".
advice_over = Di "revancha", "nueva partida" o "salir".
