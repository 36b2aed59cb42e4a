### What the game sends to a phone as play goes on. Its buttons and menus are in phone_buttons.ftl,
### and the page's fixed words are in phone_page.ftl.
###
### A phone's screen reader may read any of this into the table's microphone, so never put a word
### for shooting beside a square. On a phone, $side_you is "yes" for that phone's own side.

## Joining

phone_ask_code = Type the joining code that the game said.
phone_wrong_code = That is not the code. To hear it again, say “phones on” to the game.
phone_code_wait = { $seconds ->
    [one] Too many wrong codes. Try again in { $seconds } second.
   *[other] Too many wrong codes. Try again in { $seconds } seconds.
}
phone_seat_lost = This phone no longer has a seat. Type the joining code to choose one.
phone_ask_side = Keep your screen to yourself. If this phone talks, put in earphones first.
# Beneath the name of each side.
phone_side_is = { $taken ->
    [phone] Has a phone, so the room will be asked
    [ships] Has ships, so the room will be asked
   *[free] Free
}
phone_no_such_side = That side is not a player’s now. Choose another.
phone_waits_for_room = Please wait. The room will be asked as soon as it is free.
phone_asking_room = The room is being asked. Somebody there must say “yes”.
phone_room_refused = The room did not say yes. You can ask again in a few seconds.
phone_not_so_soon = The room was just asked, or is being asked. Try again in a few seconds.
phone_open_elsewhere = This seat is open in another window.
phone_closed = { $for_good ->
    [yes] Phones were turned off. To join again, say “phones on” to the game.
   *[no] The game was closed on the computer. When it is served again, this page comes back by itself.
}
phone_seated = You are { $side }.

## Answers to a tap, or to typed words

phone_name_taken = Another phone has that name.
phone_stale_tap = The game had moved on, so that did nothing.
phone_bad_tap = That does not apply now.
phone_help = Tap a square to aim, and then press the red button. Any command can be typed here.
notice_no_room_left_by_touch = That leaves no room for the rest of the fleet. Move a ship, or press Shuffle.
notice_waived_by_touch = Playing on.

## The status line, at the top of the page. It has room for about 50 letters.

phone_not_playing = Your side is not a player’s in this game.
phone_offer = You have an unfinished game.
phone_menu_first = What shall we play?
phone_menu_games = Choose a game.
phone_menu_versions = Choose a version.
phone_menu_campaign = Choose a mission.
phone_menu_players = How many are playing?
phone_menu_skill = Choose your opponent.
phone_place_ship = { $kind ->
    [ashore] Hide your { $ship }.
    [free] Place your { $ship }: { $squares } to go.
   *[whole] { $squares ->
        [one] Place your { $ship }: { $squares } square.
       *[other] Place your { $ship }: { $squares } squares.
    }
}
phone_move_ship = Move your { $ship }.
phone_all_placed = Your ships are all placed.
phone_your_weapon = { CAPITAL($weapon) } ready.
phone_your_turn = Your turn.
phone_your_shots = { $shots ->
    [one] Your turn: { $shots } shot left.
   *[other] Your turn: { $shots } shots left.
}
phone_your_volley = { $squares ->
    [one] Your turn: choose { $squares } square.
   *[other] Your turn: choose { $squares } squares.
}
phone_volley_ready = Your volley is ready.
phone_free_fire = Shoot when you like.
# $sides is a list.
phone_waiting_for = Waiting for { $sides }.
phone_out = You are out. Waiting for { $side }.
phone_awaiting_answer = Waiting for { $side } to answer.
phone_answer = { $kind ->
    [totals] How many hits?
    [look] { CAPITAL($where) }: any ship?
   *[shot] { $where }: hit or miss?
}
phone_dispute = { $side_you ->
    [yes] Check your answers.
   *[no] { CAPITAL($side) } is checking an answer.
}
phone_you_win = You win!
phone_they_win = { CAPITAL($side) } wins.
phone_draw = It is a draw.

## What to do now. Each stands where the last result will be, and has room for about 80 letters.

phone_advice_place = Tap a square, or drag the ship there. Shuffle places them all.
# $last is the ship that was placed last, and $ship is the next.
phone_advice_next = Tap a square for the { $ship }. Turn swings the { $last } round.
phone_advice_in_hand = Now tap a square. For another ship, tap this one again.
phone_advice_move = Tap where it should go, or press Turn.
phone_advice_ashore = Tap an island.
phone_advice_free = Tap its squares one by one, each beside another.
phone_advice_ready = Press Ready, or drag any ship to move it.
phone_fleet_ready = Your fleet is ready.
phone_advice_aim = { $volley ->
    [yes] Tap your squares, then FIRE.
   *[no] Tap a square, then FIRE.
}
phone_advice_wait = Your turn is coming.
phone_advice_answer = Look at your own board, and answer below.
phone_own_boards = { $on ->
    [yes] Real boards are on. Now choose a game.
   *[no] Real boards are off.
}

## Placing ships

