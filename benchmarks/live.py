"""Delays, processor time and memory of the installed command, in a virtual room with echo."""

import tempfile
import time
from argparse import Namespace
from random import Random
from statistics import median

import psutil

from benchmarks import systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.room import Room, Tap, until
from voicebattle.game.rules import Rules


def run(report: Report, args: Namespace) -> None:
    models, count = systems.models(), 4 if args.quick else 15
    models.obtain("whisper")
    squares = iter(Random(0).sample(Rules().waters(1).squares, 2 * count))
    with tempfile.TemporaryDirectory() as home, Room(echo=True) as room:
        # The player's voice is also sent to a sink of its own, to be timed apart from the echo.
        player = Tap(room, "headphones.monitor")
        env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
        room.say(voices.silence(0.2), sinks=("headphones",))
        game = room.play("play", "--seed", 1, env=env)
        first = until(lambda: room.speaker.loud, "the first sound")[0] - game.started
        game.settle()
        game.type("quick game")
        replies, stops = [], []
        for turn in range(count):
            voice = voices.FLITE[turn % len(voices.FLITE)]
            game.settle()
            room.say(f"{voices.nato(next(squares))} fire", voice, sinks=("room", "headphones"))
            ended = until(
                lambda: player.quiet_for() > 0.1 and player.loud[-1], "the end of the call"
            )
            replies.append(until(lambda: room.speaker.between(ended), "a reply")[0] - ended)  # noqa: B023
            game.settle()
            game.type("help questions")
            time.sleep(1 + turn % 5 * 0.23)
            start = time.monotonic()
            room.say(f"{voices.nato(next(squares))}", voice, sinks=("room", "headphones"))
            spoken = player.between(start)
            stops.append(
                max(room.speaker.between(spoken[0], spoken[-1]), default=spoken[0]) - spoken[0]
            )
            time.sleep(1)
        game.settle(2)
        process = psutil.Process(game.process.pid)
        process.cpu_percent()
        room.say(voices.kitchen(20) / 8)
        processor = process.cpu_percent()
        memory = sum(each.memory_info().rss for each in (process, *process.children())) / 1e6
        player.close()
    report.heading(f"Live, over {count} calls")
    report.figure("First sound", first, " s", most=2)
    report.figure(
        "From the end of a call to the reply, median", 1000 * median(replies), " ms", most=600
    )
    report.figure(
        "From being talked over to silence, median", 1000 * median(stops), " ms", most=300
    )
    report.figure("From being talked over to silence, longest", 1000 * max(stops), " ms")
    report.figure("Listening to a quiet room", processor, "% of a core", most=10)
    report.figure("Memory, with the synthesiser", memory, " MB", most=500)
