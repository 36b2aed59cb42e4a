"""The messages that a phone may send. Any other ends its connection."""

from typing import Any

from voluptuous import All, In, Length, Or, Range, Schema

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.console.phases.menus import MOST_SIDES
from voicebattle.game.grid import Square

_TEXT = All(str, Length(max=500))
_SIDE = All(int, Range(1, MOST_SIDES))
_TAP = {"do": "tap", "number": All(int, Range(1, 2**53)), "moment": _TEXT}
_MESSAGES: tuple[dict[str, Any], ...] = (
    {"do": "hello", "key": _TEXT},
    {"do": "code", "code": _TEXT},
    {"do": "sit", "side": _SIDE, "name": _TEXT},
    {"do": "speak", "on": bool},
    {"do": In(("stir", "leave"))},
    _TAP | {"words": str},
    _TAP | {"choice": _TEXT},
    _TAP | {"key": Or(In(("ENTER", "FIRE")), All(int, Range(1, YELLOW_KEYS)))},
    _TAP | {"grid": _SIDE, "square": All(str, Square.parse)},
)
FROM_A_PHONE = Schema(Or(*(Schema(each, required=True) for each in _MESSAGES)))
