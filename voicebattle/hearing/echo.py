"""Take the game's own sound out of what the microphone hears."""

from collections import deque
from typing import Any

import numpy as np

from voicebattle.hearing.double_talk import SPAN, STEP, DoubleTalk
from voicebattle.hearing.recognizer import RATE, Audio
from voicebattle.hearing.vad import SILENCE, level

_LONGEST_WAIT = RATE // 4  # For the played sound that belongs with what was heard.
_SLACK = RATE // 25
_RETRY_AFTER = 18_000  # Steps: three minutes.


def canceller() -> Any:
    """WebRTC's AEC3, or None where it cannot be installed."""
    try:
        from pywebrtc_audio import EchoCanceller
    except (ImportError, OSError):
        return None
    return EchoCanceller(RATE)


class EchoRemover:
    """Pairs each 10 ms heard with 10 ms played.

    The canceller finds the delay between the two by itself, provided that it stays steady and
    that the played sound comes first. So the streams are paired by counting samples, and are
    shifted only when they have drifted apart. With no canceller, the microphone is deaf instead.
    """

    def __init__(self, aec: Any) -> None:
        self._aec = aec
        self._heard: Audio = np.zeros(0, dtype=np.float32)
        self._played: Audio = np.zeros(0, dtype=np.float32)
        self._surplus: deque[int] = deque(maxlen=40)
        self._waits: deque[int] = deque([0], maxlen=20)  # How far behind what is played has been.
        self._ahead = 0  # Samples of `_heard` that were passed on without waiting.
        self._double_talk = DoubleTalk()
        self._since_sound = 2 * SPAN
        self._deaf_for = 0
        self.wary = False  # Be deaf while the game sounds, if it echoes at all, but keep learning.
        self.passed = True  # Whether the canceller left most of the last step as it was.

    @property
    def quiet_for(self) -> int:
        """Steps since the game last made a sound."""
        return self._since_sound

    def go_deaf(self) -> None:
        """The canceller is not coping with this room: do without it for a while."""
        self._deaf_for = _RETRY_AFTER

    def played(self, audio: Audio) -> None:
        self._played = np.concatenate([self._played, audio])[-30 * RATE :]

    def clean(self, audio: Audio, *, playing: bool) -> Audio:
        """`playing` says whether a loudspeaker stream is running, to be waited for."""
        self._heard = np.concatenate([self._heard, audio])
        owed = len(self._heard) - len(self._played)
        if owed > (_LONGEST_WAIT if playing else 0):
            self.played(np.zeros(owed, dtype=np.float32))
        size = min(len(self._heard), len(self._played)) // STEP * STEP
        heard, self._heard = self._heard[:size], self._heard[size:]
        played, self._played = self._played[:size], self._played[size:]
        self._keep_in_step()
        steps = [
            self._step(heard[at : at + STEP], played[at : at + STEP]) for at in range(0, size, STEP)
        ]
        clean = np.concatenate([heard[:0], *steps])[self._ahead :]
        self._ahead = max(0, self._ahead - size)
        if self._since_sound >= 2 * SPAN and np.abs(self._played).max(initial=0) <= SILENCE:
            # What is yet to be played cannot have been heard, so there is nothing to wait for.
            clean = np.concatenate([clean, self._heard[self._ahead :]])
            self._ahead = len(self._heard)
        return clean

    def _keep_in_step(self) -> None:
        surplus = self._surplus
        surplus.append(len(self._played) - len(self._heard))
        if len(surplus) != surplus.maxlen:
            return
        wait, before = max(0, -max(surplus)), min(self._waits)
        if min(surplus) > _SLACK:
            self._played = self._played[min(surplus) :]
            surplus.clear()
        elif wait > before + _SLACK:
            # The loudspeaker has skipped, and whoever talks over it would now be heard late.
            # A shift upsets the canceller, so it is made only here, where the skip already has.
            self.played(np.zeros(-max(list(surplus)[-10:]), dtype=np.float32))
            surplus.clear()
        self._waits.append(wait if surplus else 0)

    def _step(self, heard: Audio, played: Audio) -> Audio:
        self._since_sound = 0 if np.abs(played).max() > SILENCE else self._since_sound + 1
        self._deaf_for = max(0, self._deaf_for - 1)
        self.passed = True
        if self._since_sound > 2 * SPAN:
            return heard
        if self._aec and not self._deaf_for:
            clean: Audio = self._aec.process(np.clip(heard, -1, 1), played)
            voice = self._double_talk.voice(heard, played)
            if self.wary and self._double_talk.found_echo and self._since_sound <= SPAN:
                return np.zeros_like(heard)
            self.passed = voice is not None or level(clean) > level(heard) / 2
            return clean if voice is None else voice
        # If the canceller has given up, the likely cause is a loudspeaker with a long delay.
        return heard if self._since_sound > SPAN and not self._aec else np.zeros_like(heard)
