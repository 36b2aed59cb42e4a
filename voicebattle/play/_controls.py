"""Carry out the room's commands that are about the sitting, and not for the console."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from voicebattle.console import news as n
from voicebattle.console.inputs import Do, Request
from voicebattle.game.rules import Turn
from voicebattle.language import _english, messages
from voicebattle.language import help as help_
from voicebattle.language.commands import Action, Control
from voicebattle.language.context import CHALLENGES
from voicebattle.language.cues import Play, Role, Say
from voicebattle.play._learning import Learning
from voicebattle.play._naming import Naming

if TYPE_CHECKING:
    from voicebattle.play.session import Session

TALK_WINDOW = 10.0  # Seconds for which push-to-talk listens.


class Controls:
    def __init__(self, room: "Session", naming: Naming, learning: Learning) -> None:
        self._room, self._naming, self._learning = room, naming, learning
        self.asleep = False
        self.talk_for = 0.0

    def on_behalf(self, control: Control) -> list[str]:
        """Carry out another seat's control, for all to hear. Returns what was said."""
        said: list[str] = []
        self._room.narrator.copy = said
        self.obey(control)
        self._room.narrator.copy = None
        self._room.overtaken(publicly=False)
        return said

    def obey(self, control: Control) -> None:
        room, narrator = self._room, self._room.narrator
        simple: dict[Action, Callable[[], None]] = {
            Action.REPEAT: narrator.repeat,
            Action.WAIT: self._wait,
            Action.LEARN_SOUNDS: lambda: narrator.reply(*help_.sounds()),
            Action.RECORD: lambda: narrator.reply(*room.table.scorebook.records(room.style)),
            Action.BRING_BACK: room.table.bring_back,
            Action.LEARN_VOICE: self._learn_voice,
            Action.FORGET_VOICE: lambda: self._learning.forget(room.console.prompt()),
            Action.PHONES: lambda: room.phones.switch(bool(control.value), sure=bool(control.name)),
            Action.ADMIT: room.phones.consented,
            Action.NATURAL_VOICE: self._natural_voice,
            Action.FETCH_VOICE: lambda: room.voices.fetch(meanwhile=room.interrupts),
        }
        match control.action:
            case action if action in simple:
                simple[action]()
            case action if action in CHALLENGES:
                room.table.challenge(control)
            case Action.HELP:
                lines = (
                    help_.on_topic(control.name, room.preferences.settings.keys)
                    if control.name
                    else help_.for_prompt(room.console.prompt())
                )
                narrator.reply(*(Say(line, Role.ANSWER) for line in lines))
            case Action.MORE | Action.NEXT:
                if not narrator.next():
                    narrator.aside(messages.NO_MORE)
            case Action.GO_ON:
                if not (narrator.resume() or narrator.next()):
                    room.table.take(Request(Do.PROMPT))
            case Action.HUSH:
                narrator.hush()
                self._shelve_the_aim()
                narrator.aside(Play("ready"))
            case Action.SAVE:
                room.table.save(quitting=bool(control.value))
            case Action.NAME | Action.FORGET_NAMES:
                narrator.reply(*self._naming.obey(control, room.context))
                room.table.on_change()
            case Action.SLEEP:
                self.asleep = True
                narrator.reply(messages.ASLEEP)
            case Action.LISTEN:
                self.asleep = False
                if room.preferences.settings.push_to_talk:
                    narrator.aside(*room.preferences.change("push_to_talk", False))
                if not room.rouse():
                    room.table.tell([n.Note(n.Notice.AWAKE), room.console.prompt()])
            case Action.TALK:
                self.talk_for = TALK_WINDOW
                narrator.aside(Play("ready"))
            case Action.TUTORIAL:
                room.table.coach = True
                room.table.tell([room.console.prompt()], [Say(line) for line in help_.TUTORIAL])
            case _:
                narrator.reply(*room.preferences.obey(control))

    def _natural_voice(self) -> None:
        if question := self._room.voices.ask_for_natural():
            self._room.ask(question)

    def _learn_voice(self) -> None:
        if self._room.hears:
            self._shelve_the_aim()  # A last "fire" must not find one.
            self._learning.begin(self._room.console.prompt())
        else:
            self._room.narrator.reply(Play("refusal"), _english.line("lesson_needs_ears"))

    def _shelve_the_aim(self) -> bool:
        """Over an aim, "wait" or "stop" may be a second thought, so "fire" will now ask first."""
        news = self._room.console.take(Request(Do.SHELVE))
        if news:
            self._room.table.tell(news)
        return bool(news)

    def _wait(self) -> None:
        prompt = self._room.console.prompt()
        single = prompt.shots_left is None and prompt.rules.turn is not Turn.UNTIL_MISS
        if not (self._shelve_the_aim() and single):
            self._room.narrator.wait()
