"""Decide when a cue may stand in for the prompt, and when the prompt must come back."""

from voicebattle.console import announcements as n
from voicebattle.console.state import State

_SPOKEN_TURNS = 2  # After the opening prompt of a sitting's first game.
_WAIT, _WAIT_AT_A_TABLE = 20.0, 45.0  # Seconds of silence after a cue. Pegs take time.


def _moves_on(news: n.Announcement) -> bool:
    return isinstance(news, n.Fired) or (isinstance(news, n.Note) and news.kind is n.Notice.LOADED)


class PromptTiming:
    def __init__(self) -> None:
        self._to_speak = _SPOKEN_TURNS
        self._silence: float | None = None  # Since a cue that has had no answer.

    def is_brisk(self, news: n.News) -> bool:
        """Take note of this reply, which is about to be given."""
        if n.refused(news):
            self.stumbled()
        # At a physical board, a call that is made brings nothing but the prompt for its answer.
        calls = any(isinstance(e, n.Keyed) for e in news) and any(
            isinstance(e, n.Prompt) and e.call for e in news
        )
        shoots = any(isinstance(each, n.Fired) for each in news)
        brisk = not self._to_speak and (calls or any(map(_moves_on, news)))
        if shoots and self._to_speak:
            self._to_speak -= 1
        if news and not all(isinstance(each, n.Keyed) for each in news):
            self._silence = 0.0 if brisk and isinstance(news[-1], n.Prompt) else None
        return brisk

    def stumbled(self) -> None:
        self._to_speak = max(1, self._to_speak)

    @property
    def cued(self) -> bool:
        return self._silence is not None

    def has_waited(self, seconds: float, state: State, *, quiet: bool) -> bool:
        if self._silence is None or state.phase not in (n.Phase.AIM, n.Phase.ANSWER):
            return False
        self._silence = self._silence + seconds if quiet else 0.0
        return self._silence >= (_WAIT_AT_A_TABLE if state.companion else _WAIT)
