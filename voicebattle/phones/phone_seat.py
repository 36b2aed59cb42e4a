"""One side's private seat: its taps and words go in, and all that its phone may show comes out."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.console.inputs import YELLOW_KEYS, Do, Key, Press, Request
from voicebattle.console.state import State
from voicebattle.dialogue.keypresses import as_request, inputs_for
from voicebattle.dialogue.questions import Question
from voicebattle.dialogue.seat import Seat, pressed
from voicebattle.game.grid import Direction, Square
from voicebattle.game.rules import Turn
from voicebattle.languages.language import line, named, per_language, speaking
from voicebattle.phones.messages import Messages
from voicebattle.phones.screens import moments, questions, results
from voicebattle.phones.screens.grids import grids
from voicebattle.phones.screens.parts import PhoneStyle, Screen, Selection, Step, Unshown, Viewer
from voicebattle.phones.screens.results import words
from voicebattle.replies.announcements import phrase
from voicebattle.replies.answers import help_pages as help_
from voicebattle.replies.cues import Cue
from voicebattle.replies.names import direction_name
from voicebattle.replies.style import Style
from voicebattle.session import challenges
from voicebattle.session.table import ASKED_OF_THE_TABLE, Table
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import CHALLENGES, Action, Control, Meaning

_HEARD_BY_ALL = (
    Action.SET, Action.ADJUST, Action.NEXT_VOICE, Action.WAIT, Action.NEXT, Action.GO_ON,
    Action.HUSH, Action.TUTORIAL, Action.LEARN_SOUNDS, Action.PHONES, Action.UNDO_CHANGE,
    Action.WINNER_STAYS, Action.TEAM, Action.LANGUAGE,
)  # fmt: skip
_SHOWN_ON_THE_GRID = (
    n.Notice.LOADED, n.Notice.UNLOADED, n.Notice.RANDOM, n.Notice.SQUARE_ADDED, n.Notice.LIFTED,
    n.Notice.FLEET_CLEARED, n.Notice.TARGET, n.Notice.HINT,
)  # fmt: skip


def _is_shown_on_the_grid(news: n.Announcement) -> bool:
    if isinstance(news, n.Note):
        return news.kind in _SHOWN_ON_THE_GRID
    return isinstance(news, n.FleetRead) or (isinstance(news, n.Aimed) and not news.mark.fired)


@per_language
def _yellow_keys() -> list[tuple[str, str]]:
    """Each one's letter and direction."""
    directions = dict(enumerate(map(direction_name, Direction), 1))
    return [(Square(key, 1).letter, directions.get(key, "")) for key in range(1, YELLOW_KEYS + 1)]


