"""Recover a voice that speaks over the game.

AEC3 is made for telephone calls. When the echo is as loud as the player it mutes both, and the
first letter of a call is lost. So beside it we subtract the echo with a linear filter, which
leaves a voice untouched, and use that result whenever it plainly holds more than leftover echo.
"""

from collections import deque

import numpy as np

from voicebattle.recognizers.recognizer import Audio

STEP = 160  # Samples: 10 ms.
SPAN = 45  # Steps of played sound that can still be arriving.

_DOUBT = 0.05  # The first uncertainty about each part of the echo's path.
_STEADINESS = 0.9995
_ABOVE_LEFTOVER = 5.0  # How many times the usual leftover a voice must be, in power.
_ABOVE_DOUBT = 0.5
_HANGOVER, _PROOF = 25, 10  # Steps.


class DoubleTalk:
    """A partitioned frequency-domain Kalman filter, and a test of what it leaves."""

    def __init__(self) -> None:
        self._played = np.zeros((SPAN, STEP + 1), dtype=np.complex128)
        self._path = np.zeros_like(self._played)
        self._doubt = np.full(self._played.shape, _DOUBT)
        self._noise = np.zeros(STEP + 1)
        self._last: Audio = np.zeros(STEP, dtype=np.float32)
        self._powers: deque[float] = deque([0.0], maxlen=SPAN)
        self._leftovers: deque[float] = deque([1.0] * 30, maxlen=300)
        self._left = self._heard = 0.0
        self._voice_for = self._halved = 0

    @property
    def found_echo(self) -> bool:
        """With headphones there is none, and subtracting takes nothing away."""
        return self._halved >= _PROOF

    def voice(self, heard: Audio, played: Audio) -> Audio | None:
        """What was heard less the echo, or None if there is no voice in it to be seen."""
        rest, doubt = self._subtract(heard, played)
        self._powers.append(float(played @ played))
        power, loudest = float(rest @ rest), max(self._powers) + 1e-9
        self._left = 0.8 * self._left + power
        self._heard = 0.8 * self._heard + float(heard @ heard)
        self._halved += self._left < self._heard / 2
        astray = self._left > 1.5 * self._heard + 1e-6  # Subtracting made it worse.
        if astray:  # The path has changed.
            self._doubt = np.maximum(self._doubt, _DOUBT / 10)
        usual = sorted(self._leftovers)[len(self._leftovers) * 85 // 100]
        if loudest > 0.05:
            self._leftovers.append(power / loudest)
        expected = _ABOVE_LEFTOVER * max(usual, 1e-4) * loudest + _ABOVE_DOUBT * doubt
        self._voice_for = _HANGOVER if power > expected else self._voice_for - 1
        self._voice_for *= not astray
        return rest if self._voice_for > 0 else None

    def _subtract(self, heard: Audio, played: Audio) -> tuple[Audio, float]:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played
        rest = heard - np.fft.irfft((self._played * self._path).sum(axis=0))[STEP:]
        error = np.fft.rfft(np.concatenate([np.zeros(STEP), rest]))
        power = np.abs(self._played) ** 2
        doubt = (self._doubt * power).sum(axis=0)
        self._noise = 0.7 * self._noise + 0.3 * np.abs(error) ** 2
        gain = self._doubt / (doubt + 2 * self._noise + 1e-6)
        change = np.fft.irfft(gain * self._played.conj() * error)
        self._path += np.fft.rfft(change[:, :STEP], 2 * STEP)
        drift = (1 - _STEADINESS) * (np.abs(self._path) ** 2 + 1e-4)
        self._doubt = _STEADINESS * (1 - 0.5 * gain * power) * self._doubt + drift
        return rest.astype(np.float32), float(doubt.mean()) / 2
