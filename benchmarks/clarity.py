"""Whether a machine's ear, stock Whisper base, gets each square out of the game's own sound."""

import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.systems import stock_text
from tests.support.voices import natural_voice
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Rules
from voicebattle.languages.language import table
from voicebattle.languages.words import as_written, everyday_word, nato_word, number_words
from voicebattle.recognizers.recognizer import RATE
from voicebattle.replies import shots
from voicebattle.replies.style import Style
from voicebattle.sound.outputs import FileOutput
from voicebattle.sound.performer import Levels, Performer

_TARGETS = {"system": 80, "natural": 97}
_PROMPT = Prompt(Phase.AIM, Rules(), computers=frozenset({2}))
_TELLINGS = {
    "the enemy's shot": (2, Style(_PROMPT, brisk=True)),
    "the same in the first turns": (2, Style(_PROMPT)),
    "the player's own shot": (1, Style(_PROMPT, brisk=True)),
}


def _sound(cues, performer, path):
    output = FileOutput(performer, path)
    for cue in cues:
        output.play(cue)
    output.end_of_reply()
    output._file.close()
    samples, rate = soundfile.read(path, dtype="float32")
    return np.pad(soxr.resample(samples.mean(axis=1), rate, RATE), RATE // 4)


def has_square(text, square):
    """Strictly: "D for" and "C free" do not count."""
    letter, names = (
        square.letter.lower(),
        table("pronunciation").get("sounds", {}).get("letters", {}),
    )
    spelling = as_written(f"{nato_word(square.row)} {everyday_word(square.row)}")
    letters = letter, names.get(letter), *spelling
    (number,) = number_words(square.column)
    return any(a in letters and b == number for a, b in pairwise(as_written(text)))


def run(report, args):
    report.heading("Squares, by a machine's ear")
    for voice in [args.voice] if args.voice else _TARGETS:
        with closing(Performer(print)) as performer, tempfile.TemporaryDirectory() as folder:
            performer.models = natural_voice() if voice == "natural" else None
            performer.levels = Levels(natural=voice == "natural")
            for name, (by, style) in list(_TELLINGS.items())[: 1 if args.quick else None]:
                wrong = []
                for index, square in enumerate(Rules().waters(1).squares):
                    shot = (
                        Shot(square, Result.MISS)
                        if index % 3
                        else Shot(square, Result.HIT, "Carrier")
                    )
                    (cues,) = shots.fired(Move(by, 3 - by, (shot,)), False, style)
                    sound = _sound(cues, performer, Path(folder, "shot.wav"))
                    if not has_square(text := stock_text(sound), square):
                        wrong.append(f"{square} as {text.strip()[:40]!r}")
                assert voice == "system" or not performer.natural.failure
                least = _TARGETS[voice] if by == 2 else None  # A player knows their own square.
                report.figure(f"{voice} voice, {name}", 100 - len(wrong), " of 100", least=least)
                if args.failures:
                    print(*wrong, sep="; ")
