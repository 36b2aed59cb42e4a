### Playing a friend at a distance.
### Words in double quotes are commands, and the tests check that each can be said.
###
### $friend is the friend's name, or friend_unnamed. $text is a message, a code, or a server's name.

friend_unnamed = your friend
friend_numbered = Friend { $number }
friend_numbered_and_named = Friend { $number }, { $name }

## Meeting. $digits is a code, or part of one, digit by digit.

friend_server =
    I will reach your friend through the server { $server }.
    It can see both computers' internet addresses, and when they talk. It cannot read names, ships, shots or messages.
friend_not_installed = Playing a friend needs the library magic-wormhole, which is not installed here. The manual's page on friends says how to add it.
friend_getting_code = Getting a code.
friend_code =
    Your code is { $text }.
    Your friend says "join a friend", and then that code. To hear it again, say "repeat the code" or "spell the code".
friend_no_code = No invitation is open. Say "invite a friend" to get a code.
friend_own_code = That is your own code. It is for your friend to give to their game.
friend_invitation_ended = The invitation is cancelled.
friend_invitation_cut_off = I have lost the server, so your friend cannot join yet. I will keep trying. Check your internet connection, or say "cancel".
friend_invitation_stands = The server is back, and your code still works.
friend_ask_code = Say or type the { $length } digits of your friend's code.
friend_code_so_far = { $digits }. { $count ->
    [one] { $count } more digit?
   *[other] { $count } more digits?
}
friend_read_back_code = The code is { $digits }. Is that right? Say yes or no.
friend_code_mistaken = I have { $digits }. That code is wrong: a digit must be mistaken. Check it with your friend and give it again, or say "cancel".
friend_code_too_long = That is too many digits. Give the { $length } digits again, or say "cancel".
friend_code_help = Your friend gets a code by saying "invite a friend". Give me its digits, all at once or a few at a time. "No" starts again, and "cancel" stops.
friend_bad_code = That code is wrong. A code has { $length } digits, as in 1234-5674, and the last one checks the others. Ask your friend to read it again.
friend_joining = Joining your friend.
friend_has_joined = { CAPITAL($friend) } has joined.
friend_was_joined = You have joined { $friend }.
friend_needs_a_name = To be remembered by name, say: my name is, and then your name.
friend_is_called = Your friend is called { $friend }.

## Failures. The first is for whoever gave a code.

friend_invitation_failed = { $cause ->
    [wrong_code] Somebody tried a wrong code, so yours no longer works. Say "invite a friend" for a new one.
    [unreachable] { friend_failed }
    [refused] { friend_failed }
    [other_release] { friend_failed }
    [bad_message] { friend_failed }
    [rejected] { friend_failed }
   *[other] The invitation was broken off before your friend could join. Say "invite a friend" for a new code.
}
friend_failed = { $cause ->
    [unreachable] I cannot reach the server { $text }. Check your internet connection and try again, or choose another server with the setting relay.
    [refused] The server { $text } is full or will not serve us. Try again later, or choose another server with the setting relay.
    [wrong_code] That code is wrong, and a code gets only one try. Ask your friend for a new one, then say "join a friend".
    [other_release] Your friend has a release of voicebattle that does not match this one, so I have stopped. Both of you should install the latest, and try again.
    [bad_message] Your friend's game sent a message that breaks the rules or makes no sense, so I have stopped. If it happens again, say "invite a friend" to start afresh.
    [rejected] Your friend's game could not accept a message from this one, and has stopped. If it happens again, say "invite a friend" to start afresh.
   *[other] Nobody is waiting with that code. It is wrong, or has expired, or your friend uses another server. Ask for a new one, then say "join a friend".
}

## What is awaited

friend_awaited_joining = Waiting for your friend to join.
friend_place_meanwhile = You can place your ships meanwhile. Say "random", or "by hand".
friend_awaited_start = Waiting for { $friend } to start a game with you. To stop waiting, say "cancel".
friend_awaited_ships = Waiting for { $friend } to place their ships.
friend_awaited_shot = Waiting for { $friend } to fire.
friend_awaited_answer = Waiting for { $friend }'s game to answer.
friend_awaited_consent = Waiting for { $friend } to allow the undo.
friend_awaited_fleet = Waiting for { $friend }'s fleet, to check that the game was fair.
friend_awaited_agreement = Waiting for { $friend } to say yes.
friend_awaited_return = Waiting for { $friend } to connect.
friend_advice_waiting = While you wait, ask about the board, or send a message such as "tell them good luck".
friend_your_turn = Your turn.
friend_fire_at_will = Fire at will.
friend_has_placed = { CAPITAL($friend) }'s ships are placed.

## Help. The first is given at any prompt of a game with a friend.

friend_help =
    To send your friend a message, say for example "tell them good shot". To hear none, say "mute messages".
    "Undo" asks your friend's consent. "Quit" saves the game for another day, and "my friends" gives the score between you.
friend_invitation_help = Read the code to your friend. Say "repeat the code", "spell the code" or "cancel". For another version, say its name, such as "salvo".
help_friends =
    To play a friend on another computer, say "invite a friend", and read them the code.
    Your friend says "join a friend", and then the code.
    Another day, you each say "play with my friend", and need no code.
    { friend_help }

