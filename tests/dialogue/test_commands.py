"""The ways of calling a shot, and of answering a doubt."""

import pytest

from tests.support.dialogue import SOLO
from voicebattle.console.announcements import Phase


@pytest.mark.parametrize(
    "said",
    [
        "B three fire", "b3 FIRE", "B-3, fire!", "fire at B three", "bravo three fire",
        "three B fire", "B|three|fire", "B three|fire", "B|three fire", "fire at|B three",
        "fire|at B three", "fire|at|B|three", "D three|no, B three|fire", "B|score|three|fire",
        "captain, B three fire please",
    ],
)  # fmt: skip
def test_each_way_of_calling_b3(play, said):
    game = play(*SOLO)
    for part in said.split("|"):
        assert game.say(part)
    assert game.shots(1) == ["B3"]


@pytest.mark.parametrize(
    "said",
    [
        "B three", "fire", "fire|B three", "B fire", "three fire", "B three|cancel|fire",
        "B three|no|fire", "B three|yes", "B three|K three|fire", "B eleven fire", "B zero fire",
        "B three enter", "do not B three fire", "B three C four fire", "what's at B three|fire",
        "B three|three B north", "B3 fire " * 50,
    ],
)  # fmt: skip
def test_none_of_these_fires_and_each_is_answered(play, said):
    game = play(*SOLO)
    for part in said.split("|"):
        assert game.say(part)
    assert game.shots() == []


def test_niner_and_a_ship_in_pieces(play):
    game = play(*SOLO[:3], "enter", "D", "niner", "north", "south", "enter")
    assert game.ask("my ships") == "Patrol Boat, D9 to E9."


def test_a_square_alone_is_read_back_and_the_aim_lasts_a_minute(play):
    game = play(*SOLO)
    assert game.say("B three") == "B3."
    assert game.wait(61) == "The aim at B3 has lapsed."
    assert "Fire at B3?" in game.say("fire")
    assert game.shots() == []
    game.say("yes")
    assert game.shots(1) == ["B3"]


def test_menus_take_bare_numbers_and_drop_an_enter(play):
    game = play("one enter", "one player enter", "skill two enter")
    assert game.state.phase is Phase.PATTERN
    assert game.of("key", "key") == ["1", "1", "2"]
    assert play().say("game five") == "Choose from 1 to 4. Select game."


@pytest.mark.parametrize(
    ("answers", "shots"),
    [
        (["bravo"], ["B3"]), (["delta"], ["D3"]), (["the second"], ["D3"]), (["no"], []),
        (["E five fire"], ["E5"]), (["yes"], []), (["yes", "fire"], ["B3"]), (["fire"], []),
        (["echo"], []), (["echo", "fire"], ["E3"]), (["score", "delta"], ["D3"]),
        (["no", "fire"], []),
    ],
)  # fmt: skip
def test_answers_to_a_doubt(play, answers, shots):
    game = play(*SOLO, "J ten")
    assert game.doubt("B3 fire", "D3 fire") == "Bravo 3 or Delta 3?"
    assert game.of("heard", "offered")[-1] == ["B3", "D3"]
    assert all(game.say(answer) for answer in answers)
    assert game.shots(1) == shots


def test_yes_to_a_single_square_fires(play):
    game = play(*SOLO)
    assert game.doubt("B3 fire") == "Fire at Bravo 3?"
    game.say("yes")
    assert game.shots(1) == ["B3"]


def test_repeated_trouble_teaches_the_nato_word(play):
    game = play(*SOLO)
    game.doubt("B3", "D3")
    assert "better" not in game.say("delta")
    game.doubt("B4", "D4")
    assert "I hear Delta better than the letter D." in game.say("delta")
