### What is wrong with a command line, and what the smaller commands print.

name_is_a_command = { $name } is something that players say to me, so it cannot be a name. Try a nickname.
ship_is_a_command = The ship { $name } has the name of a command. Call it: ship { $number }.

## Flags that cannot be used

# $why is the complaint of Python's argument parser. $command is such as "voicebattle play".
bad_usage = { CAPITAL($why) }. For help, run: { $command } --help
# This becomes part of the complaint in bad_usage, after the flag's name.
not_a_whole_number = must be a whole number from { $low } to { $high }
bad_output = --output must be speaker, none, or a file that ends in .wav, not { $path }.
same_file_twice = --input, --output and --log must be different files, or one would be lost.
no_private_cards = There are no private cards to use. To make them, run: voicebattle print cards.

## voicebattle patterns

# $first and $last are the squares at the ship's ends.
listed_pattern_ship = { $ship } { $first } to { $last }

## voicebattle model. $kind is the word that is typed after it, and $title is the model's name.

listed_model_stored = { $kind }: { $title }, ready in { $folder }
listed_model_absent = { $kind }: { $title }, not fetched, { $megabytes } megabytes
model_ready = The { $engine } model is ready.

## voicebattle print

printouts_unwritten = I cannot write in { $folder }: { $why }. Nothing has been changed. Make room, or choose another folder.

## What the system shows as the reason why the computer does not sleep

staying_awake = A game is listening
