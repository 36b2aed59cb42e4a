### The console's short notices and refusals. Words in double quotes are commands.

## Parts that several of them share

so_many_ships = { $number ->
    [0] ningún barco
    [one] un barco
   *[other] { $number } barcos
}
so_many_holes = { $number ->
    [0] ninguna casilla
    [one] una casilla
   *[other] { $number } casillas
}
so_many_squares = { so_many_holes }
side_has = { $side_you ->
    [yes] { $number ->
        [0] No te queda
        [one] Te queda
       *[other] Te quedan
    }
   *[no] { CAPITAL($side_to) } { $number ->
        [0] no le queda
        [one] le queda
       *[other] le quedan
    }
}
entry = { $has_heading ->
    [yes] { $squares } al { $heading }
   *[no] { $squares }
}

## Notices

notice_opening = Prepárate para la batalla.
notice_game = Juego { $number }.
notice_players = { $number ->
    [one] Un jugador.
   *[other] { $number } jugadores.
}
notice_skill = { CAPITAL($skill) }.
notice_sides = { $number } bandos.
notice_computer_seat = La máquina lleva { $task_force_the }.
notice_equal_rounds = { $on ->
    [yes] Con rondas iguales.
   *[no] Sin rondas iguales.
}
notice_companion = { $on ->
    [yes] Árbitro activado.
   *[no] Árbitro desactivado.
}
notice_own_boards = { $number ->
    [one] Coloca los barcos en tu propio tablero, sin decirme dónde. Soy tu rival, y también el árbitro.
   *[other] Soy el árbitro: anoto cada jugada y cada respuesta. Coloquen los barcos en sus propios tableros, sin decirme dónde.
}
notice_secret_offer = Para que nadie la oiga, escribe tu flota: no se muestra. O di "usar tarjetas" o "activar teléfonos".
notice_cards = Tarjetas privadas. Di un código de tu tarjeta.
notice_plus_ten = Más { $number }.
notice_code = Formación { $squares }.
notice_not_in_booklet = Solo la C8 coincide con el folleto original. Para oír la tuya, di "mis barcos".
notice_random = Flota al azar.
notice_entered = { entry }. Di "intro".
notice_entered_ship = { $squares }. ¿Hacia dónde?
notice_entered_in_secret = Ahora, "intro".
notice_needs_heading = ¿Hacia dónde?
notice_placed_in_secret = Ya está.
notice_square_added = { $squares }.
notice_lifted = { CAPITAL($ship) } retirad{ $ship_ending }.
notice_no_room_left = Así no cabe el resto de la flota. Di "deshacer".
notice_armed = { CAPITAL($side) }, en posición.
notice_battle_stations = ¡Todos a sus puestos!
notice_cancelled = Cancelado.
notice_shooter = { CAPITAL($side) }, di letra y número.
notice_target = Objetivo: { $side }.
notice_edge = Borde { $heading }.
notice_loaded = { $squares }.
notice_unloaded = Quito { $squares }.
notice_volley = Tu salva: { $squares }.
notice_volley_empty = Aún no apuntas a nada.
notice_computers_fight_on = Las máquinas siguen luchando hasta el final.
notice_out = { CAPITAL($side_the) } se quedó sin barcos y sale de la partida.
notice_last_round = { CAPITAL($side_the) } se quedó sin barcos, pero falta terminar la ronda.
notice_waived = Seguimos. No volveré a mencionarlo.
notice_still_aimed = Sigues apuntando: { $squares }.
notice_turn = { $side_you ->
    [yes] Te toca a ti.
   *[no] Le toca { $side_to }.
}
notice_hint = Prueba { $squares }.
notice_ships_left = { $ships_count ->
    [0] { side_has } { so_many_ships }.
   *[other] { side_has } { so_many_ships }: { $ships }.
}
notice_sinkings_untold = En este juego no se anuncian los hundimientos. { side_has } { so_many_holes } de barco sin tocar.
notice_unnamed_sinkings = { side_has } { so_many_ships }, de entre estos: { $ships }. No se nombraron todos los hundidos.
notice_no_shots_yet = Aún no hay disparos.
notice_continuing = Continuamos.
notice_set_aside = Para volver a esa partida, di "recuperar mi partida".
notice_no_rematch = Cuando quieras, di "nueva partida" o "salir".
notice_shut_off_warning = Me apago en 30 segundos. Para seguir, dame una orden o pulsa una tecla.
notice_shut_off = Me apago. Para despertarme, di "vuelve a escuchar" o pulsa una tecla.
notice_awake = Te escucho.
notice_goodbye = Adiós.
notice_holding = Tómate tu tiempo.
notice_holding_fire = No disparo.
notice_lapsed = Pasó el tiempo, y quito la mira de { $squares }.
notice_withdrawn = Retiro { $squares }.
notice_not_called = { $squares } no cuenta. Vuelve a pedirla en tu turno.
notice_say_fire = Di "fuego" para disparar, o elige otra casilla.
notice_cannot_be_sunk = Los tocados junto a { $squares } no cuadran con { $ship_the } hundid{ $ship_ending }.
notice_fleet_cleared = Quité todos tus barcos.
notice_starts = Empieza { $side_the }.
notice_gave_up = { CAPITAL($side_the) } se rinde.
notice_won = { $side_you ->
    [yes] Esa partida la ganaste tú.
   *[no] Esa partida la ganó { $side_the }.
}
notice_drawn = Esa partida terminó en empate.
notice_setting_up = La batalla aún no ha empezado.
notice_to_place = { $ships_count ->
    [0] { CAPITAL(so_many_ships) } por colocar.
   *[other] { CAPITAL(so_many_ships) } por colocar: { $ships }.
}
notice_length = { CAPITAL($ship) }, { so_many_squares }.
notice_level = La máquina juega en nivel { $skill }.
notice_no_level = La máquina no juega, así que no hay nivel.
notice_grid = El tablero va de { $first_square } hasta { $last_square }. Las letras son filas, desde arriba. Los números son columnas, desde la izquierda.
notice_sunk_so_far = { $ships_count ->
    [0] { CAPITAL($side_the) } ha perdido { so_many_ships }.
   *[other] { CAPITAL($side_the) } ha perdido { so_many_ships }: { $ships }.
}
notice_none_sunk = { CAPITAL($side_the) } no ha perdido ningún barco.
notice_torpedo_spent = El torpedo no pasa de { $squares }. Para lanzarlo de nuevo, di "deshacer" hasta que se anule.
notice_even_level = Es una partida igualada. La máquina ajusta su nivel a tu historial.
notice_no_return_fire = La flota del día no dispara: solo tienes que encontrarla.
notice_aim_undone = Quito la mira de { $squares }.
notice_entry_undone = Anulo eso último.
notice_fleet_undone = Quité los barcos { $side_of }.
notice_choice_undone = Anulo esa elección.
notice_team = Son un equipo de { $number } contra la máquina.
notice_no_team = Ahora tu bando es de una sola persona.
notice_turn_in_a_crew = Le toca { $shooter_to }.
notice_most_room = Donde más sitio hay es entre { $squares }.
notice_would_fit = { CAPITAL($ship_the) } podría ocupar { $span }.
notice_all_placed = Ya colocaste todos tus barcos.
notice_proof_later = Ningún barco se mueve tras el primer disparo, y la máquina solo se guía por lo que se anuncia. Al terminar la partida, di "demuéstralo".
notice_nothing_to_prove = En esta partida no tengo barcos. Solo anoto las respuestas que me dan.
notice_proof = Los barcos { $side_of } nunca se movieron. Casillas atacadas: { $number }. De ellas, con barco: { $squares_count }. Compara cada respuesta con la posición de los barcos.

