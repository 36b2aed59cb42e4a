"""The expert's choice of squares and weapons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random

import numpy as np

from voicebattle.game.ai.odds import Floats, odds
from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import STRIDE, Direction, Square
from voicebattle.game.placing import table
from voicebattle.game.rules import Ship
from voicebattle.game.weapons import AIRCRAFT_SQUARES, Weapon, reach

_LIKELY = 0.5
# These weights were tuned by simulation, on fleets other than the benchmark's.
_SMALL_FIRST = 1.15  # A search favours small ships: the large ones turn up along the way.
_ON_LATTICE = {2: 1.0, 3: 0.3, 4: 0.5}  # The bonus, by spacing, for keeping to a set of diagonals.
_LATTICE_SHARPNESS = 0.65
_WOUNDED = 0.5  # Finishing a ship, against searching for the next.


@lru_cache(maxsize=32)
def _lattices(size: int, spacing: int) -> Floats:
    """Each set of diagonals that a straight ship of this length cannot lie between."""
    rows, columns = np.divmod(np.arange(size), STRIDE)
    slopes = (rows + columns, rows - columns)
    return np.array([slope % spacing == i for slope in slopes for i in range(spacing)], dtype=float)


def _search_bonus(smallest: Ship, chances: Floats) -> Floats:
    """Favour the lattice on which the fewest shots are sure to find this ship."""
    spacing = (
        min(smallest.size, 4) if smallest == Ship.straight(smallest.name, smallest.size) else 2
    )
    lattices = _lattices(len(chances), spacing)
    cost = (lattices * (chances > 0)).sum(axis=1)
    liking = np.exp((cost.min() - cost) * _LATTICE_SHARPNESS)
    return np.asarray(1 + _ON_LATTICE[spacing] * (liking[:, None] * lattices).sum(0) / liking.sum())


def _values(evidence: Evidence) -> tuple[Floats, Floats]:
    """For each cell, the chance of a hit and the worth of a shot; both -1 if already fired at."""
    chances, ships = odds(evidence), evidence.waters.ships
    fired = [square.cell for square in evidence.fired]
    wounded = np.minimum(chances[:, fired].sum(axis=1), 1)
    sizes = np.array([ship.size for ship in ships])
    hiding = (1 - wounded) * (sizes.min() / sizes) ** _SMALL_FIRST
    search = (hiding[:, None] * chances).sum(axis=0)
    unfound = [i for i, ship in enumerate(ships) if wounded[i] < _LIKELY and ship.size > 1]
    if unfound:
        smallest = min(unfound, key=lambda i: ships[i].size)
        search *= _search_bonus(ships[smallest], chances[smallest])
    chance = chances.sum(axis=0)
    finish = (wounded[:, None] * chances).sum(axis=0)
    worth = search + _WOUNDED * finish * (1 + finish / 2)
    seen = [square.cell for square in evidence.occupied]
    chance[seen], worth[seen] = 1, 10
    chance[fired] = worth[fired] = -1
    return chance, worth


def best_squares(
    evidence: Evidence, count: int, rng: Random | None = None, spare: Sequence[Square] = ()
) -> list[Square]:
    """The best squares to call together, apart from those in `spare`."""
    evidence = replace(evidence, empty=set(evidence.empty))
    left = [s for s in evidence.waters.squares if s not in evidence.fired and s not in spare]
    chosen: list[Square] = []
    stale = True
    while left and len(chosen) < count:
        if stale:
            chance, worth = _values(evidence)
        values = worth[[square.row * STRIDE + square.column for square in left]]
        ties = np.flatnonzero(values >= values.max() - 1e-9).tolist()
        chosen.append(left.pop(rng.choice(ties) if rng else ties[0]))
        # Choose the next as if this one missed, so that a volley spreads out.
        if stale := chance[chosen[-1].cell] < _LIKELY:
            evidence.empty.add(chosen[-1])
    return chosen


def best_weapon(
    evidence: Evidence, weapons: Sequence[Weapon], rng: Random
) -> tuple[Weapon, tuple[Square, ...]] | None:
    """A weapon that does more than one shot would, and the squares that it covers."""
    waters = evidence.waters
    chance = np.maximum(_values(evidence)[0], 0).tolist()
    surest = max(chance)
    uses: list[tuple[float, Weapon, tuple[Square, ...]]] = []
    for weapon in weapons:
        if weapon is Weapon.TORPEDO:
            for way in Direction:
                for start in (s for s in waters.squares if s.step(way, -1) not in waters):
                    run = reach(waters, weapon, start, way)
                    uses.append((_torpedo_worth([chance[s.cell] for s in run]), weapon, run))
        elif not weapon.looks:
            for centre in waters.squares:
                spread = reach(waters, weapon, centre)
                uses.append((_missile_worth([chance[s.cell] for s in spread]), weapon, spread))
    if uses:
        worth, weapon, squares = max(uses, key=lambda use: use[0])
        if worth > 1.5 * _missile_worth([surest]) and worth > 0.4:
            return weapon, squares
    if surest < _LIKELY and Weapon.AIRCRAFT in weapons:
        known = [*evidence.empty, *evidence.occupied]
        if look := best_squares(evidence, AIRCRAFT_SQUARES, rng, known):
            return Weapon.AIRCRAFT, tuple(look)
    if surest < _LIKELY / 2 and Weapon.SONAR in weapons:
        return _best_sounding(evidence, chance)
    return None


def _missile_worth(chances: list[float]) -> float:
    """Hits to expect, and a little for each doubtful square that is ruled out."""
    return sum(chances) + 0.05 * sum(chance > 0.01 for chance in chances)


def _torpedo_worth(chances: list[float]) -> float:
    worth, running = 0.0, 1.0
    for chance in chances:
        worth += running * _missile_worth([chance])
        running *= 1 - min(chance, 1)
    return worth


def _best_sounding(
    evidence: Evidence, chance: list[float]
) -> tuple[Weapon, tuple[Square, ...]] | None:
    """Sonar pays only where no contact is likely, for that clears many squares at once."""
    sounded = {square for squares, _ in evidence.soundings for square in squares}
    best, most = None, 3.0
    for centre in evidence.waters.squares:
        area = reach(evidence.waters, Weapon.SONAR, centre)
        open_ = [chance[s.cell] for s in area if chance[s.cell] > 0.01]
        cleared = len(open_) * float(np.exp(-sum(open_) / 2))
        if cleared > most and sounded.isdisjoint(area):
            best, most = (Weapon.SONAR, area), cleared
    return best


def likeliest(evidence: Evidence, ship: Ship) -> list[tuple[Square, ...]]:
    """Every placement still open to one ship, likeliest first."""
    every, index = table(evidence.waters), evidence.waters.ships.index(ship)
    allowed = evidence.allowed()
    chances = odds(evidence)[index]
    # Leave out squares that another ship is sure to hold.
    barred = np.zeros(every.size, dtype=bool)
    for other in set(range(len(evidence.waters.ships))) - {index}:
        theirs = every.cells[:, allowed[every.ship[allowed] == other]]
        barred |= np.bincount(theirs.ravel(), minlength=every.size) == max(1, theirs.shape[1])
    barred[0] = False
    mine = allowed[(every.ship[allowed] == index) & ~barred[every.cells[:, allowed]].any(axis=0)]
    order = np.argsort(-chances[every.cells[:, mine]].sum(axis=0).round(9), kind="stable")
    return [every.squares(placement) for placement in mine[order]]
