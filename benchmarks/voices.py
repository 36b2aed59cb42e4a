"""How soon each voice begins a reply: the installed command, typed at, in a virtual room."""

import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

import psutil

from benchmarks import systems
from tests.support import voices
from tests.support.room import Room, until
from voicebattle.game.rules import Rules
from voicebattle.sound.voices import natural_voice

_QUESTIONS = (
    "score", "hint", "why", "my hits", "ships left", "row C", "whose turn", "last shot", "help",
    "my ships", "what is at D4", "damage report", "what level is this", "my record", "which pegs",
)  # fmt: skip


def _reply(game, words):
    """Seconds to its first sound, and of the longest silence in it."""
    game.settle(0.8)
    typed = time.monotonic()
    print(words, file=game.process.stdin, flush=True)
    until(lambda: game.room.speaker.between(typed), game.story("a reply"))
    game.settle(1.5)
    loud = game.room.speaker.between(typed)
    return loud[0] - typed, max(later - earlier for earlier, later in pairwise(loud))


def _measure(report, game, title, squares, questions):
    for kind, lines in (("shots", [f"{s} fire" for s in squares]), ("questions", questions)):
        delays, gaps = zip(*(_reply(game, line) for line in lines), strict=True)
        report.row(
            title,
            kind,
            *(f"{1000 * each:.0f} ms" for each in (median(delays), max(delays), max(gaps))),
        )


def _family(game):
    process = psutil.Process(game.process.pid)
    return process, *process.children()


def _has_rendered_ahead(game):
    def used():
        return sum(sum(each.cpu_times()[:2]) for each in _family(game)[1:])

    before = used()
    time.sleep(2)
    return used() - before < 0.05


def run(report, args):
    count, models = 4 if args.quick else 15, systems.models()
    whisper, natural = models.place("whisper"), natural_voice.place(voices.natural_voice())
    models.obtain("whisper")
    squares = Random(0).sample(Rules().waters(1).squares, 2 * count)
    report.heading("From a typed line to its first word")
    report.row("Voice", "Replies to", "Median", "Longest", "Longest silence within one")
    for voice in [args.voice] if args.voice else ("system", "natural"):
        with tempfile.TemporaryDirectory() as folder, Room() as room:
            (home := Path(folder, "models")).mkdir()  # So that nothing has been rendered yet.
            for model in (whisper, natural):
                (home / model.name).symlink_to(model)
            settings = f"effects_volume = 0\nnatural_voice = {str(voice == 'natural').lower()}"
            Path(folder, "settings.toml").write_text(settings)
            env = {"VOICEBATTLE_HOME": folder, "VOICEBATTLE_MODELS": str(home)}
            game = room.play("play", "--seed", 1, env=env)
            until(lambda: room.speaker.loud, "the first sound")
            game.settle(3)
            game.type("quick game")
            if voice == "natural":
                _measure(report, game, "natural, on first use", squares[count:][:5], _QUESTIONS[:5])
            until(lambda: _has_rendered_ahead(game), "rendering ahead", 900)  # noqa: B023
            _measure(report, game, voice, squares[:count], _QUESTIONS[:count])
            assert "system voice" not in game.shown(), game.shown()
            memory = sum(each.memory_info().rss for each in _family(game))
            stored = sum(path.stat().st_size for path in home.glob("*-spoken/*/*"))
            report.row(voice, f"{memory / 1e6:.0f} MB of memory, {stored / 1e6:.0f} MB of phrases")
