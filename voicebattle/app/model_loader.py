"""Get the recogniser ready, in the background while play begins."""

import threading
import time
from collections.abc import Callable
from pathlib import Path

from voicebattle.errors import CannotRun, ModelError
from voicebattle.hearing.capture import AudioCapture
from voicebattle.languages.language import current, line, speaking
from voicebattle.recognizers.by_language import ByLanguage
from voicebattle.recognizers.capabilities import hears_the_language
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import Recognizer

_FIRST_RETRY = 60.0  # Seconds.


class ModelLoader:
    """`tell` may be called from any thread."""

    def __init__(
        self, models: Models, wanted: str, path: Path | None, tell: Callable[[str], None]
    ) -> None:
        self.recognizer: ByLanguage | None = None
        self._models, self._wanted, self._path, self._tell = models, wanted, path, tell
        self._thread: threading.Thread | None = None

    @property
    def started(self) -> bool:
        return self._thread is not None

    def load(self) -> Recognizer:
        if not self.recognizer:
            self.recognizer = ByLanguage(self._models.choose(self._wanted, self._path))
        return self.recognizer

    def add_language(self, done: Callable[[], None], *, meanwhile: bool) -> None:
        """Get a model for the language in play, which the first model cannot hear.

        `meanwhile` lets play go on. `done` is called whether or not it has worked.
        """
        language, recognizer = current(), self.recognizer
        assert recognizer

        def run() -> None:
            with speaking(language):
                try:
                    recognizer.add(self._models.choose(self._wanted))
                    hears = hears_the_language(recognizer)
                    self._tell(line("ready_to_hear") if hears else line("model_unfit"))
                except ModelError as error:
                    self._tell(f"{error} {line('by_keyboard')}")
                finally:
                    done()

        if meanwhile:
            self._thread = threading.Thread(target=run, daemon=True)
            self._thread.start()
        else:
            run()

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
