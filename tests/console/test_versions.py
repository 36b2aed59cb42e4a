"""What makes each version different."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from tests.support.dialogue import C8, DUEL, WATER
from tests.support.wandering import useful
from voicebattle.console.announcements import Phase
from voicebattle.game.grid import Square
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.words import split
from voicebattle.replies.answers.rules_explained import summary
from voicebattle.storage import snapshot


def test_versions_are_chosen_by_voice_and_the_console_hears_no_extra_question(play):
    game = play()
    assert game.opening == "Prepare for battle. Select game."
    listed = game.ask("more games").lower()
    assert all(name.replace("-", " ") in listed for name in VERSIONS)
    assert game.say("play salvo totals") == "Salvo totals. Select players."
    assert "how many shots hit" in game.ask("rules")
    assert play(rules="wide").opening.endswith("Select players.")
    assert len(set(map(summary, VERSIONS))) == len(VERSIONS)


def test_classic_names_a_ship_only_when_it_sinks(play):
    game = play(*DUEL, "C1 fire", "A1 fire", "D1 fire", rules="classic")
    assert game.of("shot", "ship") == [None, None, "Patrol Boat"]
    assert game.say("A2 fire", "my hits") == "No hits on ships still afloat."


def test_silent_tells_no_sinking(play):
    game = play(*DUEL, "C1 fire", "A1 fire", "D1 fire", "A2 fire", rules="silent")
    assert game.of("shot", "result") == ["hit", "miss", "hit", "miss"]
    assert "15 holes left" in game.say("ships left")
    assert "Patrol" not in game.screen.getvalue()


def test_a_salvo_is_reviewed_corrected_and_lands_together(play):
    game = play(*DUEL, rules="salvo")
    assert game.say("C1", "D1 fire", "A1 and A2") == "A1 and A2. 1 more square."
    assert "already in the volley" in game.say("A1")
    game.say("change A1 to A3", "remove A2", "A4", "no, A5")
    assert game.say("review").startswith("Your volley: C1, D1, A3 and A5.")
    game.say("fire")
    assert game.shots() == []
    assert game.say("A6") == 'A6. The volley is ready. Say "fire".'
    assert game.say("fire").endswith("Call 4 squares.")
    assert game.shots() == ["C1", "D1", "A3", "A5", "A6"]
    assert "volley is full" in game.say("A1 A2 A3 A4 A5 fire")
    assert game.shots(2) == []
    game.say("cancel", "A1 A2 A3 A4 fire")
    game.press(*(key for column in range(1, 6) for key in (9, column, "FIRE")))
    assert len(game.shots()) == 14


def test_salvo_1931_keeps_six_shots(play):
    assert play(*DUEL, rules="salvo-1931").say("C1 D1 A1 A2 A3 A4 fire").endswith("Call 6 squares.")


def test_totals_withhold_which_shots_hit(play):
    game = play(*DUEL, rules="salvo-totals")
    assert "2 hits and 3 misses." in game.say("C1 A1 D2 A2 A3 fire")
    assert set(game.of("shot", "result") + game.of("shot", "ship")) == {None}
    game.say("I1 I2 I3 I4 I5 fire")
    assert game.say("what's at C1").removeprefix("C1") == game.say("what's at A1").removeprefix(
        "A1"
    )


@pytest.mark.parametrize(("last", "winner"), [(C8[-1], None), (WATER[0], 1)])
def test_equal_rounds_play_the_round_out(play, last, winner):
    game = play("equal rounds", "game one", *DUEL, *(f"{s} fire" for s in C8[:-1] for _ in "12"))
    assert "the round is played out" in game.say(f"{C8[-1]} fire")
    assert ("It is a draw." in game.say(f"{last} fire")) == (winner is None)
    assert game.of("over", "winner") == [winner]


@pytest.mark.parametrize(
    ("name", "corner"), [("small", "H8"), ("wide", "H12"), ("large", "O15"), ("huge", "Z26")]
)
def test_each_grid_holds_only_its_own_squares(play, name, corner):
    game, last = play(*DUEL, rules=name), Square.parse(corner)
    grammar = game.seat.context.grammar
    assert grammar.parse(split(corner))
    assert not grammar.parse(split(str(last.shifted(0, 1))))
    assert f"runs from A1 to {corner}" in game.say(f"A{last.column + 1} fire")
    game.say(f"{corner} fire")
    game.keystrokes(*(k for n in last for k in "+" * ((n - 1) // 10) + str(n % 10)), " ")
    assert game.shots() == [corner, corner]


def test_the_whole_nato_alphabet(play):
    assert play(*DUEL, "x-ray twenty one fire", "zulu twenty fire", rules="huge").shots() == [
        "X21",
        "Z20",
    ]


def test_the_one_square_submarine_needs_no_direction(play):
    game = play("one player", "beginner", rules="wide")
    assert (
        game.say("enter") == "Task Force 1, enter Submarine, letter, number. It is 1 square long."
    )
    assert game.say("H12 enter").startswith("Submarine, H12.")


@pytest.mark.parametrize(
    ("order", "reach", "fired"),
    [
        ("cross missile E5", "covers D4, D6, E5, F4 and F6", "D4 D6 E5 F4 F6"),
        ("plus missile at A1 fire", "covers A1, A2 and B1", "A1 A2 B1"),
        ("big missile B2", "the block from A1 to C3", "A1 A2 A3 B1 B2 B3 C1 C2 C3"),
        ("row missile E5", "covers E4 to E6", "E4 E5 E6"),
        ("column missile E5", "covers D5 to F5", "D5 E5 F5"),
        ("torpedo row E", "runs E1 to E10", "E1 E2"),
        ("torpedo column 7 north", "runs J7 to A7", "J7"),
        ("torpedo B10", "runs B10 to B1", "B10 B9 B8 B7"),
    ],
)
def test_a_weapon_speaks_its_reach_and_takes_the_turn(play, order, reach, fired):
    game = play(*DUEL, rules="advanced")
    assert reach in game.say(order)
    assert game.shots() == []
    assert game.say("fire").endswith("Task Force 2, enter letter, number.")
    assert game.shots() == fired.split()


def test_sonar_and_aircraft_look_without_firing(play):
    game = play(*DUEL, rules="advanced")
    assert "No contact." in game.say("sonar A4", "fire")
    assert "Contact, and it is the Submarine." in game.say("sonar J7", "fire")
    assert "Contact, not the Submarine." in game.say("sonar E2", "fire")
    assert "Contact at C1 and H9." in game.say("aircraft A1 C1 H9 J10", "fire")
    assert game.shots() == []


def test_weapons_run_out_and_are_lost_with_their_ship(play):
    game = play(*DUEL, "big missile A1", "fire", "column missile C7", "fire", rules="advanced")
    assert "You have no big missile" in game.say("big missile E5")
    assert "You have no row missile" in game.say("row missile E5")
    assert game.ask("weapons") == "You have 2 cross or plus missiles, 2 torpedoes, sonar. Aircraft."
    assert game.keystrokes("w", "5", "5").startswith("Cross missile covers")


def test_islands_hide_a_captive_who_must_be_found(play):
    game = play("one player", "beginner", "enter", rules="islands")
    assert "aground" in game.say("B5 east enter")
    game.say(*(f"{row}1 east enter" for row in "ACDGH"))
    assert "must be on an island" in game.say("J1 enter")
    game.say("B5 enter")
    *ships, (captive,) = game.state.fleets[2].values()
    game.say(*(f"{square} fire" for ship in ships for square in ship))
    assert game.of("over", "winner") == []
    assert "Captive found" in game.say(f"{captive} fire")
    assert game.of("over", "winner") == [1]


def test_free_shapes_are_placed_square_by_square(play):
    game = play("one player", "beginner", "enter", "A1 enter", rules="shapes")
    assert "must be in one piece" in game.say("C3 enter")
    game.say("A2 enter")
    assert game.say("C1 C2 D2").startswith("Destroyer, C1, C2 and D2.")


def test_the_aliens_have_other_shapes(play):
    game = play("computer plays task force one", "one player", "beginner", "enter", rules="aliens")
    assert "1 ahead and 1 ahead 1 right" in game.say("A1 east enter")
    assert game.say("C1 east enter").startswith("Raider, C1, C2 and D2.")


def test_free_for_all_names_targets_and_goes_on_without_the_sunk(play):
    game = play("four sides", "two players", "expert", *DUEL[1:], rules="free-for-all")
    assert game.say("B3 fire") == "Which target: Task Force 2, Task Force 3 or Task Force 4?"
    game.say("three", "B3 fire at task force one")
    assert game.of("shot", "by") == [1, 2, 3, 4]
    assert game.of("shot", "at")[:2] == [3, 1]
    rng = Random(0)
    while game.state.phase is not Phase.OVER:
        game.say(useful(game, rng))
    assert len(game.state.game.standing) == 1
    assert "out of the game" in game.screen.getvalue()


@pytest.mark.sweep
@pytest.mark.parametrize("equal", [False, True])
@pytest.mark.parametrize("name", VERSIONS)
def test_a_whole_game_resumed_in_mid_turn_ends_as_the_fleets_say(play, name, equal):
    rules, rng = replace(VERSIONS[name], equal_rounds=equal), Random(name)
    game = play(
        "one player", "skill three" if equal else "skill two", "random", rules=rules, seed=equal
    )
    for _ in range(12):
        game.say(useful(game, rng))
    before = json.dumps(snapshot.dump(game.state))
    game.close()
    game = play("yes")
    assert json.dumps(snapshot.dump(game.state)) == before
    assert game.shots() == []
    while game.state.phase is not Phase.OVER:
        game.say(useful(game, rng))
    battle = game.state.game
    whole = {
        side: {s for ship in fleet.values() for s in ship} for side, fleet in battle.fleets.items()
    }
    afloat = [side for side in sorted(whole) if whole[side] - battle.fired[side].keys()]
    assert game.of("over", "winner") == (afloat or [None])
    assert all(one.by != other.by for one, other in pairwise(battle.moves))
