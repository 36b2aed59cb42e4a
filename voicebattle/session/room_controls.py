"""Carry out the room's commands that are about the sitting, and not for the console."""

from collections.abc import Callable
from typing import Protocol

from voicebattle.console import announcements as n
from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.interpreter import Option
from voicebattle.game.rules import Turn
from voicebattle.languages.language import line, lines
from voicebattle.replies.answers import help_pages
from voicebattle.replies.cues import Play, Role, Say
from voicebattle.session.naming import Naming
from voicebattle.session.narrator import Narrator
from voicebattle.session.private_seats import PrivateSeats
from voicebattle.session.table import Table
from voicebattle.session.voice_choice import VoiceChoice
from voicebattle.session.voice_learning.learning import Learning
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import CHALLENGES, Action, Control

TALK_WINDOW = 10.0  # Seconds for which push-to-talk listens.


class Room(Protocol):
    """What the controls need of the seat that they belong to."""

    context: Context
    phones: PrivateSeats
    hears: bool
    interrupts: bool

    def ask(self, question: Option) -> None: ...

    def leave_standby(self) -> bool: ...

    def overtaken(self, *, publicly: bool) -> None: ...


class RoomControls:
    def __init__(
        self,
        room: Room,
        table: Table,
        narrator: Narrator,
        naming: Naming,
        learning: Learning,
        voices: VoiceChoice,
    ) -> None:
        self._room, self._table, self._narrator = room, table, narrator
        self._naming, self._learning, self._voices = naming, learning, voices
        self.paused = False  # After "stop listening".
        self.talk_for = 0.0

    def on_behalf(self, control: Control) -> list[str]:
        """Carry out another seat's control, for all to hear. Returns what was said."""
        said: list[str] = []
        self._narrator.copy = said
        self.obey(control)
        self._narrator.copy = None
        self._room.overtaken(publicly=False)
        return said

    def obey(self, control: Control) -> None:
        room, table, narrator = self._room, self._table, self._narrator
        simple: dict[Action, Callable[[], None]] = {
            Action.REPEAT: narrator.repeat,
            Action.WAIT: self._wait,
            Action.LEARN_SOUNDS: lambda: narrator.reply(*help_pages.sounds()),
            Action.RECORD: lambda: narrator.reply(*table.scorebook.records(table.style)),
            Action.BRING_BACK: table.bring_back,
            Action.LEARN_VOICE: self._learn_voice,
            Action.FORGET_VOICE: lambda: self._learning.forget(table.console.prompt()),
            Action.PHONES: lambda: room.phones.switch(bool(control.value), sure=bool(control.name)),
            Action.ADMIT: room.phones.consented,
            Action.NATURAL_VOICE: self._natural_voice,
            Action.FETCH_VOICE: lambda: self._voices.fetch(meanwhile=room.interrupts),
        }
        match control.action:
            case action if action in simple:
                simple[action]()
            case action if action in CHALLENGES:
                table.challenge(control)
            case Action.HELP:
                said = (
                    help_pages.on_topic(control.name, table.preferences.settings.keys)
                    if control.name
                    else help_pages.for_prompt(table.console.prompt())
                )
                narrator.reply(*(Say(text, Role.ANSWER) for text in said))
            case Action.MORE | Action.NEXT:
                if not narrator.next():
                    narrator.aside(line("no_more"))
            case Action.GO_ON:
                if not (narrator.resume() or narrator.next()):
                    table.take(Request(Do.PROMPT))
            case Action.HUSH:
                narrator.hush()
                self._shelve_the_aim()
                narrator.aside(Play("ready"))
            case Action.SAVE:
                table.save(quitting=bool(control.value))
            case Action.NAME | Action.FORGET_NAMES:
                narrator.reply(*self._naming.obey(control, room.context))
                table.on_change()
            case Action.SLEEP:
                self.paused = True
                narrator.reply(line("not_listening"))
            case Action.LISTEN:
                self.paused = False
                if table.preferences.settings.push_to_talk:
                    narrator.aside(*table.preferences.change("push_to_talk", False))
                if not room.leave_standby():
                    table.tell([n.Note(n.Notice.AWAKE), table.console.prompt()])
            case Action.TALK:
                self.talk_for = TALK_WINDOW
                narrator.aside(Play("ready"))
            case Action.TUTORIAL:
                table.coach = True
                table.tell([table.console.prompt()], [*map(Say, lines("tutorial"))])
            case _:
                narrator.reply(*table.preferences.obey(control))

    def _natural_voice(self) -> None:
        if question := self._voices.ask_for_natural():
            self._room.ask(question)

    def _learn_voice(self) -> None:
        if self._room.hears:
            self._shelve_the_aim()  # A last "fire" must not find one.
            self._learning.begin(self._table.console.prompt())
        else:
            self._narrator.reply(Play("refusal"), line("lesson_needs_ears"))

    def _shelve_the_aim(self) -> bool:
        """Over an aim, "wait" or "stop" may be a second thought, so "fire" will now ask first."""
        news = self._table.console.take(Request(Do.SHELVE))
        if news:
            self._table.tell(news)
        return bool(news)

    def _wait(self) -> None:
        prompt = self._table.console.prompt()
        single = prompt.shots_left is None and prompt.rules.turn is not Turn.UNTIL_MISS
        if not (self._shelve_the_aim() and single):
            self._narrator.wait()
