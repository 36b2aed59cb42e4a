"""How often acting would be right and wrong at other thresholds, on the calibration speakers."""

from argparse import Namespace
from dataclasses import replace
from random import Random
from unittest.mock import patch

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from training import takes
from training.clips import Composer
from training.speakers import Part
from voicebattle.hearing.passes import trained_layer
from voicebattle.understanding.meanings import squares_in


def run(report: Report, args: Namespace) -> None:
    """These speakers made few calls, so more are joined from their words."""
    real = [take for take in takes.recorded(args.more_speech) if take.part is Part.CALIBRATION]
    composer, grammar = Composer(real, Random(0)), systems.context("aim").grammar
    clips = filter(None, (composer.call({"run-word": 1}) for _ in range(50 if args.quick else 400)))
    calls = [
        (str(square), voices.script(audio / np.abs(audio).max() / 2))
        for audio, words in clips
        for square in squares_in(grammar.parse(words))
    ]
    kitchen = corpus.kitchen(args.speech, Part.CALIBRATION)
    noisy = [(s, corpus.with_noise(a, kitchen, 12, seed)) for seed, (s, a) in enumerate(calls)]
    game = systems.game(systems.models().obtain("whisper"))
    for title, heard in (("Quiet", calls), ("Kitchen at 12 dB", noisy)):
        report.heading(title)
        limits = trained_layer.THRESHOLDS
        for alone, act in (
            (0.9, limits.act),
            *((trained_layer.ALONE, a) for a in (0.9, limits.act, 0.97)),
        ):
            with patch.multiple(trained_layer, ALONE=alone, THRESHOLDS=replace(limits, act=act)):
                found = [(square, game(audio, "aim")) for square, audio in heard]
            report.squares(f"Alone at {alone}, and acting at {act}", found)
