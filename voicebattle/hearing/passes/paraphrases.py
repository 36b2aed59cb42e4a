"""Add up readings that follow no grammar, by what they would mean."""

from collections import defaultdict
from dataclasses import dataclass, replace

from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.rewriting import rewriter
from voicebattle.understanding.free_words.sentence import Understood
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.meanings import Meaning, squares_in

_WORDS_PER_DOUBT = 2  # A sentence's probability is judged for this many words at a time.
# Whisper knows the world's sentences, but beside a game, the game's are likelier than it thinks.
_MISSED, _GUESSED, _CLEAR = 1.5, 3, 6
PLAIN_TALK = 0.995  # The probability from which no other reading can make it a command.
CLEAR_GUESS = 0.6  # The certainty from which a guess has the last of those.
_A_SENTENCE = 5  # Words.
_EXACT = 2  # The further gain of an example's very words.
_OFF_THE_GRID = 0.2  # "V nine" is most often "B nine".


@dataclass(frozen=True)
class Paraphrase:
    """The readings that come to one thing. That may be talk."""

    text: str
    found: Understood
    probability: float
    share: float  # Of all the readings that have words.

    @property
    def mass(self) -> float:
        """How surely the words were heard, allowing that every word costs probability."""
        return mass_of(self.text, self.probability)


def mass_of(text: str, probability: float) -> float:
    return float(probability ** min(1, _WORDS_PER_DOUBT / max(1, len(split(text)))))


def paraphrases(readings: list[Reading], context: Context) -> list[Paraphrase]:
    """The likeliest first."""
    groups: dict[object, list[Paraphrase]] = defaultdict(list)
    worded = [reading for reading in readings if split(reading.text)]
    total = sum(reading.probability for reading in worded)
    for reading in worded if total else ():
        text = rewriter("sound_alikes", "in_free_words")(reading.text)
        if "at-over" in context.situation:
            text = rewriter("sound_alikes", "after_a_game")(text)
        found = understand(text, context)
        key = (found.meaning or found.words) if found.for_game else None
        groups[key].append(
            Paraphrase(text, found, reading.probability, reading.probability / total)
        )
    merged = [
        replace(
            max(group, key=lambda each: each.probability),
            probability=sum(each.probability for each in group),
            share=sum(each.share for each in group),
        )
        for group in groups.values()
    ]
    likeliest = max(merged, key=lambda each: each.probability, default=None)
    domestic = bool(likeliest and is_plain_talk(likeliest.text, context))

    def weight(each: Paraphrase) -> float:
        found = each.found
        # The grammar's own search has already favoured plain calls.
        plain = squares_in(found.meaning) and context.command(split(each.text))
        prior = 1 if domestic or plain else _prior(found)
        prior *= _OFF_THE_GRID if is_off_the_grid(found.meaning, context) else 1
        return each.probability * prior

    return sorted(merged, key=weight, reverse=True)


def is_plain_talk(text: str, context: Context) -> bool:
    """A word or two may be any command, misheard."""
    return len(split(text)) >= _A_SENTENCE and understand(text, context).talk >= PLAIN_TALK


def _prior(found: Understood) -> float:
    if not found.words:
        return _MISSED if found.for_game else 1
    return (_CLEAR if found.certainty >= CLEAR_GUESS else _GUESSED) * (_EXACT if found.exact else 1)


def is_off_the_grid(meaning: Meaning | None, context: Context) -> bool:
    return not all(square in context.prompt.rules.waters(1) for square in squares_in(meaning))
