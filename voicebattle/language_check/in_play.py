"""The checks that need the language loaded: that quoted commands work, and that the fit is new."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.console.friend_news import Distant
from voicebattle.errors import reason
from voicebattle.game.challenges import Challenge
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.language_check.faults import Fault, Source
from voicebattle.language_check.fluent_files import messages_in
from voicebattle.language_check.tables import meanings_in
from voicebattle.languages.language import Language, per_language, speaking, table
from voicebattle.languages.words import split
from voicebattle.understanding import friend_words
from voicebattle.understanding.commands import OWN_ANSWERS
from voicebattle.understanding.context import DOUBT, Context
from voicebattle.understanding.free_words import fit_sources, fitted
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.free_words.understand import understand

# With one of these faults, loading the language might never end.
PREVENTED_BY = ("huge_template", "not_a_file")
_QUOTES_VALUES = "errors/house_rules.ftl"  # Of a TOML file.
_FIT = "understanding/fitted.npz"


@per_language
def contexts() -> list[Context]:
    """Between them they have every command that is heard at any prompt."""
    aim, shapes = Prompt(Phase.AIM, Rules()), VERSIONS["shapes"]
    refereed = replace(aim, companion=True)
    prompts = [
        aim,
        *(Prompt(phase, Rules()) for phase in (Phase.GAME, Phase.PATTERN, Phase.OVER)),
        Prompt(Phase.GAME, Rules(), ask=Ask.CONTINUE),
        Prompt(Phase.PLAYERS, VERSIONS["free-for-all"]),
        Prompt(Phase.SHIP, shapes, ship=shapes.fleets[0][0]),
        *(replace(aim, rules=VERSIONS[n]) for n in ("salvo", "advanced", "free-for-all", "aliens")),
        replace(aim, hinted=True),
        replace(aim, friend=Distant(2)),
        replace(aim, challenge=Challenge(short=True)),
        refereed,
        replace(refereed, waiting=Square(1, 1)),
        replace(refereed, ask=Ask.WHOSE_GRID),
        *(replace(refereed, rules=VERSIONS[name]) for name in ("salvo-totals", "advanced")),
    ]
    return [*map(Context, prompts), *(Context(aim, question=t) for t in (DOUBT, *OWN_ANSWERS))]


def quoted_in(text: str) -> list[str]:
    found = re.findall(r'["“]([^"“”]+)["”]', text)
    return [each for each in found if "{" not in each]


def can_be_said(text: str) -> bool:
    """At some prompt, and with no question."""
    anywhere = replace(contexts()[0], wake_word=table("language")["wake_word"]).whole_grammar
    found = (understand(text, context, True) for context in contexts())
    exact = anywhere.parse(split(text)) or any(friend_words.option_in(text, c) for c in contexts())
    return bool(exact) or any(each.certainty == 1 for each in found)


def faults(language: Language, ours: Mapping[str, Source]) -> list[Fault]:
    try:
        with speaking(language):
            return [*_fit(), *_quoted(ours)]
    except Exception as error:  # Whatever a translator wrote, the other faults are still listed.
        return [Fault("", 0, "will_not_load", {"why": f"{type(error).__name__}: {reason(error)}"})]


def _fit() -> Iterator[Fault]:
    if not fitted.place().exists():
        yield Fault(_FIT, 0, "not_fitted")
    elif not fit_sources.is_up_to_date():
        yield Fault(_FIT, 0, "out_of_date")


def _quoted(ours: Mapping[str, Source]) -> Iterator[Fault]:
    for message in messages_in(ours):
        quoted = (each for text in message.wordings for each in quoted_in(text))
        for text in dict.fromkeys(quoted if message.source.name != _QUOTES_VALUES else ()):
            if not can_be_said(text):
                yield message.source.fault(message.line_of(text), "cannot_be_said", words=text)
    for name, source in meanings_in(ours).items():
        for text in quoted_in(entries()[name].advice):
            if not can_be_said(text):
                yield source.fault(source.line_of((name, "advice")), "cannot_be_said", words=text)