class PhoneSeat(Seat):
    """A seat outlasts its connections. `in_the_room` carries out a control and gives the reply."""

    def __init__(
        self, side: int, table: Table, in_the_room: Callable[[Control, int], list[str]]
    ) -> None:
        super().__init__(time.monotonic)
        self.side, self._table, self._in_the_room = side, table, in_the_room
        self.messages = Messages()
        self.given_up = False  # Its player has asked to leave it, and has said yes.
        self._selection = Selection()
        self._stage, self._shown_in = self._stage_now(), self.language
        self._touching = self._refused = False

    @property
    def style(self) -> Style:
        prompt, style = self._table.console.prompt_for(self.side), self._table.style
        return PhoneStyle(
            self.conversation.over(prompt), names=style.names, banter=style.banter, by_touch=True,
            viewer=self.side,
        )  # fmt: skip

    @property
    def _context(self) -> Context:
        style = self.style
        changed, question = self._table.history.is_latest(self.side), self.conversation.question
        quick = self._table.preferences.settings.quick_fire
        context = Context(
            style.prompt, style.side_names, changed_last=changed, crew=style.crew, quick_fire=quick
        )
        return question.applied_to(context) if question else context

    def _stage_now(self) -> tuple[State, bool, bool]:
        state = self._table.console.state
        return state, state.phase in n.MENUS, state.phase in n.PROGRAMMING

    def _viewer(self) -> Viewer:
        """What was open or shown does not outlast a menu, the placing of ships, or a battle."""
        before, self._stage = self._stage, self._stage_now()
        if before[0] is not self._stage[0] or before[1:] != self._stage[1:]:
            self._selection = Selection()
            self.messages.clear()
        if self._shown_in is not self.language:
            self._shown_in = self.language
            self.messages.clear()
        return Viewer(self._table.console.state, self.side, self.style, self._selection)

    def _screen(self, viewer: Viewer) -> Screen:
        screen = moments.screen(viewer, self._is_open, self._give_up)
        if not screen.sheet:  # The game has moved on from under it.
            self._selection.sheet, self._selection.square = "", None
        if question := self.conversation.question:
            screen.sheet = questions.sheet(viewer, question) or screen.sheet
        return screen

    def _is_open(self, challenge: Control) -> bool:
        record = self._table.scorebook.of_host()
        return not isinstance(challenges.start(challenge, self._table.console.state, record), str)

    def _give_up(self) -> None:
        self.given_up = True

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
        """page/scripts/types.d.ts describes it."""
        viewer = self._viewer()
        screen, name = self._screen(viewer), viewer.style.side(self.side)
        groups = {"cards": screen.cards, "main": screen.main, "tools": screen.tools}
        return {
            "name": name,
            "moment": self.moment,
            "mood": screen.mood,
            "status": screen.status,
            "detail": screen.detail,
            "message": self.messages.shown or [screen.advice or line("phone_seated", side=name)],
            "said": self.messages.said,
            "news": list(self.messages.news),
            "front": screen.front,
            "grids": grids(viewer),
            **{group: [each.shown() for each in buttons] for group, buttons in groups.items()},
            "more": [each.shown() for each in screen.more],
            "sheet": screen.sheet and screen.sheet.shown(),
            "keys": _yellow_keys(),
        }

    def _tell(self, news: n.News, also: list[Cue]) -> None:
        viewer = self._viewer()
        for each in (each.news for each in news if isinstance(each, n.Private)):
            if not isinstance(each, n.Prompt | n.Advice):  # The screen has its own.
                kind = Unshown if self._touching and _is_shown_on_the_grid(each) else str
                self.messages.tell(*map(kind, words(phrase(each, viewer.style))))
        if item := results.item(viewer, self.messages.next_number, news, also):
            shown = results.ways_to_show(viewer, item, news)
            self.messages.post(item, shown, lasts=bool(viewer.state.battle))

    def take(self, tap: dict[str, Any]) -> None:
        """Act on a tap that has passed `schema.FROM_A_PHONE`. Every tap gets a reply or news."""
        with speaking(self.language), self.messages.replying(self._where_it_stands):
            if tap["moment"] != self.moment:
                self._say(line("phone_stale_tap"))
            elif "words" in tap:
                self._typed(tap["words"])
            elif "key" in tap:
                self._pressed(tap["key"])
            else:
                self._touched(self._steps_for(tap))

    def _where_it_stands(self) -> str:
        screen = self._screen(self._viewer())
        return screen.sheet.title if screen.sheet else screen.status

    def _typed(self, text: str) -> None:
        """Ready is no spoken command, so here it is taken by its button's name."""
        ready = [each for each in self._screen(self._viewer()).buttons if each.id == "ready"]
        if ready and text.strip().casefold() == ready[0].label.casefold():
            self._touched(ready[0].steps)
        else:
            self._take(self._read(text, self._context), self._context)

    def _pressed(self, key: int | str) -> None:
        state = self._table.console.state
        in_menus, before = state.phase in n.MENUS, state.pending_of(self.side).entry[:]
        press = Press(Key[key] if isinstance(key, str) else key)
        self._take(pressed(as_request(press)), self._context)
        entry = state.pending_of(self.side).entry
        if len(entry) == 1 and entry != before and not in_menus:
            self._say(f"{Square(min(entry[0], 26), 1).letter}.")

    def _steps_for(self, tap: dict[str, Any]) -> Iterable[Step]:
        viewer = self._viewer()
        if "square" in tap:
            return moments.tapped(viewer, tap["grid"], tap["square"])
        if "ship" in tap:
            return moments.dropped(viewer, tap["ship"], Square(tap["row"], tap["column"]))
        chosen = (each.steps for each in self._screen(viewer).buttons if each.id == tap["choice"])
        return next(chosen, [line("phone_bad_tap")])

    def _touched(self, steps: Iterable[Step]) -> None:
        self._touching, self._refused = True, False
        try:
            self._follow_steps(steps)
        finally:
            self._touching = False

    def _follow_steps(self, steps: Iterable[Step]) -> None:
        """A refusal stops the rest."""
        for step in steps:
            if self._refused:
                return
            if isinstance(step, str):
                self._say(step)
            elif callable(step):
                self._follow_steps(step() or ())
            elif step == Request(Do.CLEAR):  # It brings no news, so nobody need be told.
                self._table.console.take_from(self.side, Request(Do.CLEAR))
            else:
                self._take(pressed(step), self._context)

    def _do(self, meaning: Meaning) -> bool:
        table, meant = self._table, self._table.meant(meaning, self.side)
        with table.history.watching(self.side):
            if isinstance(meant, Control):
                self._say(*self._control(meant))
                return True
            # What is touched makes no sound of keys.
            plain = self._touching and meant.do is not Do.KEY
            inputs = [meant] if plain else inputs_for(meant, self._context.prompt)
            self._refused = not table.take_from(self.side, *inputs)
            return not self._refused

    def _say(self, *texts: str) -> None:
        self.messages.tell(*texts)

    def _ask(self, question: Question, *, again: bool) -> None:
        sheet = questions.sheet(self._viewer(), question)
        self._say(Unshown(sheet.title) if sheet else question.wording)

    def _control(self, control: Control) -> list[str]:
        table, style, messages = self._table, self.style, self.messages
        match control.action:
            case Action.HELP if control.name:
                return list(help_.on_topic(control.name, table.preferences.settings.keys))
            case Action.HELP:
                return [line("phone_help"), *help_.for_prompt(style.prompt)]
            case Action.REPEAT:
                latest = [*(each.text for each in list(messages.news)[-1:]), messages.said[1]]
                return list(filter(None, latest)) or [line("nothing_to_repeat")]
            case Action.LANGUAGE if not control.number:
                self.language = named(control.name or "")
                self._viewer()  # Its messages are now cleared, and not after this reply.
                with speaking(self.language):
                    return [line("phone_language_chosen")]
            case Action.MORE:
                return [line("no_more")]
            case action if action in ASKED_OF_THE_TABLE:
                return words(table.answer(control, style))
            case Action.FRIEND if control.name == "tell":
                asked = table.friends.message(
                    str(control.value or ""), self.conversation, self._say
                )
                if isinstance(asked, str):
                    return [asked]
                self.conversation.open(asked)
                return []
            case Action.SETTINGS:
                return words(table.preferences.obey(control))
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
                number = messages.next_number
                reply = self._in_the_room(control, self.side)
                return reply if messages.next_number == number else []
        return words(phrase(n.Note(n.Refusal.AT_THE_TABLE), style))

    def name(self, name: str) -> list[str]:
        style = self.style
        taken = (style.side(side) for side in self._table.seats if side != self.side)
        if name.casefold() in map(str.casefold, taken):
            return [line("phone_name_taken")]
        return self._in_the_room(replace(Control(Action.NAME, name), number=self.side), self.side)
