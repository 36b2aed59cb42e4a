"""The recordings of real people, and the rooms that they are put in."""

import csv
import zlib
from argparse import Namespace
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from training.speakers import Part, part_of, speaker_of, stretch_of
from voicebattle.hearing import recordings
from voicebattle.recognizers.recognizer import Audio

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


def part(args: Namespace) -> Part:
    """The test speakers are for the published figures alone."""
    return Part(args.speakers or (Part.CALIBRATION if args.quick else Part.TEST))


def load(folder: Path, speakers: Part | None = None) -> list[Recording]:
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        return [
            Recording(folder / r["file"], r["kind"], r["words"], r["square"], r["speaker"])
            for r in csv.DictReader(index, delimiter="\t")
            if r["kind"] == "noise" or speakers in (None, part_of(speaker_of(r), r["kind"]))
        ]


def kitchen(folder: Path, speakers: Part) -> Audio:
    return stretch_of(next(e for e in load(folder, speakers) if e.kind == "noise").audio, speakers)


def with_noise(audio: Audio, noise: Audio, decibels: float, seed: int) -> Audio:
    """The level of the speech is taken over its 20 ms frames within 30 dB of the loudest."""
    start = np.random.default_rng(seed).integers(len(noise) - len(audio))
    noise = noise[start : start + len(audio)]
    powers = np.square(audio[: len(audio) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    speech = powers[powers > powers.max() / 1000].mean()
    gain = np.sqrt(speech / np.square(noise).mean() / 10 ** (decibels / 10))
    return (audio + noise * gain).astype(np.float32)
