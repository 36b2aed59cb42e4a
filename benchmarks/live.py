"""Delays, processor time and memory of the installed command, in a virtual room with echo."""

import tempfile
import time
from argparse import Namespace
from itertools import cycle
from random import Random
from statistics import median

import numpy as np
import psutil

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.room import Room, Tap, until
from training.takes import trimmed
from voicebattle.game.rules import Rules

_BOTH = ("room", "headphones")  # The second is to time the player's voice apart from the echo.


def _levelled(recording):
    speech = trimmed(recording.audio, 0.02)
    return speech / np.abs(speech).max() / 2


def _delay(game, player: Tap, speech) -> float:
    room = game.room
    game.settle(0.5)
    room.say(speech, sinks=_BOTH)
    until(lambda: player.quiet_for() > 0.15, "the end of the call")
    ended = player.loud[-1]
    return until(lambda: room.speaker.between(ended), game.story("a reply"))[0] - ended


def _stopping(game, player: Tap, speech, after: float) -> float:
    game.settle(0.5)
    game.type("help questions")
    time.sleep(after)
    start = time.monotonic()
    game.room.say(speech, sinks=_BOTH)
    first, *_, last = player.between(start)
    time.sleep(1)
    game.type("cancel", "forget my voice", "stop")
    return max(game.room.speaker.between(first, last), default=first) - first


def run(report: Report, args: Namespace) -> None:
    models, count = systems.models(), 5 if args.quick else 15
    models.obtain("whisper")
    recordings = corpus.load(args.speech, corpus.part(args))

    def sample(kind):
        distinct = list({each.square: each for each in recordings if each.kind == kind}.values())
        return [_levelled(each) for each in distinct[:: len(distinct) // count]][:count]

    with tempfile.TemporaryDirectory() as home, Room(echo=True) as room:
        player = Tap(room, "headphones.monitor")
        env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
        room.say(voices.silence(0.2), sinks=("headphones",))
        game = room.play("play", "--seed", 1, env=env)
        first = until(lambda: room.speaker.loud, "the first sound")[0] - game.started
        game.settle(3)
        game.type("effects volume zero", "two players")  # A key's tone is no reply.
        delays = {"A square and enter": [], "A square alone": [], "A square and fire": []}
        for speech in sample("enter"):
            delays["A square and enter"].append(_delay(game, player, speech))
            game.type("cancel", "new game", "yes", "two players", "stop")
        game.type("new game", "yes", "quick game", "stop")
        time.sleep(5)
        for turn, speech in enumerate(sample("calls")):
            delays["A square alone"].append(_delay(game, player, speech))
            game.type("cancel", "stop")
            fire = voices.speech("fire", ("slt", "awb")[turn % 2])
            delays["A square and fire"].append(_delay(game, player, np.concatenate([speech, fire])))
            game.type("cancel", "forget my voice", "stop")  # The next call is no correction.
        game.type("effects volume seventy")
        squares = Random(0).sample(Rules().waters(1).squares, count)
        interruptions = {
            "a synthetic NATO call": map(
                voices.speech, map(voices.nato, squares), cycle(voices.FLITE)
            ),
            "a real caller": sample("calls"),
        }
        stops = {
            name: [_stopping(game, player, each, 1 + n % 5 * 0.23) for n, each in enumerate(calls)]
            for name, calls in interruptions.items()
        }
        game.settle(2)
        process = psutil.Process(game.process.pid)
        process.cpu_percent()
        room.say(voices.kitchen(20) / 8)
        processor = process.cpu_percent()
        memory = sum(each.memory_info().rss for each in (process, *process.children())) / 1e6
        player.close()
    report.heading(f"Live, over {count} calls of each kind")
    report.figure("First sound", first, " s", most=2)
    for name, times in delays.items():
        report.figure(f"{name}: to the spoken reply, median", 1000 * median(times), " ms", most=250)
        report.figure(f"{name}: longest", 1000 * max(times), " ms")
    for name, times in stops.items():
        report.figure(
            f"Talked over by {name}: to silence, median", 1000 * median(times), " ms", most=300
        )
        report.figure(f"Talked over by {name}: longest", 1000 * max(times), " ms")
    report.figure("Listening to a quiet room", processor, "% of a core", most=8)
    report.figure("Memory, with the synthesiser", memory, " MB", most=500)
