"""An hour of the game talking into its own microphone, simulated faster than real time.

The real session, synthesiser, mixer, echo canceller and recogniser are used. Only the room is
arithmetic: a slightly distorting loudspeaker, 90 ms of delay, and reverberation. In the first half
nobody speaks. In the second, a synthetic player also calls shots.
"""

import io
import tempfile
import time
from argparse import Namespace
from pathlib import Path
from random import Random

import numpy as np
import psutil

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.dialogue import build_session
from voicebattle.hearing.ears import Ears
from voicebattle.hearing.listener import Floor
from voicebattle.hearing.policy import Decision, Heard
from voicebattle.hearing.recognizer import RATE
from voicebattle.hearing.recordings import ToMono
from voicebattle.play import rig
from voicebattle.sound import effects
from voicebattle.sound.outputs import LiveOutput
from voicebattle.sound.performer import Performer

_BLOCK = 320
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
    output = LiveOutput(Performer(print))
    output.audible, mixer = True, output.performer.room
    heard: list[Heard] = []
    stops: list[str] = []

    def floor(event: Floor) -> str:
        stops.append(rig.yield_floor(output, event))
        return stops[-1]

    with tempfile.TemporaryDirectory() as home:
        session = build_session(Path(home), io.StringIO(), output)

        def take(event: object) -> None:
            if isinstance(event, Heard) and event.decision is not Decision.IGNORE:
                heard.append(event)
                session.heard(event)

        ears = Ears(lambda: session.context, take, floor)
        ears.use(systems.models().obtain("whisper"))
        ears.playing = True
        session.start()
        response = np.concatenate([np.zeros(1440, np.float32), corpus.room_response(0, 0.3, 0.7)])
        air, to_mono, hiss = (
            np.zeros(6 * RATE, np.float32),
            ToMono(effects.RATE),
            np.random.default_rng(0),
        )
        blocks, memory, alone = minutes * 60 * RATE // _BLOCK, [], None
        queued = air[:0]
        for count in range(blocks):
            if count == blocks // 2:
                alone = len(heard), sum(map(bool, stops))
            if count % 3000 == 2999:
                memory.append(psutil.Process().memory_info().rss / 1e6)
            battle = session.console.state.battle
            square = rng.choice(battle.untried(2)) if battle and not battle.over else None
            if not mixer.busy and not ears.mid_utterance:
                aims = [f"{square}", f"{square} fire", rng.choice(_ASKS)]
                session.typed(rng.choice(aims) if square else "quick game")
            if alone and square and count % 500 == 0:
                call = voices.speech.__wrapped__(f"{voices.nato(square)} fire")
                air[: len(call)] += call
            while mixer.unrendered():
                time.sleep(0.002)
            while len(queued) < _BLOCK:
                queued = np.concatenate([queued, to_mono(mixer.read(effects.RATE // 100))])
            block, queued = queued[:_BLOCK], queued[_BLOCK:]
            echo = corpus.convolve(np.tanh(1.5 * block) / 1.5, response)
            air[: len(echo)] += echo
            ears.played(block, RATE)
            ears.heard(air[:_BLOCK] + hiss.normal(0, 1e-3, _BLOCK).astype(np.float32), RATE)
            ears.work()
            ears.work()
            air = np.concatenate([air[_BLOCK:], np.zeros(_BLOCK, np.float32)])
            session.narrator.screen.stream.truncate(0)
            session.narrator.screen.stream.seek(0)
        session.close()
    output.close()
    report.heading(f"{minutes} minutes of the game's own sound, with echo")
    report.figure(
        "Commands or questions drawn by its own sound, in the first half", alone[0], most=0
    )
    report.figure("Times that it broke off for its own sound, in the first half", alone[1])
    report.figure(
        f"Calls answered in the second half, of {minutes * 3} said over it", len(heard) - alone[0]
    )
    report.figure("Most memory", max(memory), " MB", most=500)
    report.figure(
        "Growth over the last third", memory[-1] - memory[len(memory) * 2 // 3], " MB", most=10
    )
