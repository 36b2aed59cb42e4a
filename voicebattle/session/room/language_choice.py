"""Carry out "Spanish", for the whole table, and "player two speaks Spanish", for one side."""

from voicebattle.console.announcements import MENUS
from voicebattle.languages.language import Language, line, named, speaking
from voicebattle.replies.cues import Play, Say
from voicebattle.replies.names import language_name
from voicebattle.session.narrator import Narrator
from voicebattle.session.table import Table
from voicebattle.understanding.meanings import Control


class LanguageChoice:
    def __init__(self, table: Table, narrator: Narrator) -> None:
        self._table, self._narrator = table, narrator
        # Each phone's language when the table last had these settings. It may be its browser's.
        self._phones_had: dict[object, dict[int, Language]] = {}

    @property
    def _settings(self) -> object:
        settings = self._table.preferences.settings
        return settings.language, settings.side_languages

    def choose(self, control: Control) -> None:
        table, state = self._table, self._table.console.state
        language, side, choosing = named(control.name or ""), control.number, state.phase in MENUS
        if side and not choosing and side not in state.humans:
            self._narrator.reply(Play("refusal"), line("no_such_player"))
            return
        self._phones_had[self._settings] = {at: seat.language for at, seat in table.seats.items()}
        if side and (choosing or state.humans[1:]):
            said = self._for_one_side(side, language)
        else:
            said = self._for_everyone(language)
        for held, seat in table.seats.items():
            if side in (None, held):
                seat.language = language
        self._narrator.reply(*said)
        table.tell([table.console.prompt()])

    def restore(self, settings: dict[str, object]) -> None:
        table = self._table
        left = table.languages.for_the_player
        said = [text for each in settings.items() for text in table.preferences.keep(*each)]
        for side, seat in table.seats.items():
            had = self._phones_had.get(self._settings, {})
            seat.language = had.get(side) or table.languages.of(side)
        with speaking(now := table.languages.for_the_player):
            way_back = [line("language_way_back", name=left.own_name)] * (now is not left)
            self._narrator.reply(line("undone"), *way_back, *said)
        table.tell([table.console.prompt()])

    def _for_everyone(self, language: Language) -> list[Say]:
        preferences, languages = self._table.preferences, self._table.languages
        left = (each for each in (languages.now, *languages.in_play) if each is not language)
        with speaking(language):
            said = [line("language_chosen")]
            if before := next(left, None):
                said.append(line("language_way_back", name=before.own_name))
                if preferences.settings.wake:
                    said.append(line("begin_with", word=preferences.settings.spoken_wake_word))
            if preferences.settings.side_languages:
                said += preferences.keep("side_languages", ())
            return [*map(Say, [*said, *preferences.keep("language", language.code)])]

    def _for_one_side(self, side: int, language: Language) -> list[Say]:
        table = self._table
        codes = [*table.preferences.settings.side_languages, *[""] * side]
        codes[side - 1] = language.code
        while not codes[-1]:
            codes.pop()
        said = []
        for each in dict.fromkeys((table.languages.for_the_player, language)):
            with speaking(each):
                name = language_name(language)
                said.append(Say(line("side_speaks", side=table.style.side(side), language=name)))
        table.has_told_languages = True
        return [*said, *map(Say, table.preferences.keep("side_languages", tuple(codes)))]
