"""Where cues go: nowhere, into a file, or to a loudspeaker."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile

from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.replies.cues import Cue, Say
from voicebattle.sound.effects import RATE
from voicebattle.sound.mixer import Clip, Mixer
from voicebattle.sound.performer import Performer

_BLOCK = RATE // 100


class Output:
    """No sound, and no waiting for it."""

    audible = False

    def __init__(self, performer: Performer) -> None:
        self.performer = performer

    @property
    def busy(self) -> bool:
        return (self.audible and self.performer.room.busy) or self.performer.private.busy

    @property
    def live(self) -> bool:
        """Whether cues take time to play."""
        return False

    def play(self, cue: Cue) -> None:
        pass

    def end_of_reply(self) -> None:
        pass

    def cut(self, keep: Callable[[Cue], bool]) -> None:
        self.performer.room.cut(keep)
        self.performer.private.cut(keep)

    def close(self) -> None:
        self.performer.close()


class FileOutput(Output):
    """Every cue in full, mixed as for the room's loudspeaker, and so with no secrets."""

    audible = True

    def __init__(self, performer: Performer, path: Path) -> None:
        super().__init__(performer)
        self._path, self._mixer = path, Mixer()
        try:
            with path.open("wb"):  # For a plainer reason than libsndfile gives.
                name = str(path) if sys.platform == "win32" else os.fsencode(path)
                self._file = soundfile.SoundFile(name, "w", RATE, 2, "PCM_16", format="WAV")
        except (OSError, RuntimeError) as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> BadInput:
        return BadInput(line("sound_unwritten", path=self._path, why=reason(error)))

    def play(self, cue: Cue) -> None:
        if isinstance(cue, Say) and cue.private:
            return
        self._mixer.add(self.performer.render(Clip(cue)))

    def end_of_reply(self) -> None:
        blocks = []
        while self._mixer.busy:
            blocks.append(self._mixer.read(_BLOCK))
        try:
            if blocks:
                self._file.write(np.concatenate(blocks))
                self._file.flush()
        except (OSError, RuntimeError, AssertionError) as error:
            raise self._failure(error) from error

    def close(self) -> None:
        try:
            self.end_of_reply()
        finally:
            self._file.close()
            super().close()


class LiveOutput(Output):
    """Whoever owns the audio streams sets `audible`, and reads the performer's mixers."""

    @property
    def live(self) -> bool:
        return self.audible

    def play(self, cue: Cue) -> None:
        if self.audible or (isinstance(cue, Say) and cue.private):
            self.performer.play(cue)
