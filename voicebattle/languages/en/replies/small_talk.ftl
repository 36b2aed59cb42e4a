### What the game itself answers, with no captain in play or with banter off. It is model-written.
### $turn goes round from 0 to 2.

plain_reply_boast = That is the spirit. Good luck!
plain_reply_sulk = Bad luck happens to everyone. It can turn with one shot.
plain_reply_cheating = I play by the rules.
plain_reply_unfair = I am sorry that it feels unfair. If I misheard you, say "undo".
plain_reply_bored = For a change, say "new game", and then "short game" or "more games".
plain_reply_name = I am the Battleship game. I call the shots and keep the score.
plain_reply_robot = I am a computer program, and no person is listening.
plain_reply_joke = { $turn ->
    [0] What did the sea say to the boat? Nothing, it just waved.
    [1] Why are fish so clever? They live in schools.
   *[2] Where does a poorly boat go? To the dock.
}
plain_reply_praise = Thank you. It is a pleasure.
plain_reply_good_game = Thank you for playing.
plain_reply_ouch = I am sorry about your ship.
plain_reply_cheer = Well done!
