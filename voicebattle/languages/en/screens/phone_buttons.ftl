### A phone's buttons and menus. A button beside the main one has room for two short lines.

button_yes = Yes
button_no = No
button_back = Back
button_cancel = Cancel
button_close = Close
button_done = Done

## The menus. Each card has a name, and a line that says what it is.

card_quick = Quick game
card_quick_is = Battle the computer straight away.
card_short = Short game
card_short_is = A small sea with three ships, for children.
card_games = Games 1 to 4
card_games_is = The toy’s own games, for one or two players.
card_versions = More games
card_versions_is = Salvo, weapons, islands, big seas and more.
card_campaign = Campaign
card_campaign_is = Eight missions against three captains.
card_boards = Real boards
card_boards_is = Use your own set, with a referee.
card_daily = Today’s fleet
card_daily_is = A new puzzle each day. It does not shoot back.
card_even = Even match
card_even_is = The computer plays at just your strength.
card_continue = Continue
card_afresh_is = That game is put aside.
card_game = Game { $number }
card_game_is = { $number ->
    [1] Take turns, one shot each.
    [2] Keep shooting until you miss.
    [3] One shot for each of your ships afloat.
   *[4] No turns: two players shoot when they like.
}
card_version = { CAPITAL($version) }
card_mission = Mission { $number }: { $title }
card_players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
card_players_is = { $computers ->
    [0] People only, with no computer.
   *[other] { $count ->
        [one] You against the computer.
       *[other] The computer plays the third side.
    }
}
card_skill = { CAPITAL($skill) }
card_skill_is = { $level ->
    [1] Captain Puddle is easy to beat.
    [2] Captain Barnacle puts up a fight.
   *[3] Captain Frost never wastes a shot.
}

## Placing ships

button_turn = Turn
button_shuffle = Shuffle
button_ready = Ready
# The ship that is to be placed next. It can be dragged from this button.
button_ship_in_hand = { CAPITAL($ship) }
button_lift = Take the { $ship } off the grid
button_place_the_rest = Place the rest for me
button_clear_fleet = Take all my ships off the grid
button_change_fleet = Change my fleet

## Aiming

button_fire = FIRE
button_hint = Hint
button_why = Why that hint?
button_weapons = Weapons
button_weapon = { CAPITAL($weapon) }

## At a physical board

button_miss = Miss
button_hit = Hit
button_sunk = Sunk
# The captive, on an island.
button_found = Found
button_hits = { $count ->
    [one] { $count } hit
   *[other] { $count } hits
}
button_sinkings = A ship sank
button_ship = { CAPITAL($ship) }
button_name_ship = Name the ship
button_nothing = Clear
button_contact = Ship
button_submarine = Sub
button_withdraw = Take back my call
button_change_answer = Change my answer
button_keep_answer = Leave it as it is
button_play_on = Play on

## When the game is over

button_play_again = Play again
button_next_mission = Next mission
button_debrief = How did I do?
button_new_game = New game

## Behind the More button

button_to_the_menu = Back to the menu
button_give_up = Give up this game
button_leave = Give up this seat
button_other_side = Choose another side
