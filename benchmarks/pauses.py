"""Real callers who pause before "fire", in the simulated room, where the game may answer first."""

import tempfile
from argparse import Namespace
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.simulated import SimulatedRoom
from training.takes import trimmed

_PAUSES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1.0, 1.5)
_OUTCOMES = ("Fired", "Asked", "Only aimed", "Wrong")


def run(report: Report, args: Namespace) -> None:
    calls = [each for each in corpus.load(args.speech, corpus.part(args)) if each.kind == "calls"]
    calls = calls[:: max(1, len(calls) // (6 if args.quick else 15))]
    whisper = systems.models().obtain("whisper")
    report.heading('A real square, a pause, and a synthetic "fire", with echo')
    report.row("Pause in seconds", *_OUTCOMES)
    with tempfile.TemporaryDirectory() as home, SimulatedRoom(Path(home), whisper) as room:
        for pause in _PAUSES:
            counts = Counter(_outcome(room, each, pause, n) for n, each in enumerate(calls))
            report.row(pause, *(counts[name] for name in _OUTCOMES))


def _outcome(room, call, pause: float, turn: int) -> str:
    room.say("new game", "yes", "quick game", "stop")
    room.settle(0.3)
    square = trimmed(call.audio, 0.03)
    fire = voices.speech("fire", ("slt", "awb")[turn % 2])
    before = len(room.shots(1))
    room.sound(np.concatenate([square / np.abs(square).max() / 2, voices.silence(pause), fire]))
    room.settle()
    if shots := room.shots(1)[before:]:
        return "Fired" if shots == [call.square] else "Wrong"
    return "Asked" if room.session.context.doubting else "Only aimed"
