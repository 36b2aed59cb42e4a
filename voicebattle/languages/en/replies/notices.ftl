### The console's short notices and refusals, by their names in console/announcements.py.
### Words in double quotes are commands, and the tests check that each can be said.
###
### Each message may use: $side, $task_force (the same side, never by its player's name), $number,
### $on, $skill, $ship, $ships, $squares, $heading, $weapon, $first_square and $last_square.
### $shooter is the person whose turn it is, and $span gives a ship's $squares by their ends.

## Parts that several of them share

so_many_ships = { $number ->
    [0] no ships
    [one] { $number } ship
   *[other] { $number } ships
}
so_many_holes = { $number ->
    [0] no holes
    [one] { $number } hole
   *[other] { $number } holes
}
so_many_squares = { $number ->
    [0] no squares
    [one] { $number } square
   *[other] { $number } squares
}
# $number is how many.
side_has = { $side_you ->
    [yes] You have
   *[no] { CAPITAL($side) } has
}
entry = { $has_heading ->
    [yes] { $squares } { $heading }
   *[no] { $squares }
}

## Notices

notice_opening = Prepare for battle.
notice_game = Game { $number }.
notice_players = { $number ->
    [one] { $number } player.
   *[other] { $number } players.
}
notice_skill = { CAPITAL($skill) }.
notice_sides = { $number } sides.
notice_computer_seat = The computer plays { $task_force }.
notice_equal_rounds = { $on ->
    [yes] Equal rounds on.
   *[no] Equal rounds off.
}
notice_companion = { $on ->
    [yes] Companion on.
   *[no] Companion off.
}
notice_own_boards = { $number ->
    [one] Set up your ships on your own board, and tell me nothing. I am your opponent, and the referee too.
   *[other] I am the referee: I keep track of every call and answer. Set up your ships on your own board, and tell me nothing.
}
notice_secret_offer = For secrecy, type your fleet: nothing is shown. Or say "use cards", or "phones on".
notice_cards = Private cards. Say a code from your own card.
notice_plus_ten = Plus { $number }.
notice_code = Pattern { $squares }.
notice_not_in_booklet = Only C8 matches the original booklet, so say "my ships" to hear yours.
notice_random = Random fleet.
notice_entered = { entry }. Say "enter".
notice_entered_ship = { $squares }. Which direction?
notice_entered_in_secret = Now "enter".
notice_needs_heading = Which direction?
notice_placed_in_secret = Placed.
notice_square_added = { $squares }.
notice_lifted = { CAPITAL($ship) } lifted.
notice_no_room_left = That leaves no room for the rest of the fleet. Say "undo".
notice_armed = { CAPITAL($side) } armed.
notice_battle_stations = Man your battle stations!
notice_cancelled = Cancelled.
notice_shooter = { CAPITAL($side) }, enter letter, number.
notice_target = Target: { $side }.
notice_edge = { CAPITAL($heading) } edge.
notice_loaded = { $squares }.
notice_unloaded = { $squares } taken back.
notice_volley = Your volley: { $squares }.
notice_volley_empty = Nothing is aimed yet.
notice_computers_fight_on = The computers fight on to the end.
notice_out = { CAPITAL($side) } is sunk, and out of the game.
notice_last_round = { CAPITAL($side) } is sunk, but the round is played out.
notice_waived = Playing on. I will not raise that again.
notice_still_aimed = Still aimed at { $squares }.
notice_turn = { $side_you ->
    [yes] It is your turn.
   *[no] It is { $side }'s turn.
}
notice_hint = Try { $squares }.
notice_ships_left = { $ships_count ->
    [0] { side_has } { so_many_ships } left.
   *[other] { side_has } { so_many_ships } left: { $ships }.
}
notice_sinkings_untold = Sinkings are not told in this game. { $side_you ->
    [yes] You have { so_many_holes } left to hit.
   *[no] { $side } has { so_many_holes } left to hit.
}
notice_unnamed_sinkings = { side_has } { so_many_ships } left, among { $ships }. Not every sinking was named.
notice_no_shots_yet = No shots yet.
notice_continuing = Continuing.
notice_set_aside = To return to that game, say "bring back my game".
notice_no_rematch = Say "new game" or "quit" when you are ready.
notice_shut_off_warning = Shutting off in 30 seconds. Give any command or press a key to stay.
notice_shut_off = Shut off. To wake me, say "start listening" or press a key.
notice_awake = Listening.
notice_goodbye = Goodbye.
notice_holding = Take your time.
notice_holding_fire = Holding fire.
notice_lapsed = The aim at { $squares } has lapsed.
notice_withdrawn = { $squares } is withdrawn.
notice_not_called = { $squares } has not been called. Call it again on your turn.
notice_say_fire = Say "fire" to shoot, or name another square.
notice_cannot_be_sunk = The hits around { $squares } do not fit a sunken { $ship }.
notice_fleet_cleared = All your ships are lifted.
notice_starts = { CAPITAL($side) } goes first.
notice_gave_up = { CAPITAL($side) } gives up.
notice_won = { $side_you ->
    [yes] You won that game.
   *[no] { CAPITAL($side) } won that game.
}
notice_drawn = That game was a draw.
notice_setting_up = The battle has not begun.
notice_to_place = { $ships_count ->
    [0] { CAPITAL(so_many_ships) } to place.
   *[other] { CAPITAL(so_many_ships) } to place: { $ships }.
}
notice_length = { CAPITAL($ship) }, { so_many_squares }.
notice_level = The computer plays at { $skill } level.
notice_no_level = The computer is not playing, so there is no level.
notice_grid = The grid runs from { $first_square } to { $last_square }. Letters are rows, from the top. Numbers are columns, from the left.
notice_sunk_so_far = { $ships_count ->
    [0] { CAPITAL($side) } has lost { so_many_ships }.
   *[other] { CAPITAL($side) } has lost { so_many_ships }: { $ships }.
}
notice_none_sunk = { CAPITAL($side) } has lost no ships.
notice_torpedo_spent = The torpedo goes no further than { $squares }. To fire it again, say "undo" until it is taken back.
notice_even_level = This is an even match. The computer sets its strength from your record.
notice_no_return_fire = Today's fleet does not fire back, so you have only to find it.
notice_aim_undone = The aim at { $squares } is taken back.
notice_entry_undone = That entry is taken back.
notice_fleet_undone = { CAPITAL($side) }'s ships are lifted.
notice_choice_undone = That choice is taken back.
notice_team = You are a team of { $number }, against the computer.
notice_no_team = One person now plays for your side.
notice_turn_in_a_crew = It is { $shooter }'s turn.
notice_most_room = The most room is between { $squares }.
notice_would_fit = The { $ship } would fit at { $span }.
notice_all_placed = All your ships are placed.
notice_proof_later = No ship moves after the first shot, and the computer aims only by what is announced. When the game is over, say "prove it".
notice_nothing_to_prove = I have no ships in this game. I only keep the answers that you give.
# $number squares were fired at, and $squares are those of them that hold a ship.
notice_proof = { CAPITAL($side) }'s ships never moved. Squares fired at: { $number }. Hits among them: { $squares_count }. Check each answer against where the ships lay.

