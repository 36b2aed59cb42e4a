### Mistakes in a file of house rules.
###
### $key is the rule at fault, and $given is the value that the player gave it. The names of rules
### and their values, such as rows, true and "until-miss", are part of the file's format. They are
### the same in every language.

## Finding the file

house_rules_not_found = There is no version or rules file called { $name }.
house_rules_nearest_name = Did you mean { $name }?
house_rules_how_to_list_versions = For the list, run: voicebattle rules.

## The file as a whole

house_rules_not_toml = { $path } is not valid TOML: { $why }. Write each rule as key = value.
house_rules_empty = In { $path }, nothing is set. Add a rule, such as rows = 8.
house_rules_unknown_key = In { $path }, { $key } is not a rule.
house_rules_known_keys = The rules are { $keys }.

## One rule

house_rules_needs_number = In { $path }, { $key } is { $given }, but must be a whole number from { $low } to { $high }.
house_rules_needs_switch = In { $path }, { $key } is { $given }, but must be true or false.
house_rules_bad_based_on = In { $path }, based_on must be one of { $versions }.
house_rules_bad_announce = In { $path }, announce is { $given }, but must be one of { $choices }.
house_rules_bad_grid = In { $path }, grid must be rows by columns, such as "8x12", and be given only once.
house_rules_bad_shots = In { $path }, shots must be a number, one for each side such as [6, 3], "ships", "until-miss" or "free".
house_rules_bad_island = In { $path }, islands must be squares, such as ["B5", "B6"]: { $given } is not a square.

## Fleets
##
## $table is fleet or fleet2. For one ship, $key is the table and the ship, as in fleet.Tug.

house_rules_bad_fleet = In { $path }, { $table } must be a [{ $table }] table of 1 to { $most } ships, such as Carrier = 5.
house_rules_rule_among_ships = In { $path }, { $key } is a rule, not a ship. Move it above the [{ $table }] line.
house_rules_bad_ship_name = In { $path }, { $key } needs a name with a word in it, of up to { $longest } characters.
house_rules_ship_name_clashes = In { $path }, { $key } sounds the same as a call or another ship. Rename it.
house_rules_bad_ship_shape = In { $path }, { $key } must be a size, or a drawing of up to { $most } joined squares such as "XX/.X".

## Rules that do not go together

house_rules_free_shape_too_large = In { $path }, free_shapes needs ships of { $most } squares at most.
house_rules_volley_needs_count = In { $path }, shots must be a number or "ships" when shots land as a volley.
house_rules_totals_need_volley = In { $path }, announce can be totals only with volleys, and without weapons.
house_rules_free_needs_two_sides = In { $path }, shots can be "free" only for two sides, without equal rounds.
house_rules_island_off_grid = In { $path }, islands has a square that is off the grid. Move it.
house_rules_fleet_does_not_fit = In { $path }, { $table } cannot be fitted into { $rows } rows and { $columns } columns. Use fewer ships, or a larger grid.
