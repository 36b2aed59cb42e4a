### Aims, shots and their results, and the pegs that they call for.

## Aiming

aimed = { $square }.
aimed_at_known = { $square }, { $state }.
aimed_at_fired = { $square }, ya probada: { $state }.
already_fired_at = Ya se disparó a { $square }: { $state }.
say_fire = Di "fuego".
weapon_reaches = { $kind ->
    [torpedo] { CAPITAL($weapon_the) } recorre { $where }.
    [aircraft] { CAPITAL($weapon_the) } sobrevuelan { $where }.
   *[other] { CAPITAL($weapon_the) } cubre { $where }.
}
weapon_aimed = { weapon_reaches } Di "fuego".
weapon_aimed_by_touch = { weapon_reaches } Ahora, el botón rojo.

## A shot leaves

weapon_at = { $weapon }, { $where }
shot_bare = { CAPITAL($where) }.
shot_incoming = Enemigo: { $where }.
shot_by = { CAPITAL($side) }, { $where }.
shot_fires_at = { CAPITAL($side_the) } ataca: { $where }.
shot_at_target = { CAPITAL($side_the) } ataca { $target_to }: { $where }.

## It lands

landed_miss = Agua.
landed_on_island = Nada: no hay nadie en esa isla.
landed_hit = Tocado.
landed_ship_alone = { CAPITAL($ship) }.
landed_on_yours = Tu { $ship }.
landed_hit_brisk = { $side_you ->
    [yes] Tu { $ship }, tocad{ $ship_ending }.
   *[no] { CAPITAL($ship) } tocad{ $ship_ending }.
}
landed_hit_ship = { $side_you ->
    [yes] Tocado: tu { $ship }.
   *[no] Tocado: { $ship }.
}
unnamed_ship = barco
    .the = un barco
    .of = de un barco
    .to = a un barco
    .ending = o
landed_sunk = { $captive ->
    [yes] { CAPITAL($ship) } encontrad{ $ship_ending }.
   *[no] { CAPITAL($ship) } hundid{ $ship_ending }.
}
landed_sunk_of_side = { $captive ->
    [yes] { CAPITAL(sides_ship) }, encontrad{ $ship_ending }.
   *[no] { CAPITAL(sides_ship) }, hundid{ $ship_ending }.
}
sides_ship = { $side_you ->
    [yes] tu { $ship }
   *[no] { $ship } { $side_of }
}
landed_rest_missed = El resto, agua.
landed_all_missed = Todo agua.
landed_outcome = { CAPITAL($outcome) }.

## What a move came to, in a few words

outcome_miss = agua
outcome_no_contact = sin contacto
outcome_submarine = contacto, y es el submarino
outcome_not_submarine = contacto, pero no es el submarino
outcome_contact_at = contacto en { $squares }
outcome_totals = { $hits ->
    [0] ningún tocado
    [one] un tocado
   *[other] { $hits } tocados
} y { $misses ->
    [0] ninguno al agua
   *[other] { $misses } al agua
}
outcome_totals_and_sinkings = { outcome_totals }; { $ships_count ->
    [one] se hundió
   *[other] se hundieron
} { $ships_the }
outcome_struck = { $sunk ->
    [yes] { $named ->
        [yes] { $ship } hundid{ $ship_ending }
       *[no] hundido
    }
   *[no] { $named ->
        [yes] { $ship } tocad{ $ship_ending }
       *[no] tocado
    }
}
outcome_struck_at = { outcome_struck } en { $square }

## Earlier moves

recalled = { $side_you ->
    [yes] Tú: { $where }, { $outcome }.
   *[no] { CAPITAL($side) }: { $where }, { $outcome }.
}
recalled_at_target = { $side_you ->
    [yes] Tú contra { $target_the }: { $where }, { $outcome }.
   *[no] { CAPITAL($side) } contra { $target_the }: { $where }, { $outcome }.
}
last_shots = Los últimos disparos.
corrected = { $side_you ->
    [yes] Corregido en tu tablero: { $where }, { $outcome }.
   *[no] Corregido en el tablero { $side_of }: { $where }, { $outcome }.
}
taken_back = Se anula { $items }.
shot_taken_back = { $side_you ->
    [yes] tu jugada en { $squares }
   *[no] la jugada { $side_of } en { $squares }
}
weapon_taken_back = { $side_you ->
    [yes] tu jugada con { $weapon_the } en { $squares }
   *[no] la jugada { $side_of } con { $weapon_the } en { $squares }
}

## Answers that fit no fleet

disputed = { $side_you ->
    [yes] Hay respuestas que no cuadran en tu tablero.
   *[no] Hay respuestas que no cuadran en el tablero { $side_of }.
}
check_this_answer = Por favor, revisa { $items }.
check_these_answers = Alguna de estas puede estar mal: { $items }.
suspect_shot = { $where } { $outcome }
suspect_volley = { $first }, { $others }, { $outcome }
suspect_weapon = { $weapon }, { $where }, { $outcome }

## Pegs

pegs_at = { $squares_count ->
    [one] { $colour ->
        [red] una clavija roja
       *[white] una clavija blanca
    }
   *[other] { $colour ->
        [red] clavijas rojas
       *[white] clavijas blancas
    }
}
peg_grid = { $grid ->
    [target] tu tablero de tiro
   *[ocean] tu tablero de barcos
}
place_pegs = { $side_you ->
    [yes] { CAPITAL(pegs_at) } en { $squares }, en { peg_grid }.
   *[no] { CAPITAL($side) }: { pegs_at } en { $squares }, en { peg_grid }.
}
remove_pegs = { $side_you ->
    [yes] Quita { pegs_at } de { $squares }, en { peg_grid }.
   *[no] { CAPITAL($side) }: quita { pegs_at } de { $squares }, en { peg_grid }.
}
remove_volley_pegs = { $side_you ->
    [yes] Quita las clavijas rojas de esa salva de tu tablero de barcos.
   *[no] { CAPITAL($side) }: quita las clavijas rojas de esa salva de tu tablero de barcos.
}
no_pegs_needed = No hacen falta clavijas.
