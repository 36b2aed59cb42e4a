"""The advanced weapons: who carries each, how many, and what it reaches."""

from dataclasses import dataclass
from enum import StrEnum

from voicebattle.game.grid import Direction, Square
from voicebattle.game.rules import Waters

AIRCRAFT_SQUARES = 4
SONAR_KNOWS = "Submarine"


class Weapon(StrEnum):
    SHELL = "shell"  # The ordinary shot.
    CROSS = "cross"
    PLUS = "plus"
    BLOCK = "block"
    ACROSS = "across"
    DOWN = "down"
    TORPEDO = "torpedo"
    SONAR = "sonar"
    AIRCRAFT = "aircraft"

    @property
    def looks(self) -> bool:
        return self in (Weapon.SONAR, Weapon.AIRCRAFT)


@dataclass(frozen=True)
class Rack:
    """Weapons that share one ship and one stock."""

    ship: str
    weapons: tuple[Weapon, ...]
    stock: int | None  # None for no limit.


RACKS = (
    Rack("Carrier", (Weapon.CROSS, Weapon.PLUS), 2),
    Rack("Battleship", (Weapon.BLOCK,), 1),
    Rack("Destroyer", (Weapon.ACROSS, Weapon.DOWN), 2),
    Rack("Submarine", (Weapon.TORPEDO,), 2),
    Rack("Submarine", (Weapon.SONAR,), None),
    Rack("Carrier", (Weapon.AIRCRAFT,), None),
)
RACK_OF = {weapon: rack for rack in RACKS for weapon in rack.weapons}

_THREE_BY_THREE = tuple((row, column) for row in (-1, 0, 1) for column in (-1, 0, 1))
SPREAD = {
    Weapon.SHELL: ((0, 0),),
    Weapon.CROSS: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    Weapon.PLUS: ((-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)),
    Weapon.BLOCK: _THREE_BY_THREE,
    Weapon.ACROSS: ((0, -1), (0, 0), (0, 1)),
    Weapon.DOWN: ((-1, 0), (0, 0), (1, 0)),
    Weapon.SONAR: _THREE_BY_THREE,
    Weapon.AIRCRAFT: ((0, 0), (0, 1), (1, 0), (1, 1)),
}


def reach(
    waters: Waters, weapon: Weapon, square: Square, heading: Direction | None = None
) -> tuple[Square, ...]:
    """The squares covered, in order. A torpedo runs the whole line through `square`."""
    if weapon is not Weapon.TORPEDO:
        spread = [square.shifted(*offset) for offset in SPREAD[weapon]]
    else:
        # Unless told otherwise, it heads away from the edge that the square is on.
        headings = (Direction.EAST, Direction.WEST, Direction.SOUTH, Direction.NORTH)
        inward = (way for way in headings if square.step(way, -1) not in waters)
        heading = heading or next(inward, Direction.EAST)
        length = max(waters.rows, waters.columns)
        spread = [square.step(heading, count) for count in range(-length, length)]
    return tuple(each for each in spread if each in waters)
