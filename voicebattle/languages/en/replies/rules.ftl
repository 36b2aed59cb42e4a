### The rules of any version, explained aloud.

rules_title = { CAPITAL($version) }.

## The versions. `voicebattle rules` prints these summaries.

choose_a_version = Choose one like this: "play salvo". Or ask: "rules of salvo".
versions_are = There are { $items }.
summary_classic = Only hit or miss, and a ship's name when it sinks.
summary_salvo = A volley of one shot for each ship afloat, landing together.
summary_salvo_totals = Salvo, telling only how many shots hit.
summary_salvo_1931 = Salvo, with six shots in every volley.
summary_silent = Only hit or miss. No sinking is told.
summary_small = 8 by 8.
summary_wide = 8 by 12, with a Submarine of one square.
summary_large = 15 by 15, with six ships.
summary_huge = 26 by 26, with seven long ships.
summary_advanced = Missiles, torpedoes, sonar and aircraft.
summary_islands = Find a captive on the islands, and sink the fleet.
summary_shapes = Ships of any shape, placed square by square.
summary_aliens = Task Force 2 sails ships of strange shapes.
summary_free_for_all = Three or four sides, any of them computers.

## Turns

rule_free = Either side may fire at any time. Name the side that shoots.
rule_until_miss = You shoot until you miss.
rule_afloat = Each turn, you have one shot for each of your ships afloat.
rule_shots = { $count ->
    [one] Each turn is { $count } shot.
   *[other] Each turn is { $count } shots.
}
rule_unequal_shots = Shots in a turn: { $shares }.
side_has_shots = { $side } has { $count }
rule_volley = Call the whole volley, then say "fire". The shots land together.
rule_equal_rounds = The last round is played out, so a draw is possible.
rule_many_sides =
    Three or four sides play, and the last afloat wins. For four, say "4 sides".
    Name your target, such as "Task Force 3, B3, fire".

## What is announced

announce_names = Each hit names its ship.
announce_sinkings = You hear only hit or miss, and a ship's name when it sinks.
announce_silent = You hear only hit or miss. No ship is named, and no sinking is told.
announce_totals = You hear only how many shots hit, and the name of any ship that sinks.

## The grid and the ships

rule_grid = The grid has { $rows } rows and { $columns } columns, up to { $corner }.
rule_free_shapes = Ships take any shape whose squares join side to side. Place them by squares.
rule_fleet = The ships are { $items }.
rule_fleet_of_side = { $side } has { $items }.
straight_ship = { $ship } { $size }
shaped_ship = { $ship } { $size } in its own shape
rule_islands = The islands are { $items }.
rule_captive = Each side hides a captive on one. To win, find it and sink the fleet.
rule_no_touching = Ships may not touch, even at a corner.

## Weapons. This is also the reply to "help weapons".

help_weapons =
    Each weapon takes your turn, and is lost with its ship.
    The Carrier has 2 missiles of 5 squares: cross missile or plus missile.
    The Battleship has 1 big missile, 3 by 3.
    The Destroyer has 2 of 3 squares in line: row missile or column missile.
    The Submarine has 2 torpedoes, which run from an edge to the first ship.
    It also has sonar, which reports any contact in 3 by 3.
    The Carrier's aircraft look at 4 squares.
    Name a weapon and a square, such as "sonar E5" or "torpedo row C". Hear its reach, then say "fire".
