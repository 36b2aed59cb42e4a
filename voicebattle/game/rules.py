"""Rules as data. The defaults are game 1 of the 1989 console."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from voicebattle.game.grid import Square

Shape = tuple[tuple[int, int], ...]
Fleet = dict[str, tuple[Square, ...]]


@dataclass(frozen=True)
class Ship:
    name: str
    shape: Shape  # (row, column) offsets from the square that is named, when heading east.
    free: bool = False  # Any joined shape with as many squares will do.
    ashore: bool = False  # The captive: one square, on an island.

    @classmethod
    def straight(cls, name: str, size: int) -> "Ship":
        return cls(name, tuple((0, i) for i in range(size)))

    @property
    def size(self) -> int:
        return len(self.shape)


def straight_fleet(sizes: dict[str, int]) -> tuple[Ship, ...]:
    return tuple(Ship.straight(name, size) for name, size in sizes.items())


# In the order in which they are programmed.
STANDARD = straight_fleet(
    {"Patrol Boat": 2, "Destroyer": 3, "Submarine": 3, "Battleship": 4, "Carrier": 5}
)
CAPTIVE = Ship("Captive", ((0, 0),), ashore=True)


class Turn(StrEnum):
    FIXED = "fixed"
    UNTIL_MISS = "until-miss"
    AFLOAT = "ships"
    FREE = "free"


class Announce(StrEnum):
    NAMES = "names"  # The ship is named on every hit.
    SINKINGS = "sinkings"  # Only when it sinks.
    SILENT = "silent"  # Never, and no sinking is told.
    TOTALS = "totals"  # A volley's number of hits, and the ships that it sank.


@dataclass(frozen=True)
class Waters:
    """One side's grid, and the ships that must fit in it."""

    rows: int
    columns: int
    ships: tuple[Ship, ...]
    islands: frozenset[Square]
    touching: bool

    def __contains__(self, square: Square) -> bool:
        return 1 <= square.row <= self.rows and 1 <= square.column <= self.columns

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        columns = range(1, self.columns + 1)
        return tuple(Square(row, column) for row in range(1, self.rows + 1) for column in columns)

    def ship(self, name: str) -> Ship | None:
        return next((ship for ship in self.ships if ship.name == name), None)


@dataclass(frozen=True)
class Rules:
    name: str = "game 1"
    rows: int = 10
    columns: int = 10
    fleets: tuple[tuple[Ship, ...], ...] = (STANDARD,)  # By side; the last serves for the rest.
    turn: Turn = Turn.FIXED
    shots: tuple[int, ...] = (1,)  # For fixed turns, by side; the last serves for the rest.
    volley: bool = False  # A turn's shots are all called before any lands.
    announce: Announce = Announce.NAMES
    touching: bool = True
    equal_rounds: bool = False
    weapons: bool = False
    islands: frozenset[Square] = frozenset()
    sides: int = 2

    @cached_property
    def _waters(self) -> tuple[Waters, ...]:
        captive = (CAPTIVE,) if self.islands else ()
        return tuple(
            Waters(self.rows, self.columns, ships + captive, self.islands, self.touching)
            for ships in self.fleets
        )

    def waters(self, side: int) -> Waters:
        return self._waters[min(side, len(self.fleets)) - 1]

    def fixed_shots(self, side: int) -> int:
        return self.shots[min(side, len(self.shots)) - 1]

    @property
    def all_sides(self) -> range:
        return range(1, self.sides + 1)
