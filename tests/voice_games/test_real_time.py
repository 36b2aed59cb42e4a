"""The installed command, played by voice in real time."""

import time

import pytest

from tests.support.room import Room, fire, shots, until
from voicebattle.game.grid import Square

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper", "quick_speech")]


def test_two_turns_with_echo():
    """Talking over the game depends on the very moment, so it is left to the simulated clock."""
    with Room(echo=True) as room:
        game = room.play("play", "--seed", 3)
        # In hundredths of a second. Loading the model can put a gap in it, which is not its end.
        until(lambda: len(room.speaker.loud) > 370, "the whole tune")
        game.say("quick game")
        fire(game, Square(3, 7))
        fire(game, Square(8, 6))
        assert shots(game, 1) == ["C7", "H6"], game.events("heard")
        game.type("quit", "yes")
        assert game.process.wait(20) == 0


def test_a_typed_command_cuts_a_tune_short():
    with Room() as room:
        game = room.play("play", "--input", "text")
        until(lambda: room.speaker.loud, "the tune")
        game.settle()
        start = time.monotonic()
        game.type("on", "back")
        game.settle()
        assert len(room.speaker.between(start)) < 350  # Hundredths of a second: the tune has 370.
