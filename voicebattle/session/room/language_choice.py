"""Carry out "Spanish", for the whole table, and "player two speaks Spanish", for one side."""

from voicebattle.console.announcements import MENUS
from voicebattle.languages.language import Language, line, named, speaking
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.replies.names import language_name
from voicebattle.session.narrator import Narrator
from voicebattle.session.table import Table
from voicebattle.understanding.meanings import Control


def choose(control: Control, table: Table, narrator: Narrator) -> None:
    language, side, state = named(control.name or ""), control.number, table.console.state
    choosing = state.phase in MENUS
    if side and not choosing and side not in state.humans:
        narrator.reply(Play("refusal"), line("no_such_player"))
        return
    if side and (choosing or state.humans[1:]):
        said = _for_one_side(side, language, table)
    else:
        said = _for_everyone(language, table)
    for held, seat in table.seats.items():
        if side in (None, held):
            seat.language = language
    narrator.reply(*said)
    table.tell([table.console.prompt()])


def restore(settings: dict[str, object], table: Table, narrator: Narrator) -> None:
    said = [text for name, old in settings.items() for text in table.preferences.keep(name, old)]
    for side, seat in table.seats.items():
        seat.language = table.languages.of(side)
    with speaking(table.languages.now):
        narrator.reply(line("undone"), *said)
    table.tell([table.console.prompt()])


def _for_everyone(language: Language, table: Table) -> list[Cue]:
    preferences, before = table.preferences, table.languages.now
    with speaking(language):
        said = [line("language_chosen")]
        said += [line("language_way_back", name=before.own_name)] * (before is not language)
        if preferences.settings.side_languages:
            said += preferences.keep("side_languages", ())
        return [*map(Say, [*said, *preferences.keep("language", language.code)])]


def _for_one_side(side: int, language: Language, table: Table) -> list[Cue]:
    codes = [*table.preferences.settings.side_languages, *[""] * side]
    codes[side - 1] = language.code
    while not codes[-1]:
        codes.pop()
    said: list[Cue] = []
    for each in dict.fromkeys((table.languages.now, language)):
        with speaking(each):
            name = language_name(language)
            said.append(Say(line("side_speaks", side=table.style.side(side), language=name)))
    table.has_told_languages = True
    return [*said, *map(Say, table.preferences.keep("side_languages", tuple(codes)))]
