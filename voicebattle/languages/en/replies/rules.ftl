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

## One rule, for the game in play

win = { $count ->
    [one] Sink the enemy's ship before yours is sunk. It sinks when every square of it is hit.
   *[other] Sink all { $count } enemy ships before yours are sunk. A ship sinks when every square of it is hit.
}
win_on_islands = Sink every enemy ship and find their captive on an island, before they do the same to you.
win_among_many = Be the last side with a ship afloat. A ship sinks when every square of it is hit.
win_daily = Sink the whole fleet in as few shots as you can. It does not fire back.
shots_daily = You have as many shots as you need, one at a time. Fewer is better.
no_extra_shot = A hit earns no extra shot.
no_weapons_here = This game has only ordinary shots. For weapons, start a game with "play advanced".
about_touching = { $touching ->
    [yes] Ships may touch, but they may not share a square.
   *[no] Ships may not touch, even at a corner.
}
about_diagonal = { $shapes ->
    [free] A ship may bend, but its squares must join side to side, never only at a corner.
    [own] No ship lies diagonally. Some have shapes of their own, which turn a quarter at a time.
   *[straight] No ship lies diagonally. Each goes straight across or straight down.
}
about_hit = A hit means that a shot found part of a ship. { $turn ->
    [until-miss] It earns you another shot.
   *[other] { $announce ->
        [names] In this game you also hear which ship.
        [totals] In this game you hear how many shots hit, but not which.
       *[other] In this game you do not hear which ship.
    }
}
about_miss = A miss means that a shot found no ship on that square. { $turn ->
    [until-miss] It ends your turn.
   *[other] You need not try that square again.
}
about_sunk = Sunk means that every square of a ship has been hit. { $announce ->
    [silent] In this game nobody tells you when that happens.
   *[other] { $turn ->
        [ships] Its side then has one shot fewer each turn.
       *[other] Sink them all to win.
    }
}
about_salvo = A salvo, or volley, is several shots that are all called before any lands. { $volley ->
    [yes] Each turn of this game is one.
   *[no] This game has none, but "play salvo" starts one that has.
}
about_moving = { $board ->
    [table] Ships stay where they are once the first shot is called.
    [alone] You can move a ship until the first shot, as in "move the submarine". After that, no ship moves.
   *[shared] You can move a ship until every fleet is placed. After that, no ship moves.
}
about_game = Each side hides its ships on a grid. You guess where the enemy's are, by calling a letter and a number, and you hear whether you hit.
about_side = A task force is one side's ships. { $board ->
    [alone] You have one, and the computer has the other.
   *[other] Each player has one.
}
about_incoming = Incoming means that the enemy is firing at your ships. You then hear which square.
about_accuracy = Accuracy is how many of your shots hit a ship, out of every hundred.
about_afloat = A ship is afloat until it is sunk.
about_quick_fire = With quick fire on, a square alone shoots, and you need not say "fire".
about_undo = Undo takes back the last thing that you did, such as a shot or a change of setting.
about_fire = A square alone only aims. "Fire" then shoots at it.
about_team = Teammates take turns to shoot. If one is away, anybody may call that shot. You can also tell me who is joining or leaving.
about_cross = A cross missile strikes a square and the 4 at its corners. The Carrier has 2 missiles, cross or plus.
about_plus = A plus missile strikes a square and the 4 beside it. The Carrier has 2 missiles, cross or plus.
about_block = The big missile strikes a block of 3 by 3. The Battleship has 1.
about_across = A row missile strikes 3 squares in a line across. The Destroyer has 2 missiles, row or column.
about_down = A column missile strikes 3 squares in a line down. The Destroyer has 2 missiles, row or column.
about_torpedo = A torpedo runs from an edge along a row or column, and hits the first ship in its way. The Submarine has 2.
about_sonar = Sonar tells you whether a block of 3 by 3 holds a ship, and whether that is the Submarine. It takes your turn, and hits nothing.
about_aircraft = Aircraft look at 4 squares, and tell you which hold a ship. They take your turn, and hit nothing.
about_missiles = A missile strikes several squares at once: 5 for cross or plus, 9 for the big one, and 3 for row or column. Each takes your turn.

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
