"""The messages that a phone may send. Any other ends its connection."""

from typing import Any

from voluptuous import All, In, Length, Or, Range, Schema

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.console.phases.menus import MOST_SIDES
from voicebattle.game.grid import MAX_SIDE, Square

_TEXT = All(str, Length(max=500))
_SIDE = All(int, Range(1, MOST_SIDES))
_NEAR_THE_GRID = All(int, Range(-MAX_SIDE, 2 * MAX_SIDE))
_TAP = {"do": "tap", "number": All(int, Range(1, 2**53)), "moment": _TEXT}
_MESSAGES: tuple[dict[str, Any], ...] = (
    {"do": "hello", "key": _TEXT, "visit": _TEXT},
    {"do": "code", "code": _TEXT},
    {"do": "sit", "side": _SIDE, "name": _TEXT},
    {"do": "speak", "on": bool},
    {"do": "stir"},
    _TAP | {"words": str},
    _TAP | {"choice": _TEXT},
    _TAP | {"key": Or(In(("ENTER", "FIRE")), All(int, Range(1, YELLOW_KEYS)))},
    _TAP | {"grid": _SIDE, "square": All(str, Square.parse)},
    _TAP | {"ship": _TEXT, "row": _NEAR_THE_GRID, "column": _NEAR_THE_GRID},  # It was dragged.
)
FROM_A_PHONE = Schema(Or(*(Schema(each, required=True) for each in _MESSAGES)))
