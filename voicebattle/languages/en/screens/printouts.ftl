### The pages that `voicebattle print` writes. Words in double quotes are commands.

## A pattern, in the book or on a card

# $code is a letter and a number, such as C8.
printout_pattern = Code { $code }
# $first and $last are the squares at the ship's two ends.
printout_ship_position = { $ship }: { $first } to { $last }

## The book of patterns

printout_book = Location Patterns
# $own is yes if the player has added patterns of their own.
printout_book_introduction = { $own ->
    [yes] Place your ships as shown, then say the code and "enter".
   *[no] Place your ships as shown, then say the code and "enter". Only C8 matches the original booklet.
}

## Private cards

printout_card = Private card for { $side }
printout_named_card = Private card for { $side }: { $player }
printout_card_introduction = Keep this card to yourself. Say "use cards", then a code from here and "enter". Use a code only once: after a game, the other side knows it.

## Empty grids

printout_grids = Grids
# $ships is a list of printout_ship_size.
printout_grids_introduction = Ships: { $ships }.
printout_ship_size = { $ship } { $squares }
printout_target_grid = Target grid: your shots
printout_ocean_grid = Ocean grid: your ships
# The heading above the rows' letters, which only a screen reader gives.
printout_row = Row

## What to say. In each section the first line is the heading, and each of the rest is an item.

printout_commands = What to say
printout_commands_introduction = These are examples: your own words work too, said or typed. If you are stuck, say "help".
printout_commands_start =
    Start
    "game one"
    "one player"
    "skill two"
    "companion"
    "back"
printout_commands_place =
    Place ships
    "C eight enter"
    "random"
    "A one across"
    "rotate it"
printout_commands_shoot =
    Shoot
    "B three fire"
    "Bravo three fire"
    "no, D three"
    "cancel"
    "undo"
printout_commands_answer =
    Answer a shot
    "miss" or "hit"
    "hit, carrier"
    "you sunk my battleship"
    "B three was a hit"
    "switch turns"
    "play on"
printout_commands_ask =
    Ask
    "what's at B three"
    "row C"
    "my ships"
    "ships left"
    "score"
    "hint"
    "check my pegs"
printout_commands_any_time =
    Any time
    "repeat"
    "wait" and "next"
    "faster" or "slower"
    "stop listening"
    "start listening"
    "new game" or "quit"
# The heading above the help with keys.
printout_keys = Keys