## Coming and going. $unfinished is "yes" while there is a game to come back to.

friend_is_here = { CAPITAL($friend) } is here.
friend_away =
    { $cause ->
        [left] { CAPITAL($friend) } has left.
        [lost] I have lost the connection to { $friend }.
        [unreachable] I cannot reach the server { $text }. Check your internet connection.
        [refused] The server { $text } will not serve us just now.
       *[other] { CAPITAL($friend) } is not connected. They need to start voicebattle and say "play with my friend".
    }
    { $unfinished ->
        [yes] The game is saved, and goes on as soon as you are both back.
       *[no] I will say when you are both back.
    } To stop waiting, say "new game" or "quit".
friend_continue = You have an unfinished game with { $friend }. Connect and continue it? Say yes or no.
friend_continue_instead = You also have an unfinished game with { $friend }. Continue that instead? Say yes or no.
friend_game_kept = Your game with { $friend } is saved. To return to it, say "play with my friend".
friend_in_use = Another copy of voicebattle on this computer is playing { $friend }. Quit that one first.

## Undo, another version and a rematch. $later counts the moves made since the one to take back.

friend_asks_to_undo = { CAPITAL($friend) } asks to take back { $squares }{ $later ->
    [0] {""}
   *[other] , and every shot since
}. Allow it? Say yes or no.
friend_withdraws = { CAPITAL($friend) } is no longer asking.
friend_allows_undo = { CAPITAL($friend) } allowed it.
friend_refuses_undo = { CAPITAL($friend) } said no, so the shot stands.
friend_undo_overtaken = The game has moved on, so nothing was taken back. You can ask again.
friend_shot_overtaken = The game changed just as you fired, so that shot was not fired.
friend_proposes = { CAPITAL($friend) } would like to play { $version }. Start that? Say yes or no.
friend_wants_rematch = { CAPITAL($friend) } would like a rematch.
friend_declines = { CAPITAL($friend) } said no to a new game.

## The end

friend_fair = I have checked every answer against { $friend }'s fleet. The game was fair.
friend_unfair = The game was not fair. { $cause ->
    [swapped] The fleet that { $friend }'s game showed does not match the one that it sealed at the start.
    [illegal] { CAPITAL($friend) }'s fleet breaks the rules.
    [unarmed] { CAPITAL($friend) }'s game fired at { $square } with a weapon that it had lost.
   *[lied] { CAPITAL($friend) }'s game gave a false answer to your shot at { $square }.
} It does not count in the score between you.
friend_own_foul = This computer's own answers do not fit your fleet, so the game was not fair, and does not count in the score between you.
friend_score = Games won: you { $won }, { $friend } { $lost }.
notice_proof_at_a_distance = Each fleet is sealed before the first shot, and stays on its own computer. At the end, I check every answer against your friend's fleet.

## Messages

friend_sentence = { $text }.
friend_says = { CAPITAL($friend) } says: { $text }
friend_send_sure = Your message is: { $text } Send it to { $friend }? Say yes or no.
friend_sent = { $there ->
    [yes] Sent.
   *[no] It will be sent when { $friend } is back.
}
friend_not_sent = The message was not sent.
friend_how_to_tell = Say the whole message in one go, as in "tell them good shot".
friend_message_too_long = A message can have at most { $limit } characters. Say a shorter one.
friend_nobody_to_tell = You are not playing a distant friend. Say "invite a friend" or "join a friend".
friend_not_joined_yet = Your friend has not joined yet.
setting_messages = Messages { $value ->
    [yes] on.
   *[no] muted.
}

## Remembered friends

friend_none = You have no friends stored yet. Say "invite a friend" or "join a friend".
friend_if_distant = If your friend is at another computer, say "invite a friend".
friend_listed = { $friend }: you have won { $won } and lost { $lost }{ $unfinished ->
    [yes] , and a game is unfinished.
   *[no] .
}
friend_which_to_play = To choose one, say "play with friend { $number }", or use their name.
friend_which = To choose one, say "forget friend { $number }", or use their name.
friend_forget_sure = Forget { $friend }, with your score and any unfinished game? Say yes or no.
friend_forgotten = I have forgotten { $friend }.
friend_not_forgotten = The disk would not let me remove { $friend }'s file. I will keep trying.
friend_file_damaged = A friend's file could not be read, and is kept as { $path }. To play them again, say "invite a friend".
friend_file_newer = The friend in { $path } was stored by a newer release, so I have left that file alone. Update voicebattle to play them.
friend_file_not_stored = I could not save the game with your friend: { $why }. I will keep trying, so do not quit yet.

## The console's refusals, and the setting

refusal_not_yet = Not yet.
refusal_fleet_sealed = Your fleet is sealed, so it cannot change in this game.
refusal_only_two_sides = A game at a distance has only two sides. Choose another version.
refusal_not_at_a_distance = That does not apply in a game with a distant friend.
setting_needs_relay = { $name } must be a server's address, such as ws://127.0.0.1:4000/v1, and not { $given }.
