### Mistakes in a file of house rules. The names of rules and their values are not translated.

## Finding the file

house_rules_not_found = No hay ninguna versión ni archivo de reglas con el nombre { $name }.
house_rules_nearest_name = ¿Quisiste decir { $name }?
house_rules_how_to_list_versions = Para ver la lista, ejecuta: voicebattle rules.

## The file as a whole

house_rules_not_toml = { $path } no es TOML válido: { $why }. Escribe cada regla como clave = valor.
house_rules_empty = En { $path } no hay ninguna regla. Añade una, como rows = 8.
house_rules_unknown_key = En { $path }, { $key } no es una regla.
house_rules_known_keys = Las reglas son { $keys }.

## One rule

house_rules_needs_number = En { $path }, { $key } vale { $given }, pero debe ser un número entero de { $low } a { $high }.
house_rules_needs_switch = En { $path }, { $key } vale { $given }, pero debe ser true o false.
house_rules_bad_based_on = En { $path }, based_on debe ser una de estas versiones: { $versions }.
house_rules_bad_announce = En { $path }, announce vale { $given }, pero debe ser uno de estos: { $choices }.
house_rules_bad_grid = En { $path }, grid debe indicar filas por columnas, como "8x12", y aparecer una sola vez.
house_rules_bad_shots = En { $path }, shots debe ser un número, uno por bando como [6, 3], "ships", "until-miss" o "free".
house_rules_bad_island = En { $path }, islands debe ser una lista de casillas, como ["B5", "B6"]: { $given } no es una casilla.

## Fleets

house_rules_bad_fleet = En { $path }, { $table } debe ser una tabla [{ $table }] de 1 a { $most } barcos, como Portaaviones = 5.
house_rules_rule_among_ships = En { $path }, { $key } es una regla, no un barco. Ponla antes de la línea [{ $table }].
house_rules_bad_ship_name = En { $path }, { $key } necesita un nombre con alguna palabra, de hasta { $longest } caracteres.
house_rules_ship_name_clashes = En { $path }, { $key } suena igual que una jugada o que otro barco. Cámbiale el nombre.
house_rules_bad_ship_shape = En { $path }, { $key } debe ser un tamaño, o un dibujo de hasta { $most } casillas unidas, como "XX/.X".

## Rules that do not go together

house_rules_free_shape_too_large = En { $path }, free_shapes necesita barcos de { $most } casillas como máximo.
house_rules_volley_needs_count = En { $path }, shots debe ser un número o "ships" cuando los disparos caen en salva.
house_rules_totals_need_volley = En { $path }, announce solo puede ser totals con salvas y sin armas.
house_rules_free_needs_two_sides = En { $path }, shots solo puede ser "free" con dos bandos y sin rondas iguales.
house_rules_island_off_grid = En { $path }, islands tiene una casilla fuera del tablero. Muévela.
house_rules_fleet_does_not_fit = En { $path }, { $table } no cabe en { $rows } filas y { $columns } columnas. Usa menos barcos o un tablero mayor.
