"""Carry out the room's commands that are about the sitting, and not for the console."""

from collections.abc import Callable
from typing import Protocol

from voicebattle.console import announcements as n
from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.keypresses import inputs_for
from voicebattle.dialogue.questions import Question
from voicebattle.game.grid import Square
from voicebattle.game.rules import Turn
from voicebattle.languages.language import line, lines, speaking
from voicebattle.languages.wording import reworded
from voicebattle.languages.words import childs_word, nato_word
from voicebattle.replies.answers import help_pages
from voicebattle.replies.cues import Play, Role, Say
from voicebattle.session.friends.commands import FriendCommands
from voicebattle.session.naming import Naming
from voicebattle.session.narrator import Narrator
from voicebattle.session.private_seats import PrivateSeats
from voicebattle.session.room.language_choice import LanguageChoice
from voicebattle.session.table import ASKED_OF_THE_TABLE, Table
from voicebattle.session.voice_choice import VoiceChoice
from voicebattle.session.voice_learning.learning import Learning
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import CHALLENGES, Action, Control

TALK_WINDOW = 10.0  # Seconds for which push-to-talk listens.


class Room(Protocol):
    """What the controls need of the seat that they belong to."""

    context: Context
    phones: PrivateSeats
    friend_commands: FriendCommands
    hears: bool
    interrupts: bool

    def ask(self, question: Question) -> None: ...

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
        self._language_choice = LanguageChoice(table, narrator)
        self.paused = False  # After "stop listening".
        self.talk_for = 0.0

    def on_behalf(self, control: Control, seat: int) -> list[str]:
        """Carry out another seat's control, for all to hear. Returns what was said.

        The room hears it in that side's language, which need not be the seat's.
        """
        said: list[str] = []
        self._narrator.copy, language = said, self._table.languages.of(seat)
        with speaking(language), self._table.languages.answering(language):
            self.obey(control, seat)
        self._narrator.copy = None
        self._room.overtaken(publicly=False)
        return reworded(said)

    def obey(self, control: Control, seat: int | None = None) -> None:
        room, table, narrator = self._room, self._table, self._narrator
        simple: dict[Action, Callable[[], None]] = {
            Action.REPEAT: narrator.repeat,
            Action.WAIT: self._wait,
            Action.LEARN_SOUNDS: lambda: narrator.reply(*help_pages.sounds()),
            Action.WINNER_STAYS: lambda: self._winner_stays(bool(control.value), seat),
            Action.TEAM: lambda: self._naming.change_team(control, table.console.prompt()),
            Action.BRING_BACK: table.bring_back,
            Action.LEARN_VOICE: self._learn_voice,
            Action.FORGET_VOICE: self._forget_voice,
            Action.PHONES: lambda: self._phones(bool(control.value), seat),
            Action.UNDO_CHANGE: lambda: self._undo(control.name or "", seat),
            Action.TEACH: lambda: self._teach(control.row or 1),
            Action.LANGUAGE: lambda: self._language_choice.choose(control),
            Action.NATURAL_VOICE: self._natural_voice,
            Action.FRIEND: lambda: room.friend_commands.obey(control),
        }
        match control.action:
            case action if action in simple:
                simple[action]()
            case action if action in CHALLENGES:
                table.challenge(control)
            case action if action in ASKED_OF_THE_TABLE:
                narrator.reply(*table.answer(control, table.style))
            case Action.HELP:
                said = (
                    help_pages.on_topic(control.name, table.preferences.settings.keys)
                    if control.name
                    else help_pages.for_prompt(room.context.prompt)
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
                if not self._shelve_the_aim():
                    narrator.aside(Play("ready"), line("stopped"))
            case Action.SAVE:
                table.save(quitting=bool(control.value))
            case Action.NAME | Action.FORGET_NAMES:
                said, question = self._naming.obey(control, table.console.prompt())
                narrator.reply(*said)
                table.on_change()
                if question and not seat:
                    room.ask(question)
            case Action.SLEEP:
                self.paused = True
                table.history.note(seat, Control(Action.LISTEN))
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
                table.tell([table.console.prompt()], lambda: map(Say, lines("tutorial")))
            case Action.ADJUST:  # After "slower", "repeat" is for what came too fast.
                narrator.aside(*table.preferences.obey(control))
            case _:
                narrator.reply(*table.preferences.obey(control))

    def _winner_stays(self, on: bool, seat: int | None) -> None:
        table, prompt = self._table, self._table.console.prompt()
        over = prompt.phase is n.Phase.OVER
        if on and prompt.phase not in n.MENUS and len(prompt.humans) != 2:
            self._narrator.reply(Play("refusal"), line("winner_stays_needs_two"))
            return
        was, table.evening.winner_stays = table.evening.winner_stays, on
        if not over:
            table.history.note(seat, Control(Action.WINNER_STAYS, value=was))
            self._narrator.reply(line("winner_will_stay" if on else "winner_will_not_stay"))
            return
        if on and prompt.winner in prompt.humans:
            loser = next(side for side in prompt.humans if side != prompt.winner)
            name = table.evening.next_up(table.style.names[: prompt.people])
            said = line("winner_stays", side=table.style.side(prompt.winner or 1))
            self._narrator.aside(said, *self._naming.give_seat(prompt.humans.index(loser), name))
        table.take(Request(Do.REMATCH))

    def _natural_voice(self) -> None:
        if question := self._voices.ask_for_natural(meanwhile=self._room.interrupts):
            self._room.ask(question)

    def _phones(self, on: bool, seat: int | None) -> None:
        was_on = self._room.phones.connected is not None
        self._room.phones.switch(on)
        if was_on != (self._room.phones.connected is not None):
            self._table.history.note(seat, Control(Action.PHONES, value=was_on))

    def _forget_voice(self) -> None:
        self._learning.forget(self._table.console.prompt())
        self._table.history.note(None, None)

    def _teach(self, row: int) -> None:
        word = (self._table.style.for_a_child and childs_word(row)) or nato_word(row)
        self._narrator.aside(line("teach_nato", word=word, letter=Square(row, 1).letter))

    def _undo(self, setting: str, seat: int | None) -> None:
        table, narrator = self._table, self._narrator
        change = table.history.take_back(seat, setting)
        if not change or not (change.settings or change.reverse):
            narrator.reply(Play("refusal"), line("cannot_undo" if change else "no_such_change"))
        elif "names" in change.settings and isinstance(change.reverse, Request):  # Of a team.
            narrator.aside(
                line("undone"), *table.preferences.keep("names", change.settings["names"])
            )
            table.take(change.reverse)
        elif "names" in change.settings:
            narrator.reply(*self._naming.restore(change.settings["names"], table.console.prompt()))
            table.on_change()
        elif "language" in change.settings or "side_languages" in change.settings:
            self._language_choice.restore(change.settings)
        elif change.settings:
            narrator.reply(line("undone"), *table.preferences.restore(change.settings))
        elif isinstance(change.reverse, Control):
            narrator.aside(line("undone"))
            self.obey(change.reverse)
        elif change.reverse:
            narrator.aside(line("undone"))
            table.take(*inputs_for(change.reverse, table.console.prompt()))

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
        rules = prompt.rules
        single = rules.turn in (Turn.FIXED, Turn.FREE) and set(rules.shots) == {1}
        volleys = not single or rules.sides > 2 or rules.weapons
        if not self._shelve_the_aim() or volleys:
            self._narrator.wait(volleys=volleys)
