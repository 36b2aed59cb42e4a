"""What has been found out about this machine. It is only a cache: losing it costs a second."""

import contextlib
import json
import os
import sys
import threading
from pathlib import Path

from voicebattle.disk import checked_file
from voicebattle.errors import BadInput
from voicebattle.model_store import processor

_LARGEST = 100_000  # Bytes.


class MachineFacts:
    """Each fact is a number. It is recalled only in the circumstances in which it was noted."""

    def __init__(self) -> None:
        self._file: Path | None = None
        self._found: dict[str, object] = {}
        self._lock = threading.Lock()

    def keep_in(self, folder: Path) -> None:
        self._file, self._found = folder / ".machine.json", {}
        with contextlib.suppress(BadInput), checked_file(self._file, "") as file:
            self._found = dict(json.loads(file.read(_LARGEST)))

    def recall(self, name: str, circumstances: str = "") -> float | None:
        match self._found.get(name):
            case [then, float(value)] if then == _with_the_machine(circumstances):
                return value
        return None

    def note(self, name: str, value: float, circumstances: str = "") -> None:
        with self._lock, contextlib.suppress(OSError):
            self._found[name] = [_with_the_machine(circumstances), float(value)]
            if self._file:
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_text(json.dumps(self._found), encoding="utf-8")


def _with_the_machine(circumstances: str) -> str:
    """A Raspberry Pi's memory card, or a roaming profile, can be moved to another machine."""
    return f"{circumstances} {sys.version} {os.cpu_count()} {sorted(processor.features())}"


machine_facts = MachineFacts()
