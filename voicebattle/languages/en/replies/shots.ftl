### Aims, shots and their results, and the pegs that they call for.

## Aiming. $state is what is known of the square: see `mark` in answers.ftl.

aimed = { $square }.
aimed_at_known = { $square }, { $state }.
aimed_at_fired = { $square }, already fired at: { $state }.
already_fired_at = { $square } was already fired at: { $state }.
say_fire = Say "fire".
weapon_reaches = { $kind ->
    [torpedo] { CAPITAL($weapon) } runs { $where }.
    [aircraft] { CAPITAL($weapon) } look at { $where }.
   *[other] { CAPITAL($weapon) } covers { $where }.
}
weapon_aimed = { weapon_reaches } Say "fire".
# A phone's screen reader may be overheard, so this must have no word for shooting.
weapon_aimed_by_touch = { weapon_reaches } Now the red button.

## A shot leaves. $where is its squares, or weapon_at.

weapon_at = { $weapon }, { $where }
shot_bare = { CAPITAL($where) }.
shot_incoming = Incoming: { $where }.
shot_by = { CAPITAL($side) }, { $where }.
shot_fires_at = { CAPITAL($side) } fires at { $where }.
shot_at_target = { CAPITAL($side) } fires at { $target }, { $where }.

## It lands. $side owns the ship.

landed_miss = Miss.
landed_on_island = Miss: nobody on that island.
landed_hit = Hit.
landed_ship_alone = { CAPITAL($ship) }.
landed_on_yours = Your { $ship }.
landed_hit_brisk = { $side_you ->
    [yes] Your { $ship } hit.
   *[no] { CAPITAL($ship) } hit.
}
landed_hit_ship = { $side_you ->
    [yes] Hit, your { $ship }.
   *[no] Hit, { $ship }.
}
# In place of a ship's name, where the rules or the owner did not name it.
unnamed_ship = ship
landed_sunk = { $captive ->
    [yes] { CAPITAL($ship) } found.
   *[no] { CAPITAL($ship) } sunk.
}
landed_sunk_of_side = { $captive ->
    [yes] { CAPITAL(sides_ship) } found.
   *[no] { CAPITAL(sides_ship) } sunk.
}
sides_ship = { $side_you ->
    [yes] your { $ship }
   *[no] { $side }'s { $ship }
}
landed_rest_missed = The rest missed.
landed_all_missed = All missed.
# $outcome is one of those below.
landed_outcome = { CAPITAL($outcome) }.

## What a move came to, in a few words

outcome_miss = miss
outcome_no_contact = no contact
outcome_submarine = contact, and it is the Submarine
outcome_not_submarine = contact, not the Submarine
outcome_contact_at = contact at { $squares }
outcome_totals = { $hits ->
    [0] no hits
    [one] { $hits } hit
   *[other] { $hits } hits
} and { $misses ->
    [0] no misses
    [one] { $misses } miss
   *[other] { $misses } misses
}
# $ships_count is how many sank.
outcome_totals_and_sinkings = { outcome_totals }, { $ships } sunk
outcome_struck = { $sunk ->
    [yes] { $named ->
        [yes] sank the { $ship }
       *[no] sank a ship
    }
   *[no] { $named ->
        [yes] hit the { $ship }
       *[no] hit
    }
}
outcome_struck_at = { outcome_struck } at { $square }

## Earlier moves

recalled = { $side_you ->
    [yes] You: { $where }, { $outcome }.
   *[no] { CAPITAL($side) }: { $where }, { $outcome }.
}
recalled_at_target = { $side_you ->
    [yes] You at { $target }: { $where }, { $outcome }.
   *[no] { CAPITAL($side) } at { $target }: { $where }, { $outcome }.
}
last_shots = The last shots.
corrected = { $side_you ->
    [yes] Corrected on your grid: { $where }, { $outcome }.
   *[no] Corrected on { $side }'s grid: { $where }, { $outcome }.
}
taken_back = Taken back: { $items }.
shot_taken_back = { $side_you ->
    [yes] your shot at { $squares }
   *[no] { $side }'s shot at { $squares }
}
weapon_taken_back = { $side_you ->
    [yes] your { $weapon } at { $squares }
   *[no] { $side }'s { $weapon } at { $squares }
}

## Answers that fit no fleet

disputed = { $side_you ->
    [yes] Those answers cannot all be right on your grid.
   *[no] Those answers cannot all be right on { $side }'s grid.
}
check_this_answer = Please check { $items }.
check_these_answers = One of these may be wrong: { $items }.
suspect_shot = { $where } { $outcome }
suspect_volley = { $first } { $others }, { $outcome }
suspect_weapon = { $weapon } { $where }, { $outcome }

## Pegs. $colour is "red" or "white", and $grid is "target" or "ocean".

pegs_at = { $colour ->
    [red] red
   *[white] white
} { $squares_count ->
    [one] peg
   *[other] pegs
} at { $squares }
peg_grid = { $grid ->
    [target] your target grid
   *[ocean] your ocean grid
}
place_pegs = { $side_you ->
    [yes] { CAPITAL(pegs_at) } on { peg_grid }.
   *[no] { CAPITAL($side) }: { pegs_at } on { peg_grid }.
}
remove_pegs = { $side_you ->
    [yes] Remove the { pegs_at } from { peg_grid }.
   *[no] { CAPITAL($side) }: remove the { pegs_at } from { peg_grid }.
}
remove_volley_pegs = { $side_you ->
    [yes] Remove that volley's red pegs from your ocean grid.
   *[no] { CAPITAL($side) }: remove that volley's red pegs from your ocean grid.
}
no_pegs_needed = No pegs are needed.
