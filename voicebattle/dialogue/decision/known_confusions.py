"""Ask, rather than act, on a letter or number that this player has had to put right."""

from dataclasses import replace

from voicebattle.dialogue.decision.heard import MOST_OFFERED, Decision, Heard
from voicebattle.dialogue.interpreter import Option
from voicebattle.languages.words import split
from voicebattle.understanding.context import Context, Stakes
from voicebattle.understanding.meanings import aimed_at, is_call, squares_in
from voicebattle.understanding.voice_profile import spoken_parts, swapped


def ask_if_confusable(heard: Heard, context: Context) -> Heard:
    first = heard.options[0] if heard.options else None
    if not first or context.confirm == "never" or context.stakes(first.meaning) is Stakes.HARMLESS:
        return heard
    rules, squares = context.prompt.rules, squares_in(first.meaning)
    rivals = [
        swapped(square, meant)
        for square in squares
        for part in spoken_parts(square, first.words)
        for meant in context.profile.may_mean(part)
    ]
    rivals = [each for each in rivals if each.row <= rules.rows and each.column <= rules.columns]
    if not rivals:
        return heard
    if len(squares) > 1 or not is_call(first.meaning):
        return heard.only_asking()
    offers = {squares: first}
    for square in rivals:
        offers[square,] = Option(split(str(square)), aimed_at(first.meaning, square))
    for option in heard.options[1:]:
        offers.setdefault(squares_in(option.meaning), option)
    return replace(heard, decision=Decision.ASK, options=tuple(offers.values())[:MOST_OFFERED])
