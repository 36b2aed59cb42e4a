"""Load the sentence encoder in the background, once a game has shown that it is no short script."""

import threading
from collections.abc import Callable

from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.understand import prepare

_AFTER = 0.3  # Seconds.


class EncoderLoader:
    def __init__(self, context: Callable[[], Context]) -> None:
        self._age = 0.0
        self._thread = threading.Thread(target=lambda: prepare(context()), daemon=True)

    def step(self, seconds: float) -> None:
        self._age += seconds
        if self._age > _AFTER and not self._thread.ident:
            self._thread.start()

    def close(self) -> None:
        """A native library that is still loading when Python exits can crash it."""
        if self._thread.ident:
            self._thread.join(2)
