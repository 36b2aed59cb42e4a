### Mistakes in a player's file of Location Patterns.

## The file, or a line of it

pattern_file_example = Escribe las líneas así: C8, D9-H9, D2-G2, B7-D7, J6-J8, C1-D1.
pattern_file_empty = { $path } no contiene formaciones. { pattern_file_example }
pattern_file_not_csv = En { $path }, { $why }
pattern_file_bad_squares = En { $path }, la línea { $line } tiene casillas que no entiendo. { pattern_file_example }
pattern_file_no_code = En { $path }, la línea { $line } tiene barcos, pero le falta el código delante. { pattern_file_example }
pattern_file_bad_row = En { $path }, la línea { $line } necesita un código y cinco barcos. { pattern_file_example }

## One pattern

pattern_file_bad_code = En { $path }, línea { $line }, formación { $code }: los códigos van de A1 hasta J10. Corrige esa línea.
pattern_file_code_twice = En { $path }, línea { $line }, formación { $code }: ese código aparece dos veces, con barcos distintos. Corrige esa línea.
pattern_file_bad_place = En { $path }, línea { $line }, formación { $code }: { $ship_the } figura como { $given }, pero debe ocupar { $size } casillas en línea. Corrige esa línea.
pattern_file_no_place = En { $path }, línea { $line }, formación { $code }: falta { $ship_the }, que debe ocupar { $size } casillas en línea. Corrige esa línea.
pattern_file_overlap = En { $path }, línea { $line }, formación { $code }: { $ship_the } queda encima { $other_of }. Corrige esa línea.
pattern_file_off_grid = En { $path }, línea { $line }, formación { $code }: { $ship_the } se sale del tablero. Corrige esa línea.
pattern_file_ship_left_out = En { $path }, a la formación { $code } le falta { $ship_the }. Añádel{ $ship_ending }.
