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
_EDGE_HABIT = 0.02  # The chance, before any shot, that a player hugs the edges.


@lru_cache(maxsize=16)
def _edge_habit(waters: Waters) -> Floats:
    """How much likelier than usual each placement is, for a player who hugs the edges."""
    every = table(waters)
    rows, columns = np.divmod(every.cells, STRIDE)
    on_edge = (rows == 1) | (rows == waters.rows) | (columns == 1) | (columns == waters.columns)
    share = on_edge.sum(axis=0) / (every.cells > 0).sum(axis=0)
    liking = np.where(share == 1, 1.0, np.where(share > 0, 0.3, 0.02))
    mean = np.bincount(every.ship, liking) / np.bincount(every.ship)
    return np.asarray(liking / mean[every.ship])


def _prior(waters: Waters, allowed: NDArray[np.intp], owner: NDArray[np.intp]) -> Floats:
    habit, ships = _edge_habit(waters)[allowed], len(waters.ships)
    fit = (np.bincount(owner, habit, ships) + 1e-9) / (np.bincount(owner, minlength=ships) + 1e-9)
    return np.asarray(1 - _EDGE_HABIT + _EDGE_HABIT * fit.prod() * habit / fit[owner])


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
