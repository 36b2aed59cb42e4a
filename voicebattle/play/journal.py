"""The log: one JSON object a line, flushed as it happens."""

import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

from voicebattle.errors import BadInput, reason
from voicebattle.language import messages

Event = dict[str, object]


class Journal:
    def __init__(self, path: Path | None, tell: Callable[[str], None]) -> None:
        self._start = time.monotonic()
        self._tell = tell
        self._file: TextIO | None = None
        try:
            self._file = path.open("w", encoding="utf-8", buffering=1) if path else None
        except OSError as error:
            raise BadInput(
                f"I cannot write the log to {path}: {reason(error)}. Choose another file."
            ) from error

    def write(self, event: Event) -> None:
        if self._file:
            try:
                print(
                    json.dumps(event | {"t": round(time.monotonic() - self._start, 3)}),
                    file=self._file,
                )
            except OSError as error:
                self.close()
                self._tell(messages.LOG_FAILED.format(why=reason(error)))

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with contextlib.suppress(OSError):
                file.close()
