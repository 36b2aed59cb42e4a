"""Fitting a fleet to a grid."""

from random import Random

import pytest

from voicebattle.game.fleets import any_fleet, random_fleet
from voicebattle.game.grid import halo, mask_of
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Rules, Ship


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


def test_ships_that_may_not_touch_do_not():
    waters = Rules(rows=7, columns=7, touching=False).waters(1)
    for seed in range(10):
        masks = [mask_of(ship) for ship in random_fleet(waters, Random(seed)).values()]
        assert not any(halo(mask) & (sum(masks) - mask) for mask in masks)
