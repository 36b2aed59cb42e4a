### Answers to questions about the grids and the fleets.

## What is known of a square

mark = { $seen ->
    [island] island
    [miss] miss
    [hit] hit
    [sunk] sunk
    [untold] fired, result not told
    [contact] contact
    [clear] seen clear
    [water] open water
   *[untried] not tried
}
mark_of_ship = { $seen ->
    [hit] { $ship } hit
    [sunk] { $ship } sunk
   *[ship] { $ship }
}
mark_captive_found = Captive found
square_is = { $own ->
    [yes] Your { $square }: { $state }.
   *[no] { $square }: { $state }.
}
neighbour_is = { CAPITAL($direction) }, { $square }: { $state }.

## Rows and columns. $items lists the marks or pegs below.

row_has = { $own ->
    [yes] Your row { $letter }: { $items }.
   *[no] Row { $letter }: { $items }.
}
column_has = { $own ->
    [yes] Your column { $number }: { $items }.
   *[no] Column { $number }: { $items }.
}
# $count squares are alike, and $places are their numbers or letters.
marks_at = { $seen ->
    [miss] { $count ->
        [one] miss at { $places }
       *[other] misses at { $places }
    }
    [hit] { $count ->
        [one] hit at { $places }
       *[other] hits at { $places }
    }
    [island] { $count ->
        [one] island at { $places }
       *[other] islands at { $places }
    }
   *[other] { mark } at { $places }
}
ship_marks_at = { $state } at { $places }

rows_of_grid = { $own ->
    [yes] Your own grid.
   *[no] Your target grid.
}
blank_rows = { $count ->
    [one] Nothing in row { $rows }.
   *[other] Nothing in rows { $rows }.
}

## Checking the pegs

red_pegs_at = red at { $places }
white_pegs_at = white at { $places }
pegs_of_target_grid = Target grid.
pegs_of_ocean_grid = { $side_you ->
    [yes] Your ocean grid.
   *[no] { CAPITAL($side) }'s ocean grid.
}
no_pegs_yet = No pegs yet.
no_other_pegs = No other row has pegs.

## Hits, misses and untried squares

hits_on_ship = { CAPITAL($ship) } hit at { $items }.
hits_on_unnamed = Hit at { $items }.
no_open_hits = No hits on ships still afloat.
no_misses = No misses yet.
misses = Misses: { $count }.
no_shots_at = { $side_you ->
    [yes] Nothing has been fired at your grid.
   *[no] Nothing has been fired at { $side }'s grid.
}
shots_at = { $side_you ->
    [yes] Shots at your grid: { $count }.
   *[no] Shots at { $side }'s grid: { $count }.
}
untried = Squares not tried: { $count }.
untried_are = They are { $squares }.
untried_rows = Rows with no shot: { $rows }.
untried_columns = Columns with no shot: { $columns }.
most_room = The most room is in { $block }.

## Damage

no_damage = { $side_you ->
    [yes] There is no damage to your fleet.
   *[no] There is no damage to { $side }'s fleet.
}
damage = { $side_you ->
    [yes] Damage to your fleet.
   *[no] Damage to { $side }'s fleet.
}
ship_sunk = { $ship }: sunk.
ship_hit = { $ship }: hit at { $squares }.
unnamed_hits = Hits on ships not named: { $squares }.
untold_shots = Shots whose results were not told: { $count }.

## Where a fleet lies

fleet_of = { $side_you ->
    [yes] Your fleet.
   *[no] { CAPITAL($side) }'s fleet.
}
ship_lies = { $ship }, { $where }.
ship_lies_hit = { $ship }, { $where }, hit at { $hits }.
ship_lies_sunk = { $ship }, { $where }, sunk.

## An enemy ship

enemy_sunk = The { $ship } is sunk.
enemy_sunk_at = The { $ship } is sunk, at { $where }.
ship_holes = { $size ->
    [one] { $size } hole
   *[other] { $size } holes
}
enemy_hit_at = Their { $ship }, { ship_holes }: hit at { $hits }.
enemy_unhit = Their { $ship }, { ship_holes }: no hit named.
enemy_fits_nowhere = The answers so far leave no place for the { $ship }.
enemy_must_be = The { $ship } must be at { $items }.
enemy_can_be = The { $ship } can be at { $items }.
enemy_fits = The { $ship } fits in { $count } places. The likeliest is { $where }.
enemy_within = It lies within { $items }.
enemy_across_within = Across, within { $items }.
enemy_down_within = Down, within { $items }.

## The score

score_so_far = { $side_you ->
    [yes] You
   *[no] { $side }
}: { $shots ->
    [0] no shots
    [one] { $shots } shot
   *[other] { $shots } shots
}, { $hits ->
    [0] no hits
    [one] { $hits } hit
   *[other] { $hits } hits
}
score = { score_so_far }.
score_with_accuracy = { score_so_far }, accuracy { $percent } percent.
score_with_sinkings = { score_so_far }, { $sunk ->
    [0] no ships sunk.
    [one] { $sunk } ship sunk.
   *[other] { $sunk } ships sunk.
}
# Who is ahead, by sinkings and then by hits.
score_leader = { $side_you ->
    [yes] You are ahead.
   *[no] { CAPITAL($side) } is ahead.
}
score_level = Nobody is ahead.
# How a score begins. The natural voice makes this ready beforehand.
score_of_no_shots = { $side_you ->
    [yes] You: no shots.
   *[no] { $side }: no shots.
}

## Weapons in stock

weapons_held = You have { $items }.
no_weapons_held = You have only ordinary shots.
stock_cross = { $count ->
    [one] { $count } cross or plus missile
   *[other] { $count } cross or plus missiles
}
stock_block = { $count ->
    [one] { $count } big missile
   *[other] { $count } big missiles
}
stock_across = { $count ->
    [one] { $count } row or column missile
   *[other] { $count } row or column missiles
}
stock_torpedo = { $count ->
    [one] { $count } torpedo
   *[other] { $count } torpedoes
}
