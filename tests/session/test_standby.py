"""The game as an appliance: it waits to be woken, and "quit" only puts it back to sleep."""

import subprocess

import pytest

from tests.support.dialogue import SOLO
from tests.support.disk import no_space
from tests.support.room import Room, until
from voicebattle.storage import saves


@pytest.fixture
def game(play):
    game = play()
    game.seat.uses_standby = True
    game.seat.start()
    return game


def test_it_waits_plays_and_waits_again_with_the_game_kept(game):
    assert game.seat.context.not_listening and game.wait(9999) == ""
    assert "Select game" in game.spoken("start listening")
    game.say(*SOLO, "B3 fire", "quit")
    assert game.say("yes").endswith('Goodbye. To play again, say "start listening".')
    assert game.seat.context.not_listening and not game.seat.finished and game.wait(9999) == ""
    assert "unfinished game" in game.keystrokes(" ")
    assert "B3" in game.say("yes") and game.shots(1) == ["B3"]


def test_another_copy_can_take_up_the_game_while_it_waits(game, play):
    game.say("wake up", *SOLO, "B3 fire", "save and quit")
    assert "unfinished game" in play().opening


def test_a_game_that_the_disk_refuses_is_held_through_standby(game, monkeypatch):
    monkeypatch.setattr(saves, "write_atomically", no_space)
    game.say("wake up", *SOLO, "B3 fire", "quit", "yes")
    assert game.seat.in_standby
    assert "B3" in game.spoken("start listening")


@pytest.mark.room
def test_started_before_the_sound_server_it_waits_and_is_woken_by_voice(with_whisper, home):
    (home / "settings.toml").write_text("rate = 440\ntunes = false\n")
    with Room() as room:
        room.stop()
        game = room.play("play", "--standby", opening="", stdin=subprocess.DEVNULL)
        until(game.log.exists, "the game to start")
        with pytest.raises(subprocess.TimeoutExpired):
            game.process.wait(2)
        room.start()
        game.hears("standing by")
        until(lambda: room.speaker.loud, "the greeting")
        game.say("start listening")
        game.hears("Select game")
        game.say("save and quit")
        game.hears("To play again")
        game.settle()
        assert game.process.poll() is None and "loudspeaker" not in " ".join(game.said())
