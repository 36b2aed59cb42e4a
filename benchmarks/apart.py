"""Two installed games in two virtual rooms play to the end by voice, through a kill of one."""

import re
import tempfile
import time
from argparse import Namespace
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks import systems
from benchmarks.newcomers import heard_or_not
from benchmarks.report import Report
from tests.support import voices
from tests.support.bilingual import Player
from tests.support.dialogue import C8, WATER
from tests.support.mailbox import Mailbox
from tests.support.room import Game, Room, shots, until
from voicebattle.game.grid import Square
from voicebattle.replies.friends import digit_by_digit

_KILLED_AT = 6  # Turns.


class _Home:
    def __init__(self, stack: ExitStack, relay: str, voice: str) -> None:
        self._room = stack.enter_context(Room(echo=True))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "settings.toml").write_text(f'rate = 400\nrelay = "{relay}"\n')
        models = systems.models()
        models.obtain("whisper")
        self._env = {"VOICEBATTLE_HOME": str(folder), "VOICEBATTLE_MODELS": str(models.folder)}
        self.games: list[Game] = []
        self.player = Player(lambda *said: heard_or_not(self.game, *said), voice, "en")
        self.start()

    @property
    def game(self) -> Game:
        return self.games[-1]

    def start(self) -> None:
        self.games.append(self._room.play("play", env=self._env))
        time.sleep(5)  # For its speech model.

    def fired(self) -> list[list[str]]:
        return [[square for game in self.games for square in shots(game, by)] for by in (1, 2)]


def _meet(host: _Home, guest: _Home) -> None:
    """The guest has only what the host's game said aloud."""
    host.player.say("invite a friend")
    host.game.hears("Your code is")
    said = next(text for text in host.game.said() if text.startswith("Your code is"))
    guest.player.say("join a friend")
    spoken = digit_by_digit(re.sub(r"\D", "", said))
    while "Is that right" not in (reply := guest.player.say(spoken)):
        guest.player.repeats += 1
        assert guest.player.repeats < 3, reply
        if "more digit" in reply:
            guest.player.say("no")
    guest.player.say("yes, that is right")
    guest.game.hears("You have joined")


def run(report: Report, args: Namespace) -> None:
    with ExitStack() as stack:
        server = stack.enter_context(
            Mailbox(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        )
        host, guest = map(partial(_Home, stack, server.url), ("slt", "rms"))
        _meet(host, guest)
        for home in (host, guest):
            home.player.say("Charlie eight enter")
        host.game.hears("Your turn")
        for turn, square in enumerate(C8):
            if turn == _KILLED_AT:
                guest.game.process.kill()
                host.player.say(f"{voices.nato(Square.parse(square))} fire")
                guest.start()
                guest.player.say("yes, that is right")
            else:
                host.player.call(square, " fire")
            until(lambda: square in guest.fired()[0], guest.game.story(square))  # noqa: B023
            if turn < len(C8) - 1:
                guest.player.call(WATER[turn], " fire")
        for home in (host, guest):
            home.game.hears("I have checked every answer")
        meant = [list(C8), list(WATER[: len(C8) - 1])]
        differing = sum(home.fired() != meant for home in (host, guest))
        fair = sum("The game was fair" in " ".join(home.game.said()) for home in (host, guest))
    report.heading("A game by voice between two homes, with a shot fired while one game is dead")
    report.figure("Records that differ from what was called", differing, most=0)
    report.figure("Games that found the other fair", fair, least=2)
    report.figure("Questions answered with a yes", host.player.questions + guest.player.questions)
    report.figure("Things said again", host.player.repeats + guest.player.repeats)
