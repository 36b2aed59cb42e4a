"""Decide when a lone player who keeps being ignored should be told so."""

from voicebattle.console.announcements import MENUS, Phase
from voicebattle.understanding.context import Context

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

    def is_due(self, context: Context) -> bool:
        """Count one more utterance that was ignored."""
        prompt = context.prompt
        alone = prompt.solo or (prompt.phase in MENUS and not prompt.companion)
        if not alone or prompt.phase is Phase.OVER or context.not_listening or context.needs_wake:
            self._ignored_at = None
            return False
        earlier, self._ignored_at = self._ignored_at, self._clock
        if earlier is None or self._clock - earlier > _RUNNING or self._clock < self._rests_until:
            return False
        self._ignored_at, self._rests_until = None, self._clock + self._rest
        self._rest *= 2
        return True
