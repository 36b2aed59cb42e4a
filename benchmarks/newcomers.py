"""Two whole games by synthetic newcomers, with the installed command, in a virtual room."""

import json
import tempfile
import time
from argparse import Namespace
from contextlib import contextmanager
from pathlib import Path

from benchmarks import systems
from benchmarks.report import Report
from tests.support import newcomers
from tests.support.bilingual import said_in
from tests.support.room import Room, until


@contextmanager
def virtual_game(*arguments: str, **how):
    """Yields the game, and its home folder."""
    models = systems.models()
    models.obtain("whisper")
    with tempfile.TemporaryDirectory() as home, Room(echo=True) as room:
        Path(home, "settings.toml").write_text("rate = 400\n")
        env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
        game = room.play("play", "--seed", 3, *arguments, env=env, **how)
        until(lambda: room.speaker.loud, "the opening tune")
        yield game, Path(home)


def heard_or_not(game, text: str, voice: str) -> list[dict]:
    """As `Game.speak`, but the game may ignore it."""
    game.settle(0.8)
    before = len(game.events())
    game.room.say(text, voice)
    deadline = time.monotonic() + 6
    while not said_in(game.events()[before:]) and time.monotonic() < deadline:
        time.sleep(0.05)
    time.sleep(0.5)
    game.settle(0.8)
    return game.events()[before:]


def enemy_squares(home: Path) -> list[str]:
    (save,) = (home / "saves").glob("*.json")
    return [square for _, ship in json.loads(save.read_text())["fleets"]["2"] for square in ship]


def _solo(report: Report, game, home: Path) -> None:
    player, meant = newcomers.against_the_computer(game.speak, lambda: enemy_squares(home))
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
    for play in (_solo, _refereed):
        with virtual_game() as (game, home):
            play(report, game, home)
