"""Load the sentence encoder in the background, once a game has shown that it is no short script."""

import threading

from voicebattle.languages.language import Language, speaking
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.understand import prepare

_AFTER = 0.3  # Seconds.


class EncoderLoader:
    def __init__(self) -> None:
        self._age = 0.0
        self._threads: dict[Language, threading.Thread] = {}

    def step(self, seconds: float, context: Context) -> None:
        self._age += seconds
        if self._age > _AFTER and context.language not in self._threads:
            thread = threading.Thread(target=_prepare, args=[context], daemon=True)
            self._threads[context.language] = thread
            thread.start()

    def close(self) -> None:
        """A native library that is still loading when Python exits can crash it."""
        for thread in self._threads.values():
            thread.join(2)


def _prepare(context: Context) -> None:
    with speaking(context.language):
        prepare(context)
