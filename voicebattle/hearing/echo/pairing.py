"""Keep the microphone's stream in step with the loudspeaker's, for the echo canceller."""

from collections import deque

import numpy as np

from voicebattle.hearing.echo.double_talk import STEP
from voicebattle.recognizers.recognizer import RATE, Audio

_LONGEST_WAIT = RATE // 4  # For the played sound that belongs with what was heard.
_SLACK = RATE // 25
_WATCHED, _LATEST = 40, 10  # Blocks: enough to tell a skip from jitter, and to measure it.


class Pairing:
    """The canceller finds the delay between the two by itself, provided that it stays steady and
    that the played sound comes first. So the streams are paired by counting samples, and are
    shifted only when they have drifted apart.
    """

    def __init__(self) -> None:
        self.heard: Audio = np.zeros(0, dtype=np.float32)  # What is yet to be paired.
        self.played: Audio = np.zeros(0, dtype=np.float32)
        self._surplus: deque[int] = deque(maxlen=_WATCHED)
        self._waits: deque[int] = deque([0], maxlen=20)  # How far behind what is played has been.

    def add_played(self, audio: Audio) -> None:
        self.played = np.concatenate([self.played, audio])[-30 * RATE :]

    def rejoin(self) -> Audio:
        """After a gap in the microphone's sound. Returns what was played that it never heard."""
        if len(self.played) <= _LONGEST_WAIT:
            return self.played[:0]
        missed, self.played = self.played, self.played[:0]
        self._surplus.clear()
        return missed

    def take(self, audio: Audio, *, playing: bool) -> tuple[Audio, Audio]:
        """Whole steps of what was heard, and as much of what was played."""
        self.heard = np.concatenate([self.heard, audio])
        owed = len(self.heard) - len(self.played)
        if owed > (_LONGEST_WAIT if playing else 0):
            self.add_played(np.zeros(owed, dtype=np.float32))
        size = min(len(self.heard), len(self.played)) // STEP * STEP
        heard, self.heard = self.heard[:size], self.heard[size:]
        played, self.played = self.played[:size], self.played[size:]
        self._keep_in_step()
        return heard, played

    def _keep_in_step(self) -> None:
        surplus = self._surplus
        surplus.append(len(self.played) - len(self.heard))
        if len(surplus) < _WATCHED:
            return
        wait, before = max(0, -max(surplus)), min(self._waits)
        if min(surplus) > _SLACK:
            self.played = self.played[min(surplus) :]
            surplus.clear()
        elif wait > before + _SLACK:
            # The loudspeaker has skipped, and whoever talks over it would now be heard late.
            # A shift upsets the canceller, so it is made only here, where the skip already has.
            self.add_played(np.zeros(-max(list(surplus)[-_LATEST:]), dtype=np.float32))
            surplus.clear()
        self._waits.append(wait if surplus else 0)
