### What the game sends to a phone as play goes on.
### A screen reader may be overheard, so no word for shooting stands beside a square.

## Joining

phone_ask_code = Escribe el código de acceso que dijo el juego.
phone_wrong_code = Ese no es el código. Para oírlo otra vez, dile al juego “código de acceso”.
phone_code_wait = { $seconds ->
    [one] Demasiados intentos. Vuelve a probar en un segundo.
   *[other] Demasiados intentos. Vuelve a probar en { $seconds } segundos.
}
phone_seat_lost = Este teléfono ya no tiene puesto. Escribe el código de acceso para elegir uno.
phone_ask_side = Que nadie vea tu pantalla. Si este teléfono habla, ponte antes los auriculares.
phone_side_is = { $taken ->
    [phone] Tiene teléfono: se pedirá permiso
    [ships] Tiene barcos: se pedirá permiso
   *[free] Libre
}
phone_no_such_side = Ese bando ya no lo lleva una persona. Elige otro.
phone_waits_for_room = Espera, por favor. Se pedirá permiso en cuanto se pueda.
phone_asking_room = Se está pidiendo permiso. Alguien en la mesa debe decir “sí”.
phone_room_refused = Nadie dijo que sí. Puedes volver a pedirlo en unos segundos.
phone_not_so_soon = Se acaba de pedir permiso. Vuelve a probar en unos segundos.
phone_open_elsewhere = Este puesto está abierto en otra ventana.
phone_closed = { $for_good ->
    [yes] Se desactivaron los teléfonos. Para volver, dile al juego “activar teléfonos”.
   *[no] El juego se cerró. Cuando se abra de nuevo, esta página volverá sola.
}
phone_seated = Juegas como { $side }.

## Answers to a tap, or to typed words

phone_name_taken = Otro teléfono ya tiene ese nombre.
phone_stale_tap = La partida ya había avanzado, así que eso no cuenta.
phone_bad_tap = Eso no se puede ahora.
phone_help = Toca una casilla para apuntar y pulsa el botón rojo. Aquí puedes escribir cualquier orden.
notice_no_room_left_by_touch = Así no cabe el resto de la flota. Mueve un barco o pulsa Mezclar.
notice_waived_by_touch = Seguimos.

## The status line. It has room for about 50 letters.

phone_not_playing = Tu bando no juega en esta partida.
phone_offer = Tienes una partida sin terminar.
phone_menu_first = ¿A qué jugamos?
phone_menu_games = Elige un juego.
phone_menu_versions = Elige una versión.
phone_menu_campaign = Elige una misión.
phone_menu_players = ¿Cuántos juegan?
phone_menu_skill = Elige a tu rival.
phone_place_ship = { $kind ->
    [ashore] Esconde a tu { $ship }.
    [free] { $squares ->
        [one] Coloca tu { $ship }: falta 1.
       *[other] Coloca tu { $ship }: faltan { $squares }.
    }
   *[whole] { $squares ->
        [one] Coloca tu { $ship }: 1 casilla.
       *[other] Coloca tu { $ship }: { $squares } casillas.
    }
}
phone_move_ship = Mueve tu { $ship }.
phone_all_placed = Ya colocaste todos tus barcos.
phone_your_weapon = { CAPITAL($weapon) } a punto.
phone_your_turn = Te toca.
phone_your_shots = { $shots ->
    [one] Te toca: queda 1 tiro.
   *[other] Te toca: quedan { $shots } tiros.
}
phone_your_volley = { $squares ->
    [one] Te toca: elige 1 casilla.
   *[other] Te toca: elige { $squares } casillas.
}
phone_volley_ready = Tu salva está lista.
phone_free_fire = Ataca cuando quieras.
phone_waiting_for = Esperando { $sides_to }.
phone_out = Quedaste fuera. Juega { $side_the }.
phone_awaiting_answer = Falta la respuesta { $side_of }.
phone_answer = { $kind ->
    [totals] ¿Cuántos tocados?
    [look] { CAPITAL($where) }: ¿hay barco?
   *[shot] { $where }: ¿agua o tocado?
}
phone_dispute = { $side_you ->
    [yes] Revisa tus respuestas.
   *[no] { CAPITAL($side_the) } revisa una respuesta.
}
phone_you_win = ¡Ganaste!
phone_they_win = Gana { $side_the }.
phone_draw = Es un empate.

## What to do now. Each has room for about 80 letters.

phone_advice_place = Toca una casilla o arrastra el barco. Mezclar los coloca todos.
phone_advice_next = Toca una casilla para { $ship_the }. Girar es para { $last_the }.
phone_advice_in_hand = Ahora toca una casilla. Para elegir otro barco, vuelve a tocar este.
phone_advice_move = Toca adonde deba ir, o pulsa Girar.
phone_advice_ashore = Toca una isla.
phone_advice_free = Toca sus casillas una a una, cada una junto a otra.
phone_advice_ready = Pulsa Listo, o arrastra un barco para moverlo.
phone_fleet_ready = Tu flota está lista.
phone_advice_aim = { $volley ->
    [yes] Toca tus casillas y luego FUEGO.
   *[no] Toca una casilla y luego FUEGO.
}
phone_advice_wait = Ya viene tu turno.
phone_advice_answer = Mira tu propio tablero y responde abajo.
phone_own_boards = { $on ->
    [yes] Con tableros reales. Ahora elige un juego.
   *[no] Sin tableros reales.
}

