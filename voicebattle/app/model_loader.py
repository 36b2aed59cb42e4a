"""Get the recogniser ready, in the background while play begins."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from voicebattle.errors import CannotRun, ModelError
from voicebattle.hearing.capture import AudioCapture
from voicebattle.languages.language import line
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import Recognizer

_FIRST_RETRY = 60.0  # Seconds.


class ModelLoader:
    """`tell` may be called from any thread."""

    def __init__(
        self, models: Models, wanted: str, path: Path | None, tell: Callable[[str], None]
    ) -> None:
        self.recognizer: Recognizer | None = None
        self._models, self._wanted, self._path, self._tell = models, wanted, path, tell
        self._thread: threading.Thread | None = None

    @property
    def started(self) -> bool:
        return self._thread is not None

    def load(self) -> Recognizer:
        self.recognizer = self.recognizer or self._models.choose(self._wanted, self._path)
        return self.recognizer

    def start(self, capture: AudioCapture, done: Callable[[], None], *, patiently: bool) -> None:
        """`done` is called whether or not it has worked. `patiently` is for a start at boot, when
        the network may be late, and nobody is there to start the game again."""

        def run() -> None:
            try:
                capture.use(self._load_patiently() if patiently else self.load())
            except ModelError as error:
                self._tell(f"{error} {line('by_keyboard')}")
            finally:
                done()

        self._thread = threading.Thread(target=run, daemon=True)
        self._thread.start()

    def _load_patiently(self) -> Recognizer:
        wait = _FIRST_RETRY
        while True:
            try:
                return self.load()
            except CannotRun:
                raise
            except ModelError as error:
                self._tell(f"{error} {line('will_try_again')}")
                if self._models.cancel.wait(max(wait, self._models.not_before - time.monotonic())):
                    raise
                wait *= 8

    def cancel(self) -> None:
        self._models.cancel.set()

    def close(self) -> None:
        self.cancel()
        if self._thread:
            self._thread.join(4)
