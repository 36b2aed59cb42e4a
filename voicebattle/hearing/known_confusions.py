"""Add the squares that a player may have meant, given the letters that they have had to correct."""

from collections.abc import Callable
from dataclasses import replace

from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.languages.words import split
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Option, aimed_at, is_call, squares_in
from voicebattle.understanding.voice_profile import spoken_parts, swapped


def with_known_confusions(heard: Heard, context: Context) -> Heard:
    return with_rivals(heard, context.profile.may_mean, Doubt.CONFUSABLE, context)


def with_rivals(
    heard: Heard, may_mean: Callable[[str], list[str]], doubt: Doubt, context: Context
) -> Heard:
    """`may_mean` gives the rivals of a letter or number. Any on the grid raise the doubt."""
    rules, squares = context.prompt.rules, squares_in(heard.meaning)
    rivals = [
        swapped(square, meant)
        for square in squares
        for part in spoken_parts(square, heard.words)
        for meant in may_mean(part)
    ]
    rivals = [each for each in rivals if each.row <= rules.rows and each.column <= rules.columns]
    if not rivals:
        return heard
    first, heard = heard.options[0], heard.doubted(doubt)
    if len(squares) > 1 or not is_call(first.meaning):
        return heard
    offers = {squares: first}
    for square in rivals:
        offers[square,] = Option(split(str(square)), aimed_at(first.meaning, square))
    for option in heard.options[1:]:
        offers.setdefault(squares_in(option.meaning), option)
    return replace(heard, options=tuple(offers.values()))
