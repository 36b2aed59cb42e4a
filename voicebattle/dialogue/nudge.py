"""Decide when a lone player who keeps being ignored should be told so."""

from voicebattle.console.announcements import MENUS, Phase
from voicebattle.dialogue.decision import Decision, Reason
from voicebattle.dialogue.evidence import Heard
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.tidying import spelt

_RUNNING = 30.0  # Seconds within which two utterances count as one attempt.
_FIRST_REST = 600.0  # Seconds before another nudge. It doubles, as the talk may not be for us.


class Nudge:
    def __init__(self) -> None:
        self._clock = self._rests_until = 0.0
        self._rest = _FIRST_REST
        self._ignored_at: float | None = None

    def tick(self, seconds: float) -> None:
        self._clock += seconds

    def answered(self) -> None:
        self._ignored_at = None

    def is_due(self, heard: Heard, context: Context) -> bool:
        """Whether these words are for the game even if nothing is made of them."""
        again = self._ignored_at is not None and self._clock - self._ignored_at <= _RUNNING
        return again and self._clock >= self._rests_until and _counts(heard, context)

    def follow(self, heard: Heard, decision: Decision, context: Context) -> None:
        if decision.reason is Reason.NOT_UNDERSTOOD and not heard.loose:
            self._rests_until, self._rest = self._clock + self._rest, self._rest * 2
        elif decision.reason is Reason.TALK and spelt(heard.text):
            self._ignored_at = self._clock if _counts(heard, context) else None


def _counts(heard: Heard, context: Context) -> bool:
    prompt = context.prompt
    alone = prompt.solo or (prompt.phase in MENUS and not prompt.companion)
    listening = not (prompt.phase is Phase.OVER or context.not_listening or context.needs_wake)
    return bool(alone and listening and spelt(heard.text) and not (heard.words or heard.for_game))
