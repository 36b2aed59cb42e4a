"""One side's private seat: its taps and words go in, and all that its phone may show comes out."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.console.inputs import Key, Press, Request
from voicebattle.dialogue.interpreter import Option, Outcome
from voicebattle.dialogue.keypresses import inputs_for
from voicebattle.dialogue.seat import Seat, not_understood, reply_to
from voicebattle.game.grid import Square
from voicebattle.game.rules import Turn
from voicebattle.languages.language import line
from voicebattle.phones import taps
from voicebattle.phones.grids import grids
from voicebattle.phones.status import status_line
from voicebattle.replies import earlier_moves
from voicebattle.replies.announcements import phrase
from voicebattle.replies.answers import help_pages as help_
from voicebattle.replies.cues import Cue, Say
from voicebattle.replies.style import Style
from voicebattle.session import challenges
from voicebattle.session.table import Table
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import CHALLENGES, Action, Control, Meaning

_NEWS_KEPT = 6
_HEARD_BY_ALL = (
    Action.SET, Action.ADJUST, Action.NEXT_VOICE, Action.WAIT, Action.NEXT, Action.GO_ON,
    Action.HUSH, Action.TUTORIAL, Action.LEARN_SOUNDS, Action.PHONES, *CHALLENGES,
)  # fmt: skip


def _words(cues: Iterable[Cue | str]) -> list[str]:
    said = (cue for cue in cues if isinstance(cue, Say | str))
    return [cue if isinstance(cue, str) else cue.as_read for cue in said]


class PhoneSeat(Seat):
    """A seat outlasts its connections. `in_the_room` carries out a control and gives the reply."""

    def __init__(
        self, side: int, table: Table, in_the_room: Callable[[Control], list[str]]
    ) -> None:
        super().__init__()
        self.side, self._table, self._in_the_room = side, table, in_the_room
        self.said: tuple[int, str] = 0, ""  # The latest private reply, and its number.
        self._news: deque[tuple[int, str]] = deque(maxlen=_NEWS_KEPT)
        self._reply: list[str] | None = None  # While one is being put together.

    @property
    def _style(self) -> Style:
        prompt, names = self._table.console.prompt_for(self.side), self._table.style.names
        return Style(prompt, names=names, banter=self._table.style.banter, by_touch=True)

    @property
    def _context(self) -> Context:
        style = self._style
        names = tuple(map(style.side, style.prompt.rules.all_sides))
        return Context(style.prompt, names, doubting=bool(self._interpreter.doubt))

    def _choices(self, style: Style) -> dict[str, taps.Choice]:
        state, doubting = self._table.console.state, bool(self._interpreter.doubt)
        found = taps.choices(state, self.side, style, doubting=doubting)
        return {choice.label: choice for choice in found}

    @property
    def moment(self) -> str:
        """A stamp for taps. It changes whenever an earlier tap could now mean something else."""
        state = self._table.console.state
        if not state.battle:
            return "placing" if state.phase in n.PROGRAMMING else state.phase.name.lower()
        free = state.rules.turn is Turn.FREE and not (state.companion or state.game.over)
        moves = sum(move.by == self.side or not free for move in state.game.moves)
        return f"{moves} {len(state.answers)} {state.waiting or ''} {state.game.over:d}"

    def view(self) -> dict[str, Any]:
        state, style = self._table.console.state, self._style
        return {
            "name": style.side(self.side),
            "status": status_line(state, self.side, style),
            "mood": self._mood(style.prompt),
            "choices": [[label, each.pressed] for label, each in self._choices(style).items()],
            "grids": grids(state, self.side, style),
            "said": self.said,
            "news": list(self._news),
            "moment": self.moment,
        }

    def _mood(self, prompt: n.Prompt) -> str:
        """Only the page's style sheet uses this, to choose colours and sizes."""
        state = self._table.console.state
        if prompt.phase in n.MENUS or self.side not in state.humans:
            return "menu"
        if prompt.phase in n.PROGRAMMING:
            return "place" if self.side in state.unarmed else "wait"
        if prompt.phase is n.Phase.OVER:
            return "won" if prompt.winner == self.side else "over"
        if called := private_seats.called_on(state):
            return "answer" if called == self.side else "wait"
        return "aim" if prompt.side == self.side else "wait"

    def tell(self, *texts: str) -> None:
        if self._reply is not None:
            self._reply += texts
        elif texts:
            self.said = self.said[0] + 1, " ".join(texts)

    def receive(self, news: n.News, also: list[Cue]) -> None:
        style, public = self._style, []
        for each in news:
            if isinstance(each, n.Private):
                self.tell(*self._privately(each.news, style))
            elif isinstance(each, n.Fired):  # Worded so that, read aloud, it is not a call.
                public += [] if each.unwatched else [earlier_moves.recalled(each.move, style)]
            elif private_seats.is_public(each):
                public += _words(phrase(each, style))
        if public or (also and not self._table.console.state.in_a_game):
            self._post(*public, *_words(also))

    def _privately(self, news: n.Announcement, style: Style) -> list[str]:
        """Prompts and advice are left out, because the page has a status line."""
        if isinstance(news, n.Prompt | n.Advice):
            return []
        return _words(phrase(news, style))

    def _post(self, *texts: str) -> None:
        self._news.append((self._news[-1][0] + 1 if self._news else 1, " ".join(texts)))

    def overtaken(self, *, publicly: bool) -> None:
        if publicly:
            self._interpreter.forget()

    def take(self, tap: dict[str, Any]) -> None:
        """Act on a tap that has passed `schema.FROM_A_PHONE`. Every tap gets a reply or news."""
        before, self._reply = list(self._news), []
        if tap["moment"] != self.moment:
            self.tell(line("phone_stale_tap"))
        elif "words" in tap:
            self.typed(tap["words"])
        elif "choice" in tap:
            self._chose(tap["choice"])
        else:
            self._interpreter.forget()
            self._touched(tap)
        reply, self._reply = self._reply, None
        if reply or list(self._news) == before:
            self.tell(*reply or [status_line(self._table.console.state, self.side, self._style)])

    def _touched(self, tap: dict[str, Any]) -> None:
        state, key = self._table.console.state, tap.get("key")
        if key:
            before = self._context.prompt.phase, state.pending_of(self.side).entry[:]
            self._table.take_from(self.side, Press(Key[key] if isinstance(key, str) else key))
            entry = state.pending_of(self.side).entry
            if len(entry) == 1 and entry != before[1] and before[0] not in n.MENUS:
                self.tell(f"{Square(min(entry[0], 26), 1).letter}.")
        elif state.phase in n.MENUS or tap["grid"] not in state.rules.all_sides:
            self.tell(line("phone_bad_tap"))
        else:
            inputs = taps.on_a_square(state, self.side, tap["grid"], tap["square"])
            self._table.take_from(self.side, *inputs)

    def _chose(self, label: str) -> None:
        if not (choice := self._choices(self._style).get(label)):
            self.tell(line("phone_bad_tap"))
        for request in choice.requests if choice else ():
            self._carry_out(self._interpreter.accept(Option((), request), self._context))

    def typed(self, text: str) -> None:
        if outcome := self._read(text, self._context):
            self._carry_out(outcome)
        else:
            self.tell(not_understood(text, self._context))

    def _carry_out(self, outcome: Outcome) -> None:
        for meaning in outcome.meanings:
            if not self._mean(challenges.instead_of(meaning, self._table.console.state)):
                break
        self.tell(*_words(reply_to(outcome, self._context)))

    def _mean(self, meaning: Meaning) -> bool:
        if isinstance(meaning, Control):
            self.tell(*self._control(meaning))
            return True
        inputs = inputs_for(meaning, self._context.prompt)
        return self._table.take_from(
            self.side, *(i for i in inputs if isinstance(i, Press | Request))
        )

    def _control(self, control: Control) -> list[str]:
        table, style = self._table, self._style
        match control.action:
            case Action.HELP if control.name:
                return list(help_.on_topic(control.name, table.preferences.settings.keys))
            case Action.HELP:
                return [line("phone_help"), *help_.for_prompt(style.prompt)]
            case Action.REPEAT:
                latest = [text for _, text in list(self._news)[-1:]]
                return (
                    [*latest, self.said[1]]
                    if latest or self.said[1]
                    else [line("nothing_to_repeat")]
                )
            case Action.MORE:
                return [line("no_more")]
            case Action.RECORD:
                return _words(table.scorebook.records(style))
            case Action.SETTINGS:
                return _words(table.preferences.obey(control))
            case Action.NAME:
                return self.name(control.name or "")
            case Action.SAVE if not control.value:
                return self._in_the_room(control)
            case action if action in _HEARD_BY_ALL and control != Control(
                Action.PHONES, value=False
            ):
                news = list(self._news)
                reply = self._in_the_room(control)
                return reply if list(self._news) == news else []
        return _words(phrase(n.Note(n.Refusal.AT_THE_TABLE), style))

    def name(self, name: str) -> list[str]:
        style = self._style
        taken = (style.side(side) for side in self._table.seats if side != self.side)
        if name.casefold() in map(str.casefold, taken):
            return [line("phone_name_taken")]
        return self._in_the_room(replace(Control(Action.NAME, name), number=self.side))
