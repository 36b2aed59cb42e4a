"""Stretches of speech with their words: the stuff that training clips are made of."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from training import script
from training.speakers import Part, part_of, speaker_of, stretch_of
from voicebattle.hearing import recordings
from voicebattle.languages.language import ENGLISH, current
from voicebattle.languages.words import Words
from voicebattle.recognizers.recognizer import RATE, Audio

_JOINED = ("calls", "enter")  # These were cut from the runs, which have every word's times.
# Another language's letters and short words are not taken as talk, since some sound like ours.
_FOR_ANY_LANGUAGE = ("talk", "child-talk", "household", "noise")


@dataclass(frozen=True)
class Take:
    audio: Audio
    words: Words | None  # The layer's classes. None for talk, unwritten or in another language.
    speaker: str
    kind: str
    part: Part


def trimmed(audio: Audio, floor: float = 0.01) -> Audio:
    loud = np.flatnonzero(np.abs(audio) >= floor * np.abs(audio).max())
    return audio[max(0, loud[0] - RATE // 100) : loud[-1] + RATE // 100]


def recorded(folder: Path) -> Iterator[Take]:
    """What each index.tsv under a folder lists. A row with "seconds" gives each word too."""
    for index in sorted(folder.rglob("index.tsv")):
        with index.open(encoding="utf-8-sig", newline="") as lines:
            rows = list(csv.DictReader(lines, delimiter="\t"))
        for row in rows:
            kind, speaker = row.get("kind") or "runs", speaker_of(row)
            if kind in _JOINED:
                continue
            foreign = (row.get("language") or ENGLISH.name) != current().code
            if foreign and kind not in _FOR_ANY_LANGUAGE:
                yield from _borrowed(index.parent, row, part_of(speaker, kind))
                continue
            audio = _audio(index.parent, row)
            if kind == "noise":
                yield from (Take(stretch_of(audio, p), (), speaker, kind, p) for p in Part)
                continue
            part = part_of(speaker, kind)
            if foreign and "talk" in kind:
                yield Take(audio, None, speaker, kind, part)
                continue
            text = row["words"] if "talk" in kind else script.written(row["words"])
            words = None if kind == "talk" and not text else script.labels(text)
            yield Take(audio, words, speaker, kind, part)
            for word, span in zip(words or (), _spans(row), strict=False):
                yield Take(audio[span], (word,), speaker, "run-word", part)


def _audio(folder: Path, row: dict[str, str]) -> Audio:
    return np.concatenate(list(recordings.blocks(folder / row["file"])))


def _spans(row: dict[str, str]) -> list[slice]:
    times = (span.split("-") for span in row.get("seconds", "").split())
    return [slice(*(round(float(each) * RATE) for each in ends)) for ends in times]


def _borrowed(folder: Path, row: dict[str, str], part: Part) -> Iterator[Take]:
    """Those words of another language that sound like one of ours."""
    ours, words = script.listed("borrowed"), row["words"].split()
    spans = _spans(row) or ([] if words[1:] else [slice(None)])
    if found := [(ours[w], span) for w, span in zip(words, spans, strict=False) if w in ours]:
        audio = _audio(folder, row)
        for word, span in found:
            yield Take(audio[span], script.labels(word), speaker_of(row), "short-words", part)
