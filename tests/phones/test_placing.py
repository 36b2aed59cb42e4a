"""Placing ships on a phone: by tap, drag, key and word, until Ready."""

import re
from random import Random

import pytest

from tests.support.phones import Phone
from tests.support.wandering import check_rules
from voicebattle.console.announcements import PROGRAMMING, Phase
from voicebattle.game.grid import Square
from voicebattle.game.placing import forms, is_legal, normal_form


def lying(game, ship, side=1):
    return [str(square) for square in sorted(game.state.fleets[side][ship])]


@pytest.fixture
def alone(table):
    def start(version="classic"):
        game = table(f"play {version}", "one player", "beginner")
        return game, game.phone(1)

    return start


def test_both_place_at_once_by_touch_by_key_and_in_words_and_the_room_hears_none_of_it(table):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    before = len(game.events)
    assert two.touch("J10") == "Patrol Boat, J9 to J10."
    assert one.press("ENTER", 4, 7, 2) == "D7 south. Now ENTER."
    assert two.choose("Turn") == "Patrol Boat, I9 to J9."
    assert one.press("ENTER") == "Patrol Boat, D7 to E7."
    assert "would overlap" in one.type("the carrier at D7 going down")
    two.choose("Shuffle")
    assert game.events[before:] == []
    two.choose("Ready")
    assert two.room_heard == "Task Force 2 armed. Task Force 1, place your ships on your phone."
    assert two.view["status"] == "Waiting for Task Force 1."
    one.choose("Place the rest for me")
    one.choose("Ready")
    assert "Man your battle stations" in one.room_heard
    assert "D7, Patrol Boat" in one.names(own=True)


@pytest.mark.parametrize("way", ["taps", "Shuffle", "C8 enter", "random"])
def test_the_battle_starts_only_at_ready(alone, way):
    game, one = alone()
    if way == "taps":
        for row in "ABCDE":
            assert "Ready" not in one.choices
            one.touch(f"{row}1")
    else:
        (one.choose if way in one.choices else one.type)(way)
    assert game.state.phase in PROGRAMMING and one.room_heard == ""
    fleet = dict(game.state.fleets[1])
    one.choose("Ready")
    assert game.state.phase is Phase.AIM and game.state.fleets[1] == fleet


def test_a_fleet_can_be_changed_after_ready_and_the_battle_then_waits_for_it(table):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    one.get_ready("C8 enter")
    assert one.touch("A1") == "Your fleet is ready."
    one.choose("Change my fleet")
    two.get_ready()
    one.touch("C1")
    one.touch("A5")
    assert game.state.phase in PROGRAMMING and lying(game, "Patrol Boat") == ["A5", "B5"]
    one.type("Ready")
    assert game.state.phase is Phase.AIM


def test_a_fleet_that_is_not_ready_is_still_not_ready_after_a_restart(table):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    one.choose("Shuffle")
    game = game.restarted()
    one, two = Phone(game, one.key), Phone(game, two.key)
    two.choose("Continue")
    two.get_ready()
    assert game.state.phase in PROGRAMMING and "Ready" in one.choices
    game.close()


@pytest.mark.parametrize(("words", "kept"), [("enter", True), ("random", False)])
def test_the_room_can_finish_for_a_phone_that_went_before_ready(alone, words, kept):
    game, one = alone()
    one.choose("Shuffle")
    fleet = dict(game.state.fleets[1])
    one.drop()
    assert "battle stations" in game.say("by hand", words)
    assert (game.state.fleets[1] == fleet) == kept


def test_words_that_place_a_ship_never_stand_in_for_ready(alone):
    game, one = alone()
    one.type("C8 enter", "A1 across")
    assert game.state.phase in PROGRAMMING and lying(game, "Carrier")[::4] == ["A1", "A5"]


