"""Vosk as a recogniser, with a grammar for each prompt, and a pass with none.

Both are fed while the player speaks, so a small machine has little left to do when they stop.
"""

import contextlib
import json
import math
import re
import sys
import tomllib
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

import vosk

from voicebattle.errors import ModelError
from voicebattle.languages.language import current, line, per_language, series
from voicebattle.languages.words import Words, accented, number_words
from voicebattle.recognizers.recognizer import RATE, Audio, Reading, Thresholds
from voicebattle.recognizers.vosk import word_lists
from voicebattle.recognizers.vosk.stream import Stream
from voicebattle.understanding.context import Context
from voicebattle.understanding.grammar import Grammar
from voicebattle.understanding.priming import DecodingPass

OWN_FORMS = "voicebattle-forms.toml"  # In a model's folder: its own spellings of our words.
_UNKNOWN = "[unk]"
_SHARPNESS = 0.5  # Vosk's scores are raw, and further apart than its errors justify.


def _load(folder: Path) -> Any:
    vosk.SetLogLevel(-1)
    if sys.platform == "win32" and not str(folder).isascii():  # Kaldi cannot open such a path.
        with contextlib.chdir(folder):
            return vosk.Model(".")
    return vosk.Model(str(folder))


def phrases(grammar: Grammar) -> set[Words]:
    """What Vosk is to expect. Every square is listed, so that none is favoured."""
    found = set(grammar.phrases())
    calls = (
        letter + digit for letter, digit in product(grammar.slots["letter"], grammar.slots["digit"])
    )
    found.update(call for call in calls if grammar.parse(call))
    return found | {grammar.please, *grammar.slots["wake"]}


@per_language
def _before_a_number() -> str:
    return f"(?= (?:{'|'.join(accented(number_words(number)[0]) for number in range(1, 21))}) )"


class Vosk:
    kind = "vosk"

    def __init__(self, folder: Path, thresholds: Thresholds) -> None:
        self.thresholds = thresholds
        if not any((folder / name).exists() for name in ("graph/HCLr.fst", "HCLr.fst")):
            raise ModelError(line("vosk_takes_no_grammar", folder=folder))
        self._model, self._language = _load(folder), current()
        self._own_forms: dict[str, list[str]] = {}
        if (folder / OWN_FORMS).exists():
            own = tomllib.loads((folder / OWN_FORMS).read_text(encoding="utf-8-sig"))
            self._own_forms = {w.lower(): [f] if isinstance(f, str) else f for w, f in own.items()}
        self._recognizer = lru_cache(maxsize=8)(self._build)
        if missing := self.unknown_words(word_lists.essential_words()):
            raise ModelError(line("vosk_lacks_words", folder=folder, words=series(missing[:3])))

    @property
    def _forms(self) -> dict[str, list[str]]:
        return self._own_forms or word_lists.forms()

    def _knows(self, form: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in form.split())

    def _spellings(self, word: str) -> list[str]:
        forms = dict.fromkeys((accented(word), word, *self._forms.get(word, ())))
        return [form for form in forms if self._knows(form)]

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        """A dictionary has some foreign words, but the model hears only one language."""
        foreign = current() is not self._language
        return [word for word in words if foreign or not self._spellings(word)]

    def _build(self, grammar: Grammar) -> Stream:
        """One recogniser for each grammar: changing a live one's grammar can abort the process."""
        spellings = {word: self._spellings(word) for word in grammar.vocabulary}
        listed = {word for word in (*word_lists.decoys(), _UNKNOWN) if self._knows(word)}
        for phrase in phrases(grammar):
            choices = [spellings[word] for word in phrase]
            if all(choices):
                for turn in range(max(map(len, choices))):
                    listed.add(" ".join(each[turn % len(each)] for each in choices))
        # Vosk cannot take an empty grammar.
        text = json.dumps(
            sorted(listed) or self._spellings(word_lists.essential_words()[-1]), ensure_ascii=False
        )
        recognizer = vosk.KaldiRecognizer(self._model, RATE, text)
        recognizer.SetMaxAlternatives(8)
        return Stream(recognizer)

    @cached_property
    def _free(self) -> Stream:
        recognizer = vosk.KaldiRecognizer(self._model, RATE)
        recognizer.SetMaxAlternatives(3)
        return Stream(recognizer)

    def _words(self, text: str, *, free: bool) -> str:
        """In a sentence, "sea" is a letter only before a number."""
        text = f" {text} "
        meant = {form: word for word, spellings in self._forms.items() for form in spellings}
        for form in sorted(meant, key=len, reverse=True):
            word = meant[form]
            in_a_sentence = free and len(word) == 1 and text.strip() != form
            ending = _before_a_number() if in_a_sentence and form.isascii() else "(?= )"
            text = re.sub(f"(?<= ){re.escape(form)}{ending}", word.replace("\\", ""), text)
        return text.strip()

    def follow(self, audio: Audio, context: Context) -> None:
        for stream in (self._recognizer(context.grammar), self._free):
            stream.follow(audio)

    def read(
        self, audio: Audio, context: Context, look: DecodingPass = DecodingPass.FIRST
    ) -> list[Reading]:
        free = look in (DecodingPass.FREE, DecodingPass.REST)
        found = (self._free if free else self._recognizer(context.grammar)).read(audio)
        best = max((each["confidence"] for each in found), default=0.0)
        weights = [math.exp((each["confidence"] - best) * _SHARPNESS) for each in found]
        return [
            Reading(self._words(each["text"], free=free), weight / sum(weights))
            for each, weight in zip(found, weights, strict=True)
        ]
