"""Answering for a physical board on a phone."""

from random import Random

import pytest

from tests.support.phones import by_touch
from voicebattle.console.announcements import Phase
from voicebattle.game.battle import Battle
from voicebattle.game.fleets import random_fleet
from voicebattle.game.moves import Order, Result
from voicebattle.game.weapons import Weapon


@pytest.fixture
def boards(table):
    def start(version="classic"):
        game = table(f"play {version}", "two players", companion=True)
        return game, game.phone(1, "Red"), game.phone(2, "Blue")

    return start


def answers(game):
    return [(str(s.square), s.result, s.ship) for move in game.state.game.moves for s in move.shots]


def test_the_answers_take_the_main_place_and_change_my_answer_is_always_there(boards):
    game, one, two = boards()
    assert two.choose("Change my answer") == "You have not given an answer yet."
    one.shoot("B3")
    assert [each["label"] for each in two.view["main"]] == ["Miss", "Hit", "Sunk"]
    two.choose("Miss")
    for act in (lambda: None, lambda: two.shoot("B3"), lambda: one.choose("Miss")):
        act()
        assert [phone.view["tools"][0]["label"] for phone in (one, two)] == ["Change my answer"] * 2
        was = game.state.game.moves[0].shots[0].result
        assert f"you said “{was}”" in two.choose("Change my answer")
        two.choose("Hit" if was is Result.MISS else "Miss")
        assert game.state.game.moves[0].shots[0].result is not was
    assert answers(game) == [("B3", "hit", None), ("B3", "miss", None)]


def test_an_earlier_answer_is_changed_by_tapping_its_square(boards):
    game, one, two = boards()
    for caller, owner, square in ((one, two, "B3"), (two, one, "A1"), (one, two, "C7")):
        caller.shoot(square)
        owner.choose("Miss")
    two.touch("B3", 2)
    two.choose("Leave it as it is")
    two.touch("B3", 2)
    two.choose("Hit")
    assert [result for _, result, _ in answers(game)] == ["hit", "miss", "miss"]


def test_a_wrong_sunk_can_be_changed_as_well_as_played_on_from(boards):
    game, one, two = boards()
    one.shoot("B3")
    two.choose("Sunk")
    assert two.choices[:2] == ["Change my answer", "Play on"] and not two.view["news"][-1][4]
    assert one.view["status"] == "Blue is checking an answer."
    two.choose("Change my answer")
    two.choose("Hit")
    assert answers(game) == [("B3", "hit", None)] and two.view["mood"] == "aim"


@pytest.mark.parametrize(("version", "more"), [("classic", ["Name the ship"]), ("advanced", [])])
def test_sunk_counts_at_once_and_its_ship_is_named_afterwards(boards, version, more):
    game, one, two = boards(version)
    for caller, owner, square, answer in (
        (one, two, "B3", "Hit"), (two, one, "A1", "Miss"), (one, two, "B4", "Sunk"),
    ):  # fmt: skip
        caller.shoot(square)
        owner.choose(answer)
    assert answers(game)[-1] == ("B4", "sunk", None)
    for label in (*more, "Patrol Boat"):
        two.choose(label)
    assert answers(game)[-1] == ("B4", "sunk", "Patrol Boat") and "Name the ship" not in two.choices


def test_a_total_is_given_with_its_sinkings_and_can_be_changed(boards):
    game, one, two = boards("salvo totals")
    one.shoot("A1", "A2", "C5", "E5", "G5")
    assert two.view["detail"] == "Check A1, A2, C5, E5 and G5."
    for label in ("A ship sank", "Patrol Boat", "Done"):
        two.choose(label)
    assert two.choose("0 hits") == "Each ship that sank needs a hit."
    two.choose("3 hits")
    assert two.view["message"] == ["Red: 3 hits. Your Patrol Boat is sunk!"]
    for label in ("Change my answer", "Patrol Boat", "1 hit"):
        two.choose(label)
    assert [(move.tally, move.named) for move in game.state.game.moves] == [(1, ())]


def test_where_no_sinking_is_told_there_is_no_button_for_one(boards):
    _, one, two = boards("silent")
    one.shoot("B3")
    assert [each["label"] for each in two.view["main"]] == ["Miss", "Hit"]


def honestly(phone, truth):
    """The labels that give this true answer, to one square or to a whole call."""
    shot = truth.shots[-1]
    if truth.weapon is Weapon.SONAR:
        return ["Sub" if truth.named else "Ship" if truth.tally else "Clear"]
    if truth.tally is not None:
        sinkings = ["A ship sank", *truth.named, "Done"] if truth.named else []
        return [*sinkings, f"{truth.tally} hit{'s' * (truth.tally != 1)}"]
    if truth.weapon.looks:
        return ["Ship" if shot.struck else "Clear"]
    if "Found" in phone.choices:
        return ["Found" if shot.struck else "Miss"]
    named = [shot.ship] if shot.result is Result.SUNK and phone.game.state.rules.weapons else []
    return [shot.result.capitalize(), *named]


@pytest.mark.sweep
@pytest.mark.parametrize("version", ["salvo-totals", "salvo", "advanced", "islands"])
def test_every_kind_of_call_can_be_answered_truly_to_the_end_of_a_game(table, version):
    game, rng = table("one player", "expert", rules=version, companion=True), Random(version)
    game.seat.table.saves.keep = lambda state: None
    one, state = game.phone(1), game.state
    fleets = state.fleets | {1: random_fleet(state.rules.waters(1), rng)}
    while state.phase is not Phase.OVER:
        assert state.phase is not Phase.DISPUTE
        if not (call := state.call):
            by_touch(one, rng)
            continue
        whole = call.weapon is Weapon.SONAR or state.game.tells_totals(call.weapon)
        so_far = call.squares[: None if whole else len(state.answers) + 1]
        true = Battle(state.rules, fleets, state.game.moves)
        for label in honestly(one, true.resolve(Order(2, 1, so_far, call.weapon))):
            if state.phase is not Phase.OVER:
                one.choose(label)
    hit = {square for squares in fleets[1].values() for square in squares}
    assert state.game.winner == 2 and hit <= state.game.fired[1].keys()
