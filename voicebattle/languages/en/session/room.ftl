### What the game says about the sitting itself: its pace, saves, names, standby and the screen.

goodbye = Goodbye.
# A captain's line, where it is read and not heard.
quoted = { $speaker }: { $text }

## Pace

say_more = Say "more".
say_next = Say "next".
will_wait = I will pause after each shot of the next volley. Say "next" to go on.
waiting_for_next = Waiting. Say "next" for one shot, or "go on" for the rest.
stopped = Stopped.

## Undoing what is no move of the game. The setting's new value follows the first.

undone = Undone.
no_such_change = There is no such change to undo.
cannot_undo = That cannot be undone.

## Secrets

spoken_privately = That went to the private device.
sent_to_seat = That went to { $side }'s phone.
not_shown = (Not shown.)

## Saving, and the log

saved = Your game is saved.
saved_always = Your game is saved. I save it after every move.
nothing_to_save = There is no game under way to save.
not_saved = I cannot save this game, because the disk will not take it.
nothing_to_bring_back = There is no earlier game to bring back.
log_unwritable = I cannot write the log to { $path }: { $why }. Choose another file.
log_failed = I cannot write the log: { $why }. Play goes on, and I will keep trying.
log_back = The log is being written again.

## Names

named = { $side } is { $name }.
names_are = { $names_count ->
    [one] Your name is { $names }.
   *[other] The players are { $names }.
}
no_names = I have no name for you yet. You can tell me yours at any time.
name_too_long = A name can have up to { $limit } characters.
name_dropped = I have dropped the name { $name }.
keep_record = Some games were played here with no name. Keep them as { $name }'s record? Say yes or no.
record_kept = That record is now { $name }'s.
record_left = { $name } starts a new record.
no_such_player = No person is playing that side.
name_kept = Good.
names_forgotten = The names are forgotten.

## Starting, and standby

still_loading = I cannot hear yet: my speech model is still loading. I will tell you when I can.
ready_to_hear = Ready to listen.
by_keyboard = You can play by typing.
will_try_again = I will try again later.
standing_by = Battleship is standing by. To play, say "start listening".
to_play_again = To play again, say "start listening".
microphone_is_late = Battleship cannot find a microphone. Plug one in, and I will tell you when I can hear.

## Screen readers

reader_is_running = A screen reader is running, so I will speak and not print. To have it read for me, say "screen reader on".
reader_back = The screen reader is working again.
no_screen_reader = I cannot reach a screen reader, so replies are plain lines in this terminal.
