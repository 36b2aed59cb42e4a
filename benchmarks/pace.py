"""Seconds of sound in a turn, and how often any one sentence comes, over whole simulated games."""

import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean

from tests.support import voices
from tests.support.dialogue import Dialogue
from tests.support.players import play_out, sentences
from voicebattle.game.ai.opponent import Skill
from voicebattle.sound.effects import RATE
from voicebattle.sound.outputs import FileOutput
from voicebattle.sound.performer import Performer

_MOST = {"normal": 4.5, "terse": 2.5, "original": None}
_SET_UPS = {
    "against the computer": None,
    "between two people": ("game one", "two players", "random", "random"),
}


def _game(settings, lines, skill, seed, models):
    """A first game. Its turns are all but the last, which has the ending in it."""
    with tempfile.TemporaryDirectory() as folder:
        home, performer = Path(folder), Performer(print)
        performer.models = models
        (home / "settings.toml").write_text(settings)
        if models:
            (home / "models").symlink_to(models)
        output = FileOutput(performer, home / "game.wav")
        with closing(Dialogue(home, *lines, seed=seed, output=output, first_run=True)) as game:
            ends = [output._file.frames / RATE]
            *replies, _ = play_out(
                game, skill, Random(seed), lambda: ends.append(output._file.frames / RATE)
            )
            assert not (performer.natural and performer.natural.failure)
        turns = sum(event["event"] == "shot" for reply in replies for event in reply) / 2
        counts = Counter(each for reply in replies for each in sentences(reply))
        return (ends[-2] - ends[0]) / turns, ends[-1] / 60, *counts.most_common(1)[0], turns


def _short_games(report, count):
    """Only the game's own sound is timed, so the turns show what a child's thinking would add."""
    for player, strength in (("firing blindly", 0), ("as a beginner", Skill.BEGINNER)):
        found = [_game("", ("short game",), strength, seed, None) for seed in range(count)]
        title = f"Short game, {player}"
        report.figure(f"{title}: a game", fmean(g[1] for g in found), " minutes", most=5)
        report.figure(f"{title}: the longest", max(g[1] for g in found), " minutes", most=5)
        report.figure(f"{title}: turns", fmean(g[4] + 1 for g in found))


def run(report, args):
    report.heading("Pace and repetition")
    _short_games(report, 1 if args.quick else 5)
    games = [(skill, 10 * skill + n) for skill in Skill for n in range(1 if args.quick else 3)]
    for voice in [args.voice] if args.voice else ("system", "natural"):
        models = voices.natural_voice() if voice == "natural" else None
        for (name, lines), verbosity in (
            (set_up, verbosity) for set_up in _SET_UPS.items() for verbosity in _MOST
        ):
            if (verbosity == "original" and (models or args.quick)) or (lines and args.quick):
                continue
            settings = f'verbosity = "{verbosity}"\nnatural_voice = {str(bool(models)).lower()}'
            found = [
                _game(
                    settings,
                    lines or ("game one", "one player", skill.name, "random"),
                    skill,
                    seed,
                    models,
                )
                for skill, seed in games
            ]
            title = f"{voice} voice, {verbosity}, {name}"
            report.figure(
                f"{title}: a turn", fmean(g[0] for g in found), " s", most=_MOST[verbosity]
            )
            report.figure(f"{title}: a game", fmean(g[1] for g in found), " minutes")
            *_, sentence, count, turns = max(found, key=lambda game: game[3] / game[4])
            most = _MOST[verbosity] and 25
            report.figure(f"{title}: {sentence!r}", 100 * count / turns, "% of turns", most=most)
