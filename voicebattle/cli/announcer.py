"""Print and speak a few sentences, for commands that run no game."""

import argparse
import contextlib
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from voicebattle.app.presentation import levels
from voicebattle.app.runner import NONE, SPEAKER, open_output
from voicebattle.devices.streams import Loudspeaker
from voicebattle.disk import path_from
from voicebattle.errors import DeviceError, VoicebattleError
from voicebattle.languages.words import plain
from voicebattle.replies.cues import Cue, Say
from voicebattle.settings.settings import Settings
from voicebattle.sound.performer import Performer
from voicebattle.storage.files import Home
from voicebattle.storage.player_files.settings_file import SettingsFile


def output_named(text: str) -> str | Path:
    return text.lower() if text.lower() in (SPEAKER, NONE) else path_from(text)


class Announcer:
    """It always prints. It speaks where it can, and `failure` says why not."""

    def __init__(
        self, settings: Settings, output: str | Path = SPEAKER, stream: TextIO | None = None
    ) -> None:
        self.failure: DeviceError | None = None
        self.speaker: Loudspeaker | None = None
        self._settings, self._stream = settings, stream or sys.stdout
        self.output = open_output(output, Performer(lambda _: None))
        with contextlib.suppress(VoicebattleError):
            self.output.performer.models = Home.find().models
        self.output.performer.levels = levels(settings)
        self._unopened = output == SPEAKER

    def open(self) -> None:
        if self._unopened:
            self._unopened = False
            for name in dict.fromkeys((self._settings.speaker, "")):
                try:
                    self.speaker = Loudspeaker(name, self.output.performer.room.read)
                    self.output.audible = True
                    return
                except DeviceError as error:
                    self.failure = self.failure or error

    def say(self, text: str) -> None:
        print(text, file=self._stream, flush=True)
        if self._settings.screen_reader == "off":
            self.play(Say(text))

    def play(self, cue: Cue) -> None:
        self.open()
        self.output.play(cue)
        self.output.end_of_reply()

    def wait(self) -> None:
        while self.speaker and self.output.busy and not self.speaker.stalled:
            time.sleep(0.05)
        if self.speaker:
            time.sleep(0.25)

    def close(self) -> None:
        try:
            if not isinstance(sys.exception(), KeyboardInterrupt):
                self.wait()
        finally:
            if self.speaker and not self.speaker.stalled:
                self.speaker.close()
            self.output.close()


def announce_failure(message: str, arguments: Sequence[str]) -> None:
    """The command line may itself be wrong, so only the flags for sound are taken from it."""
    lenient = argparse.ArgumentParser(add_help=False)
    lenient.add_argument("--output", nargs="?")
    lenient.add_argument("--screen-reader", nargs="?", const="lines", default="off")
    asked = lenient.parse_known_args(arguments)[0]
    settings = Settings()
    output: str | Path = SPEAKER if asked.screen_reader == "off" else NONE
    with contextlib.suppress(VoicebattleError):
        settings = SettingsFile(Home.find().settings).load()[0]
    with contextlib.suppress(VoicebattleError):
        output = output_named(asked.output or SPEAKER) if output == SPEAKER else NONE
    # A sound file that is already there may be a whole game, or even the input.
    if isinstance(output, Path) and (output.suffix.lower() != ".wav" or _holds_sound(output)):
        output = NONE
    try:
        announcer = Announcer(settings, output, sys.stderr)
    except VoicebattleError:
        announcer = Announcer(settings, SPEAKER, sys.stderr)
    with contextlib.suppress(VoicebattleError, OSError), contextlib.closing(announcer):
        announcer.say(plain(message))


def _holds_sound(path: Path) -> bool:
    with contextlib.suppress(OSError):
        return path.stat().st_size > 100
    return False
