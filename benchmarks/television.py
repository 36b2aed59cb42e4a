"""A whole game with the installed command, in a virtual room where real people talk throughout."""

import json
import tempfile
import time
from argparse import Namespace
from collections import Counter
from pathlib import Path

import numpy as np

from benchmarks import corpus, systems
from benchmarks.report import Report
from tests.support import spoiling, voices
from tests.support.room import Game, Room, shots
from voicebattle.game.grid import Square
from voicebattle.recognizers.recognizer import RATE

_VOICE, _BELOW = "slt", 15  # A synthetic voice that training never heard, and decibels.
_TRIES, _PATIENCE = 8, 2.5  # For one thing, and seconds before it is said again.
_ANSWERS = ("yes", "the first one", "the second one", "the third one")


class _Player:
    """It listens as a person does: it answers a question, and after silence it speaks again."""

    def __init__(self, game: Game) -> None:
        self._game, self.counts = game, Counter()

    def _reply_to(self, words: str) -> dict | None:
        game = self._game
        game.settle(0.6)
        before = len(game.answered())
        game.room.say(words, _VOICE)
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline and len(game.answered()) == before:
            time.sleep(0.05)
        self.counts["said"] += 1
        return next(iter(game.answered()[before:][-1:]), None)

    def achieve(self, meaning: str, first: str, again: str, done) -> None:
        words = first
        for tries in range(1, _TRIES + 1):
            self.counts["most"] = max(self.counts["most"], tries)
            reply = self._reply_to(words)
            time.sleep(0.3)
            if done():
                return
            asked = reply and reply["decision"] == "ask"
            self.counts["asked" if asked else "other" if reply else "unheard"] += 1
            if words in _ANSWERS and (asked or not reply):
                continue  # The question still stands.
            offered = (reply["meaning"] or "").split("; ") if asked else []
            choice = offered.index(meaning) + (len(offered) > 1) if meaning in offered else None
            words = again if choice is None else _ANSWERS[choice]
        raise SystemExit(f"{first!r} was not understood in {_TRIES} tries.")


def run(report: Report, args: Namespace) -> None:
    models = systems.models()
    models.obtain("whisper")
    talkers = [e.audio for e in corpus.load(args.speech, corpus.part(args)) if e.kind == "talk"]
    talk = np.resize(spoiling.running_talk(talkers), 15 * 60 * RATE)
    with tempfile.TemporaryDirectory() as home, Room(echo=True) as room:
        Path(home, "settings.toml").write_text("rate = 300\n")
        room.keep_sounding(spoiling.under(talk, voices.speech("B-3 fire", _VOICE), _BELOW))
        env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
        game = room.play("play", "--seed", 3, env=env)
        time.sleep(6)
        player, saves = _Player(game), Path(home, "saves")
        player.achieve("quick game", "quick game", "quick game", lambda: any(saves.glob("*.json")))
        fleet = json.loads(next(saves.glob("*.json")).read_text())["fleets"]["2"]
        called = [square for _, ship in fleet for square in ship]
        for name in called:
            square = Square.parse(name)
            plain, nato = f"{square.letter}-{square.column} fire", f"{voices.nato(square)} fire"
            player.achieve(f"{name} fire", plain, nato, lambda name=name: name in shots(game, 1))
        fired, won = shots(game, 1), [event["winner"] for event in game.events("over")]
        replies = len(game.answered())
    report.heading(f"A whole game, with talk {_BELOW} dB below the player")
    report.figure("Shots that were not called", len(set(fired) - set(called)), most=0)
    report.figure(f"Games won, with {len(called)} calls", won.count(1), least=1)
    report.figure("Things said", player.counts["said"])
    report.figure("Most things said for one call", player.counts["most"])
    report.figure("Questions", player.counts["asked"])
    report.figure("Calls met with silence", player.counts["unheard"])
    report.figure("Calls that did something else, such as only aim", player.counts["other"])
    report.figure("Replies to the talk", replies - player.counts["said"] + player.counts["unheard"])
