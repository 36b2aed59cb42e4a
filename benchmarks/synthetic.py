"""Synthetic voices that were never trained on, saying "fire", directions and ship names."""

from argparse import Namespace
from random import Random

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import voices
from training import engines, takes
from training.clips import Composer
from voicebattle.console.inputs import Key
from voicebattle.game.rules import STANDARD, Rules
from voicebattle.languages.words import split

_VOICES = ("slt", "awb", "john")
_WAYS = ("north", "south", "east", "west")


def spoken(text: str, voice: str):
    if voice != "john":
        return voices.script(text, voice=voice)
    words = " ".join(word.upper() if len(word) == 1 else word for word in split(text))
    return voices.script(engines.piper(words, voice, engines.Accent(), Random(text)))


def run(report: Report, args: Namespace) -> None:
    compared = systems.everyone(peers=args.only != "ours" and not args.quick)
    game, rng, squares = compared[systems.OURS], Random(0), Rules().waters(1).squares
    report.heading(f'A plain square and "fire", in {len(_VOICES)} synthetic voices')
    calls = [
        (str(square), spoken(f"{square.letter}-{square.column} fire", voice))
        for square in squares[:: 11 if args.quick else 1]
        for voice in _VOICES
    ]
    for name, system in compared.items():
        found = [(square, system(audio, "aim")) for square, audio in calls]
        report.squares(name, found, (88, 0.5, 99) if name == systems.OURS else None, fires=True)

    few = rng.sample(squares, 4 if args.quick else 20)
    groups = {
        "Square alone": ("aim", [f"{s.letter}-{s.column}" for s in few]),
        "NATO square and fire": ("aim", [f"{voices.nato(s)} fire" for s in few]),
        "Square, direction and enter": (
            "ship",
            [f"{s.letter}-{s.column} {rng.choice(_WAYS)} enter" for s in few],
        ),
        "Direction alone": ("aim", _WAYS),
        "Ship names": (
            "aim",
            [f"{ask} {s.name}" for s in STANDARD for ask in ("my", "where is the")],
        ),
    }
    report.heading("Other commands")
    report.row("Said", "Count", "Acted on rightly", "Asked about", "Acted on wrongly")
    for title, (prompt, texts) in groups.items():
        grammar = systems.context(prompt).grammar
        found = [
            (grammar.parse(split(text)), game(spoken(text, voice), prompt))
            for text in texts
            for voice in _VOICES
        ]
        right = sum(r.acts == [meant] for meant, r in found)
        wrong = sum(bool(r.acts) and r.acts != [meant] for meant, r in found)
        report.row(title, len(found), right, sum(r.asked and not r.acts for _, r in found), wrong)
    if args.more_speech:
        _mixed(report, args, game)


def _mixed(report: Report, args: Namespace, game) -> None:
    """Whether "fire" is told by its sound, or only by the voice being synthetic."""
    real = [take for take in takes.recorded(args.more_speech) if take.part is corpus.part(args)]
    composer, rng = Composer(real, Random(0)), Random(0)
    made = (composer.call({"run-word": 1}) for _ in range(100 if args.quick else 1500))
    clips = [(audio / np.abs(audio).max() / 2, words) for audio, words in filter(None, made)]
    grammar = systems.context("aim").grammar
    squares = [audio for audio, words in clips if len(words) == 2 and grammar.parse(words)][:50]
    shots = [audio for audio, words in clips if words[2:] == ("fire",) and grammar.parse(words)]
    groups = {
        'That speaker\'s "five" and "enter", cut and joined into "fire"': shots[:50],
        **{
            f'A synthetic "{word}"': [
                np.concatenate([audio, voices.speech(word, rng.choice(_VOICES[:2]))])
                for audio in squares
            ]
            for word in ("fire", "five", "fine")
        },
    }
    report.heading("A real speaker's square, and one more word")
    report.row("The word", "Count", "Shots")
    for title, recordings in groups.items():
        acts = [each for audio in recordings for each in game(voices.script(audio), "aim").acts]
        report.row(title, len(recordings), sum(getattr(m, "then", 0) is Key.FIRE for m in acts))
