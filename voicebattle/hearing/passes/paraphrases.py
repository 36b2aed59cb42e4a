"""Add up readings that follow no grammar, by what they would mean."""

from collections import defaultdict
from dataclasses import dataclass, replace

from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import Reading
from voicebattle.understanding import friend_words
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.fitted import fitted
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
_ODD = 0.6  # A guess keeps so much of that, and again for each pair of words that no example has.
_OFF_THE_GRID = 0.2  # "V nine" is most often "B nine".


@dataclass(frozen=True)
class Paraphrase:
    """The readings that come to one thing. That may be talk."""

    text: str
    found: Understood
    probability: float
    share: float  # Of all the readings that have words, after favouring the game's own sentences.

    @property
    def mass(self) -> float:
        """How surely the words were heard, allowing that every word costs probability."""
        return mass_of(self.text, self.probability)


def mass_of(text: str, probability: float) -> float:
    return float(probability ** min(1, _WORDS_PER_DOUBT / max(1, len(split(text)))))


def paraphrases(readings: list[Reading], context: Context) -> list[Paraphrase]:
    """The likeliest first."""
    each_reading = [_understood(each, context) for each in readings if split(each.text)]
    likeliest = max(each_reading, key=lambda each: each.probability, default=None)
    if not likeliest or not likeliest.probability:
        return []
    domestic = is_plain_talk(likeliest.text, context)
    groups: dict[object, list[Paraphrase]] = defaultdict(list)
    for each in each_reading:
        found = each.found
        weight = each.probability * (1 if domestic else _prior(each, context))
        weight *= _OFF_THE_GRID if is_off_the_grid(found.meaning, context) else 1
        key = (found.meaning or found.words) if found.for_game else None
        groups[key].append(replace(each, share=weight))
    total = sum(each.share for group in groups.values() for each in group)
    merged = (
        replace(
            max(group, key=lambda each: each.share),
            probability=sum(each.probability for each in group),
            share=sum(each.share for each in group) / total,
        )
        for group in groups.values()
    )
    return sorted(merged, key=lambda each: -each.share)


def _understood(reading: Reading, context: Context) -> Paraphrase:
    if option := friend_words.option_in(reading.text, context):
        found = Understood(True, option, exact=True)
        return Paraphrase(reading.text, found, reading.probability, 0.0)
    text = rewriter("sound_alikes", "in_free_words")(reading.text)
    if "at-over" in context.situation:
        text = rewriter("sound_alikes", "after_a_game")(text)
    return Paraphrase(text, understand(text, context), reading.probability, 0.0)


def is_plain_talk(text: str, context: Context) -> bool:
    """A word or two may be any command, misheard."""
    if len(split(text)) < _A_SENTENCE or friend_words.option_in(text, context):
        return False
    return understand(text, context).talk >= PLAIN_TALK


def _prior(reading: Paraphrase, context: Context) -> float:
    """Of readings that sound alike, the one whose words run most like a request is likeliest."""
    found, known = reading.found, fitted()
    if not found.words:
        return _MISSED if found.for_game else 1
    if squares_in(found.meaning) and context.command(split(reading.text)):
        return 1  # The grammar's own search has already favoured plain calls.
    prior = _CLEAR if found.certainty >= CLEAR_GUESS else _GUESSED
    if found.exact or not known:
        return prior * _EXACT
    return max(1.0, prior * _EXACT * _ODD ** (1 + known.oddness(reading.text)))


def is_off_the_grid(meaning: Meaning | None, context: Context) -> bool:
    return not all(square in context.prompt.rules.waters(1) for square in squares_in(meaning))