## In a short game

notice_miss_means = Agua quiere decir que ahí no había ningún barco.
notice_hit_means = Tocado quiere decir que encontraste un pedazo de barco. El resto está al lado de { $squares }.
notice_sunk_means = Hundido quiere decir que encontraste el barco entero. ¡Ahora busca otro!
notice_clue = Te doy una pista: prueba { $squares }. No es seguro, pero puede ser.

## Refusals

refusal_not_now = Eso no se puede ahora. Di "ayuda" para saber qué puedes hacer.
refusal_nothing_asked = No hay ninguna pregunta pendiente.
refusal_no_such_choice = Elige del 1 al { $number }.
refusal_no_such_side = Ese bando no está en esta partida.
refusal_no_such_ship = Esa flota no tiene ese barco.
refusal_not_your_turn = { notice_turn }
refusal_off_grid = Eso queda fuera del tablero, que va de { $first_square } hasta { $last_square }.
refusal_no_such_code = Las formaciones van de A1 hasta J10.
refusal_no_cards = Aún no hay tarjetas privadas. Ejecuta: voicebattle print cards.
refusal_incomplete = Eso estaba incompleto, así que lo borro.
refusal_too_many_squares = El barco no tiene tantas casillas.
refusal_not_a_heading = No puede ir en esa dirección.
refusal_does_not_fit = Ahí no cabe.
refusal_use_enter = La batalla aún no ha empezado. Para confirmar, di "intro".
refusal_use_fire = Para disparar, di "fuego".
refusal_no_aim = No apuntas a ninguna casilla. Di primero una letra y un número.
refusal_one_at_a_time = Las casillas, de una en una.
refusal_volley_full = { $squares } no cabe: la salva está completa.
refusal_in_volley = { $squares } ya está en la salva.
refusal_not_in_volley = { $squares } no está en la salva.
refusal_no_weapon = No tienes { $weapon }. Di "armas" para oír lo que tienes.
refusal_nothing_in_reach = Ya se probaron todas las casillas a su alcance.
refusal_at_first_menu = Este es el primer menú.
refusal_no_fleet = No hay nada que contar hasta que los barcos estén colocados.
refusal_on_your_board = Tus barcos están en tu propio tablero: yo no sé dónde.
refusal_still_secret = Su posición es secreta hasta el final.
refusal_no_call = Ningún disparo espera respuesta. Pide primero una casilla.
refusal_never_called = Nadie ha pedido { $squares } en ese tablero.
refusal_wrong_answer_kind = Esa respuesta no sirve para este disparo. Di "ayuda" para saber cuál sí.
refusal_not_playing = En esta partida, ese bando no lo lleva una persona. Elige otro.
refusal_at_the_table = Eso se decide entre todos, así que dilo en voz alta.
refusal_not_yours = No hay nada tuyo que deshacer.
refusal_not_your_board = Solo quien tiene ese tablero puede responder.
refusal_already_armed = Tu flota ya está colocada. Puedes mover un barco hasta que los demás terminen.
refusal_no_hint = No te he dado ninguna pista para este disparo. Di primero "pista".
refusal_not_over = El análisis llega al terminar la partida.
refusal_not_a_line = { $squares } no están en la misma fila ni columna.
refusal_wrong_length = { CAPITAL($ship_the) } ocupa { so_many_squares }.
refusal_no_ship_that_long = Eso mide { so_many_squares }, y no falta colocar ningún barco de ese tamaño.
refusal_not_placed = Ese barco aún no está en el tablero.
refusal_no_room_to_turn = No hay sitio para girar { $ship_the }.
refusal_ships_fixed = Una vez empezada la batalla, los barcos no se mueven.
refusal_no_last_shot = No hay un disparo anterior desde el que contar. Di una casilla.
refusal_no_open_hit = No tienes aciertos en ningún barco que siga a flote. Di una casilla.
refusal_nowhere_to_go = Por ahí no queda nada que probar. Di una casilla, o di "pista".
refusal_unanswered = Primero hay que responder a esa jugada.
refusal_nothing_answered = Aún no se ha respondido a ningún disparo.
refusal_aimed_by_touch = Esa casilla se eligió en el teléfono, así que termina allí.
refusal_stays_over = Ya se revelaron las flotas, así que esta partida no se puede reabrir.
refusal_too_far_back = { $number ->
    [0] No hay ningún disparo que deshacer.
   *[other] Puedo retroceder { $number } como máximo.
}
refusal_no_room_there = Ahí no cabe { $ship_the }.
refusal_team_size = Un equipo puede tener de 2 a { $number } personas.
refusal_too_late_for_a_team = En esta partida ya son rivales. Para jugar en equipo, di primero "nueva partida".
refusal_already_begun = Ya se hizo el primer disparo.

## On a phone

notice_entered_by_touch = { entry }. Ahora, INTRO.
refusal_no_aim_by_touch = No apuntas a ninguna casilla. Toca una primero.
refusal_use_fire_by_touch = Para disparar, pulsa el botón rojo.
notice_say_fire_by_touch = Para disparar, pulsa el botón rojo.
refusal_use_enter_by_touch = La batalla aún no ha empezado. Confirma con INTRO.
refusal_unanswered_by_touch = La última jugada sigue sin respuesta.

## A ship that cannot lie there

misplaced_off_grid = { CAPITAL($ship_the) } se saldría del tablero.
misplaced_overlap = { CAPITAL($ship_the) } quedaría encima { $other_of }.
misplaced_touching = { CAPITAL($ship_the) } quedaría pegad{ $ship_ending } { $other_to }.
misplaced_aground = { CAPITAL($ship_the) } encallaría en una isla.
misplaced_at_sea = { CAPITAL($ship_the) } tiene que estar en una isla.
misplaced_apart = { CAPITAL($ship_the) } debe ser de una pieza, con cada casilla junto a otra.
fits_from = Desde { $square }, cabe con rumbo { $directions }.
nothing_fits_from = Desde { $square }, no cabe en ninguna dirección.
