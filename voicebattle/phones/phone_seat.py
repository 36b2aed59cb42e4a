"""One side's private seat: its taps and words go in, and all that its phone may show comes out."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.console.inputs import Do, Key, Press, Request
from voicebattle.dialogue.keypresses import as_request, inputs_for
from voicebattle.dialogue.questions import Question
from voicebattle.dialogue.seat import Seat, pressed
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
from voicebattle.session.table import ASKED_OF_THE_TABLE, Table
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import CHALLENGES, Action, Control, Meaning

_NEWS_KEPT = 6
_HEARD_BY_ALL = (
    Action.SET, Action.ADJUST, Action.NEXT_VOICE, Action.WAIT, Action.NEXT, Action.GO_ON,
    Action.HUSH, Action.TUTORIAL, Action.LEARN_SOUNDS, Action.PHONES, Action.UNDO_CHANGE,
    Action.WINNER_STAYS,
)  # fmt: skip


def _words(cues: Iterable[Cue | str]) -> list[str]:
    said = (cue for cue in cues if isinstance(cue, Say | str))
    return [cue if isinstance(cue, str) else cue.as_read for cue in said]


class PhoneSeat(Seat):
    """A seat outlasts its connections. `in_the_room` carries out a control and gives the reply."""

    def __init__(
        self, side: int, table: Table, in_the_room: Callable[[Control, int], list[str]]
    ) -> None:
        super().__init__(time.monotonic)
        self.side, self._table, self._in_the_room = side, table, in_the_room
        self.said: tuple[int, str] = 0, ""  # The latest private reply, and its number.
        self._news: deque[tuple[int, str]] = deque(maxlen=_NEWS_KEPT)
        self._touching = False
        self._reply: list[str] | None = None  # While one is being put together.

    @property
    def style(self) -> Style:
        prompt = self.conversation.over(self._table.console.prompt_for(self.side))
        names = self._table.style.names
        return Style(prompt, names=names, banter=self._table.style.banter, by_touch=True)

    @property
    def _context(self) -> Context:
        style = self.style
        changed, question = self._table.history.is_latest(self.side), self.conversation.question
        quick = self._table.preferences.settings.quick_fire
        context = Context(
            style.prompt, style.side_names, changed_last=changed, crew=style.crew, quick_fire=quick
        )
        return question.applied_to(context) if question else context

    def _choices(self, style: Style) -> dict[str, taps.Choice]:
        question = self.conversation.question
        asked = bool(question and question.takes_yes)
        found = taps.choices(self._table.console.state, self.side, style, asked=asked)
        return {choice.label: choice for choice in found}

    @property
    def moment(self) -> str:
        """A stamp for taps. It changes whenever an earlier tap could now mean something else."""
        state = self._table.console.state
        if self.conversation.question:
            return f"asked {self.conversation.number}"
        if not state.battle:
            return "placing" if state.phase in n.PROGRAMMING else state.phase.name.lower()
        free = state.rules.turn is Turn.FREE and not (state.companion or state.game.over)
        moves = sum(move.by == self.side or not free for move in state.game.moves)
        return f"{moves} {len(state.answers)} {state.waiting or ''} {state.game.over:d}"

    def view(self) -> dict[str, Any]:
        state, style = self._table.console.state, self.style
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

    def _tell(self, news: n.News, also: list[Cue]) -> None:
        style, public = self.style, []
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

    def take(self, tap: dict[str, Any]) -> None:
        """Act on a tap that has passed `schema.FROM_A_PHONE`. Every tap gets a reply or news."""
        before, self._reply = list(self._news), []
        if tap["moment"] != self.moment:
            self.tell(line("phone_stale_tap"))
        elif "words" in tap:
            self._take(self._read(tap["words"], self._context), self._context)
        elif "choice" in tap:
            self._chose(tap["choice"])
        else:
            self._touched(tap)
        reply, self._reply = self._reply, None
        if reply or list(self._news) == before:
            self.tell(*reply or [status_line(self._table.console.state, self.side, self.style)])

    def _touched(self, tap: dict[str, Any]) -> None:
        state, key = self._table.console.state, tap.get("key")
        if key:
            before = self._context.prompt.phase, state.pending_of(self.side).entry[:]
            self._press(Press(Key[key] if isinstance(key, str) else key))
            entry = state.pending_of(self.side).entry
            if len(entry) == 1 and entry != before[1] and before[0] not in n.MENUS:
                self.tell(f"{Square(min(entry[0], 26), 1).letter}.")
        elif state.phase in n.MENUS or tap["grid"] not in state.rules.all_sides:
            self.tell(line("phone_bad_tap"))
        else:
            self._touching = True
            self._press(*taps.on_a_square(state, self.side, tap["grid"], tap["square"]))
            self._touching = False

    def _chose(self, label: str) -> None:
        if choice := self._choices(self.style).get(label):
            self._press(*choice.requests)
        else:
            self.tell(line("phone_bad_tap"))

    def _press(self, *inputs: Press | Request) -> None:
        self._take(pressed(*map(as_request, inputs)), self._context)

    def _do(self, meaning: Meaning) -> bool:
        table, meant = self._table, self._table.meant(meaning, self.side)
        with table.history.watching(self.side):
            if isinstance(meant, Control):
                self.tell(*self._control(meant))
                return True
            # A square that is touched makes no sound of keys.
            plain = self._touching and meant.do is not Do.KEY
            inputs = [meant] if plain else inputs_for(meant, self._context.prompt)
            return table.take_from(self.side, *inputs)

    def _say(self, *texts: str) -> None:
        self.tell(*texts)

    def _ask(self, question: Question, *, again: bool) -> None:
        self.tell(question.text)

    def _control(self, control: Control) -> list[str]:
        table, style = self._table, self.style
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
            case action if action in ASKED_OF_THE_TABLE:
                return _words(table.answer(control, style))
            case Action.SETTINGS:
                return _words(table.preferences.obey(control))
            case Action.NAME if style.prompt.crew:
                return self._in_the_room(control, self.side)
            case Action.NAME:
                return self.name(control.name or "")
            case Action.SAVE if not control.value:
                return self._in_the_room(control, self.side)
            case action if action in CHALLENGES and private_seats.is_for_the_table(
                table.console.state
            ):
                pass
            case action if action in (*_HEARD_BY_ALL, *CHALLENGES) and control != Control(
                Action.PHONES, value=False
            ):
                news = list(self._news)
                reply = self._in_the_room(control, self.side)
                return reply if list(self._news) == news else []
        return _words(phrase(n.Note(n.Refusal.AT_THE_TABLE), style))

    def name(self, name: str) -> list[str]:
        style = self.style
        taken = (style.side(side) for side in self._table.seats if side != self.side)
        if name.casefold() in map(str.casefold, taken):
            return [line("phone_name_taken")]
        return self._in_the_room(replace(Control(Action.NAME, name), number=self.side), self.side)
