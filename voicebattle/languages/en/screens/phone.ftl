### What the game sends to a phone as play goes on. The page's fixed words are in phone_page.ftl.
###
### A phone's screen reader may read any of this into the table's microphone, so never put a word
### for shooting beside a square.

## Joining

phone_ask_code = Type the joining code that the game said.
phone_wrong_code = That is not the code. To hear it again, say “phones on” to the game.
phone_code_wait = { $seconds ->
    [one] Too many wrong codes. Try again in { $seconds } second.
   *[other] Too many wrong codes. Try again in { $seconds } seconds.
}
phone_seat_lost = This phone no longer has a seat. Type the joining code to choose one.
phone_ask_side = Choose your side. If this phone speaks, put in earphones first: the table can hear it.
# The button for each side.
phone_side_free = { $side }
phone_side_has_ships = { $side }: has ships, so the room will be asked
phone_side_has_phone = { $side }: has a phone, so the room will be asked
phone_no_such_side = That side is not a player’s now. Choose another.
phone_waits_for_room = Please wait. The room will be asked as soon as it is free.
phone_asking_room = The room is being asked. Somebody there must say “yes”.
phone_room_refused = The room did not say yes. You can ask again in a few seconds.
phone_not_so_soon = The room was just asked, or is being asked. Try again in a few seconds.
phone_open_elsewhere = This seat is open in another window. Reload to use it here.
phone_turned_off = Phones are off.
phone_seated = You are { $side }.

## Answers to a tap, or to typed words

phone_name_taken = Another phone has that name.
phone_stale_tap = The game had moved on, so that did nothing.
phone_bad_tap = That does not apply now.
phone_help = Tap a square to aim, or use the yellow keys: a letter, and then a number. Any command can be typed here.

## The status line, at the top of the page

phone_not_playing = Your side is not a player’s in this game.
phone_place_fleet = Place your ships. Tap your ocean grid, key in a pattern code, or choose Random.
phone_place_ship = { $squares ->
    [one] Place your { $ship }: { $squares } square. Tap a square, and then ENTER.
   *[other] Place your { $ship }: { $squares } squares. Tap a square, and then ENTER.
}
phone_place_ashore = Hide your { $ship }. Tap an island, and then ENTER.
phone_place_freely = { $squares ->
    [one] Place your { $ship }, a square at a time: { $squares } square to go. Tap one, and then ENTER.
   *[other] Place your { $ship }, a square at a time: { $squares } squares to go. Tap one, and then ENTER.
}
# $sides is a list of those that are still placing their ships.
phone_fleet_ready = Your fleet is ready. Waiting for { $sides }.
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
phone_their_turn = Waiting for { $side }.
phone_out = You are out. Waiting for { $side }.
phone_awaiting_answer = Waiting for { $side } to answer.
phone_you_win = You win!
phone_they_win = { $side } wins.
phone_draw = It is a draw.

## The grids

phone_ocean = Your ocean
phone_target = Target: { $side }
# $left of that side's $ships ships are still afloat.
phone_afloat = { $left } of { $ships } left

# What a screen reader calls a square, such as "B3, hit, Carrier, aimed". $contents is one of the
# phone_seen messages below.
phone_cell = { $marked ->
    [aimed] { $square }, { $contents }, aimed
    [chosen] { $square }, { $contents }, in your volley
    [placing] { $square }, { $contents }, to be placed
    [called] { $square }, { $contents }, called
   *[unmarked] { $square }, { $contents }
}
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

## Buttons. A phone sends back the label that was pressed, so any that are shown together must differ.

button_yes = Yes
button_no = No

## Buttons in the menus

button_game = Game { $number }
button_players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
button_skill = { CAPITAL($skill) }
button_quick_game = Quick game
button_back = Back

## Buttons for placing ships

button_random = Random
button_place_the_rest = Place the rest
button_shuffle = Shuffle
button_undo = Undo
button_clear_fleet = Start again
# Adds ten to the next yellow key, on a large grid.
button_plus_ten = Plus ten

## Buttons for aiming

button_hint = Hint
button_why = Why?
button_clear_aim = Clear
button_weapon = { CAPITAL($weapon) }
# The way that a torpedo runs.
button_direction = { CAPITAL($direction) }

## Buttons at a physical board

button_miss = Miss
button_hit = Hit
button_sunk = Sunk
button_hits = { $count ->
    [0] No hits
    [one] { $count } hit
   *[other] { $count } hits
}
button_contact = Contact
button_no_contact = Nothing there
button_withdraw = Take back my call
button_play_on = Play on

## Buttons when the game is over

button_play_again = Play again
button_debrief = Debrief
button_new_game = New game
