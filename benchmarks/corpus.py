"""The recordings of real people, and the rooms that they are put in."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicebattle.hearing import recordings
from voicebattle.hearing.recognizer import RATE, Audio

PLAIN = ("calls", "natural", "enter")


@dataclass(frozen=True)
class Recording:
    path: Path
    kind: str
    words: str
    square: str
    speaker: str

    @property
    def audio(self) -> Audio:
        return np.concatenate(list(recordings.blocks(self.path)))

    @property
    def seed(self) -> int:
        return zlib.crc32(f"{self.kind}/{self.path.name}".encode())

    @property
    def prompt(self) -> str:
        return "pattern" if self.kind == "enter" else "aim"

    @property
    def held_out(self) -> bool:
        """About half the speakers choose the thresholds. The others check them."""
        return bool(zlib.crc32(self.speaker.encode()) % 2)


def load(folder: Path) -> list[Recording]:
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        rows = csv.DictReader(index, delimiter="\t")
        return [
            Recording(folder / r["file"], r["kind"], r["words"], r["square"], r["speaker"])
            for r in rows
        ]


def with_noise(audio: Audio, noise: Audio, decibels: float, seed: int) -> Audio:
    """The level of the speech is taken over its 20 ms frames within 30 dB of the loudest."""
    start = np.random.default_rng(seed).integers(len(noise) - len(audio))
    noise = noise[start : start + len(audio)]
    powers = np.square(audio[: len(audio) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    speech = powers[powers > powers.max() / 1000].mean()
    gain = np.sqrt(speech / np.square(noise).mean() / 10 ** (decibels / 10))
    return (audio + noise * gain).astype(np.float32)


def room_response(seed: int, seconds: float = 0.5, direct_share: float = 0.5) -> Audio:
    """A direct path, and a diffuse tail that falls by 60 dB in so many seconds."""
    times = np.arange(int(seconds * RATE)) / RATE
    tail = np.random.default_rng(seed).normal(size=len(times)) * 10 ** (-3 * times / seconds)
    tail[: RATE // 200] = 0
    tail *= np.sqrt((1 - direct_share) / (tail @ tail))
    tail[0] = np.sqrt(direct_share)
    return tail.astype(np.float32)


def convolve(audio: Audio, response: Audio) -> Audio:
    length = len(audio) + len(response) - 1
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(audio, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum)[:length].astype(np.float32)
