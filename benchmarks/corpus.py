"""The recordings of real people, and the rooms that they are put in."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicebattle.hearing import recordings
from voicebattle.hearing.recognizer import Audio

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
