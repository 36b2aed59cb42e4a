### "Learn my voice" and "forget my voice".

voice_of = For { $name }.

## The lesson

lesson_opening = I will give you { $count } calls. Say each one back, in your usual voice. Nothing will be fired. To leave, say "stop".
lesson_call = { $square }.
lesson_second_round = Good. From A again.
lesson_last_round = Last round.
lesson_again = Once more.
lesson_how = Say the call back to me, or say "next" or "stop".
lesson_unanswered = I have heard nothing, so I am ending the lesson.
lesson_done = I have learnt your voice. To erase that, say "forget my voice".
lesson_in_part = The lesson is over. I have kept what I learnt.
lesson_left = The lesson is over, and nothing has changed.
lesson_needs_ears = To learn your voice I need to hear it. Start the game with a microphone.

## Forgetting

voice_forgotten = I have forgotten your voice.
voice_unknown = I know nothing of your voice.
voice_not_erased = I have stopped using what I learnt of your voice. I cannot erase it from the disk yet, and will keep trying.
