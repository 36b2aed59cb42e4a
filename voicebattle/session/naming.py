"""Seat the players who give their names."""

from dataclasses import replace
from functools import partial

from voicebattle.console.announcements import MENUS, Prompt
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases.menus import MOST_SIDES
from voicebattle.dialogue.evidence import Heard
from voicebattle.dialogue.questions import Question, ReadBack, YesOrNo
from voicebattle.languages.language import line
from voicebattle.replies.cues import Play
from voicebattle.replies.style import Style
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.table import Table
from voicebattle.settings.settings import LONGEST_NAME
from voicebattle.storage.player_key import player_key
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import Action, Control
from voicebattle.understanding.name_clashes import is_a_command
from voicebattle.understanding.player_names import known_as, same_name
from voicebattle.understanding.stakes import Stakes


class Naming:
    def __init__(self, preferences: Preferences, table: Table, narrator: Narrator) -> None:
        self._preferences, self._table, self._narrator = preferences, table, narrator
        self._given: list[int] = []  # The seats that were named in this sitting, in order.

    def by_ear(self, heard: Heard) -> Heard:
        """A spoken name takes its player's known spelling. A typed one keeps its own."""
        control = heard.meaning
        if not (isinstance(control, Control) and control.action is Action.NAME):
            return heard
        known = self._known()
        first, second = (n and known_as(str(n), known) for n in (control.name, control.value))
        spelt = replace(control, name=str(first), value=second)
        return replace(heard, options=(replace(heard.options[0], meaning=spelt),))

    def obey(self, control: Control, prompt: Prompt) -> tuple[list[str], Question | None]:
        """Returns what to say, and what a "yes" or "no" would then be about."""
        names = self._preferences.settings.names
        if control.action is Action.FORGET_NAMES:
            self._given = []
            return [line("names_forgotten"), *self._preferences.keep("names", ())], None
        given = [name for name in (control.name, control.value) if isinstance(name, str)]
        if objection := _objection(given, prompt):
            return [objection], None
        numbers = range(1, prompt.crew + 1) if prompt.crew else prompt.humans
        if control.number and control.number not in numbers:
            return [line("no_such_player")], None
        seats, said = [*names, *[""] * (prompt.people - len(names))], []
        for name, side in zip(given[: prompt.people], (control.number, None), strict=False):
            seats = [name if player_key(each) == player_key(name) else each for each in seats]
            seat = numbers.index(side) if side else self._seat_for(name, seats, prompt)
            if name in seats:
                seats[seats.index(name)] = seats[seat]
            seats[seat] = name
            self._given = [*(each for each in self._given if each != seat), seat]
            said.append(_named(seat, name, prompt))
        said += self._preferences.keep("names", _trimmed(seats))
        if (
            seats[0]
            and not any(names[:1])
            and self._table.scorebook.has_unnamed_record_for(seats[0])
        ):
            return said, self._offer_the_record(seats[0])
        changed = _trimmed(seats) != names and not prompt.takes_yes
        return said, ReadBack("", stakes=Stakes.TELLS) if changed else None

    def change_team(self, control: Control, prompt: Prompt) -> None:
        names, known = self._preferences.settings.names, self._known()
        listed = str(control.name).split(", ")
        given = [name for name in listed if name != keywords().me]
        kept = len(listed) - len(given) if control.value == "team" else prompt.people
        members = [*names, *[""] * prompt.people][:kept]
        if control.value == "leaves":
            members = [each for each in members if not same_name(each, given[0])]
        else:
            members += [known_as(name, known) for name in given]
        if objection := _objection(given, prompt) or _repeated(members):
            self._narrator.reply(Play("refusal"), objection)
            return
        said = self._preferences.keep("names", _trimmed(members[:MOST_SIDES]))
        size = len(members) if members[1:] else 0
        if self._table.take(Request(Do.TEAM, number=size, own=not size)):
            self._given = [seat for seat, name in enumerate(members) if name]
        else:
            said += self._preferences.keep("names", names)
        self._narrator.aside(*said)

    def _known(self) -> list[str]:
        return [*self._preferences.settings.names, *self._table.records.players()]

    def give_seat(self, seat: int, name: str) -> list[str]:
        """To the next player, or with no name to whoever gives theirs next. Returns what to say."""
        seats = [*self._preferences.settings.names, "", ""]
        seats = [name if at == seat else each * (each != name) for at, each in enumerate(seats)]
        self._given = [1 - seat]
        said = line("next_player" if name else "next_player_unknown", name=name)
        return [said, *self._preferences.keep("names", _trimmed(seats))]

    def _offer_the_record(self, name: str) -> Question:
        keep, leave = partial(self._keep_record, name), lambda: [line("record_left", name=name)]
        return YesOrNo(line("keep_record", name=name), keep, leave, topic="keep_record")

    def _keep_record(self, name: str) -> None:
        self._table.scorebook.give_unnamed_record_to(name)
        self._table.history.note(None, None)
        self._narrator.reply(line("record_kept", name=name))

    def restore(self, names: tuple[str, ...], prompt: Prompt) -> list[str]:
        """Go back to earlier names. Returns what to say."""
        now = self._preferences.settings.names
        kept = [seat for seat, name in enumerate(names) if name in now[seat : seat + 1]]
        self._given = [seat for seat in self._given if seat in kept]
        back = [seat for seat, name in enumerate(names) if name and seat not in kept]
        return [
            *(line("name_dropped", name=name) for name in now if name and name not in names),
            *(_named(seat, names[seat], prompt) for seat in back),
            *self._preferences.keep("names", names),
        ]

    def _seat_for(self, name: str, seats: list[str], prompt: Prompt) -> int:
        playing = range(prompt.people)
        seat = seats.index(name) if name in seats else -1
        if seat in playing and (seat in self._given or prompt.phase not in MENUS):
            return seat
        speaker = prompt.humans.index(prompt.side) if prompt.side in prompt.humans else 0
        speaker = prompt.up if prompt.crew else speaker
        free = [each for each in (speaker, *playing) if each not in self._given]
        return (free or [each for each in self._given if each in playing])[0]


def _trimmed(seats: list[str]) -> tuple[str, ...]:
    return tuple(seats[: max((at for at, name in enumerate(seats, 1) if name), default=0)])


def _objection(names: list[str], prompt: Prompt) -> str:
    for name in names:
        if len(name) > LONGEST_NAME:
            return line("name_too_long", limit=LONGEST_NAME)
        if is_a_command(name, prompt.rules):
            return line("name_is_a_command", name=name)
    return ""


def _repeated(names: list[str]) -> str:
    keys = [player_key(name) for name in names]
    twice = next((n for n, key in zip(names, keys, strict=True) if n and keys.count(key) > 1), "")
    return twice and line("name_given_twice", name=twice)


def _named(seat: int, name: str, prompt: Prompt) -> str:
    if prompt.crew:
        return line("named", side=Style(prompt).member(seat), name=name)
    side = prompt.humans[seat] if prompt.humans[seat:] else seat + 1
    return line("named", side=Style(prompt).side(side), name=name)
