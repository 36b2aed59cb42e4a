"""Whose voice may be trained on. The benchmarks use the same division."""

import zlib
from enum import StrEnum

from voicebattle.languages.language import table
from voicebattle.recognizers.recognizer import Audio


class Part(StrEnum):
    TRAINING = "training"
    CALIBRATION = "calibration"
    TEST = "test"


_ONLY_FOR_TESTS = ("accents", "nato")  # Too few speakers to divide.
_NOT_FOR_THE_GAME = ("talk", "child-talk", "child-digits", "household")
# The stretch of a recording of noise that each part may hear.
_NOISE = {Part.TRAINING: (0, 0.5), Part.CALIBRATION: (0.5, 0.7), Part.TEST: (0.7, 1)}


def part_of(speaker: str, kind: str = "") -> Part:
    """By a hash of the name, so that a speaker keeps their part when recordings are added."""
    if kind in _ONLY_FOR_TESTS:
        return Part.TEST
    place = zlib.crc32(speaker.encode()) % 100
    tests = 40 if kind in _NOT_FOR_THE_GAME else 20  # Replies to talk are rare, so hard to count.
    return Part.TEST if place < tests else Part.CALIBRATION if place >= 85 else Part.TRAINING


def part_of_synthetic(voice: str) -> Part:
    held_back = table("training/voices")
    return next((p for p in Part if voice in held_back.get(p, ())), Part.TRAINING)


def speaker_of(row: dict[str, str]) -> str:
    """Where a source does not name its speakers, each recording counts as one."""
    return row["file"] if row["speaker"] == "crowd" else row["speaker"]


def stretch_of(noise: Audio, part: Part) -> Audio:
    start, end = (int(share * len(noise)) for share in _NOISE[part])
    return noise[start:end]
