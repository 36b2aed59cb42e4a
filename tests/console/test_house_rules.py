"""Rules that only meet in a player's own file."""

from random import Random

import pytest

from tests.support.dialogue import DUEL
from voicebattle.game.fleets import any_fleet, random_fleet
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Rules, Ship, Turn
from voicebattle.game.weapons import Weapon

FREE_WITH_WEAPONS = Rules("house", turn=Turn.FREE, weapons=True)
SPENT = (*DUEL[1:], "big missile E5", "fire", "task force 2", "big missile")


def test_a_weapon_stays_with_the_side_that_took_it_up(play):
    game = play(*SPENT, "task force 1 H5", "fire", rules=FREE_WITH_WEAPONS)
    assert game.state.game.moves[-1].weapon is Weapon.SHELL
    assert [game.state.game.stock(side, Weapon.BLOCK) for side in (1, 2)] == [0, 1]


def test_the_next_weapon_after_a_change_of_side_is_that_sides_own(play):
    game, held = play(*SPENT, "task force 1", rules=FREE_WITH_WEAPONS), []
    for _ in range(8):
        game.keystrokes("w")
        held.append(game.state.pending.weapon)
    assert held == [*(w for w in Weapon if w not in (Weapon.SHELL, Weapon.BLOCK)), Weapon.SHELL]


def test_a_weapon_whose_ship_turns_out_to_be_sunk_does_not_fire(play):
    holes = ("A1 hit", "J1 miss", "A2 hit", "J2 miss", "A3 hit", "J3 miss", "A4 hit")
    game = play("two players", *holes, "big missile", rules="advanced", companion=True)
    assert "big missile" in game.say("you sunk my battleship", "E5", "fire")
    assert "Battleship" in game.state.game.lost(2)
    assert game.state.call is None


def sloops(count, size, free=False):
    return tuple(Ship(f"Sloop {n}", Ship.straight("", size).shape, free) for n in range(count))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(rows=26, columns=26, fleets=(sloops(12, 5, free=True),)),
        Rules(rows=26, columns=26, fleets=(sloops(12, 5, free=True),), touching=False),
        Rules(rows=26, columns=26, fleets=(sloops(12, 10),), touching=False),
        Rules(rows=12, columns=12, fleets=(sloops(12, 5, free=True),)),
        Rules(rows=10, columns=10, fleets=(sloops(10, 10),)),
    ],
    ids=range(5),
)
def test_a_fleet_that_plainly_fits_is_fitted(rules):
    waters = rules.waters(1)
    assert is_legal(waters, any_fleet(waters))
    assert is_legal(waters, random_fleet(waters, Random(0)))


@pytest.mark.parametrize("seed", range(20))
def test_a_fleet_that_covers_under_half_the_grid_is_fitted(seed):
    rng = Random(seed)
    rows, columns, free = rng.randint(10, 26), rng.randint(10, 26), rng.random() < 0.5
    size = rng.randint(2, 5 if free else 10)
    ships = sloops(min(12, rows * columns // 2 // size), size, free)
    waters = Rules(rows=rows, columns=columns, fleets=(ships,)).waters(1)
    assert is_legal(waters, any_fleet(waters))


def test_the_rest_of_such_a_fleet_can_be_placed_at_random(play):
    rules = Rules("house", 26, 26, (sloops(12, 5, free=True),))
    game = play("two players", "enter", "A1 A2 A3 A4 A5", rules=rules)
    assert "Task Force 1 armed" in game.say("random")
