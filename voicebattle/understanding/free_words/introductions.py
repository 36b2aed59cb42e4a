"""Sentences that give players' names: who is playing, and who joins or leaves a team."""

from dataclasses import replace

from voicebattle.languages.language import line, noun
from voicebattle.languages.words import capitalised, split
from voicebattle.understanding import player_names
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.fitted import fitted
from voicebattle.understanding.free_words.sentence import Sentence, Understood
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import Action, Control, Option
from voicebattle.understanding.player_names import Introduction, same_name

_IN_DOUBT = 0.5
_CHANGES = ("joins", "leaves")


def introduction(sentence: Sentence, text: str) -> Understood | None:
    context = sentence.context
    for found in player_names.introductions(sentence.tidy, text):
        names = [name for _, name in found.names]
        words = " ".join(names).split()
        several = found.kind == "team" or (len(names) > 1 and context.prompt.crew == len(words) > 2)
        names, playing = words if several else names, (*context.names, *context.crew)
        with_me = [keywords().me] * (several and keywords().me in map(str.lower, names))
        names, words = ([w for w in each if w.lower() not in with_me] for each in (names, words))
        known = all(any(same_name(name, each) for each in playing) for name in names)
        strange = _are_strange(words)
        capitals = all(word.istitle() for word in words) and not text.istitle()
        capitals |= strange and all(word[0].isupper() for word in words)
        if not (found.kind == "sure" or known or strange or capitals):
            continue
        names = [capitalised(name) if name.islower() else name for name in names]
        if several or found.kind in _CHANGES:
            option = _team(found, [*with_me, *names], context)
        else:
            option = _seats(found, names, known=known, capitals=capitals, strange=strange)
        if option:
            spelt = {name.lower(): name for name in names}
            option = replace(option, words=tuple(spelt.get(w, w) for w in split(sentence.tidy)))
            return Understood(True, option, exact=option.certainty == 1)
    return None


def _are_strange(words: list[str]) -> bool:
    """Whether no example has any of them."""
    known = fitted()
    return not (known and any(word.lower() in known.words for word in words))


def _seats(
    found: Introduction, names: list[str], *, known: bool, capitals: bool, strange: bool
) -> Option | None:
    (first, *second), side, sure = names, found.names[0][0], found.sure
    words = " ".join(name for _, name in found.names).split()
    likely = known or capitals or strange or words[-1].istitle()  # As in "van der Berg".
    likely |= sure and words[-1][0].isupper()  # As in "DJ".
    # "I'm Spanish" and "this is London" have the form of a name, but may only mention one.
    exact = likely and (sure or (bool(side) and not second))
    if not (known or capitals or sure or exact or not words[1:]):
        return None
    meaning = Control(Action.NAME, first, second[0] if second else None, number=side)
    asked = line("are_your_names", names=names) if second else line("is_your_name", name=first)
    return Option((), meaning, 1.0 if exact or known else _IN_DOUBT * capitals, asked)


def _team(found: Introduction, names: list[str], context: Context) -> Option | None:
    prompt, change = context.prompt, found.kind if found.kind in _CHANGES else "team"
    is_a_member = any(same_name(names[0], each) for each in context.crew)
    has_a_side = prompt.crew or (prompt.solo and prompt.in_a_game)
    if change != "team" and not (has_a_side and is_a_member == (change == "leaves")):
        return None
    meaning = Control(Action.TEAM, ", ".join(names), change)
    named = [noun("you_yourself") if name == keywords().me else name for name in names]
    asked = line(f"ask_{change}", names=named)
    return Option((), meaning, 1.0 if found.sure else _IN_DOUBT, asked)
