"""How often acting would be right and wrong at other thresholds, on the calibration speakers."""

from argparse import Namespace
from random import Random
from unittest.mock import patch

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from training import takes
from training.clips import Composer
from training.speakers import Part
from voicebattle.dialogue.decision import trained_layer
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
        for name, value in (
            ("ALONE", 0.9),
            ("ACT", 0.9),
            ("ACT", trained_layer.ACT),
            ("ACT", 0.97),
        ):
            with patch.object(trained_layer, name, value):
                found = [(square, game(audio, "aim")) for square, audio in heard]
            report.squares(f"{name} at {value}", found)
