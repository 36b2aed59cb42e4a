"""Set-up in ordinary words."""

import json
from random import Random

import pytest

from tests.support.dialogue import SOLO
from voicebattle.console.announcements import Phase
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.placing import is_legal
from voicebattle.game.versions import VERSIONS


def spans(game):
    return {name: f"{min(at)}-{max(at)}" for name, at in game.state.fleets.get(1, {}).items()}


@pytest.mark.parametrize(
    ("said", "phase", "computers", "skill"),
    [
        ("just me", Phase.SKILL, {2}, None),
        ("two players", Phase.PATTERN, set(), None),
        ("I want to play the expert", Phase.PATTERN, {2}, Skill.EXPERT),
        ("just me|medium", Phase.PATTERN, {2}, Skill.INTERMEDIATE),
        ("just me|easy|you place them", Phase.AIM, {2}, Skill.BEGINNER),
    ],
)
def test_the_first_menu_assumes_game_one(play, said, phase, computers, skill):
    state = play(*said.split("|")).state
    assert (state.rules.name, state.phase, state.computers) == ("game 1", phase, computers)
    assert skill in (None, state.skill)


@pytest.mark.parametrize(
    ("said", "fleet"),
    [
        ("A1 to A5", {"Carrier": "A1-A5"}),
        ("from A5 to A3", {"Destroyer": "A3-A5"}),
        ("A1 across", {"Patrol Boat": "A1-A2"}),
        ("B1 up", {"Patrol Boat": "A1-B1"}),
        ("A2 left enter", {"Patrol Boat": "A1-A2"}),
        ("the carrier at B2 going down", {"Carrier": "B2-F2"}),
        ("put my sub on C3|vertical|enter", {"Submarine": "C3-E3"}),
        ("let's do the battleship first|J1 across", {"Battleship": "J1-J4"}),
        ("A1 to A5|rotate it", {"Carrier": "A1-E1"}),
        ("J1 to J5|rotate it", {"Carrier": "F1-J1"}),
        ("A1 to A5|B1 across|move the carrier", {"Patrol Boat": "B1-B2"}),
        ("A1 to A5|move the carrier|C1 down", {"Carrier": "C1-G1"}),
        ("A1 to A5|move it down two", {"Carrier": "C1-C5"}),
        ("A1 to A5|move the carrier to E4", {"Carrier": "E4-E8"}),
        ("A1 to A5|B1 to B4|undo", {"Carrier": "A1-A5"}),
        ("A1 to A5|clear the board", {}),
    ],
)
def test_ships_go_down_in_any_order_and_can_be_changed(play, said, fleet):
    assert spans(play(*SOLO[:3], *said.split("|"))) == fleet


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("C1 to D2", "not in one row or column"),
        ("C1 to C9", "no ship of that length"),
        ("the battleship from C1 to C2", "The Battleship takes 4 squares."),
        ("move the carrier up", "would run off the grid"),
        ("the submarine at A2 going down", "would overlap the Carrier"),
        ("rotate the battleship", "not on the grid yet"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(play, said, why):
    game = play(*SOLO[:3], "A1 to A5")
    reply = game.say(said)
    assert why in reply and "enter Patrol Boat" in reply
    assert spans(game) == {"Carrier": "A1-A5"}


def test_the_rest_are_placed_for_you_and_ships_move_until_the_first_shot(play):
    game = play(*SOLO[:3], "A1 to A5", "place the rest for me")
    assert (game.state.phase, spans(game)["Carrier"]) == (Phase.AIM, "A1-A5")
    game.say("move the carrier", "A1 to A5", "J1 fire")
    assert "cannot be moved" in game.say("move the carrier")
    assert spans(game)["Carrier"] == "A1-A5"


def test_a_fleet_placed_out_of_order_resumes(play):
    play(*SOLO[:3], "A1 to A5", "B1 to B3").close()
    game = play()
    assert "enter Patrol Boat" in game.say("yes")
    assert (
        game.say("which ships are left")
        == "3 ships to place: Patrol Boat, Submarine and Battleship."
    )


def test_arranging_in_secret_names_no_square(play):
    traces = []
    for lines in (
        ("A1 to A5", "rotate it", "move it right", "C3 to D4", "put it at J9 going down"),
        ("B2 to B6", "rotate it", "move it down", "E1 to H9", "put it at A1 going up"),
    ):
        game = play("game one", "two players", *lines)
        traces.append((game.screen.getvalue(), json.dumps(game.events)))
        game.say("new game", "yes")
        game.close()
    assert traces[0][1].split('"Game 1."')[1] == traces[1][1].split('"Game 1."')[1]
    assert "A1" not in traces[0][0]


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["classic", "aliens", "shapes", "islands", "wide", "small"])
def test_no_arranging_makes_an_illegal_fleet(play, name):
    rng, rules = Random(name), VERSIONS[name]
    side = 2 if name == "aliens" else 1
    game = play("two players", *["random"] * (side - 1), rules=name)
    for _ in range(120):
        ship, way = rng.choice(rules.waters(side).ships).name, rng.choice(["up", "down", "right"])
        start = rng.choice(rules.waters(side).squares)
        end = start.shifted(*rng.choice([(0, rng.randint(1, 4)), (rng.randint(1, 4), 0)]))
        said = rng.choice(
            [
                f"the {ship} at {start} going {way}", f"{start} to {end}", f"rotate the {ship}",
                "rotate it", f"move the {ship} {way}", f"move the {ship} to {start}",
                f"move the {ship}", "place this ship for me", "undo",
            ]
        )  # fmt: skip
        if game.state.phase is Phase.AIM or game.state.side > side:
            said = "undo"
        elif game.state.phase is Phase.PLAYERS or game.state.side < side:
            said = "two players" if game.state.phase is Phase.PLAYERS else "random"
        assert game.say(said)
        for each, fleet in game.state.fleets.items():
            assert is_legal(rules.waters(each), fleet, whole=False), said


@pytest.mark.parametrize("words", ["move the carrier to J9", "move the carrier to the top left"])
def test_a_refused_move_just_before_the_first_shot_leaves_the_battle_whole(play, words):
    game = play(*SOLO[:3], "by hand", *(f"{row}1 across" for row in "ABCDE"))
    before = spans(game)
    game.say(words, "B5 fire")
    assert spans(game) == before and game.state.game.fleets == game.state.fleets
    assert game.shots(1) == ["B5"]


@pytest.mark.parametrize(
    ("words", "placed"),
    [
        ("Put the big one along the top starting in the left corner", {"Carrier": "A1-A5"}),
        (
            "the battleship can go down the right hand side, starting at the top",
            {"Battleship": "A10-D10"},
        ),
        ("put my smallest ship at C4 down", {"Patrol Boat": "C4-D4"}),
        (
            "destroyer at C2 going sideways and the submarine at G3 going down",
            {"Destroyer": "C2-C4", "Submarine": "G3-I3"},
        ),
    ],
)
def test_ships_by_their_size_along_an_edge_and_two_at_once(play, words, placed):
    assert spans(play(*SOLO[:3], "by hand", words)) == placed
