"""Take the game's own sound out of what the microphone hears."""

from typing import Any

import numpy as np

from voicebattle.hearing.echo.double_talk import SPAN, STEP, DoubleTalk
from voicebattle.hearing.echo.pairing import Pairing
from voicebattle.hearing.vad import SILENCE, level
from voicebattle.model_store import native_libraries
from voicebattle.recognizers.recognizer import RATE, Audio

_RETRY_AFTER = 18_000  # Steps: three minutes.


def canceller() -> Any:
    """WebRTC's AEC3, or None where it cannot run."""
    if native_libraries.fault("echo"):
        return None
    try:
        from pywebrtc_audio import EchoCanceller
    except (ImportError, OSError):
        return None
    return EchoCanceller(RATE)


class EchoRemover:
    """Works on 10 ms at a time. With no canceller, it mutes the microphone instead."""

    def __init__(self, aec: Any) -> None:
        self._aec = aec
        self._streams = Pairing()
        self._ahead = 0  # Samples heard that were passed on without waiting to be paired.
        self._double_talk = DoubleTalk()
        self._since_sound = 2 * SPAN
        self._deaf_for = 0
        # If set, mute while the game sounds in a room that echoes. The canceller still learns.
        self.mutes_over_echo = False
        self.passed = True  # Whether the canceller left most of the last step as it was.

    @property
    def quiet_for(self) -> int:
        """Steps since the game last made a sound."""
        return self._since_sound

    def suspend_canceller(self) -> None:
        """The canceller is not coping with this room: do without it for a while."""
        self._deaf_for = _RETRY_AFTER

    def played(self, audio: Audio) -> None:
        self._streams.add_played(audio)

    def gap(self) -> None:
        """What was played meanwhile must not be cancelled from whoever speaks next."""
        missed = self._streams.rejoin()
        loud = np.flatnonzero(np.abs(missed) > SILENCE)
        since = len(missed) - int(loud[-1]) if len(loud) else self._since_sound * STEP + len(missed)
        self._since_sound = since // STEP

    def clean(self, audio: Audio, *, playing: bool) -> Audio:
        """`playing` says whether a loudspeaker stream is running, to be waited for."""
        streams = self._streams
        heard, played = streams.take(audio, playing=playing)
        starts = range(0, len(heard), STEP)
        steps = [self._step(heard[at : at + STEP], played[at : at + STEP]) for at in starts]
        clean = np.concatenate([heard[:0], *steps])[self._ahead :]
        self._ahead = max(0, self._ahead - len(heard))
        if self._since_sound >= 2 * SPAN and np.abs(streams.played).max(initial=0) <= SILENCE:
            # What is yet to be played cannot have been heard, so there is nothing to wait for.
            clean = np.concatenate([clean, streams.heard[self._ahead :]])
            self._ahead = len(streams.heard)
        return clean

    def _step(self, heard: Audio, played: Audio) -> Audio:
        self._since_sound = 0 if np.abs(played).max() > SILENCE else self._since_sound + 1
        self._deaf_for = max(0, self._deaf_for - 1)
        self.passed = True
        if self._since_sound > 2 * SPAN:
            return heard
        if self._aec and not self._deaf_for:
            clean: Audio = self._aec.process(np.clip(heard, -1, 1), played)
            voice = self._double_talk.voice(heard, played)
            if self.mutes_over_echo and self._double_talk.found_echo and self._since_sound <= SPAN:
                return np.zeros_like(heard)
            self.passed = voice is not None or level(clean) > level(heard) / 2
            return clean if voice is None else voice
        # If the canceller has given up, the likely cause is a loudspeaker with a long delay.
        return heard if self._since_sound > SPAN and not self._aec else np.zeros_like(heard)
