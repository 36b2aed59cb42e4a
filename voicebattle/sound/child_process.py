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


class Child:
    def __init__(self, script: Path, title: str) -> None:
        """`title` names it in an error."""
        self._title = title
        self._replies: queue.Queue[dict[str, Any]] = queue.Queue()
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(script)],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
            errors="replace",
        )  # fmt: skip
        self.pid = self._process.pid
        threading.Thread(target=self._relay, daemon=True).start()

    def _relay(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                with contextlib.suppress(ValueError, TypeError):  # Something else has printed.
                    self._replies.put(dict(json.loads(line)))
        self._replies.put({"error": f"{self._title} stopped"})

    def send(self, request: dict[str, object]) -> None:
        """Raises OSError or ValueError if it has gone."""
        print(json.dumps(request), file=self._process.stdin, flush=True)

    def reply(self, seconds: float) -> dict[str, Any]:
        try:
            reply = self._replies.get(timeout=seconds)
        except queue.Empty:
            reply = {"error": f"{self._title} does not answer"}
        if "error" in reply:
            raise DeviceError(reply["error"])
        return reply

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
