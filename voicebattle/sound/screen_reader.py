"""Hand text to the player's own screen reader, through Prism or Speech Dispatcher."""

import queue
import shutil
import subprocess
import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from voicebattle.errors import DeviceError
from voicebattle.languages.language import ENGLISH, Language, current, line, speaking
from voicebattle.languages.system import language_code
from voicebattle.sound.child_process import Child
from voicebattle.sound.voices.system_voice import speakable

_TO_START, _TO_ANSWER = 10.0, 4.0  # Seconds.


def _longest(text: str) -> float:
    """Seconds in which the slowest reader would have finished."""
    return 8 + len(text) / 5


class ScreenReader:
    """Speaks one text at a time, in order. `failed` is given each text that it could not speak.

    Speech Dispatcher is only a voice. If that is what speaks, it says so once, and `show` is given
    the same words for a player who reads braille.
    """

    def __init__(self, failed: Callable[[str], None], show: Callable[[str], None]) -> None:
        self._failed, self._show = failed, show
        self._owned_up = False
        self._texts: queue.Queue[tuple[str, Language]] = queue.Queue()
        self._child: subprocess.Popen[bytes] | None = None
        self._prism: Child | None = None
        self._dispatcher = shutil.which("spd-say")
        self.working = bool(find_spec("prism") or self._dispatcher)
        threading.Thread(target=self._run, daemon=True).start()

    @property
    def busy(self) -> bool:
        return bool(self._texts.unfinished_tasks)

    def say(self, text: str) -> None:
        self._texts.put((text, current()))

    def _run(self) -> None:
        self._start_prism()
        while True:
            text, language = self._texts.get()
            with speaking(language):
                self.working = self.working and self._speak(speakable(text)) and self.working
            if not self.working:
                self._failed(text)
            elif self._child and not self._owned_up:
                self._owned_up = True
                self._show(line("reader_is_a_voice"))
                self.say(line("reader_is_a_voice"))
            self._texts.task_done()

    def _start_prism(self) -> None:
        try:
            if find_spec("prism"):
                self._prism = Child(
                    Path(__file__).with_name("screen_reader_child.py"), "screen_reader"
                )
                self._prism.reply(_TO_START)
        except (DeviceError, OSError):
            self._stop_prism()
        if not self.working:  # It was closed meanwhile.
            self._stop_prism()

    def _speak(self, text: str) -> bool:
        if not text:
            return True
        try:
            if prism := self._prism:
                prism.send({"text": text, "seconds": _longest(text)})
                while prism.reply(_TO_ANSWER)["speaking"]:
                    pass
                return True
            if not self._dispatcher:
                return False
            quiet = subprocess.DEVNULL
            options = ["--wait", "--priority", "message"]
            if current().code != (language_code() or ENGLISH.name):  # Or it would undo an accent.
                options += ["--language", current().code]
            command = [self._dispatcher, *options, "--", text]
            self._child = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet)
            return self._child.wait(_TO_START + _longest(text)) == 0
        except (DeviceError, OSError, ValueError, subprocess.TimeoutExpired):
            self.close()
            return False

    def _stop_prism(self) -> None:
        prism, self._prism = self._prism, None
        if prism:
            prism.stop()

    def close(self) -> None:
        self.working = False
        self._stop_prism()
        if self._child:
            self._child.kill()
            self._child.wait()
