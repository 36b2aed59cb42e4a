"""The odds on what some words mean, when they match no example."""

import math
from collections import defaultdict
from itertools import pairwise

from voicebattle.console.inputs import Do, Request
from voicebattle.game.moves import Result
from voicebattle.understanding.free_words.examples import TALK, entries
from voicebattle.understanding.free_words.fitted import fitted
from voicebattle.understanding.free_words.sentence import Sentence, Understood
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import Action, Meaning, Option, is_call, is_refusal, verb
from voicebattle.understanding.stakes import Stakes

# These were set by the benchmark of phrases.
_ELSEWHERE = 3.0  # The log odds against a meaning that does not apply at this prompt.
_TALK = 0.04  # The probability from which spoken words are left alone, as talk.
_PLAIN = 0.7  # So are those with no meaning this likely, unless they are surely for the game.
_SURELY = 0.01  # The probability of talk below which they are.
_A_CANDIDATE = 0.25  # The least that a meaning needs, of all that is not talk.
_A_TRACE = 0.1  # The least that it needs of everything.
_NEVER_EXACT = 0.999
_IN_DOUBT = 0.5


def odds_of(sentence: Sentence) -> dict[str, float]:
    """Of talk, and of each meaning that has a place for the sentence's values."""
    known = fitted()
    words = [word for word in sentence.shape if not word.startswith("{")] or sentence.shape
    if not (known and known.knows_any(words)):
        return {TALK: 1.0}
    scores = known.scores(tuple(sentence.shape))
    weights = {
        name: scores[name] - _ELSEWHERE * (name != TALK and name not in sentence.here)
        for name in (TALK, *sentence.wordings)
        if name in scores
    }
    most = max(weights.values())
    total = sum(math.exp(each - most) for each in weights.values())
    return {name: math.exp(each - most) / total for name, each in weights.items()}


def guess(sentence: Sentence, *, addressed: bool) -> Understood:
    """`addressed` says that the words are surely for the game, so the choice is only which."""
    odds = odds_of(sentence)
    talk = odds.pop(TALK)
    if not addressed and talk >= _TALK:
        return Understood(talk=talk)
    name, probability = _likeliest(sentence, odds)
    if not addressed and talk >= _SURELY and probability < _PLAIN:
        return Understood(talk=talk)
    if probability < max(_A_TRACE, _A_CANDIDATE * (1 - talk)):
        return Understood(True, advice=_how_to_call(sentence), talk=talk)
    found = sentence.as_(name, min(probability, _NEVER_EXACT), talk=talk)
    meaning, context = found.meaning, sentence.context
    if meaning and verb(meaning) is Action.SMALL_TALK and talk > probability:
        return Understood(True, talk=talk)  # It is not worth a question.
    if no := _leading_no(sentence, meaning):
        return Understood(True, no, talk=talk)
    # A question that is out of place is told why. Nothing else may act by accident.
    if meaning and name not in sentence.here and context.stakes(meaning) is not Stakes.TELLS:
        return Understood(addressed and not context.not_listening, talk=talk)
    if is_call(meaning) and sentence.picked.counts:  # "H two, one, one" is a string of digits.
        return Understood(addressed, advice=found.advice, talk=talk)
    if meaning and _may_only_mention(sentence, meaning):
        return sentence.as_(name, min(probability, _IN_DOUBT), talk=talk)
    return found


def _how_to_call(sentence: Sentence) -> str:
    """The advice for words that name a square, whatever else they say."""
    calls = (each for each in entries().values() if each.calls and each.advice)
    here = (each.advice for each in calls if each.applies(sentence.context.situation))
    return next(here, "") if "square" in sentence.picked.values else ""


def _leading_no(sentence: Sentence, meaning: Meaning | None) -> Option | None:
    """A question is answered by "no, I want to stay", if the rest seems to refuse too."""
    context, first = sentence.context, tuple(sentence.shape[:1])
    no = Request(Do.NO)
    # Over an aim, a refusal does more than "no" would: it drops the aim.
    alike = meaning == no or (is_refusal(meaning) and not context.prompt.entered)
    refuses = context.question and alike
    return Option(first, no, _NEVER_EXACT) if refuses and context.command(first) == no else None


def _may_only_mention(sentence: Sentence, meaning: Meaning) -> bool:
    """To an encoder, "that is not a hit" and "he said it was a hit" are very like "a hit"."""
    reported = (
        word for who, word in pairwise(("", *sentence.shape)) if who not in keywords().speakers
    )
    if not set(keywords().reporting).isdisjoint(reported):
        return sentence.context.stakes(meaning) is not Stakes.TELLS
    if not isinstance(meaning, Request) or set(keywords().negations).isdisjoint(sentence.shape):
        return False
    return meaning.do is Do.CALL or meaning.result not in (None, Result.MISS)


def _likeliest(sentence: Sentence, odds: dict[str, float]) -> tuple[str, float]:
    """Meanings that come to the same thing here share their odds."""
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)[:6]
    found = {name: sentence.as_(name) for name in ranked if odds[name] > 1e-3}
    together: dict[str, float] = defaultdict(float)
    for name in found:
        first = next(each for each in found if each == name or _agree(found[each], found[name]))
        together[first] += odds[name]
    return max(together.items(), key=lambda each: each[1], default=("", 0.0))


def _agree(one: Understood, other: Understood) -> bool:
    """Whether they are the same command, but for a detail that one of them leaves out."""
    shorter, longer = sorted((one.words, other.words), key=len)
    both = (one, other)
    alike = all(map(_asks_of_a_square, both)) or all(is_call(each.meaning) for each in both)
    return alike or (bool(shorter) and shorter == longer[: len(shorter)])


def _asks_of_a_square(found: Understood) -> bool:
    """The answer to "around" begins with the square itself, so either serves."""
    meaning = found.meaning
    return isinstance(meaning, Request) and meaning.do in (Do.SQUARE, Do.AROUND) and not meaning.own
