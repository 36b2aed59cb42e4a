"""Two requests in one sentence: both are done, or the player hears which was left."""

import re
from dataclasses import replace

from voicebattle.console.inputs import Do
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.guessing import guess
from voicebattle.understanding.free_words.rewriting import pattern
from voicebattle.understanding.free_words.sentence import Sentence, Understood
from voicebattle.understanding.meanings import squares_in, verb

# "Hit and miss", "yes and no" and "up and down" are no pairs of requests.
_STAND_ALONE = (Do.YES, Do.NO, Do.ANSWER, Do.HEADING, Do.CANCEL, Do.HOLD, Do.CHOOSE, Do.NAME_SHIP)
_A_REQUEST = 0.2  # The certainty at which a part that was left is worth a mention.


def _parts(clauses: list[str]) -> list[str]:
    parts = (part.strip() for each in clauses for part in re.split(pattern("%joiner%"), each))
    return list(filter(None, parts))


def said_exactly(clauses: list[str], context: Context) -> Understood | None:
    """If every part is a command or an example. Parts that mean the same count once."""
    options, parts = {}, _parts(clauses)
    for part in parts if parts[1:] else ():
        found = Sentence(part, context).said_exactly(part)
        if not (found and found.option):
            return None
        options[found.option.meaning] = found.option
    alone = any(verb(meaning) in _STAND_ALONE for meaning in options)
    if not options or (
        len(options) > 1 and (alone or sum(map(bool, map(squares_in, options))) > 1)
    ):
        return None
    first, *rest = options.values()
    return Understood(True, replace(first, rest=tuple(rest)), exact=True)


def with_what_was_left(found: Understood, clauses: list[str], context: Context) -> Understood:
    """A guess takes one request from the sentence, and another may be joined to it."""
    parts = _parts([" ".join(clauses)])
    if not found.option or not parts[1:]:
        return found
    guesses = {part: guess(Sentence(part, context), [], addressed=True) for part in parts}
    taken = verb(found.option.meaning), getattr(found.meaning, "name", None)
    others = [
        part
        for part, each in guesses.items()
        if each.meaning and each.certainty >= _A_REQUEST
        if (verb(each.meaning), getattr(each.meaning, "name", None)) != taken
    ]
    return replace(found, option=replace(found.option, left=others[0])) if others else found
