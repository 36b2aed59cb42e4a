"""Hear through a stammer on the first sound of a call."""

from voicebattle.languages.language import rows, table
from voicebattle.languages.words import Words, split
from voicebattle.understanding.context import Context
from voicebattle.understanding.voice_profile import sound_alike

_FALSE_STARTS = 2  # With more letters than this before a square, someone is spelling.


def fluent(words: Words, context: Context) -> Words:
    """A stammer comes out as letters that sound like the call's own: "B, B three", "A, H one"."""
    has = context.grammar.has
    for at in range(1, min(_FALSE_STARTS, len(words) - 2) + 1):
        letter, starts = words[at].upper(), [word.upper() for word in words[:at]]
        is_a_square = has(words[at : at + 1], "letter") and has(words[at + 1 : at + 2], "digit")
        if is_a_square and all(each == letter or sound_alike(each, letter) for each in starts):
            return words[at:]
    return words


def may_be_a_stammer(words: Words) -> bool:
    """Whether two false starts can sound like this whole call, so that more may be coming."""
    return words in map(split, rows(table("understanding/sound_alikes")["like_a_stammer"]))
