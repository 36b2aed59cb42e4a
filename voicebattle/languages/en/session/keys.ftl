### The keyboard. Each $variable is the name of the key for that action, from keys.toml.

shifted = Shift { $key }
unknown_key = That key does nothing. Press { $help } for help.

# Spoken and printed. A sentence about several keys at once is used only while none has been moved.
help_keys =
    { $arrows_moved ->
        [yes] Type any command and press Enter. "Keypad" gives single keys. There, { $up } is up, { $down } down, { $left } left, and { $right } right.
       *[no] Type any command and press Enter. Arrow keys move the aim. "Keypad" gives single keys.
    }
    { $yellow_moved ->
        [yes] On the keypad, the yellow keys are { $yellow_1 }, { $yellow_2 }, { $yellow_3 }, { $yellow_4 }, { $yellow_5 }, { $yellow_6 }, { $yellow_7 }, { $yellow_8 }, { $yellow_9 } and { $yellow_10 }.
       *[no] On the keypad, 1 to 9 and 0 are the yellow keys.
    }
    { $enter } is enter, { $fire } is fire, and { $switch_on } is on.
    { $yes } is yes, { $no } is no, { $cancel } cancel, { $back } back, { $undo } undo, { $repeat } repeat, { $more } more, { $help } help, { $quit } quit.
    { $score } is score, { $whose_turn } whose turn, { $ships_left } ships left, { $my_hits } my hits, { $hint } hint.
    { $last_shot } is the last shot, and { $last_shots } the last three.
    { $my_ships } is my ships, { $my_next_ship } my next ship, { $enemy_ship } where the next enemy ship can be.
    At the aim: { $square }, the square. { $row }, its row. { $column }, its column. { $around }, around it.
    { $aim_keys_moved ->
        [yes] On your own grid: { $my_square }, the square. { $my_row }, its row. { $my_column }, its column. { $my_around }, around it.
       *[no] Add Shift to those for your own grid.
    }
    { $plus_ten } adds ten to the next yellow key. { $next_side } changes side or target.
    { $next_weapon } changes weapon, and { $random } places a random fleet.
    { $wait } is wait, and { $next } is next. { $miss } is miss, { $hit } is hit, and { $sunk } is sunk.
    { $speed_keys_moved ->
        [yes] { $slower } is slower, and { $faster } is faster.
       *[no] The square brackets are slower and faster.
    }
    { $clear } clears an entry. { $prompt_help } gives help with the prompt. { $talk } is push to talk.
    { $type } lets you type one command. { $leave } leaves the keypad.

## Mistakes in the settings file

key_wanted = one key, such as F, Shift F, Space or F2
talk_key_wanted = a key that begins no command, such as Tab, Space or F2
key_clash = The settings key_{ $action } and key_{ $other } are both { $key }, so key_{ $action } stays as it was. Give key_{ $other } another key.
