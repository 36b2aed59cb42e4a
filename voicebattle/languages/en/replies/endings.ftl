### The end of a game, the player's record, the debrief, and the reasons for a hint.

# $you is "yes" for a lone player or a team, unless the game is in its original style.
side_is_sunk = { $you ->
    [yes] Your fleet is sunk.
   *[no] { $side } is sunk.
}
side_wins = { $you ->
    [yes] You win!
   *[no] { $side } wins.
}
game_drawn = It is a draw.
childs_ending = { $won ->
    [yes] You found every ship. You win!
   *[no] { $sunk ->
        [yes] The captain found all your ships, and wins this time. Well tried!
       *[no] The captain wins this time. Well tried!
    }
}
# $shots is the whole number, with those that were taken back.
taken_back_counted = { $side_you ->
    [yes] Your
   *[no] { CAPITAL($side) }'s
} total of { $shots } includes { $count ->
    [one] { $count } shot that was
   *[other] { $count } shots that were
} taken back.

## Ships that were still afloat

never_found = Here is what you never found.
never_sunk = These were hit, but got away.
never_found_of = Here is what nobody found of { $side }'s fleet.
never_sunk_of = These ships of { $side }'s were hit, but got away.
survivor = { $ship }, { $where }.

## The record. $named is "no" for a lone player who has given no name.

record = { $named ->
    [yes] { CAPITAL($side) }'s record
   *[no] Your record
}: { $drawn ->
    [0] won { $won }, lost { $lost }.
   *[other] won { $won }, lost { $lost }, drawn { $drawn }.
}
best_win = { $shots ->
    [one] Best win: { $shots } shot.
   *[other] Best win: { $shots } shots.
}

## The debrief. $number counts the shots from the first, and each chance is one of those below.

debrief_for = For { $side }.
best_shot = Your best shot was { $square }, shot { $number }. No square had much better odds.
best_shot_lucky = Your best shot was { $square }, shot { $number }. It hit, with { $chance }.
no_best_shot = No ordinary shot of yours hit, so there is no best.
costliest_shot = Your costliest was { $square }, shot { $number }. It had { $chance }, when { $likeliest } had { $best_chance }.
no_costly_shot = No miss of yours passed over a much better square.

## Chances

no_chance = no real chance
long_odds = 1 chance in { $count }
short_odds = { $count } chances in 10
sure_chance = almost every chance

## Why a square was hinted at

because_seen = Your aircraft saw a ship at { $square }.
because_in_line = { $square } carries on the line of hits through { $hit }, so it has { $chance }.
because_beside = { $square } is beside your hit at { $hit }, on a ship that may go on that way, so it has { $chance }.
because_counted = The results so far point to { $square }, which has { $chance }.
because_search = { $square } has { $chance }, and is a good place to look for the { $ship }.
