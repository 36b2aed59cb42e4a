### Spoken help. Each line of a message is a sentence or two, and a page can end after any line.
### Words in double quotes are commands, and the tests check that each can be said.

## For a newcomer

welcome = Speak or type, in your own words. If you are stuck, say "help".
after_first_shot = That is how it goes. Say "hint" for advice, or "help" for more.
tutorial =
    Each side hides five ships on a grid. Rows are letters, and columns are numbers.
    To shoot, say a square and "fire", such as "B3 fire". Sink every ship to win.
    I will coach you as far as your next shot.

## Topics. That of the keys is in ../session/keys.ftl, and that of the weapons is in rules.ftl.

ask_anything = Ask in your own words. For example, "where are my hits" or "read the board".
help_questions =
    { ask_anything }
    Ask "what's at B3", "around B3", "row C" or "column 4".
    For your own grid, ask "my row C", "my ships" or "my carrier".
    Ask "my hits", "ships left", "score" or "whose turn".
    Ask "last shot", "last 3 shots", "where can the carrier be" or "hint".
    Ask "my misses", "what is unexplored", "damage report" or "ship lengths".
    For a board, ask "which pegs" or "check my pegs".
help_settings =
    Say "faster", "slower", "next voice", "louder" or "quieter".
    Say "effects louder", "effects quieter", "tunes off" or "mono on".
    Say "verbosity terse", "verbosity normal" or "verbosity full".
    Say "NATO on", "pegs on", "flash off", "shut off 10 minutes" or "no shut off".
    Say "natural voice", "banter off", or "original style" for the words of the 1989 console.
    To give each player a private console on their own phone, say "phones on".
    "Settings" reads them all.
# $talk is the name of a key.
help_listening =
    Say "stop listening", and later "start listening".
    With "wake word on", I act only on commands that begin with the wake word.
    With "push to talk", press { $talk } before each command.
    Say "confirm always", "confirm when in doubt" or "confirm never".
    If I often mishear you, say "learn my voice". "Forget my voice" erases what I learnt.

## At each prompt

help_at_any_time =
    At any time, say "repeat", "new game", "quit", "tutorial" or "learn sounds".
    Also "help questions", "help settings", "help listening" and "help keys".
challenges = For a challenge, say "campaign", "today's fleet" or "even match".
help_at_game =
    "Game 1" is one shot a turn. In "game 2", shoot until you miss.
    "Game 3" gives a shot for each ship afloat. In "game 4", two players fire freely.
    Or say "quick game", "more games", or "companion" for a physical board.
    For a child, say "short game". For someone far away, say "invite a friend" or "join a friend".
    { challenges }
help_at_players = Say "1 player" to face the computer, or "2 players". "Back" goes back.
help_at_skill =
    Say "skill 1" for beginner, "skill 2" for intermediate, "skill 3" for expert.
    Or say "even match", and I will suit my strength to yours.
help_at_pattern =
    Say a pattern code from A1 to J10, such as "C8 enter". Or say "random".
    To place each ship yourself, say "by hand". "Back" goes back.
    To hear a pattern first, say "read pattern C8".
help_at_ship =
    { $free ->
        [yes] Say each square of the ship, such as "D7 enter". They must join side to side.
       *[no] Say where the ship lies, such as "A1 across", or "the carrier at B2 going down".
    }
    Then you can say "rotate it", or "move the carrier".
    "Undo" lifts the last ship, "my ships" reads them, and "random" places the rest.
help_at_dispute =
    Check the squares that I named, then correct one like this: "B3 was a hit".
    If a ship was moved, say "play on". "Repeat" names the squares again.
help_at_over =
    Say "rematch", "how did I do", "score", "their ships" or "my record".
    { challenges }

## While aiming

help_volley = Say "review", "remove B3" or "change B3 to D3" before you fire.
help_target = Choose whom to shoot at with "target Task Force 3".
help_stock = Say "weapons" for your stock, or "help weapons".
help_aim =
    "No, D3" corrects an aim, "cancel" clears it, and "undo" takes back a shot.
    "Up", "down", "left" and "right" move the aim.
help_correct = Correct an answer like this: "B3 was a hit".
help_pace = "Wait" and "next" pace a run of shots.

## While a physical board owes an answer

help_answer_look = Say "contact", "contact, submarine" or "clear".
help_answer_totals = Say "no hits", "2 hits", or "2 hits, you sunk my carrier".
help_answer_shot =
    Say "miss", "hit", "hit, carrier" or "you sunk my battleship".
    Correct an earlier answer like this: "I meant hit", or "B3 was a hit".
    "Cancel" withdraws a call, and "switch turns" hands the turn over.

## At a question

help_which_ship = Name the ship that sank, such as "carrier", or say "cancel".
help_which_side = Name the side, such as "Task Force 2", or say "cancel".
help_yes_or_no = Say "yes" or "no".

## "Learn sounds". Each is said just before its sound.

sound_key = This is a key.
sound_missile = This is a missile.
sound_incoming = This is the enemy's missile.
sound_splash = This is a miss.
sound_explosion = This is a hit.
sound_sinking = This is a ship sinking.
sound_your_turn = This means that it is your turn.
sound_heartbeat = So does this, when your fleet runs low.
sound_drums = And this, when the enemy has one ship left.
sound_refusal = This means that I refused something.
sound_question = This means that I have a question.
sound_top_left = The top left square is high, and on your left.
sound_bottom_right = The bottom right square is low, and on your right.
sound_edge = This is the edge of the grid.
sound_sonar = This is sonar, or aircraft.
sound_whoops = This starts the battle.
