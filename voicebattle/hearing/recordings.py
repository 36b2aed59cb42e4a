"""Read a recording as if it were the microphone."""

import mmap
import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from voicebattle import resampling
from voicebattle.disk import checked_file
from voicebattle.errors import BadInput, reason
from voicebattle.hearing.wiring_faults import Offset, Polarity
from voicebattle.languages.language import line
from voicebattle.recognizers.recognizer import RATE, Audio

LOWEST_RATE, HIGHEST_RATE = 8000, 192000
LONGEST_HOURS = 4
_LONGEST_HEADER = 65_536  # Bytes.
_LENGTH_UNKNOWN = 1 << 60  # Frames. A stream that does not know its length claims more.


class ToMono:
    """Blocks of any rate and channel count, as one 16 kHz stream.

    The game's own sound is `faultless`: the echo canceller needs it just as it was played.
    """

    def __init__(self, rate: float, *, faultless: bool = False) -> None:
        self._resampler = resampling.stream(rate, RATE, 1)
        self._faultless, self._offset, self._polarity = faultless, Offset(rate), Polarity()

    def __call__(self, block: Audio, *, last: bool = False) -> Audio:
        channels = block.reshape(len(block), -1).T if len(block) else block.reshape(1, 0)
        if not np.abs(channels).max(initial=0) <= 4:  # A float file can hold anything.
            channels = np.clip(np.nan_to_num(channels), -4, 4)
        channels = np.asarray(channels, dtype=np.float32, order="C")
        if self._faultless or not len(block):
            mono = np.asarray(channels.mean(axis=0))
        else:
            mono = self._polarity.mix(self._offset.remove(channels))
        return np.asarray(self._resampler.resample_chunk(mono, last)) if self._resampler else mono


class _Recording(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """We only read on. The library would seek after each read, which a stream cannot do."""
        return False


def _with_its_length(file: BinaryIO) -> BinaryIO | mmap.mmap:
    """A recorder that was cut off leaves a WAV whose header still says that it is empty."""
    head, size = file.read(_LONGEST_HEADER), os.fstat(file.fileno()).st_size
    at = 12
    while head.startswith(b"RIFF") and at + 8 <= len(head):
        name, length = struct.unpack_from("<4sI", head, at)
        if name == b"data" and not length and at + 8 < size < 1 << 32:
            mended = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
            struct.pack_into("<I", mended, 4, size - 8)
            struct.pack_into("<I", mended, at + 4, size - at - 8)
            return mended
        at += 8 + length + length % 2
    return file


def _too_long(path: Path) -> BadInput:
    return BadInput(line("recording_too_long", path=path, hours=LONGEST_HOURS))


@contextmanager
def _opened(path: Path) -> Iterator[_Recording]:
    if not os.path.isfile(path):
        raise BadInput(line("recording_missing", path=path))
    with checked_file(path, line("recording_unreadable", path=path)) as file:
        source = _with_its_length(file)
        # By descriptor, so that it is judged by what is in it, and its name is never encoded.
        raw = source if isinstance(source, mmap.mmap) else file.fileno()
        os.lseek(file.fileno(), 0, os.SEEK_SET)
        with _Recording(raw, closefd=False) as sound:
            rate = sound.samplerate
            if not LOWEST_RATE <= rate <= HIGHEST_RATE:
                raise BadInput(line("recording_bad_rate", path=path, hertz=rate))
            if LONGEST_HOURS * 3600 * rate < sound.frames < _LENGTH_UNKNOWN:
                raise _too_long(path)
            yield sound


def check(path: Path) -> None:
    with _opened(path):
        pass


def blocks(path: Path) -> Iterator[Audio]:
    with _opened(path) as sound:
        to_mono = ToMono(sound.samplerate)
        try:
            for _ in range(LONGEST_HOURS * 36_000 + 2):
                if not len(block := sound.read(sound.samplerate // 10, dtype="float32")):
                    break
                yield to_mono(block)
            else:
                raise _too_long(path)
        except RuntimeError as error:
            raise BadInput(line("recording_damaged", path=path, why=reason(error))) from error
        yield to_mono(np.zeros(0, dtype=np.float32), last=True)
