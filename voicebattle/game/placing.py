"""Where ships may lie: one placement's faults, and the table of every legal placement."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from voicebattle.game.grid import STRIDE, Direction, Square, halo, mask_of
from voicebattle.game.rules import Fleet, Shape, Ship, Waters


class Fault(Enum):
    OFF_GRID = auto()
    OVERLAP = auto()
    TOUCHING = auto()
    AGROUND = auto()
    AT_SEA = auto()
    APART = auto()


def lay(ship: Ship, start: Square, heading: Direction) -> tuple[Square, ...]:
    down, right = heading.value
    return tuple(
        start.shifted(ahead * down + aside * right, ahead * right - aside * down)
        for aside, ahead in ship.shape
    )


def fault(
    waters: Waters, fleet: Fleet, ship: Ship, squares: Sequence[Square]
) -> tuple[Fault, str | None] | None:
    """Why the ship cannot take these squares, and the other ship at fault if there is one."""
    if any(square not in waters for square in squares):
        return Fault.OFF_GRID, None
    if any((square in waters.islands) != ship.ashore for square in squares):
        return (Fault.AT_SEA if ship.ashore else Fault.AGROUND), None
    mask = mask_of(squares)
    for name, taken in fleet.items():
        if mask & mask_of(taken):
            return Fault.OVERLAP, name
    if not waters.touching:
        for name, taken in fleet.items():
            if halo(mask) & mask_of(taken):
                return Fault.TOUCHING, name
    return None


def normal_form(squares: Sequence[tuple[int, int]]) -> Shape:
    top, left = min(row for row, _ in squares), min(column for _, column in squares)
    return tuple(sorted((row - top, column - left) for row, column in squares))


@cache
def _joined_shapes(size: int) -> frozenset[Shape]:
    if size == 1:
        return frozenset({((0, 0),)})
    return frozenset(
        normal_form([*shape, extra])
        for shape in _joined_shapes(size - 1)
        for square in shape
        for extra in Square(*square).neighbours()
        if extra not in shape
    )


@cache
def forms(ship: Ship) -> tuple[Shape, ...]:
    """Every way that the ship can look on the grid."""
    if ship.free:
        return tuple(sorted(_joined_shapes(ship.size)))
    return tuple(sorted({normal_form(lay(ship, Square(0, 0), heading)) for heading in Direction}))


def is_legal(waters: Waters, fleet: Fleet, *, whole: bool = True) -> bool:
    placed: Fleet = {}
    for name, squares in fleet.items():
        ship = waters.ship(name)
        if not ship or not squares or normal_form(squares) not in forms(ship):
            return False
        if fault(waters, placed, ship, squares):
            return False
        placed[name] = squares
    return not whole or len(placed) == len(waters.ships)


@dataclass(frozen=True)
class Table:
    """Every placement of every ship in empty waters, one to a column."""

    size: int  # The length of an array with an entry for each `Square.cell`.
    ship: NDArray[np.intp]
    cells: NDArray[np.intp]  # Short ships are padded with cell 0, which is off every grid.
    slots: NDArray[np.intp]  # The same, as indexes into a flat array of ships by cells.
    masks: list[int]

    def squares(self, placement: int) -> tuple[Square, ...]:
        return tuple(Square.of_cell(cell) for cell in self.cells[:, placement] if cell)


@lru_cache(maxsize=16)
def table(waters: Waters) -> Table:
    size = (waters.rows + 2) * STRIDE
    land = np.zeros(size, dtype=bool)
    land[[square.cell for square in waters.islands]] = True
    longest = max(ship.size for ship in waters.ships)
    blocks, owners, masks = [np.zeros((longest, 0), dtype=np.intp)], [], []
    for index, ship in enumerate(waters.ships):
        for shape in forms(ship):
            offsets = np.array([row * STRIDE + column for row, column in shape])
            rows = np.arange(1, waters.rows + 1 - max(row for row, _ in shape))
            columns = np.arange(1, waters.columns + 1 - max(column for _, column in shape))
            origins = (rows[:, None] * STRIDE + columns).ravel()
            origins = origins[(land[offsets[:, None] + origins] == ship.ashore).all(axis=0)]
            blocks.append(np.pad(offsets[:, None] + origins, ((0, longest - ship.size), (0, 0))))
            owners += [index] * len(origins)
            stamp = sum(1 << offset for offset in offsets.tolist())
            masks += [stamp << origin for origin in origins.tolist()]
    cells, ships = np.concatenate(blocks, axis=1), np.array(owners, dtype=np.intp)
    return Table(size, ships, cells, cells + ships * size, masks)
