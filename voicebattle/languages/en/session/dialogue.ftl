### What the game says when it is not sure what a player meant.

not_caught = I did not catch that.
not_understood = I did not understand: { $text }. Say "help" to hear what works.
nudge = If that was for me, I did not catch it.
line_too_long = That line is too long. The limit is { $limit } characters.
say_it_again = Please say it again.

## Half a command

ask_number = Number?
ask_letter = Letter?
ask_for_the_rest = Go on.

## A doubt. Squares are given with their NATO words.

did_you_mean = Did you mean "{ $command }"?
which_square = { $squares }?
confirm_call = { $fires ->
    [yes] Fire at { $squares }?
   *[no] { $squares }?
}
confirm_call_with_direction = { $fires ->
    [yes] Fire at { $squares } { $direction }?
   *[no] { $squares } { $direction }?
}
teach_nato = I hear { $word } better than the letter { $letter }. Try it next time.
answer_held = I have the answer. Which square was it?
answer_first = { $square } has no answer yet. Hit or miss? Then say the next call again.
is_your_name = Is your name { $name }?
unknown_ship = The recogniser does not know the name { $ship }. Call it: ship { $number }.

## When the game is not listening, or waits for its wake word

not_listening = Not listening. To wake me, say "start listening".
to_wake = I am not listening. To wake me, say "start listening".
begin_with = Begin each command with the word { $word }.
