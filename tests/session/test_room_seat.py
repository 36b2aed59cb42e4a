"""Leaving, pausing and the first run."""

import pytest

from tests.support.dialogue import SOLO
from voicebattle.console.announcements import Phase


@pytest.mark.parametrize("command", ["quit", "new game"])
def test_leaving_a_game_asks_first(play, command):
    game = play(*SOLO)
    assert game.say(command).endswith("Say yes or no.")
    assert game.say("no") == "Cancelled. Enter letter, number."
    game.say(command, "yes")
    assert game.seat.finished if command == "quit" else game.state.phase is Phase.GAME


def test_stop_listening_freezes_the_timers(play):
    game = play(*SOLO, "B3", "stop listening")
    assert game.seat.context.not_listening
    assert game.wait(1000) == ""
    game.say("start listening", "fire")
    assert game.shots(1) == ["B3"]


def test_push_to_talk_opens_for_a_key_and_is_left_by_voice(play):
    game = play(*SOLO, "push to talk")
    assert game.seat.context.not_listening
    game.keystrokes("\t")
    assert not game.seat.context.not_listening
    game.wait(11)
    assert game.seat.context.grammar.parse(("start", "listening"))
    assert "Push to talk off" in game.say("start listening")
    assert not game.seat.context.not_listening


def test_the_first_run_coaches_as_far_as_the_first_shot(play):
    game = play(first_run=True)
    assert "quick game" in game.opening
    assert '"B3 fire"' in game.say("quick game")
    assert "That is how it goes" in game.say("B3 fire")
    game.close()
    assert "quick game" not in play(first_run=True).opening
