"""What corrections and "learn my voice" do for a voice that is hard to hear.

The voice is Piper's john, which is never trained on, with sounds changed further than in any
accent of the training. Every take is made afresh, so none that is measured was learnt from.
"""

import re
import tempfile
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks import systems
from benchmarks.report import Report
from tests.support import voices
from tests.support.dialogue import SOLO, Dialogue
from training import engines
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.languages.words import number_words
from voicebattle.session.voice_learning.lesson import CALLS

# ruff: noqa: RUF001
_WAYS = {
    "No change": (),
    'A as "eye", I as "oy"': (("aɪ", "ɔɪ"), ("eɪ", "aɪ")),
    'A as "ear", no H or TH': (("eɪ", "iə"), ("θ", "t"), ("^h", "")),
    "A lisp, and J as D": (("s", "θ"), ("dʒ", "d"), ("tʃ", "t"), ("k", "t"), ("ɹ", "w")),
}


def run(report: Report, args: Namespace) -> None:
    whisper = systems.models().obtain("whisper")
    for title, changes in _WAYS.items():
        report.heading(title)
        _one_player(report, whisper, engines.Accent("en-us", changes), 10 if args.quick else 50)


def _one_player(report: Report, whisper, accent, count: int) -> None:
    rng, squares = Random(0), Rules().waters(1).squares

    def take(square):
        text = f"{square.letter} {number_words(square.column)[0]}"
        return voices.script(engines.piper(text, "john", accent, rng))

    measured = [(str(square), take(square)) for square in rng.sample(squares, count)]

    def measure(name, game):
        context = replace(systems.context("aim"), profile=game.seat.context.profile)
        found = [(square, systems.respond(whisper, audio, context)) for square, audio in measured]
        report.squares(name, found)

    with tempfile.TemporaryDirectory() as home:
        game = Dialogue(Path(home), *SOLO)
        measure("At first", game)
        for square in rng.sample(squares, count // 2):
            game.hear(whisper, take(square))
            if game.seat.context.question or game.seat.context.prompt.entered != square:
                game.say(f"no {square}")
            game.wait(61)
        measure(f"After {count // 2} calls, put right where need be", game)
        game.say("forget my voice")
        reply = game.say("learn my voice")
        for _ in range(10 * len(CALLS)):  # Like a player, it says back what was last asked.
            if game.seat.context.learning:
                reply += game.hear(whisper, take(Square.parse(re.findall(r"[A-J]\d+", reply)[-1])))
        assert not game.seat.context.learning, "The lesson never ended."
        measure('After "learn my voice"', game)
        game.close()