## In a short game, each of the first three comes once.

notice_miss_means = A miss means that there was only water there.
notice_hit_means = A hit means that you found part of a ship. The rest of it is next to { $squares }.
notice_sunk_means = Sunk means that you found all of that ship. Now look for another!
notice_clue = Here is a clue: try { $squares }. It is only a good guess.

## Refusals

refusal_not_now = That does not apply now. Say "help" to hear what does.
refusal_nothing_asked = There is no question to answer.
refusal_no_such_choice = Choose from 1 to { $number }.
refusal_no_such_side = There is no such side in this game.
refusal_no_such_ship = That fleet has no such ship.
refusal_not_your_turn = { notice_turn }
refusal_off_grid = That is off the grid, which runs from { $first_square } to { $last_square }.
refusal_no_such_code = Pattern codes run from A1 to J10.
refusal_no_cards = No private cards have been made. Run: voicebattle print cards.
refusal_incomplete = That entry is not complete, so it is cleared.
refusal_too_many_squares = That is more squares than the ship has.
refusal_not_a_heading = That is not a direction it can take.
refusal_does_not_fit = That does not fit.
refusal_use_enter = The battle has not begun. Finish an entry with "enter".
refusal_use_fire = To shoot, say "fire".
refusal_no_aim = No square is aimed at. Say a letter and a number first.
refusal_one_at_a_time = One square at a time.
refusal_volley_full = No room for { $squares }: the volley is full.
refusal_in_volley = { $squares } is already in the volley.
refusal_not_in_volley = { $squares } is not in the volley.
refusal_no_weapon = You have no { $weapon }. Say "weapons" to hear what you have.
refusal_nothing_in_reach = Every square in reach has been fired at.
refusal_at_first_menu = This is the first menu.
refusal_no_fleet = There is nothing to tell until the ships are placed.
refusal_on_your_board = Your ships are on your own board: I do not know where.
refusal_still_secret = Where they are is secret until the end.
refusal_no_call = No shot is waiting for an answer. Call a square first.
refusal_never_called = { $squares } has not been called on that board.
refusal_wrong_answer_kind = That does not answer this shot. Say "help" to hear what does.
refusal_not_playing = Your side is not a player's in this game. Choose another side.
refusal_at_the_table = That is for the whole table to decide, so say it aloud.
refusal_not_yours = You have nothing of your own to take back.
refusal_not_your_board = Only the owner of that board can answer for it.
refusal_already_armed = Your fleet is placed. You can move a ship until the others are ready.
refusal_no_hint = I have given no hint for this shot. Say "hint" first.
refusal_not_over = The debrief comes when a game is over.
refusal_not_a_line = { $squares } are not in one row or column.
refusal_wrong_length = The { $ship } takes { so_many_squares }.
refusal_no_ship_that_long = That is { so_many_squares }, and no ship of that length is left to place.
refusal_not_placed = That ship is not on the grid yet.
refusal_no_room_to_turn = There is no room to turn the { $ship }.
refusal_ships_fixed = Ships cannot be moved once the battle has begun.
refusal_no_last_shot = There is no earlier shot to count from. Name a square.
refusal_no_open_hit = You have no hit on a ship that is still afloat. Name a square.
refusal_nowhere_to_go = No square there is left to try. Name a square, or say "hint".
refusal_unanswered = That call needs its answer first.
refusal_nothing_answered = No shot has been answered yet.
refusal_aimed_by_touch = That aim was tapped, so finish it on the phone.
refusal_stays_over = The fleets have been shown, so this game stays over.
refusal_too_far_back = { $number ->
    [0] There is no shot to take back.
   *[other] I can go back { $number } at most.
}
refusal_no_room_there = There is no room for the { $ship } there.
refusal_team_size = A team can have from 2 to { $number } people.
refusal_too_late_for_a_team = This game has begun with you as opponents. To be one team, say "new game" first.
refusal_already_begun = The first shot has been fired already.

## On a phone, these take the place of any that would tell the player to speak.

notice_entered_by_touch = { entry }. Now ENTER.
refusal_no_aim_by_touch = No square is aimed at. Tap one first.
refusal_use_fire_by_touch = To shoot, press the red button.
notice_say_fire_by_touch = To shoot, press the red button.
refusal_use_enter_by_touch = The battle has not begun. Finish an entry with ENTER.
refusal_unanswered_by_touch = The last call has not been answered yet.

## A ship that cannot lie there. $other is the ship in its way.

misplaced_off_grid = The { $ship } would run off the grid.
misplaced_overlap = The { $ship } would overlap the { $other }.
misplaced_touching = The { $ship } would touch the { $other }.
misplaced_aground = The { $ship } would run aground on an island.
misplaced_at_sea = The { $ship } must be on an island.
misplaced_apart = The { $ship } must be in one piece, each square beside another.
fits_from = From { $square }, it fits { $directions }.
nothing_fits_from = From { $square }, no direction fits.
