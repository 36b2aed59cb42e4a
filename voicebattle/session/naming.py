"""Seat the players who give their names, under the spellings that they are known by."""

from voicebattle.console.announcements import MENUS, Prompt
from voicebattle.console.inputs import Do, Request
from voicebattle.languages.language import line
from voicebattle.replies.style import Style
from voicebattle.session.preferences import Preferences
from voicebattle.settings.settings import LONGEST_NAME
from voicebattle.storage.records import Records
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, Control, Meaning
from voicebattle.understanding.name_clashes import is_a_command
from voicebattle.understanding.player_names import known_as


class Naming:
    def __init__(self, preferences: Preferences, records: Records) -> None:
        self._preferences, self._records = preferences, records
        self._given: list[int] = []  # The seats that were named in this sitting, in order.
        self._before: tuple[tuple[str, ...], list[int]] | None = None

    def obey(self, control: Control, context: Context) -> list[str]:
        names, prompt = self._preferences.settings.names, context.prompt
        if control.action is Action.FORGET_NAMES:
            self._given = []
            return [line("names_forgotten"), *self._preferences.keep("names", ())]
        known = [*names, *self._records.players()]
        given = [known_as(n, known) for n in (control.name, control.value) if isinstance(n, str)]
        for name in given:
            if len(name) > LONGEST_NAME:
                return [line("name_too_long", limit=LONGEST_NAME)]
            if is_a_command(name, prompt.rules):
                return [line("name_is_a_command", name=name)]
        if control.number and control.number not in prompt.humans:
            return [line("no_such_player")]
        self._before = names, list(self._given)
        seats, said = [*names, *[""] * (len(prompt.humans) - len(names))], []
        for name, side in zip(given[: len(prompt.humans)], (control.number, None), strict=False):
            seat = prompt.humans.index(side) if side else self._seat_for(name, seats, prompt)
            if name in seats:
                seats[seats.index(name)] = seats[seat]
            seats[seat] = name
            self._given = [*(each for each in self._given if each != seat), seat]
            said.append(line("named", side=Style(prompt).side(prompt.humans[seat]), name=name))
        while not seats[-1]:
            seats.pop()
        return [*said, *self._preferences.keep("names", tuple(seats))]

    def _seat_for(self, name: str, seats: list[str], prompt: Prompt) -> int:
        playing = range(len(prompt.humans))
        seat = seats.index(name) if name in seats else -1
        if seat in playing and (seat in self._given or prompt.phase not in MENUS):
            return seat
        speaker = prompt.humans.index(prompt.side) if prompt.side in prompt.humans else 0
        free = [each for each in (speaker, *playing) if each not in self._given]
        return (free or [each for each in self._given if each in playing])[0]

    def second_thoughts(self, meaning: Meaning, prompt: Prompt) -> list[str]:
        """Straight after a name is read back, "yes" and "no" are about it. Empty for all else."""
        before, self._before = self._before, None
        if not before or prompt.waiting or prompt.ask or not isinstance(meaning, Request):
            return []
        if meaning.do in (Do.NO, Do.CANCEL):
            names, self._given = before
            return [line("name_again"), *self._preferences.keep("names", names)]
        return [line("name_kept")] if meaning.do is Do.YES else []
