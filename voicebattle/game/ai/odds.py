"""The chance that each ship is on each square, by belief propagation.

Each ship chooses among the placements that the evidence allows it. Each square then tells the
ships how welcome they are: a square takes one ship at most, a hit needs one, and a total needs so
many among its squares. A few rounds of this settle on close to the true odds.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from voicebattle.game.evidence import Count, Evidence
from voicebattle.game.grid import STRIDE
from voicebattle.game.placing import table
from voicebattle.game.rules import Waters

Floats = NDArray[np.float64]

_CERTAIN = 1e4  # The pull of a known hit. Finite, so that impossible evidence still gives odds.
# The chance, before any shot, that a player hugs the edges, or crowds into each corner.
_HABITS = np.array([0.02, 0.003, 0.003, 0.003, 0.003])


@lru_cache(maxsize=16)
def _habits(waters: Waters) -> Floats:
    """For each habit, how much likelier than usual it makes each placement."""
    every = table(waters)
    rows, columns = np.divmod(every.cells, STRIDE)
    north, west = rows <= (waters.rows + 1) // 2, columns <= (waters.columns + 1) // 2
    edge = (rows == 1) | (rows == waters.rows) | (columns == 1) | (columns == waters.columns)
    regions = np.array([edge, north & west, north & ~west, ~north & west, ~north & ~west])
    share = (regions & (every.cells > 0)).sum(axis=1) / (every.cells > 0).sum(axis=0)
    liking = np.where(share == 1, 1.0, np.where(share > 0, 0.3, 0.02))
    return np.asarray(liking / _by_ship(liking, every.ship, len(waters.ships))[:, every.ship])


def _by_ship(values: Floats, owner: NDArray[np.intp], ships: int) -> Floats:
    """The mean of each row over each ship's placements."""
    sums = np.array([np.bincount(owner, row, ships) for row in values])
    return np.asarray((sums + 1e-9) / (np.bincount(owner, minlength=ships) + 1e-9))


def _prior(waters: Waters, allowed: NDArray[np.intp], owner: NDArray[np.intp]) -> Floats:
    """Each habit counts for as much as it explains of the evidence so far."""
    habits = _habits(waters)[:, allowed]
    fit = _by_ship(habits, owner, len(waters.ships))
    belief = _HABITS * fit.prod(axis=1)
    return np.asarray(1 - _HABITS.sum() + (belief[:, None] * habits / fit[:, owner]).sum(axis=0))


def _pulls(count: Count, odds: list[float]) -> list[float]:
    """How strongly a count favours each of its squares, given the odds of the others."""
    pulls = []
    for skipped in range(len(odds)):
        ways = [1.0]  # The chance that so many of the other squares are taken.
        for index, each in enumerate(odds):
            if index != skipped:
                p = each / (1 + each)
                ways = [a * (1 - p) + b * p for a, b in zip([*ways, 0], [0, *ways], strict=True)]
        taken = sum(ways[count.least - 1 : count.most])
        vacant = sum(ways[count.least : count.most + 1])
        pulls.append(min(_CERTAIN, (taken + 1e-9) / (vacant + 1e-9)))
    return pulls


def _beside(chances: Floats) -> Floats:
    """For each ship and square, the highest chance of that ship on the square or next to it."""
    for step in (1, STRIDE):
        sides = np.maximum(np.roll(chances, step, axis=1), np.roll(chances, -step, axis=1))
        chances = np.maximum(chances, sides)
    return chances


def odds(evidence: Evidence) -> Floats:
    """An array of ships by `Square.cell`."""
    waters, every = evidence.waters, table(evidence.waters)
    ships, allowed = len(waters.ships), evidence.allowed()
    slots, owner = every.slots[:, allowed], every.ship[allowed]
    prior = _prior(waters, allowed, owner)
    unnamed = [square.cell for square, name in evidence.occupied.items() if name is None]
    counted = [[square.cell for square in count.squares] for count in evidence.counts]
    pulls = np.ones((len(counted) + 1, every.size))
    pulls[-1, unnamed] = _CERTAIN
    welcome = np.ones((ships, every.size))
    rounds, damping = (14, 0.5) if unnamed or counted else (3, 0.0)
    for left in reversed(range(rounds)):
        weights = prior * welcome.ravel()[slots].prod(axis=0)
        weights /= np.bincount(owner, weights, ships)[owner] + 1e-300
        spread = np.broadcast_to(weights, slots.shape).ravel()
        sums = np.bincount(slots.ravel(), spread, ships * every.size)
        chances = np.asarray(sums, dtype=np.float64).reshape(ships, -1)
        chances[:, 0] = 0
        if not left:
            break
        wish = chances / (np.maximum(1 - chances, 1e-6) * welcome)
        demand = wish.sum(axis=0)
        for index, (count, cells) in enumerate(zip(evidence.counts, counted, strict=True)):
            others = pulls[:, cells].prod(axis=0) / pulls[index, cells]
            pulls[index, cells] = _pulls(count, (demand[cells] * others).tolist())
        pull = pulls.prod(axis=0)
        fresh = pull / (1 + pull * (demand - wish))
        if not waters.touching:
            clear = np.maximum(1 - _beside(chances), 1e-6)
            fresh *= np.sqrt(clear.prod(axis=0) / clear)
        welcome = np.maximum(welcome**damping * fresh ** (1 - damping) if damping else fresh, 1e-9)
        welcome[:, 0] = 1
    return chances
