"""Hand text to the player's own screen reader, through Prism or Speech Dispatcher."""

import contextlib
import queue
import shutil
import subprocess
import threading
from collections.abc import Callable
from typing import Any

from voicebattle.sound.voice import speakable


class ScreenReader:
    """Speaks one text at a time, in order. `failed` is given each text that it could not speak."""

    def __init__(self, failed: Callable[[str], None]) -> None:
        self._failed = failed
        self._texts: queue.Queue[str] = queue.Queue()
        self._child: subprocess.Popen[bytes] | None = None
        self._prism: Any = None
        self._dispatcher = shutil.which("spd-say")
        with contextlib.suppress(
            Exception
        ):  # Prism is optional, and each system fails its own way.
            import prism

            self._context = prism.Context()
            self._prism = self._context.create_best()
        self.working = bool(self._prism or self._dispatcher)
        threading.Thread(target=self._run, daemon=True).start()

    @property
    def busy(self) -> bool:
        if self._texts.unfinished_tasks:
            return True
        with contextlib.suppress(Exception):  # Most screen readers cannot tell.
            return bool(self._prism and self._prism.speaking)
        return False

    def say(self, text: str) -> None:
        self._texts.put(text)

    def _run(self) -> None:
        while True:
            text = self._texts.get()
            self.working = self.working and self._speak(text)
            if not self.working:
                self._failed(text)
            self._texts.task_done()

    def _speak(self, text: str) -> bool:
        try:
            if self._prism:
                self._prism.output(speakable(text))
                return True
            assert self._dispatcher
            quiet = subprocess.DEVNULL
            command = [self._dispatcher, "--wait", "--priority", "message", "--", speakable(text)]
            self._child = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
            return self._child.wait(60) == 0
        except Exception:
            self.close()
            return False

    def close(self) -> None:
        self.working = False
        if self._child:
            self._child.kill()
            self._child.wait()