## Placing ships

phone_no_room = Ahí no cabe { $ship_the }.
phone_pick_a_ship = Toca primero uno de tus barcos.
phone_ship_picked = Elegiste { $ship_the }. Toca una casilla para moverl{ $ship_ending }, o gíral{ $ship_ending }.
phone_ship_in_hand = { $squares ->
    [one] Vas a colocar { $ship_the }: 1 casilla.
   *[other] Vas a colocar { $ship_the }: { $squares } casillas.
}
phone_hand_turned = { $down ->
    [yes] { CAPITAL($ship_the) } irá en vertical.
   *[no] { CAPITAL($ship_the) } irá en horizontal.
}

## Aiming

phone_volley_short = { $squares ->
    [one] Primero elige una casilla más.
   *[other] Primero elige { $squares } casillas más.
}
phone_weapon_chosen = { CAPITAL($weapon) }. Ahora elige una casilla.
phone_weapon_gone = Ya no tienes { $weapon }.
phone_no_limit = Sin límite
phone_uses_left = { $count ->
    [0] No quedan
    [one] Queda 1
   *[other] Quedan { $count }
}
phone_weapon_lost = { CAPITAL($ship) } hundid{ $ship_ending }

## At a physical board

phone_volley_called = { $ships_count ->
    [0] Revisa { $where }.
   *[other] Revisa { $where }. A pique: { $ships }.
}
phone_sinkings = { $ships_count ->
    [0] Ningún barco hundido.
   *[other] A pique: { $ships }.
}
phone_too_few_hits = Cada barco hundido necesita un tocado.
phone_nothing_answered = Aún no has dado ninguna respuesta.

## The title of each sheet

phone_choose_weapon = Elige un arma.
phone_which_ship = ¿Qué barco se hundió?
phone_which_sank = ¿Qué barcos hundió esta salva?
phone_which_answer = ¿Qué respuesta estaba mal?
phone_change_answer = En { $where } dijiste “{ $answer }”. ¿Qué era en realidad?
phone_leave_sure = ¿Dejas este puesto? Para volver, quizá tengas que pedir permiso.
phone_question_new_game = ¿Dejar esta partida y empezar otra?
phone_question_quit = ¿Salir ya?
phone_question_give_up = ¿Quieres rendirte?

## Results

phone_battle_begins = ¡A sus puestos!
phone_own_board_first = Coloca los barcos en tu propio tablero, ¡y a jugar!
phone_struck_yours = { $sunk ->
    [yes] hundió tu { $ship }
   *[no] dio en tu { $ship }
}
phone_struck_yours_at = { phone_struck_yours } en { $square }
phone_total_on_yours = { $ships_count ->
    [0] { $total }
   *[other] { $total }; perdiste { $ships_the }
}
phone_turn_in_brief = { $side_you ->
    [yes] Tú
   *[no] { CAPITAL($side) }
}: { $hits ->
    [0] sin aciertos
    [one] un acierto
   *[other] { $hits } aciertos
}.
phone_sinking = { $whose ->
    [yours] ¡Perdiste tu { $ship }!
    [by_you] ¡Hundiste { $named ->
        [yes] { $ship_the }
       *[no] un barco
    }!
   *[other] ¡{ CAPITAL($side_the) } perdió { $ship_the }!
}
phone_sinkings_in_brief = { $whose ->
    [yours] ¡Perdiste { $ships_the }!
    [by_you] ¡Hundiste { $ships_the }!
   *[other] ¡{ CAPITAL($side_the) } perdió { $ships_the }!
}
phone_captive_found = { $whose ->
    [yours] ¡Encontraron a tu { $ship }!
    [by_you] ¡Encontraste { $ship_to }!
   *[other] ¡Apareció { $ship_the } { $side_of }!
}

## The grids

phone_grid_caption = { $side_you ->
    [yes] Tus barcos
   *[no] { CAPITAL($side) }
}
phone_grid = { $side_you ->
    [yes] Tus barcos
   *[no] Objetivo: { $side }
}
phone_afloat = { $left } de { $ships } a flote
phone_placed = Van { $placed } de { $ships }

phone_cell = { $marked ->
    [aimed] { $square }, { $contents }, en la mira
    [chosen] { $square }, { $contents }, en tu salva
    [placing] { $square }, { $contents }, por colocar
    [called] { $square }, { $contents }, pedida
    [coming] { $square }, { $contents }, la siguiente
   *[unmarked] { $square }, { $contents }
}
phone_cell_unfit = { $cell }. { $why }
phone_seen_untried = sin probar
phone_seen_island = isla
phone_seen_miss = agua
phone_seen_hit = tocado
phone_seen_sunk = hundido
phone_seen_untold = resultado oculto
phone_seen_contact = contacto
phone_seen_clear = despejada
phone_seen_water = mar abierto
phone_seen_ship = { $ship }
phone_seen_with_ship = { $seen }, { $ship }

## The whole page for a request that is refused

phone_http_error = { $status ->
    [400] { $status }: Solicitud incorrecta
    [403] { $status }: Acceso prohibido
    [404] { $status }: Página no encontrada
    [405] { $status }: Método no permitido
    [429] { $status }: Demasiadas solicitudes
   *[other] { $status }: Fallo interno del servidor
}
