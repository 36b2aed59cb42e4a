"""An hour of the game talking into its own microphone, simulated faster than real time.

It uses the tests' simulated room. In the first half nobody speaks. In the second, a synthetic
player also calls shots.
"""

import tempfile
from argparse import Namespace
from pathlib import Path
from random import Random

import psutil

from benchmarks import systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.simulated import STEPS_A_SECOND, SimulatedRoom

_ASKS = (
    "help",
    "help questions",
    "tutorial",
    "learn sounds",
    "my ships",
    "repeat",
    "hint",
    "score",
)


def run(report: Report, args: Namespace) -> None:
    minutes, rng = (2 if args.quick else 60), Random(0)
    steps, memory, alone = minutes * 60 * STEPS_A_SECOND, [], None
    recognizer = systems.models().obtain("whisper")
    models = voices.natural_voice() if args.voice == "natural" else None
    with (
        tempfile.TemporaryDirectory() as home,
        SimulatedRoom(Path(home), recognizer, natural=models) as room,
    ):
        for count in range(steps):
            if count == steps // 2:
                alone = room.answers, room.stops
            if count % 3000 == 2999:
                memory.append(psutil.Process().memory_info().rss / 1e6)
            battle = room.state.battle
            square = rng.choice(battle.untried(2)) if battle and not battle.over else None
            if room.is_quiet:
                aims = [f"{square}", f"{square} fire", rng.choice(_ASKS)]
                room.seat.typed(rng.choice(aims) if square else "quick game")
            if alone and square and count % 500 == 0:
                room.sound(voices.speech.__wrapped__(f"{voices.nato(square)} fire"))
            room.step()
            room.events.clear()
            room.screen.truncate(room.screen.seek(0))
    report.heading(f"{minutes} minutes of the game's own sound, with echo")
    report.figure(
        "Commands or questions drawn by its own sound, in the first half", alone[0], most=0
    )
    report.figure("Times that it broke off for its own sound, in the first half", alone[1])
    report.figure(
        f"Calls answered in the second half, of {minutes * 3} said over it", room.answers - alone[0]
    )
    report.figure("Most memory", max(memory), " MB", most=500)
    report.figure(
        "Growth over the last third", memory[-1] - memory[len(memory) * 2 // 3], " MB", most=10
    )
