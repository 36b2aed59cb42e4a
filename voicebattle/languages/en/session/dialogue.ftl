### What the game says when it is not sure what a player meant.

not_caught = I did not catch that.
not_understood = I did not understand: { $text }. Say "help" to hear what works.
take_your_time = Take your time.
not_understood_that = I did not understand that. Say "help" to hear what works.
nudge = If that was for me, I did not catch it.
line_too_long = That line is too long. The limit is { $limit } characters.
say_it_again = Please say it again.
not_done = Then I have done nothing.
too_early = That came before my question, so I have not taken it.
question_overtaken = My question is dropped.
question_lapsed = I had no answer, so that question is dropped.
# The other half of a sentence that held two requests.
left_undone = I have not done this part: { $command }.

## Half a command

ask_number = Number?
ask_letter = Letter?
ask_for_the_rest = Go on.

## A doubt. Squares are given with their NATO words.

did_you_mean = Did you mean "{ $command }"?
# Where those were the very words, but they were not heard surely.
did_you_say = Did you say "{ $command }"?
ask_undo = { $what ->
    [change] Undo the last change?
    [aim] Take back that aim?
   *[shot] Take back the last shot?
}
which_square = { $squares }?
confirm_call = { $fires ->
    [yes] Fire at { $squares }?
   *[no] { $squares }?
}
confirm_call_with_direction = { $fires ->
    [yes] Fire at { $squares } { $direction }?
   *[no] { $squares } { $direction }?
}
# In a short game, squares have a child's words. Players may say the first of these, too.
childs_letter = { $letter } for { $word }
childs_square = { $letter } { $number }
childs_choice = { $first }, or { $last }?
teach_nato = I hear { $word } better than the letter { $letter }. Try it next time.
# An answer came before its call was settled.
was_that_at = { $result ->
    [miss] Was that miss at { $squares }?
    [hit] Was that hit at { $squares }?
    [sunk] Was that sinking at { $squares }?
   *[other] Was that answer for { $squares }?
}
which_square_was_it = Then which square was that answer for? If none, say "cancel".
answer_dropped = That answer is dropped.
call_dropped = { $squares } has not been called.
answer_first = { $square } has no answer yet. Hit or miss? Then say the next call again.
is_your_name = Is your name { $name }?
are_your_names = Are your names { $names }?
unknown_ship = The recogniser does not know the name { $ship }. Call it: ship { $number }.

## When the game is not listening, or waits for its wake word

not_listening = Not listening. To wake me, say "start listening".
to_wake = I am not listening. To wake me, say "start listening".
begin_with = Begin each command with the word { $word }.
