### What the console asks for, and the advice that follows it.
### Words in double quotes are commands, and the tests check that each can be said.

## Menus

select_game = Select game.
select_players = Select players.
select_skill = Select skill.

## Placing ships

enter_pattern = { $side }, enter letter, number.
time_to_place = It is time to place your ships.
ways_to_place = Or say "random", or "by hand".
place_by_phone = { $side }, place your ships on your phone.
confirm_fleet = { $side }, your ships are placed. Say "enter" to keep them, or "random" for new places.
enter_ship = { $side }, enter { $ship }, letter, number.
enter_ship_and_direction = { $side }, enter { $ship }, letter, number, direction.
ship_length = { $count ->
    [one] It is { $count } square long.
   *[other] It is { $count } squares long.
}
islands_to_choose = The islands are { $squares }.
free_shape_squares = { $count ->
    [one] { $count } square, one at a time.
   *[other] { $count } squares, one at a time.
}
free_shape_more = { $count ->
    [one] { $count } more square for the { $ship }.
   *[other] { $count } more squares for the { $ship }.
}
# $places lists shape_start, and then where each other square lies from it.
shape_covers = It covers { $places }.
shape_start = your square
shape_along = { $forward ->
    [yes] { $along } ahead
   *[no] { $along } back
}
shape_aside = { $right ->
    [yes] { $aside } right
   *[no] { $aside } left
}
shape_along_and_aside = { shape_along } { shape_aside }

## Shooting

enter_square = Enter letter, number.
side_enter_square = { CAPITAL($side) }, enter letter, number.
childs_turn = Your turn.
childs_turn_by_name = { CAPITAL($side) }, your turn.
weapon_enter_square = { CAPITAL($weapon) }: enter letter, number.
volley_is_ready = The volley is ready. Say "fire".
volley_more_squares = { $count ->
    [one] { $count } more square.
   *[other] { $count } more squares.
}
call_squares = { $count ->
    [one] Call { $count } square.
   *[other] Call { $count } squares.
}
shots_left = { $count ->
    [one] { $count } shot left.
   *[other] { $count } shots left.
}
target_is = Target: { $side }.
name_a_target = Name a target.

## Once the player knows the routine. Those that come every turn have two words at most.

cue_square = { $square }.
cue_incoming = Incoming: { $square }.
cue_incoming_at = { $side }: { $square }.
cue_up_next = { $side }.
cue_shots = { $count ->
    [one] { $count } shot.
   *[other] { $count } shots.
}
cue_more = { $count } more.
cue_volley_ready = Say "fire".

## A call at a physical board. $kind is "look" for sonar and aircraft, "totals", "weapon" or "shot".

computer_calls = { $kind ->
    [look] { $side } sends { $weapon } over { $where }. Contact or clear?
    [totals] { $side } fires at { $where }. How many hits?
    [weapon] { $side } fires a { $weapon } at { $where }. Hit or miss?
   *[shot] { $side } fires at { $where }. Hit or miss?
}
# $side owns the board.
player_calls = { $kind ->
    [look] { CAPITAL($where) }. { $side }: contact or clear?
    [totals] { CAPITAL($where) }. { $side }: how many hits?
   *[shot] { CAPITAL($where) }. { $side }: hit or miss?
}
settle_dispute = Say the square and what it was, or say "play on".

## Questions

ask_continue = You have an unfinished game. Continue it? Say yes or no.
# Follows ask_continue. $prompt is the first prompt of a new game.
or_start_afresh = Or { UNCAPITAL($prompt) }
ask_new_game = Leave this game and start a new one? Say yes or no.
ask_quit = Quit now? Say yes or no.
ask_reveal = Careful: everyone will hear where your ships are. Say it aloud? Yes or no.
ask_which_ship = Which ship?
ask_whose_grid = Whose grid: { $sides }?
ask_which_target = Which target: { $sides }?
# $square is the new call, and $earlier is the one that waits, or that was just fired.
ask_miss_or_change = Was { $earlier } a miss? Say yes, or say no to change the call to { $square }.
ask_refire = { $at_a_board ->
    [yes] Take back { $earlier } and call { $square }? Say yes or no.
   *[no] Take back { $earlier } and fire at { $square }? Say yes or no.
}
ask_fire_after_all = That aim was put aside. Fire at { $square }? Say yes or no.
ask_give_up = { $side }, give up this game? Say yes or no.
ask_same_shot = Was that about { $square }? Say yes or no.
ask_which_square = { $result ->
    [miss] I heard a miss, but no call. Which square was it? If none, say "cancel".
    [hit] I heard a hit, but no call. Which square was it? If none, say "cancel".
   *[sunk] I heard a sinking, but no call. Which square was it? If none, say "cancel".
}
# $first is the call that waits for its answer, and $second is the new one.
unanswered = { $first } has no answer yet. Hit or miss? To call { $second } instead, say "cancel".
unanswered_theirs = First answer the shot at { $first }. Hit or miss?

## After a game

over = Rematch? Say "yes", "new game" or "quit".
over_mission_won = Next mission? Say "yes", "new game" or "quit".
over_mission_lost = Try that mission again? Say "yes", "new game" or "quit".
over_short = Shall we play again? Say "yes" or "no".
over_daily = Say "new game" or "quit".

## What to say next, for a newcomer or for a player who is stuck

advice_game = Say "game 1". Or say "quick game" to go straight to your first shot.
advice_players = Say "1 player" or "2 players".
advice_skill = Say "beginner", "intermediate" or "expert".
advice_pattern = Say "random" to have your ships placed, or "by hand" to place them.
advice_ship = For example, "A1 across" or "A1 down".
advice_aim = Say a square, then "fire". For example, "B3 fire".
advice_child = Say a letter, a number and "fire", like this: "B3 fire".
advice_volley = Say each square, such as "B3", and then "fire".
advice_free_fire = Name the side that shoots, such as "Task Force 2, B3, fire".
advice_referee = Call a square, such as "B3". Its owner says "hit" or "miss".
advice_question = Answer the question, or say "cancel".
advice_answer = Say what the shot did, such as "hit" or "miss".
advice_dispute = Correct an answer like this: "B3 was a hit".
advice_over = Say "rematch", "new game" or "quit".
