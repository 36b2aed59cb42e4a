"""Real callers who pause between words, in the simulated room, where the game may answer first."""

import tempfile
from argparse import Namespace
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.simulated import SimulatedRoom
from training import takes
from voicebattle.game.rules import Rules
from voicebattle.languages.words import split

_PAUSES = (0.05, 0.2, 0.3, 0.5, 1.0, 2.0)
_OUTCOMES = ("Fired", "Asked", "Neither", "Wrong")


def run(report: Report, args: Namespace) -> None:
    calls = _calls(args, 6 if args.quick else 12)
    whisper = systems.models().obtain("whisper")
    report.heading('A real letter and number and a synthetic "fire", with pauses and echo')
    report.row("Pause in seconds", *_OUTCOMES)
    with tempfile.TemporaryDirectory() as home, SimulatedRoom(Path(home), whisper) as room:
        for pause in _PAUSES:
            counts = Counter(_outcome(room, each, pause, n) for n, each in enumerate(calls))
            report.row(pause, *(counts[name] for name in _OUTCOMES))


def _calls(args: Namespace, count: int):
    """Each square, with one speaker's takes of its two words."""
    said = defaultdict(dict)
    for take in takes.recorded(args.more_speech):
        if take.kind == "run-word" and take.part is corpus.part(args):
            said[take.speaker][take.words[0]] = take.audio / np.abs(take.audio).max() / 2
    calls = [
        (str(square), [words[word] for word in split(str(square))])
        for words in said.values()
        for square in Rules().waters(1).squares
        if set(split(str(square))) <= set(words)
    ]
    return Random(0).sample(calls, count)


def _outcome(room, call, pause: float, turn: int) -> str:
    room.say("new game", "yes", "quick game", "forget my voice", "stop")
    room.settle(0.3)
    (square, (letter, number)), gap = call, voices.silence(pause)
    fire = voices.speech("fire", ("slt", "awb")[turn % 2])
    before = len(room.shots(1))
    room.sound(np.concatenate([letter, gap, number, gap, fire]))
    room.settle()
    if shots := room.shots(1)[before:]:
        return "Fired" if shots == [square] else "Wrong"
    return "Asked" if room.seat.context.question else "Neither"
