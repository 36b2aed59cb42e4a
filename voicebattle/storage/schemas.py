"""What our JSON files must look like, with the bounds that keep reading quick."""

from datetime import date
from string import ascii_uppercase
from typing import Any

from voluptuous import (
    ALLOW_EXTRA,
    All,
    Coerce,
    ExactSequence,
    In,
    Length,
    Match,
    Maybe,
    NotIn,
    Optional,
    Range,
    Schema,
)

from voicebattle.console.phases.menus import MOST_SIDES
from voicebattle.game.ai import even_match
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.grid import MAX_SIDE, Square
from voicebattle.game.moves import Result
from voicebattle.game.rules import Announce, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.understanding.voice_profile import STRONGEST

MOST_SHIPS, LARGEST_SHIP, LARGEST_FREE_SHIP = 12, 10, 5
_SQUARES = MAX_SIDE * MAX_SIDE
_MOST_SHOTS = 10**6


def _table(**fields: Any) -> Schema:
    return Schema(fields, required=True, extra=ALLOW_EXTRA)


def _whole(low: int, high: int) -> All:
    return All(int, Range(low, high))


def _several(item: Any, most: int, least: int = 0, kind: type = tuple) -> All:
    return All(_listed, Length(least, most), [item], Coerce(kind))


def _listed(value: object) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise ValueError("not a list")
    return list(value)


_SIDE, _SIDE_AS_KEY = _whole(1, MOST_SIDES), All(Coerce(int), Range(1, MOST_SIDES))
_SIDES = _several(_SIDE, MOST_SIDES, kind=frozenset)
_NAME = All(str, Length(max=100))
_SQUARE = All(str, Square.parse)
_OFFSET = _several(_whole(-LARGEST_SHIP, LARGEST_SHIP), 2, 2)
_SHIP = _table(name=_NAME, shape=_several(_OFFSET, LARGEST_SHIP, 1), free=bool)
_SHOT = _table(square=_SQUARE, result=Maybe(Coerce(Result)), ship=Maybe(_NAME), waived=bool)
_MOVE = _table(
    by=_SIDE, at=_SIDE, weapon=Coerce(Weapon), shots=_several(_SHOT, _SQUARES, 1),
    tally=Maybe(_whole(0, _SQUARES)), named=_several(_NAME, 2 * MOST_SHIPS), final=bool,
)  # fmt: skip
RULES = _table(
    name=_NAME, rows=_whole(1, MAX_SIDE), columns=_whole(1, MAX_SIDE), turn=Coerce(Turn),
    fleets=_several(_several(_SHIP, MOST_SHIPS, 1), MOST_SIDES, 1),
    shots=_several(_whole(1, _SQUARES), MOST_SIDES, 1), volley=bool, announce=Coerce(Announce),
    touching=bool, equal_rounds=bool, weapons=bool, sides=_whole(2, MOST_SIDES),
    islands=_several(_SQUARE, _SQUARES, kind=frozenset),
)  # fmt: skip
_CALL = _table(by=_SIDE, at=_SIDE, squares=_several(_SQUARE, _SQUARES, 1), weapon=Coerce(Weapon))
_PLACED = ExactSequence([_NAME, _several(_SQUARE, LARGEST_SHIP, 1)])
FLEET = _several(_PLACED, MOST_SHIPS + 1, kind=dict)
SQUARES = _several(_SQUARE, _SQUARES, 1)
_MISSION = _whole(0, 99)
_STRENGTH = Maybe(All(Coerce(float), Range(0, even_match.STRONGEST)))
_DAY = All(str, lambda text: text and date.fromisoformat(text).isoformat())
_CHALLENGE = Schema(
    {"mission": _MISSION, "day": _DAY, "strength": _STRENGTH, Optional("short"): bool},
    required=True,
)

SAVE = _table(
    seed=int, step=In(("game", "players", "skill", "pattern", "ship")), rules=RULES,
    companion=bool, cards=bool, computers=_SIDES, seats=_SIDES, skill=All(int, Coerce(Skill)),
    side=_SIDE, first=_SIDE, handed=Maybe(_SIDE), resigned=_SIDES, manual=_SIDES,
    fleets=Schema({_SIDE_AS_KEY: FLEET}),
    chosen=_several(_SQUARE, _SQUARES), targets=Schema({_SIDE_AS_KEY: _SIDE}), call=Maybe(_CALL),
    answers=_several(_SHOT, _SQUARES), moves=Maybe(_several(_MOVE, 2 * MOST_SIDES * _SQUARES)),
    challenge=_CHALLENGE, taken_back=Schema({_SIDE_AS_KEY: _whole(1, _MOST_SHOTS)}),
    names=Maybe(_several(_NAME, MOST_SIDES)), practice=bool,
).extend({
    Optional("crew", default=0): All(_whole(0, MOST_SIDES), NotIn([1])),
    Optional("unready", default=list): _SIDES,
})  # fmt: skip
_RESULT = _table(
    player=_NAME, result=In(("won", "lost", "drawn")), shots=_whole(0, _MOST_SHOTS)
).extend(
    # Later versions added these.
    {
        Optional("mission"): _MISSION,
        Optional("day"): _DAY,
        Optional("against"): _STRENGTH,
        Optional("duel"): bool,
        Optional("practice"): bool,
        Optional("short"): bool,
    }
)
RECORD = _table(players=_several(_RESULT, MOST_SIDES)).extend(
    {
        Optional("version"): int,
        Optional("day"): _DAY,
        Optional("tried_by"): _several(_NAME, 1000),
        Optional("heir"): _NAME,
        Optional("order"): All(int, Range(min=0)),
    }
)
CARDS = _table(version=1, sides=_several(_several(_SQUARE, 100, 100), MOST_SIDES, MOST_SIDES))
_PART = In([*ascii_uppercase, *map(str, range(1, MAX_SIDE + 1))])
VOICE_PROFILE = _table(
    version=1, lessons=_several(ExactSequence([_PART, _PART, _whole(1, STRONGEST)]), 2 * _SQUARES),
    prints=All({_NAME: All(str, Length(max=4000))}, Length(max=40)),
)  # fmt: skip

_TEXT = All(str, Length(max=500))
_PHONE_SEAT = _table(side=_SIDE, digest=Match(r"[0-9a-f]{64}\Z"), games=_several(_TEXT, 100))
PHONE_SEATS = _table(version=1, address=_TEXT, seats=_several(_PHONE_SEAT, MOST_SIDES))
