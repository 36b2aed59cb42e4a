"""Real calls as a home spoils them. Speakers and talkers are all of one part of the recordings."""

import tempfile
import time
from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import parselmouth
import soxr

from benchmarks import corpus, systems
from benchmarks.corpus import Recording
from benchmarks.report import Report
from benchmarks.synthetic import spoken
from tests.support import spoiling, voices
from tests.support.dialogue import SOLO
from tests.support.simulated import SimulatedRoom
from training import script
from voicebattle.hearing.recordings import ToMono
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import FRAME, RATE, Audio, Recognizer


@dataclass(frozen=True)
class Case:
    spoil: Callable[[Recording], Audio]
    # In percent: the least acted on rightly, the most wrongly, and the least acted on or offered.
    targets: tuple[float | None, float, float] | None = None
    every: int = 1  # The slowest cases take only some of the calls.


def cases(talkers: list[Audio]) -> dict[str, Case]:
    running, pausing = spoiling.running_talk(talkers), spoiling.running_talk(talkers, 1)

    def amid(talk: Audio, decibels: float) -> Callable[[Recording], Audio]:
        return lambda each: spoiling.amid(each.audio, talk, decibels, each.seed)

    return {
        "A steady offset": Case(lambda e: spoiling.offset(e.audio), (93, 0.7, 99)),
        "Opposed channels": Case(lambda e: spoiling.opposed(e.audio), (93, 0.7, 99)),
        "A noise gate that opens in time": Case(lambda e: spoiling.gated(e.audio)),
        "The first 100 ms lost": Case(lambda e: spoiling.woken_late(e.audio), (None, 1, 80)),
        "A stammer": Case(lambda e: spoiling.stammered(e.audio, e.seed), (60, 0.7, 92)),
        "A narrow-band headset": Case(lambda e: spoiling.narrow(e.audio), every=3),
        "Raised by 800 cents, to stand in for a child": Case(lambda e: raised(e.audio), every=3),
        "Talk 15 dB below, with no pause": Case(amid(running, 15), (70, 0.7, 90)),
        "Talk 10 dB below, with no pause": Case(amid(running, 10), every=5),
        "Talk 15 dB below, with pauses": Case(amid(pausing, 15), every=5),
    }


def raised(call: Audio, cents: int = 800) -> Audio:
    """Pitch and vocal tract alike, at the same pace."""
    ratio, sound = 2 ** (cents / 1200), parselmouth.Sound(call.astype(float), RATE)
    slow = sound.lengthen(75, 500, ratio).values[0]
    return np.asarray(soxr.resample(slow, RATE * ratio, RATE), dtype=np.float32)


def by_microphone(audio: Audio) -> Audio:
    to_mono = ToMono(RATE)
    return np.concatenate([to_mono(audio[at : at + FRAME]) for at in range(0, len(audio), FRAME)])


def run(report: Report, args: Namespace) -> None:
    recordings = corpus.load(args.speech, corpus.part(args))
    calls = [each for each in recordings if each.kind in corpus.PLAIN]
    talkers = [each.audio for each in recordings if each.kind == "talk"]
    recognizer = systems.models().obtain("whisper")
    game = systems.game(recognizer)
    for title, case in cases(talkers).items():
        report.heading(title)
        chosen = calls[:: case.every]
        found = [
            (each.square, game(by_microphone(case.spoil(each)), each.prompt)) for each in chosen
        ]
        report.squares(systems.OURS, found, None if args.quick else case.targets)
        shots = sum(response.shots for _, response in found)
        report.figure('Shots fired, though nobody said "fire"', shots, most=0)
    aims = [each for each in calls if each.prompt == "aim"][::3]
    over_the_game(report, recognizer, aims, None)
    over_the_game(report, recognizer, aims, spoiling.running_talk(talkers))
    suggested_words(report, game)
    costs(report, game, calls[0].audio, talkers)


def over_the_game(
    report: Report, recognizer: Recognizer, calls: list[Recording], talk: Audio | None
) -> None:
    """Each call is said a second into a long reply, in the tests' simulated room."""
    said = [each.audio * np.float32(0.1 / spoiling.level(each.audio)) for each in calls]
    found = []
    with tempfile.TemporaryDirectory() as home, SimulatedRoom(Path(home), recognizer) as room:
        room.say(*SOLO)
        room.settle()
        if talk is not None:
            room.sound(spoiling.under(np.resize(talk, (5 * len(calls) + 4) * RATE), said[0], 15))
        room.run(4)
        for call, audio in zip(calls, said, strict=True):
            room.say("cancel", "forget my voice", "learn sounds")  # So it is no correction.
            room.run(1)
            before = len(room.events)
            room.sound(audio)
            room.run(4)
            found.append((call.square, _response(room.events[before:])))
        shots = len(room.shots(1))
    report.heading("Over the game's own voice" + ("" if talk is None else ", and talk 15 dB below"))
    report.squares(systems.OURS, found, (95, 0.7, 95) if talk is None else None)
    report.figure('Shots fired, though nobody said "fire"', shots, most=0)


def _response(events: list[dict]) -> systems.Response:
    heard = [event for event in events if event["event"] == "heard"]
    parse = systems.context("aim").grammar.parse
    acts = [parse(split(each["meaning"] or "")) for each in heard if each["decision"] == "act"]
    return systems.Response(acts, [square for each in heard for square in each["offered"]])


def suggested_words(report: Report, game: systems.System) -> None:
    """Each single word that a reply puts in quotation marks, and that applies while aiming."""
    parse = systems.context("aim").grammar.parse
    words = [word for word in script.suggested() if parse(split(word))]
    right = [
        game(spoken(word, voice), "aim").acts == [parse(split(word))]
        for word in words
        for voice in ("slt", "awb", "john")
    ]
    report.heading("Suggested words alone, in synthetic voices")
    report.figure(f"Acted on rightly, of {len(right)}", 100 * fmean(right), "%", least=92)


def costs(report: Report, game: systems.System, call: Audio, talkers: list[Audio]) -> None:
    def cost(audio: Audio) -> float:
        began = time.process_time()
        game(audio, "aim")
        return (time.process_time() - began) * RATE / len(audio)

    report.heading("Processor seconds for each second of sound")
    game(talkers[0], "aim")  # Whatever loads on first use is not counted.
    for name, pause in (("with no pause", 0.25), ("with pauses", 1)):
        talk = spoiling.under(spoiling.running_talk(talkers, pause)[: 60 * RATE], call, 15)
        report.figure(f"Talk {name}", cost(talk), most=0.15)
        talk[3 * RATE : 3 * RATE + len(call)] += call
        report.figure(f"Talk {name}, once a call has been heard above it", cost(talk))
    report.figure("A quiet room", cost(voices.kitchen(60) / 8))
