"""Ask before acting on words that may be a phone's screen reader, talking into the microphone."""

from collections.abc import Set
from dataclasses import replace

from voicebattle.console import private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.state import State
from voicebattle.dialogue import questions
from voicebattle.dialogue.interpreter import Option, Outcome
from voicebattle.languages.language import line
from voicebattle.replies.style import Style
from voicebattle.understanding.context import Context, Stakes
from voicebattle.understanding.meanings import is_call

# Seconds for which anything heard is suspect: after focus moves on a page, and after a tap.
_AFTER_FOCUS_MOVES, _AFTER_A_TAP = 6.0, 2.0
# These do no harm, or have a question of their own.
_SAFE = (Do.YES, Do.NO, Do.CANCEL, Do.HOLD, Do.QUIT, Do.NEW_GAME, Do.GIVE_UP)


class PhoneReaderGuard:
    def __init__(self) -> None:
        self._suspect_for = 0.0

    def focus_moved(self) -> None:
        self._suspect_for = _AFTER_FOCUS_MOVES

    def tapped(self) -> None:
        self._suspect_for = _AFTER_A_TAP

    def tick(self, seconds: float) -> None:
        self._suspect_for = max(0.0, self._suspect_for - seconds)

    def check(
        self, outcome: Outcome, words: Option, context: Context, state: State, style: Style,
        phones: Set[int],
    ) -> Option | Outcome:  # fmt: skip
        """Return the outcome, or else a question to ask first, which only "yes" confirms."""
        asked = next((each for each in outcome.meanings if isinstance(each, Request)), None)
        if not asked or outcome.confirmed or state.phase in MENUS:
            return outcome
        if _is_fire(asked) and state.phase is Phase.AIM and not _has_an_aim(state):
            pending = state.pending_of(asked.side or state.active)
            tapped = pending.aim or pending.chosen or pending.hint
            return Outcome(reply=line("tapped_aim")) if tapped else outcome
        called = private_seats.called_on(state)
        answers = called and not is_call(asked)
        side = called if answers else asked.side if asked.side in state.humans else state.active
        sides = {side} if answers or state.rules.sides == 2 else {state.active}
        # "B3, miss" is how a reader names a square.
        like_a_label = phones and asked.squares and asked.result
        if not (phones & sides or self._suspect_for or like_a_label) or not _matters(
            asked, context
        ):
            return outcome
        return replace(
            words, meaning=asked, question=_question(asked, words, state, style), strict=True,
            declined=line("not_done"),
        )  # fmt: skip


def _is_fire(asked: Request) -> bool:
    return asked.do is Do.KEY and asked.then is Key.FIRE


def _has_an_aim(state: State) -> bool:
    return bool(
        state.pending.aim
        or state.pending.chosen
        or state.pending.hint
        or state.pending.lapsed
        or state.pending.ask
    )


def _matters(asked: Request, context: Context) -> bool:
    stakes, prompt = context.stakes(asked), context.prompt
    if stakes is Stakes.SHOT:
        return asked.do is not Do.YES or not prompt.ask
    if asked.do is Do.KEY and prompt.ask:  # "Enter" says yes to a question.
        return True
    only_aims = is_call(asked) and not asked.then
    changes = stakes is Stakes.CHANGE and asked.do not in _SAFE and not only_aims
    return changes and prompt.phase in (*PROGRAMMING, Phase.OVER)


def _question(asked: Request, words: Option, state: State, style: Style) -> str:
    if state.phase is Phase.AIM and asked.then is Key.FIRE and not asked.result:
        aim = state.pending.aim or state.pending.hint
        named = asked.squares or ((aim.square,) if aim else ())
        if squares := tuple(dict.fromkeys((*state.pending.chosen, *named))):
            return line("fire_by_voice", squares=style.squares(squares))
    said = Option(words.words, Request(Do.NO))  # So that it is quoted, and not taken for a call.
    return line("sure_by_voice") if state.secret else questions.question([said])
