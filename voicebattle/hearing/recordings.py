"""Read a recording as if it were the microphone."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicebattle.errors import BadInput, reason
from voicebattle.hearing.recognizer import RATE, Audio

LOWEST_RATE, HIGHEST_RATE = 8000, 192000
LONGEST_HOURS = 4


class ToMono:
    """Blocks of any rate and channel count, as one 16 kHz stream."""

    def __init__(self, rate: float) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ") if rate != RATE else None

    def __call__(self, block: Audio, *, last: bool = False) -> Audio:
        channels = block.reshape(len(block), -1).T if len(block) else block.reshape(1, 0)
        mono = np.asarray(sum(channels) / len(channels), dtype=np.float32)
        if not np.abs(mono).max(initial=0) <= 4:  # A float file can hold anything.
            mono = np.clip(np.nan_to_num(mono), -4, 4)
        return np.asarray(self._resampler.resample_chunk(mono, last)) if self._resampler else mono


def check(path: Path) -> None:
    advice = "Give a WAV or FLAC file."
    if not path.is_file():
        raise BadInput(f"There is no recording called {path}. {advice}")
    try:
        info = soundfile.info(path)
    except (OSError, RuntimeError) as error:
        raise BadInput(f"{path} is not a recording that I can read. {advice}") from error
    if not LOWEST_RATE <= info.samplerate <= HIGHEST_RATE:
        raise BadInput(f"{path} is sampled at {info.samplerate} hertz. Use 8 to 192 kilohertz.")
    if info.duration > LONGEST_HOURS * 3600:
        raise BadInput(f"{path} is longer than the limit of {LONGEST_HOURS} hours. Split it.")


def blocks(path: Path) -> Iterator[Audio]:
    check(path)
    try:
        with soundfile.SoundFile(path) as file:
            to_mono = ToMono(file.samplerate)
            while len(block := file.read(file.samplerate // 10, dtype="float32")):
                yield to_mono(block)
            yield to_mono(np.zeros(0, dtype=np.float32), last=True)
    except (OSError, RuntimeError) as error:
        raise BadInput(f"{path} is damaged: {reason(error)}. Record it again.") from error
