"""Whole fleets, chosen by chance."""

from contextlib import suppress
from functools import lru_cache
from random import Random

import numpy as np

from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import Square, halo, mask_of
from voicebattle.game.placing import table
from voicebattle.game.rules import Fleet, Waters
from voicebattle.game.solver import Effort, OutOfEffort, solve

_HIDING_DRAWS = 6  # More would hide it better from a density player, but make it predictable.
_FIRST_FITS = 6  # Attempts in each way to fit the ships in one by one, before searching.


@lru_cache(maxsize=16)
def any_fleet(waters: Waters) -> Fleet | None:
    """One legal fleet, or None if a short search finds no way to fit the ships in."""
    if sum(ship.size for ship in waters.ships) > len(waters.squares):
        return None
    with suppress(OutOfEffort):
        return completed(waters, {}, None)
    return None


def completed(waters: Waters, placed: Fleet, rng: Random | None) -> Fleet | None:
    """A whole fleet with these ships in it, or None if there is none. Raises OutOfEffort.

    The search weighs every placement at each step, so on a large grid it can tire before it has
    placed ships that would fit anywhere. Those are fitted one by one instead.
    """
    chance = rng or Random(0)
    for packed in [False] * _FIRST_FITS + [True] * _FIRST_FITS:
        if fleet := _first_fit(waters, placed, chance, packed=packed):
            return fleet
    occupied: dict[Square, str | None] = {s: name for name in placed for s in placed[name]}
    return solve(Evidence(waters, occupied=occupied), Effort(2_000_000), rng)


def _first_fit(waters: Waters, placed: Fleet, rng: Random, *, packed: bool) -> Fleet | None:
    """Each ship goes anywhere that is free, or if `packed`, as near the top as it can."""
    every, fleet = table(waters), dict(placed)
    starts = np.searchsorted(every.ship, range(len(waters.ships) + 1))
    for index in sorted(range(len(waters.ships)), key=lambda index: -waters.ships[index].size):
        if (name := waters.ships[index].name) in fleet:
            continue
        taken = mask_of(square for squares in fleet.values() for square in squares)
        barred = taken if waters.touching else halo(taken)
        is_barred = np.array([cell and barred >> cell & 1 for cell in range(every.size)], bool)
        cells = every.cells[:, starts[index] : starts[index + 1]]
        free = np.flatnonzero(~is_barred[cells].any(axis=0))
        if not len(free):
            return None
        if packed:
            ends = cells[:, free].max(axis=0)
            free = free[ends == ends.min()]
        fleet[name] = every.squares(starts[index] + free[rng.randrange(len(free))])
    return {ship.name: fleet[ship.name] for ship in waters.ships}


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
        fleet = completed(waters, {}, rng)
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
