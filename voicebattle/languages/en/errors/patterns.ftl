### Mistakes in a player's file of Location Patterns.
###
### $line is a line's number, and $code is a pattern's code, such as C8.

## The file, or a line of it

pattern_file_example = Write a line like: C8, D9-H9, D2-G2, B7-D7, J6-J8, C1-D1.
pattern_file_empty = { $path } holds no patterns. { pattern_file_example }
# $why comes from the library that reads CSV.
pattern_file_not_csv = In { $path }, { $why }
pattern_file_bad_squares = In { $path }, line { $line } has squares that I cannot read. { pattern_file_example }
pattern_file_no_code = In { $path }, line { $line } has ships, but no code before them. { pattern_file_example }
pattern_file_bad_row = In { $path }, line { $line } needs a code and five ships. { pattern_file_example }

## One pattern

pattern_file_bad_code = In { $path }, line { $line }, pattern { $code }: codes run from A1 to J10. Correct that line.
pattern_file_code_twice = In { $path }, line { $line }, pattern { $code }: that code is given twice, with different ships. Correct that line.
# $given is what the player wrote for the ship's place.
pattern_file_bad_place = In { $path }, line { $line }, pattern { $code }: the { $ship } is { $given }, but must be { $size } squares in a line. Correct that line.
pattern_file_no_place = In { $path }, line { $line }, pattern { $code }: the { $ship } is missing, but must be { $size } squares in a line. Correct that line.
pattern_file_overlap = In { $path }, line { $line }, pattern { $code }: the { $ship } overlaps the { $other }. Correct that line.
pattern_file_off_grid = In { $path }, line { $line }, pattern { $code }: the { $ship } is off the grid. Correct that line.
pattern_file_ship_left_out = In { $path }, pattern { $code } has no { $ship }. Add it.
