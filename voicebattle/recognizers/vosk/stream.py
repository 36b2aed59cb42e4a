"""One of Vosk's recognisers, fed an utterance while it is still being said."""

import json
from typing import Any

import numpy as np

from voicebattle.recognizers.recognizer import Audio

_PEAK, _FULL_SCALE = 16000, 32767
_OPENING_PEAK = 6000  # The start of an utterance is seldom its loudest part.

Alternatives = list[dict[str, Any]]


class Stream:
    def __init__(self, recognizer: Any) -> None:
        self._recognizer = recognizer
        self._fed: Audio = np.zeros(0, dtype=np.float32)
        self._gain = 1.0
        self._result: Alternatives | None = []  # None while it is open.

    def follow(self, audio: Audio) -> None:
        """`audio` is all of the utterance so far. Only what is new is decoded."""
        self._feed(audio, _OPENING_PEAK)

    def read(self, audio: Audio) -> Alternatives:
        if self._result is None or not np.array_equal(audio, self._fed):
            self._feed(audio, _PEAK)
        return self._finish()

    def _feed(self, audio: Audio, level: float) -> None:
        peak, done = max(float(np.abs(audio).max(initial=0)), 1e-6), len(self._fed)
        goes_on = self._result is None and np.array_equal(audio[:done], self._fed)
        if not goes_on or peak * self._gain > _FULL_SCALE:
            self._finish()
            self._gain, self._result, done = level / peak, None, 0
        # Vosk's own sign that speech has ended is passed over: the listener decides that.
        self._recognizer.AcceptWaveform((audio[done:] * self._gain).astype(np.int16).tobytes())
        self._fed = audio

    def _finish(self) -> Alternatives:
        if self._result is None:
            self._result = json.loads(self._recognizer.FinalResult()).get("alternatives", [])
        return self._result
