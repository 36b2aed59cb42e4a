### Trouble with the files that the game stores for itself.
###
### $why is the cause as the system gives it, such as "No space left on device". $path is where a
### file that could not be read now is.

## Saved games

# Here $why is one or more whole sentences.
save_unreadable = A saved game has been passed over. { $why }
save_damaged = A saved game is damaged, so I have set it aside. It is kept as { $path }.
save_newer = { $count ->
    [one] A saved game is from a newer voicebattle, so I have left it as it is, in { $path }. To continue it,
   *[other] { $count } saved games are from a newer voicebattle, so I have left them as they are. One is { $path }. To continue them,
} update voicebattle.
save_not_stored = I cannot save: { $why }. I will keep trying, but for now, closing would lose this game.
save_stored_again = Saving works again.

## The results of finished games

record_damaged = I cannot read the result of one game, so the record leaves it out. It is kept as { $path }.
record_newer = The record leaves out results from a newer voicebattle, such as { $path }. I have left them as they are. To count them, update voicebattle.
record_not_stored = I cannot store this result: { $why }. I will keep trying.
record_stored = The result is stored now.

## Voice profiles

voice_profile_damaged = I cannot read what I learnt of a voice. It is kept as { $path }. To start afresh, say "learn my voice".
voice_profile_newer = What was learnt of this voice is from a newer voicebattle, so I have left it as it is, in { $path }. Until you update voicebattle, whatever I learn of this voice lasts only until you quit.
voice_profile_not_stored = I cannot store what I have learnt of your voice: { $why }. I will keep trying.
voice_profile_stored = The disk is now up to date on your voice.

## Which phone holds each seat

phone_seats_damaged = The phones' seats could not be read, so each phone must join again. The file is { $path }.
phone_seats_newer = The phones' seats are from a newer voicebattle, so I have left them as they are, in { $path }. Until you update voicebattle, each phone must join again after a restart.
phone_seats_not_stored = I cannot store the phones' seats: { $why }. After a restart, each phone may have to join again.

## Private cards

cards_damaged = The private cards in { $path } are damaged. To make new ones, run: voicebattle print cards --shuffle.
cards_newer = The private cards in { $path } are from a newer voicebattle, so I have left them as they are. To use, print or shuffle them, update voicebattle.
