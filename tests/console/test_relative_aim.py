"""Aiming from the last shot, or from a hint."""

import pytest

from tests.support.dialogue import SOLO


@pytest.mark.parametrize(
    ("said", "square"),
    [
        ("one to the right", "F10"), ("two to the left", "F7"), ("just below that", "G9"),
        ("left of B5", "B4"), ("keep going", "G9"), ("the other end", "D9"),
        ("A5 fire|one up from my last hit", "E9"), ("B2|one to the right", "B3"),
        ("up two", "D9"), ("left", "F8"), ("go down", "G9"),
    ],
)  # fmt: skip
def test_a_square_is_named_from_another_and_only_aimed_at(hunt, said, square):
    *earlier, last = said.split("|")
    hunt.say(*earlier)
    shots = hunt.shots()
    assert hunt.say(last).startswith(square)
    assert (str(hunt.state.pending.aim.square), hunt.shots()) == (square, shots)


def test_a_step_that_leads_nowhere_says_so_and_leaves_no_aim(hunt, play):
    assert "off the grid" in hunt.say("J1", "one to the left")
    assert hunt.state.pending.aim is None
    fresh = play(*SOLO)
    assert "no earlier shot" in fresh.say("one to the right")
    assert "no hit" in fresh.say("the other end")


@pytest.mark.parametrize("lines", [("fire",), ("yes", "fire"), ("okay", "fire"), ("score", "fire")])
def test_a_hint_can_be_taken(play, lines):
    game = play(*SOLO)
    square = game.say("hint").removeprefix("Try ").rstrip(".")
    game.say(*lines)
    assert game.shots(1) == [square]


def test_a_hint_is_not_fired_at_once_it_is_stale_refused_or_overtaken(play):
    game = play(*SOLO, "hint", "no", "fire", "hint", "do not fire", "fire")
    game.say("hint", "what's at B3", "fire", "hint", "B3 and a half", "cancel", "fire", "hint")
    game.wait(61)
    game.say("fire", "hint", "take back that shot", "do not fire", "fire")
    assert game.shots() == []
    game.say("J1", "hint", "fire")  # It said that the aim was still at J1.
    assert game.shots(1) == ["J1"]
