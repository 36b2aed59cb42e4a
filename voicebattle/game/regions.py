"""The corners, edges and middle of any grid, and where there is room on it."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement

from voicebattle.game.grid import Direction, Square
from voicebattle.game.placing import fault, forms
from voicebattle.game.rules import Fleet, Ship, Waters

# How far down and across each lies, in halves of the grid.
REGIONS = {
    "top left": (0, 0), "top": (0, 1), "top right": (0, 2),
    "left": (1, 0), "middle": (1, 1), "right": (1, 2),
    "bottom left": (2, 0), "bottom": (2, 1), "bottom right": (2, 2),
}  # fmt: skip

Place = tuple[Square, ...]


def square_of(waters: Waters, region: str) -> Square:
    down, across = REGIONS[region]
    return Square(1 + (waters.rows - 1) * down // 2, 1 + (waters.columns - 1) * across // 2)


def places(waters: Waters, fleet: Fleet, ship: Ship) -> Iterator[Place]:
    """Wherever the ship fits beside these. One of any shape is laid straight."""
    for shape in forms(Ship.straight(ship.name, ship.size) if ship.free else ship):
        for origin in waters.squares:
            place = tuple(origin.shifted(*offset) for offset in shape)
            if not fault(waters, fleet, ship, place):
                yield place


def _distance(place: Place, square: Square) -> int:
    return sum(abs(s.row - square.row) + abs(s.column - square.column) for s in place)


def place_in(
    waters: Waters, fleet: Fleet, ship: Ship, region: str, heading: Direction | None
) -> Place | None:
    """In a corner it covers that square, and at an edge it lies along it unless told otherwise."""
    (down, across), anchor = REGIONS[region], square_of(waters, region)

    def inside(place: Place) -> int:
        return sum(
            (down == 1 or s.row == anchor.row) and (across == 1 or s.column == anchor.column)
            for s in place
        )

    def lies_as_told(place: Place) -> bool:
        rows, columns = len({s.row for s in place}), len({s.column for s in place})
        return not heading or (rows >= columns if heading.value[0] else columns >= rows)

    fitting = [p for p in places(waters, fleet, ship) if inside(p) and lies_as_told(p)]
    return min(fitting, key=lambda p: (-inside(p), _distance(p, anchor)), default=None)


def roomiest(waters: Waters, fleet: Fleet, ship: Ship) -> tuple[Sequence[Square], Place] | None:
    """Two corners of the largest block with no ship in it, and a place for this ship near it."""
    taken = {square for squares in fleet.values() for square in squares}
    blocks = []
    for top, bottom in combinations_with_replacement(range(1, waters.rows + 1), 2):
        barred = sorted({s.column for s in taken if top <= s.row <= bottom})
        for left, right in zip((0, *barred), (*barred, waters.columns + 1), strict=True):
            area = (bottom - top + 1) * (right - left - 1)
            blocks.append((area, Square(top, left + 1), Square(bottom, right - 1)))
    _, first, last = max(blocks, key=lambda block: block[0])
    middle = Square((first.row + last.row) // 2, (first.column + last.column) // 2)
    place = min(places(waters, fleet, ship), key=lambda p: _distance(p, middle), default=None)
    return ((first, last), place) if place else None
