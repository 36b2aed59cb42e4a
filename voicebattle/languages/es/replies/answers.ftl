### Answers to questions about the grids and the fleets.

## What is known of a square

mark = { $seen ->
    [island] isla
    [miss] agua
    [hit] tocado
    [sunk] hundido
    [untold] resultado oculto
    [contact] contacto
    [clear] despejada
    [water] mar abierto
   *[untried] sin probar
}
mark_of_ship = { $seen ->
    [hit] { $ship } tocad{ $ship_ending }
    [sunk] { $ship } hundid{ $ship_ending }
   *[ship] { $ship }
}
mark_captive_found = cautivo encontrado
square_is = { $own ->
    [yes] Tu { $square }: { $state }.
   *[no] { $square }: { $state }.
}
neighbour_is = Al { $direction }, { $square }: { $state }.

## Rows and columns

row_has = { $own ->
    [yes] Tu fila { $letter }: { $items }.
   *[no] Fila { $letter }: { $items }.
}
column_has = { $own ->
    [yes] Tu columna { $number }: { $items }.
   *[no] Columna { $number }: { $items }.
}
marks_at = { $seen ->
    [island] { $count ->
        [one] isla { $places_at }
       *[other] islas { $places_at }
    }
    [clear] despejado { $places_at }
   *[other] { mark } { $places_at }
}
ship_marks_at = { $state } { $places_at }

rows_of_grid = { $own ->
    [yes] Tu tablero de barcos.
   *[no] Tu tablero de tiro.
}
blank_rows = { $count ->
    [one] Nada en la fila { $rows }.
   *[other] Filas sin nada: { $rows }.
}

## Checking the pegs

red_pegs_at = rojo { $places_at }
white_pegs_at = blanco { $places_at }
pegs_of_target_grid = Tablero de tiro.
pegs_of_ocean_grid = { $side_you ->
    [yes] Tu tablero de barcos.
   *[no] Tablero de barcos { $side_of }.
}
no_pegs_yet = Aún no hay clavijas.
no_other_pegs = Las demás filas no tienen clavijas.

## Hits, misses and untried squares

hits_on_ship = { CAPITAL($ship) } tocad{ $ship_ending } en { $items }.
hits_on_unnamed = Tocado en { $items }.
no_open_hits = No hay aciertos en barcos que sigan a flote.
no_misses = Aún no hay disparos al agua.
misses = Disparos al agua: { $count }.
no_shots_at = { $side_you ->
    [yes] Nadie ha disparado a tu tablero.
   *[no] Nadie ha disparado al tablero { $side_of }.
}
shots_at = { $side_you ->
    [yes] Disparos a tu tablero: { $count }.
   *[no] Disparos al tablero { $side_of }: { $count }.
}
untried = Casillas sin probar: { $count }.
untried_are = Falta probar { $squares }.
untried_rows = Filas sin disparos: { $rows }.
untried_columns = Columnas sin disparos: { $columns }.
most_room = Lo menos explorado es { $block }.

## Damage

no_damage = { $side_you ->
    [yes] Tu flota no tiene daños.
   *[no] Los barcos { $side_of } no tienen daños.
}
damage = { $side_you ->
    [yes] Daños en tu flota.
   *[no] Daños en los barcos { $side_of }.
}
ship_sunk = { CAPITAL($ship) }: hundid{ $ship_ending }.
ship_hit = { CAPITAL($ship) }: tocad{ $ship_ending } en { $squares }.
unnamed_hits = Tocados en barcos sin identificar: { $squares }.
untold_shots = Disparos con resultado oculto: { $count }.

## Where a fleet lies

fleet_of = { $side_you ->
    [yes] Tu flota.
   *[no] Los barcos { $side_of }.
}
ship_lies = { CAPITAL($ship) }, { $where }.
ship_lies_hit = { CAPITAL($ship) }, { $where }, tocad{ $ship_ending } en { $hits }.
ship_lies_sunk = { CAPITAL($ship) }, { $where }, hundid{ $ship_ending }.

## An enemy ship

enemy_sunk = { CAPITAL($ship_the) } ya se hundió.
enemy_sunk_at = { CAPITAL($ship_the) } ya se hundió. Ocupaba { $where }.
ship_holes = { $size ->
    [one] de una casilla
   *[other] de { $size } casillas
}
enemy_hit_at = Su { $ship }, { ship_holes }: tocad{ $ship_ending } en { $hits }.
enemy_unhit = Su { $ship }, { ship_holes }: no consta ningún tocado.
enemy_fits_nowhere = Con las respuestas dadas, { $ship_the } no cabe en ningún sitio.
enemy_must_be = { CAPITAL($ship_the) } tiene que ocupar { $items }.
enemy_can_be = { CAPITAL($ship_the) } puede ocupar { $items }.
enemy_fits = { CAPITAL($ship_the) } cabe en { $count } sitios. El más probable: { $where }.
enemy_within = Tiene que estar por aquí: { $items }.
enemy_across_within = En horizontal: { $items }.
enemy_down_within = En vertical: { $items }.

## The score

score_so_far = { $side_you ->
    [yes] Tú
   *[no] { $side }
}: { $shots ->
    [0] ningún disparo
    [one] un disparo
   *[other] { $shots } disparos
}, { $hits ->
    [0] ningún acierto
    [one] un acierto
   *[other] { $hits } aciertos
}
score = { score_so_far }.
score_with_accuracy = { score_so_far }, puntería del { $percent } por ciento.
score_with_sinkings = { score_so_far }, { $sunk ->
    [0] ningún barco hundido.
    [one] un barco hundido.
   *[other] { $sunk } barcos hundidos.
}
score_leader = { $side_you ->
    [yes] Vas ganando.
   *[no] Va ganando { $side_the }.
}
score_level = Hay empate.
score_of_no_shots = { $side_you ->
    [yes] Tú: ningún disparo.
   *[no] { $side }: ningún disparo.
}

## Weapons in stock

weapons_held = Tienes { $items }.
no_weapons_held = Solo tienes disparos normales.
stock_cross = { $count ->
    [one] un misil en equis o en cruz
   *[other] { $count } misiles en equis o en cruz
}
stock_block = { $count ->
    [one] un misil grande
   *[other] { $count } misiles grandes
}
stock_across = { $count ->
    [one] un misil de fila o de columna
   *[other] { $count } misiles de fila o de columna
}
stock_torpedo = { $count ->
    [one] un torpedo
   *[other] { $count } torpedos
}
