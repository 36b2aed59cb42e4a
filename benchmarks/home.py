"""Real calls as a home spoils them. Speakers and talkers are all of one part of the recordings."""

from argparse import Namespace
from collections.abc import Callable

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import spoiling
from voicebattle.hearing.recordings import ToMono
from voicebattle.recognizers.recognizer import FRAME, RATE, Audio

Spoil = Callable[[corpus.Recording], Audio]

# In percent: the least acted on rightly, the most wrongly, and the least acted on or offered.
_TARGETS: dict[str, tuple[float | None, float, float]] = {}


def cases(recordings: list[corpus.Recording]) -> dict[str, Spoil]:
    talkers = [each.audio for each in recordings if each.kind == "talk"]
    running, pausing = spoiling.running_talk(talkers), spoiling.running_talk(talkers, 1)
    return {
        "As recorded": lambda e: e.audio,
        "A steady offset": lambda e: spoiling.offset(e.audio),
        "Opposed channels": lambda e: spoiling.opposed(e.audio),
        "A noise gate that opens in time": lambda e: spoiling.gated(e.audio),
        "Spliced after digital silence": lambda e: spoiling.woken_late(e.audio, 0),
        "The first 100 ms lost": lambda e: spoiling.woken_late(e.audio),
        "A stammer": lambda e: spoiling.stammered(e.audio, e.seed),
        "Talk 15 dB below": lambda e: spoiling.amid(e.audio, running, 15, e.seed),
        "Talk with pauses, 15 dB below": lambda e: spoiling.amid(e.audio, pausing, 15, e.seed),
        "Talk 10 dB below": lambda e: spoiling.amid(e.audio, running, 10, e.seed),
    }


def by_microphone(audio: Audio) -> Audio:
    to_mono = ToMono(RATE)
    return np.concatenate([to_mono(audio[at : at + FRAME]) for at in range(0, len(audio), FRAME)])


def run(report: Report, args: Namespace) -> None:
    recordings = corpus.load(args.speech, corpus.part(args))
    calls = [each for each in recordings if each.kind in corpus.PLAIN]
    game = systems.game(systems.models().obtain("whisper"))
    for title, spoil in cases(recordings).items():
        report.heading(title)
        found = [(each.square, game(by_microphone(spoil(each)), each.prompt)) for each in calls]
        report.squares(systems.OURS, found, None if args.quick else _TARGETS.get(title))
        shots = sum(response.shots for _, response in found)
        report.figure('Shots fired, though nobody said "fire"', shots, most=0)