def test_a_tapped_ship_is_moved_by_the_next_tap_and_turned_by_another_on_itself(alone):
    game, one = alone()
    one.touch("A1")
    one.touch("C1")
    assert one.touch("A2").startswith("Patrol Boat picked.")
    assert one.view["status"] == "Move your Patrol Boat."
    one.touch("A2")
    assert lying(game, "Patrol Boat") == ["A1", "B1"]
    one.touch("H8")
    assert lying(game, "Patrol Boat") == ["H8", "I8"] and "Submarine" in one.view["status"]
    assert one.choose("Submarine").startswith("Submarine in hand")
    assert one.choose("Submarine").startswith("Battleship in hand")
    one.choose("Turn")
    one.touch("A10")
    assert lying(game, "Battleship") == ["A10", "B10", "C10", "D10"]


def test_a_first_tap_on_the_ship_in_hand_only_picks_it_up(alone):
    game, one = alone()
    one.choose("Patrol Boat")
    one.touch("A1")
    assert list(game.state.fleets[1]) == ["Patrol Boat"]


def test_a_place_that_does_not_fit_says_why_before_it_is_chosen_and_again_after(alone):
    game, one = alone("islands")
    one.touch("A2")
    one.tap(ship="Destroyer", row=3, column=1)
    why = "There is no room for the Submarine there."
    assert f"A1, open water. {why}" in one.names(own=True)
    assert one.touch("A1") == why and one.view["message"] == [why]
    assert "B5, island. The Submarine would run aground on an island." in one.names(own=True)
    assert one.tap(ship="Destroyer", row=1, column=1).endswith("would overlap the Patrol Boat.")
    assert one.tap(ship="Destroyer", row=1, column=9).endswith("would run off the grid.")
    assert lying(game, "Destroyer") == ["C1", "C2", "C3"]


def test_a_free_shape_is_tapped_square_by_square_and_then_moves_as_one(alone):
    game, one = alone("shapes")
    for square in ("A1", "A2", "C1", "C2", "C2", "D1"):
        one.touch(square)
    assert one.marked("placing", own=True) == ["C1", "D1"] and "one piece" in one.touch("J9")
    one.touch("D2")
    one.tap(ship="Destroyer", row=5, column=5)
    assert lying(game, "Destroyer") == ["E5", "F5", "F6"]


def test_turn_takes_a_bent_ship_through_every_way_that_it_can_lie(table):
    game = table("play aliens", "two players")
    two, seen = game.phone(2), set()
    two.touch("A1")
    two.touch("E5")
    for _ in range(4):
        two.choose("Turn")
        seen.add(normal_form(game.state.fleets[2]["Raider"]))
    assert seen == set(forms(game.state.rules.waters(2).ship("Raider")))


@pytest.mark.sweep
@pytest.mark.parametrize("version", ["small", "wide", "islands", "shapes", "aliens", "large"])
def test_whatever_is_touched_the_fleet_is_legal_and_the_warnings_are_true(table, version):
    game, rng = table(f"play {version}", "two players"), Random(version)
    game.seat.table.saves.keep = lambda state: None
    two, waters = game.phone(2), game.state.rules.waters(2)
    for _ in range(70):
        grid, before, roll = two.grid(own=True), dict(game.state.fleets.get(2, {})), rng.random()
        if roll < 0.45:
            name, *_, why = rng.choice(grid["cells"])
            said = two.touch(name.split(",")[0])
            assert said == why if why else not re.search("would|no room for the \\w+ there", said)
        elif roll < 0.75:
            ship, facts = rng.choice(list(grid["draggable"].items()))
            corner = Square(rng.randint(0, waters.rows), rng.randint(0, waters.columns))
            squares = [corner.shifted(*offset) for offset in facts["shape"]]
            fits = all(
                at in waters and str(waters.squares.index(at)) not in facts["obstacles"]
                for at in squares
            )
            two.tap(ship=ship, row=corner.row, column=corner.column)
            after = game.state.fleets.get(2, {})
            assert sorted(after[ship]) == squares if fits else after == before
        else:
            leaves = ("ready", "leave", "new-game")
            two.tap(choice=rng.choice([b["id"] for b in two.buttons if b["id"] not in leaves]))
        assert 2 in game.state.unarmed and two.room_heard == ""
        assert is_legal(waters, game.state.fleets.get(2, {}), whole=False)
        check_rules(game)
