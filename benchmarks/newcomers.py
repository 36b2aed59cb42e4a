"""Two whole games by synthetic newcomers, with the installed command, in a virtual room."""

import json
import tempfile
from argparse import Namespace
from pathlib import Path

from benchmarks import systems
from benchmarks.report import Report
from tests.support import newcomers
from tests.support.room import Room, until


def _solo(report: Report, game, home: Path) -> None:
    def enemy_squares():
        (save,) = (home / "saves").glob("*.json")
        return [
            square for _, ship in json.loads(save.read_text())["fleets"]["2"] for square in ship
        ]

    player, meant = newcomers.against_the_computer(game.speak, enemy_squares)
    fired = [event["square"] for event in game.events("shot") if event["by"] == 1]
    report.heading("A newcomer against the computer")
    _figures(report, game, [player], exact=fired == meant)


def _refereed(report: Report, game, home: Path) -> None:
    players, meant = newcomers.at_a_table(game.speak)
    report.heading("Two newcomers at a table")
    _figures(report, game, players, exact=newcomers.record_of(game.events()) == meant)


def _figures(report: Report, game, players, *, exact: bool) -> None:
    report.figure("Utterances answered", len(game.answered()))
    report.figure("Questions and corrections", sum(player.questions for player in players))
    report.figure("Records that differ from what was meant", not exact, most=0)


def run(report: Report, args: Namespace) -> None:
    models = systems.models()
    models.obtain("whisper")
    for play in (_solo, _refereed):
        with tempfile.TemporaryDirectory() as home, Room(echo=True) as room:
            Path(home, "settings.toml").write_text("rate = 400\n")
            env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
            game = room.play("play", "--seed", 3, env=env)
            until(lambda: room.speaker.loud, "the opening tune")
            play(report, game, Path(home))
