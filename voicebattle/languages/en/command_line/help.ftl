### What `voicebattle --help` and each command's `--help` print.
###
### Write a percent sign twice. Words such as "usage" and "options" are in argparse.toml.

## Commands

program_description = Electronic Talking Battleship, played by voice.
command_play = play a game (the default)
command_companion = referee a physical board, or play against one
command_hear = print what play would make of recordings
command_patterns = list the Location Patterns
command_simulate = play the computer against random fleets
command_rules = list the named versions, or explain one
command_model = fetch or import a speech model, or list those at hand
command_doctor = check the loudspeaker, voice, model and microphone
command_autostart = start the game at login or boot, in standby
command_language = list what is missing or malformed in a language's folder
command_print = write pages in large print and for braille

## Flags

flag_version = show program's version number and exit
flag_language = the language to hear and speak
flag_model = a model's folder or archive
flag_no_download = never fetch a model
flag_device = a device's name, or part of it
flag_rules = a named version, or a house rules file
flag_patterns = your own Location Patterns
flag_names = the players, in order
flag_name = one player; may be repeated
flag_input = FILE is WAV or FLAC
flag_seed = make chance repeatable
flag_log = write events as JSON lines
flag_private_speaker = a device for secrets, such as headphones
flag_phones = serve a private console to each player's phone
flag_phones_address = the same, at this address
flag_cards = take pattern codes from the private cards
flag_equal_rounds = play the last round out
flag_wake_word = act only after this word
flag_shut_off = idle time before shut-off; 0 for never
flag_keypad = one keystroke for each of the console's keys
flag_push_to_talk = listen only after Tab is pressed
flag_standby = wait for "start listening", and wait again after "quit"
flag_view = show both grids in the terminal
flag_report = also write a report for someone giving support
flag_shuffle = deal new private cards

## What a flag takes. Words in lower case are typed as they stand.

value_command = COMMAND
value_path = PATH
value_name = NAME
value_file = FILE
value_folder = FOLDER
value_word = WORD
value_minutes = MINUTES
value_number = NUMBER
value_address = HOST:PORT
value_language = CODE|FOLDER
value_rules = NAME|FILE
value_input = microphone|text|FILE
value_output = speaker|none|FILE.wav
value_model = vosk|whisper|voice|PATH

## Playing a friend at a distance

value_code = CODE
value_url = URL
flag_invite = get a code for a distant friend to join with
flag_join = join the friend who gave you this code
flag_relay = the server at which friends meet, such as ws://127.0.0.1:4000/v1
