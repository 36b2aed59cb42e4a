"""Readings, added up by what they mean."""

from collections import defaultdict

from voicebattle.languages.words import Words, split
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Meaning, Option, core, squares_in

_LAST_WORD_SURE = 0.6  # "Fire" or "enter" is dropped from a call unless it is this sure.
_NUMBER_FIRST = 0.2  # "Three B" is rare as a call, and common in a string of letters and numbers.


class Tally:
    def __init__(self, readings: list[Reading], context: Context) -> None:
        self.cores: dict[Meaning, float] = defaultdict(float)
        self.started: dict[Words, float] = defaultdict(float)
        self.whole: dict[Meaning, float] = defaultdict(float)
        self.texts: dict[Meaning, str] = {}
        grammar = context.grammar
        for reading in readings:
            words = split(reading.text)
            if not words or (context.needs_wake and not context.woken_by(words)):
                continue
            if (meaning := grammar.parse(words)) is not None:
                backwards = squares_in(meaning) and grammar.has(words[:1], "digit")
                weight = _NUMBER_FIRST if backwards and len(words[1]) == 1 else 1
                self.whole[meaning] += weight * reading.probability
                self.cores[core(meaning)] += weight * reading.probability
                self.texts.setdefault(meaning, reading.text)
            elif grammar.begins(words):
                self.started[words] += reading.probability

    def text(self, essence: Meaning) -> str:
        return next(text for meaning, text in self.texts.items() if core(meaning) == essence)

    def option(self, essence: Meaning) -> Option:
        fullest = max((m for m in self.whole if core(m) == essence), key=self.whole.__getitem__)
        sure = self.whole[fullest] >= _LAST_WORD_SURE * self.cores[essence]
        return Option(split(self.texts[fullest]), fullest if sure else essence)
