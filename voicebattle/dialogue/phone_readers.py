"""Notice words that may be a phone's screen reader, talking into the microphone."""

from collections.abc import Set

from voicebattle.console import private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.state import State
from voicebattle.dialogue.questions import is_key
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Meaning, is_call
from voicebattle.understanding.stakes import Stakes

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

    def suspects(self, asked: Meaning, context: Context, state: State, phones: Set[int]) -> bool:
        if not isinstance(asked, Request) or state.phase in MENUS or not _matters(asked, context):
            return False
        called = private_seats.called_on(state)
        answers = called and not is_call(asked)
        side = called if answers else asked.side if asked.side in state.humans else state.active
        sides = {side} if answers or state.rules.sides == 2 else {state.active}
        # "B3, miss" is how a reader names a square.
        like_a_label = phones and asked.squares and asked.result
        return bool(phones & sides or self._suspect_for or like_a_label)


def _matters(asked: Request, context: Context) -> bool:
    stakes, prompt = context.stakes(asked), context.prompt
    if asked.do in (Do.YES, Do.NO):
        return bool(prompt.waiting) and not context.question
    if asked.do is Do.KEY and prompt.ask:  # "Enter" says yes to a question.
        return True
    if is_key(asked, Key.FIRE) and prompt.phase is Phase.AIM:
        loaded = prompt.rules.volley and prompt.squares_left < (prompt.shots_left or 1)
        return bool(prompt.entered or prompt.hinted or loaded)
    if asked.do in _SAFE or (is_call(asked) and not asked.then):
        return False
    changes = stakes > Stakes.TELLS and prompt.phase in (*PROGRAMMING, Phase.OVER)
    return changes or stakes is Stakes.COSTS
