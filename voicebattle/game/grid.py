"""Squares and directions. Row A is the north edge and column 1 the west edge."""

import re
from collections.abc import Iterable
from enum import Enum
from string import ascii_uppercase as LETTERS
from typing import NamedTuple

MAX_SIDE = len(LETTERS)
# Squares are numbered with a margin all round, so that a step never wraps to another row.
STRIDE = MAX_SIDE + 2


class Direction(Enum):
    """In the order of the console's first four yellow keys."""

    NORTH = (-1, 0)
    SOUTH = (1, 0)
    EAST = (0, 1)
    WEST = (0, -1)


class Square(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{self.letter}{self.column}"

    @property
    def letter(self) -> str:
        return LETTERS[self.row - 1]

    @property
    def cell(self) -> int:
        return self.row * STRIDE + self.column

    @classmethod
    def of_cell(cls, cell: int) -> "Square":
        return cls(*divmod(int(cell), STRIDE))

    @classmethod
    def parse(cls, text: str) -> "Square":
        match = re.fullmatch(r"\s*([A-Z])[ -]?([1-9][0-9]?)\s*", text.upper())
        if not match:
            raise ValueError(f"{text!r} is not a square")
        return cls(LETTERS.index(match[1]) + 1, int(match[2]))

    def shifted(self, rows: int, columns: int) -> "Square":
        return Square(self.row + rows, self.column + columns)

    def step(self, direction: Direction, count: int = 1) -> "Square":
        rows, columns = direction.value
        return self.shifted(rows * count, columns * count)

    def neighbours(self) -> list["Square"]:
        return [self.step(direction) for direction in Direction]


def mask_of(squares: Iterable[Square]) -> int:
    return sum(1 << square.cell for square in set(squares))


def halo(mask: int) -> int:
    """The squares of a mask and all that touch them, corners included."""
    wide = mask | mask << 1 | mask >> 1
    return wide | wide << STRIDE | wide >> STRIDE
