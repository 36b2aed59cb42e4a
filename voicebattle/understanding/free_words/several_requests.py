"""Two requests in one sentence: both are done, or the player hears which was left."""

import re
from dataclasses import replace

from voicebattle.console.inputs import Do, Request
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.examples import TALK
from voicebattle.understanding.free_words.guessing import odds_of
from voicebattle.understanding.free_words.rewriting import pattern
from voicebattle.understanding.free_words.sentence import Sentence, Understood
from voicebattle.understanding.meanings import Meaning, Option, squares_in, verb

# "Hit and miss", "yes and no" and "up and down" are no pairs of requests.
_STAND_ALONE = (Do.YES, Do.NO, Do.ANSWER, Do.HEADING, Do.CANCEL, Do.HOLD, Do.CHOOSE, Do.NAME_SHIP)
_A_REQUEST = 0.9  # The probability at which a part counts as a request of its own.
_A_CLAUSE = 3  # Words.


def joined(text: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(pattern("%joiner%"), text))))


def _exactly(part: str, context: Context) -> Option | None:
    found = Sentence(part, context).said_exactly(part)
    return found.option if found else None


def _plainly(part: str, context: Context, *, first: bool) -> Option | None:
    """A later part may apply only once the first is done, as in "easy, and you place them"."""
    sentence = Sentence(part, context, anywhere=not first)
    if found := sentence.said_exactly(part):
        return found.option
    name, probability = max(odds_of(sentence).items(), key=lambda each: each[1])
    clear = name in sentence.here and probability >= _A_REQUEST
    return sentence.as_(name, min(probability, 0.999)).option if clear else None


def _places_a_named_ship(meaning: Meaning) -> bool:
    return isinstance(meaning, Request) and meaning.do is Do.PLACE and bool(meaning.ships)


def each_of(clauses: list[str], context: Context) -> Understood | None:
    """If every part is a request. Parts that mean the same count once."""
    pieces, parts = [p for each in clauses for p in joined(each)], joined(" ".join(clauses))
    found = [_exactly(piece, context) for piece in pieces if pieces[1:]]
    # Two clauses are more often a reason and a request, but three are a list.
    for way in (pieces * (len(pieces) > 2), parts):
        if not (found and all(found)):
            found = [_plainly(p, context, first=not at) for at, p in enumerate(way) if way[1:]]
    options = {option.meaning: option for option in found if option}
    alone = any(verb(meaning) in _STAND_ALONE for meaning in options)
    rivals = sum(verb(meaning) is Do.SKILL for meaning in options) > 1  # "Between easy and hard."
    answered = [*map(verb, options)] == [Do.CALL, Do.ANSWER] and "table" in context.situation
    squares = sum(bool(squares_in(each)) and not _places_a_named_ship(each) for each in options)
    crowded = (alone and not answered) or rivals or squares > 1
    if not (found and all(found)) or (len(options) > 1 and crowded):
        return None
    first, *rest = options.values()
    exact = all(option.certainty == 1 for option in options.values())
    return Understood(True, replace(first, rest=tuple(rest)), exact=exact)


def one_half(clauses: list[str], context: Context, whole: Understood) -> Understood:
    """Where a request is followed by another that cannot be done, the second is named."""
    parts = joined(" ".join(clauses))
    taken = _plainly(parts[0], context, first=True) if len(parts) == 2 else None
    if not taken or verb(taken.meaning) in _STAND_ALONE:
        return whole
    other = Sentence(parts[1], context)
    odds = odds_of(other)
    name = max(odds, key=odds.__getitem__)
    goes_on = name != TALK and other.as_(name).meaning == taken.meaning
    if goes_on or squares_in(whole.meaning) or len(other.shape) < _A_CLAUSE:
        return whole  # "Start it at B8 and run it down" is one request.
    certainty = min(taken.certainty, 1 - whole.talk)  # "Slower and slower he went" is talk.
    return Understood(True, replace(taken, certainty=certainty, left=parts[1]), talk=whole.talk)
