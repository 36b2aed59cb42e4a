"""Whole fleets, chosen by chance."""

from contextlib import suppress
from functools import lru_cache
from random import Random

import numpy as np

from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import halo
from voicebattle.game.placing import table
from voicebattle.game.rules import Fleet, Waters
from voicebattle.game.solver import Effort, OutOfEffort, solve

_HIDING_DRAWS = 6  # More would hide it better from a density player, but make it predictable.


@lru_cache(maxsize=16)
def any_fleet(waters: Waters) -> Fleet | None:
    """One legal fleet, or None if a short search finds no way to fit the ships in."""
    if sum(ship.size for ship in waters.ships) > len(waters.squares):
        return None
    try:
        return solve(Evidence(waters), Effort(2_000_000))
    except OutOfEffort:
        return None


def random_fleet(waters: Waters, rng: Random) -> Fleet:
    """Uniform over all legal fleets, unless the grid is too crowded to draw one that way."""
    every = table(waters)
    starts = np.searchsorted(every.ship, range(len(waters.ships) + 1)).tolist()
    for _ in range(2000):
        barred, chosen = 0, {}
        for index, ship in enumerate(waters.ships):
            placement = chosen[ship.name] = rng.randrange(starts[index], starts[index + 1])
            mask = every.masks[placement]
            if mask & barred:
                break
            barred |= mask if waters.touching else halo(mask)
        else:
            return {name: every.squares(placement) for name, placement in chosen.items()}
    fleet = any_fleet(waters)
    with suppress(OutOfEffort):
        fleet = solve(Evidence(waters), Effort(2_000_000), rng)
    if fleet is None:
        raise ValueError("the fleet does not fit the grid")
    return dict(fleet)


def hidden_fleet(waters: Waters, rng: Random) -> Fleet:
    """The best of a few random fleets at lying where a density player looks last."""
    every = table(waters)
    density = np.bincount(every.cells.ravel(), minlength=every.size)

    def exposure(fleet: Fleet) -> float:
        # The smallest ship is usually found last, so it counts most.
        return float(sum(max(density[s.cell] for s in ship) / len(ship) for ship in fleet.values()))

    return min((random_fleet(waters, rng) for _ in range(_HIDING_DRAWS)), key=exposure)