phone_no_room = There is no room for the { $ship } there.
phone_pick_a_ship = Tap one of your ships first.
phone_ship_picked = { CAPITAL($ship) } picked. Choose a square to move it, or turn it.
phone_ship_in_hand = { $squares ->
    [one] { CAPITAL($ship) } in hand: { $squares } square.
   *[other] { CAPITAL($ship) } in hand: { $squares } squares.
}
phone_hand_turned = { $down ->
    [yes] The { $ship } will lie down the grid.
   *[no] The { $ship } will lie across the grid.
}

## Aiming

phone_volley_short = { $squares ->
    [one] Choose { $squares } more square first.
   *[other] Choose { $squares } more squares first.
}
phone_weapon_chosen = { CAPITAL($weapon) }. Now choose a square.
phone_weapon_gone = You have no { $weapon } left.
phone_no_limit = No limit
phone_uses_left = { $count ->
    [0] None left
   *[other] { $count } left
}
phone_weapon_lost = { CAPITAL($ship) } sunk

## At a physical board

# The squares of a volley whose total is wanted, and the ships that the player has marked as sunk.
phone_volley_called = { $ships_count ->
    [0] Check { $where }.
   *[other] Check { $where }. Sunk: { $ships }.
}
phone_sinkings = { $ships_count ->
    [0] No ship sunk.
   *[other] Sunk: { $ships }.
}
phone_too_few_hits = Each ship that sank needs a hit.
phone_nothing_answered = You have not given an answer yet.

## The title of each sheet, which lies over the screen until it is answered

phone_choose_weapon = Choose a weapon.
phone_which_ship = Which ship sank?
phone_which_sank = Which ships did this volley sink?
phone_which_answer = Which answer was wrong?
phone_change_answer = For { $where }, you said “{ $answer }”. What was it really?
phone_leave_sure = Give up this seat? To come back, you may have to ask the room.
# These take the place of the game's spoken questions, by the names in console/announcements.py.
phone_question_new_game = Leave this game and start a new one?
phone_question_quit = Quit now?
phone_question_give_up = Do you want to give up this game?

## Results

phone_battle_begins = Battle stations!
phone_own_board_first = Set up your ships on your own board. Then begin!
phone_struck_yours = { $sunk ->
    [yes] sank your { $ship }
   *[no] hit your { $ship }
}
phone_struck_yours_at = { phone_struck_yours } at { $square }
# $total is outcome_totals, from shots.ftl.
phone_total_on_yours = { $ships_count ->
    [0] { $total }
   *[other] { $total }, and sank your { $ships }
}
phone_turn_in_brief = { $side_you ->
    [yes] You
   *[no] { CAPITAL($side) }
}: { $hits ->
    [0] no hits
    [one] { $hits } hit
   *[other] { $hits } hits
}.
# $side owns the ship.
phone_sinking = { $whose ->
    [yours] Your { $ship } is sunk!
    [by_you] You sank { $named ->
        [yes] the { $ship }
       *[no] a ship
    }!
   *[other] { CAPITAL($side) }’s { $ship } is sunk!
}
# For two ships or more.
phone_sinkings_in_brief = { $whose ->
    [yours] Your { $ships } are sunk!
    [by_you] You sank the { $ships }!
   *[other] { CAPITAL($side) }’s { $ships } are sunk!
}
phone_captive_found = { $whose ->
    [yours] Your { $ship } is found!
    [by_you] You found the { $ship }!
   *[other] { CAPITAL($side) }’s { $ship } is found!
}

## The grids

phone_grid_caption = { $side_you ->
    [yes] Your ocean
   *[no] { CAPITAL($side) }
}
# The same, for a screen reader.
phone_grid = { $side_you ->
    [yes] Your ocean
   *[no] Target: { $side }
}
# $left of that side's $ships ships are still afloat.
phone_afloat = { $left } of { $ships } left
phone_placed = { $placed } of { $ships } placed

# What a screen reader calls a square, such as "B3, hit, Carrier, aimed". $contents is one of the
# phone_seen messages below.
phone_cell = { $marked ->
    [aimed] { $square }, { $contents }, aimed
    [chosen] { $square }, { $contents }, in your volley
    [placing] { $square }, { $contents }, to be placed
    [called] { $square }, { $contents }, called
    [coming] { $square }, { $contents }, called next
   *[unmarked] { $square }, { $contents }
}
# A square on which the ship in hand cannot be put. $why is a sentence.
phone_cell_unfit = { $cell }. { $why }
phone_seen_untried = not tried
phone_seen_island = island
phone_seen_miss = miss
phone_seen_hit = hit
phone_seen_sunk = sunk
phone_seen_untold = result not told
phone_seen_contact = contact
phone_seen_clear = seen clear
phone_seen_water = open water
# The player's own ship, where it has not been hit.
phone_seen_ship = { $ship }
# Any other square on which the ship is known. $seen is one of the messages above, such as "hit".
phone_seen_with_ship = { $seen }, { $ship }

## The whole page for a request that is refused. $status is its HTTP status code.

phone_http_error = { $status ->
    [400] { $status }: Bad Request
    [403] { $status }: Forbidden
    [404] { $status }: Not Found
    [405] { $status }: Method Not Allowed
    [429] { $status }: Too Many Requests
   *[other] { $status }: Internal Server Error
}
