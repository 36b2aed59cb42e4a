"""The log: one JSON object a line, flushed as it happens."""

import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path

from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line

Event = dict[str, object]
_MOST_HELD = 10_000_000  # Bytes, while the disk will not take them.


class EventLog:
    def __init__(self, path: Path | None, tell: Callable[[str], None]) -> None:
        self._start = time.monotonic()
        self._tell = tell
        self._unwritten = bytearray()
        self._failing = False
        try:
            self._file = path.open("wb", buffering=0) if path else None
        except OSError as error:
            raise BadInput(line("log_unwritable", path=path, why=reason(error))) from error

    def write(self, event: Event) -> None:
        if self._file and len(self._unwritten) < _MOST_HELD:
            stamped = event | {"t": round(time.monotonic() - self._start, 3)}
            self._unwritten += f"{json.dumps(stamped)}\n".encode()
        self.retry()

    def retry(self) -> None:
        """Write what is held back. A line that was cut short goes on from where it stopped."""
        try:
            while self._file and self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError as error:
            if not self._failing:
                self._failing = True
                self._tell(line("log_failed", why=reason(error)))
        else:
            if self._failing:
                self._failing = False
                self._tell(line("log_back"))

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with contextlib.suppress(OSError), file:
                file.write(self._unwritten)
