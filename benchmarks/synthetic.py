"""Synthetic voices saying what the recordings lack: "fire", directions and ship names."""

from argparse import Namespace
from random import Random

from benchmarks import systems
from benchmarks.report import Report
from tests.support import voices
from voicebattle.game.rules import STANDARD, Rules
from voicebattle.language.words import split

_VOICES = (*voices.FLITE, "en-us", "en-gb+f3")


def run(report: Report, args: Namespace) -> None:
    game, rng = systems.game(systems.models().obtain("whisper")), Random(0)
    squares = rng.sample(Rules().waters(1).squares, 4 if args.quick else 20)
    ways = ("north", "south", "east", "west")
    groups = {
        "Square and fire": ("aim", [f"{s.letter}-{s.column} fire" for s in squares]),
        "NATO square and fire": ("aim", [f"{voices.nato(s)} fire" for s in squares]),
        "Square, direction and enter": (
            "ship",
            [f"{s.letter}-{s.column} {rng.choice(ways)} enter" for s in squares],
        ),
        "Direction alone": ("aim", ways),
        "Ship names": (
            "aim",
            [f"{ask} {s.name}" for s in STANDARD for ask in ("my", "where is the")],
        ),
    }
    report.heading(f"Synthetic speech, in {len(_VOICES)} voices")
    report.row("Said", "Count", "Acted on rightly", "Asked about", "Acted on wrongly")
    for title, (prompt, texts) in groups.items():
        grammar = systems.context(prompt).grammar
        found = [
            (grammar.parse(split(text)), game(voices.script(text, voice=voice), prompt))
            for text in texts
            for voice in _VOICES
        ]
        right = sum(r.acts == [meant] for meant, r in found)
        wrong = sum(bool(r.acts) and r.acts != [meant] for meant, r in found)
        report.row(title, len(found), right, sum(r.asked and not r.acts for _, r in found), wrong)
