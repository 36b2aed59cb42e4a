"""A helper process that takes and gives one JSON object a line, and is never waited on for ever."""

import contextlib
import json
import queue
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

from voicebattle.errors import DeviceError
from voicebattle.languages.language import line


class Child:
    def __init__(self, script: Path, program: str, *arguments: str) -> None:
        """`program` chooses the words for it in an error. See `child_stopped` in devices.ftl."""
        self._program = program
        self._replies: queue.Queue[dict[str, Any] | None] = queue.Queue()  # None: it has ended.
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(script), *arguments],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
            errors="replace",
        )  # fmt: skip
        self.pid = self._process.pid
        threading.Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for text in lines:
                with contextlib.suppress(ValueError, TypeError):  # Something else has printed.
                    self._replies.put(dict(json.loads(text)))
        self._replies.put(None)

    def send(self, request: dict[str, object]) -> None:
        """Raises OSError or ValueError if it has gone."""
        print(json.dumps(request), file=self._process.stdin, flush=True)

    def reply(self, seconds: float) -> dict[str, Any]:
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            raise DeviceError(line("child_does_not_answer", program=self._program)) from None
        if reply is None:
            raise DeviceError(line("child_stopped", program=self._program))
        if "error" in reply:
            raise DeviceError(reply["error"])
        return reply

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
