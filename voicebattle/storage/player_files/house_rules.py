"""House rules from a small TOML file, and named versions."""

import difflib
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from voicebattle.disk import path_from
from voicebattle.errors import BadInput
from voicebattle.game.fleets import any_fleet
from voicebattle.game.grid import MAX_SIDE, Square
from voicebattle.game.rules import CAPTIVE, Announce, Rules, Ship, Turn
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.languages.words import plain, split
from voicebattle.settings.kinds import as_number, as_switch
from voicebattle.storage.files import read
from voicebattle.storage.player_files import loose_toml
from voicebattle.storage.schemas import LARGEST_FREE_SHIP, LARGEST_SHIP, MOST_SHIPS
from voicebattle.understanding.commands import LONGEST_VOLLEY
from voicebattle.understanding.slots import reserved_words

SMALLEST_SIDE, LONGEST_NAME = 3, 30
_SWITCHES = ("volley", "touching", "equal_rounds", "weapons")
_FLEETS = ("fleet", "fleet2")
_KEYS = (
    "name", "based_on", "grid", "rows", "columns", "shots", "announce", "sides", "islands",
    "free_shapes", *_SWITCHES, *_FLEETS,
)  # fmt: skip


class _Mistake(Exception):
    """A key, and what is wrong with it."""


def _named(name: str) -> Rules | None:
    wanted = re.sub(r"[\s_]+", "-", name.strip().lower())
    games = {rules.name.replace(" ", "-"): rules for rules in GAMES.values()}
    return (VERSIONS | games | {"1989": GAMES[1]}).get(wanted)


def _guess(word: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(word[:100].lower(), list(known), 1)
    return f" Did you mean {near[0]}?" if near else ""


def find_rules(name_or_path: str) -> Rules:
    if rules := _named(name_or_path):
        return rules
    path = path_from(name_or_path)
    if not path.exists():
        raise BadInput(
            f"There is no version or rules file called {name_or_path[:200]}."
            f"{_guess(name_or_path, VERSIONS)} For the list, run: voicebattle rules."
        )
    return read(path, lambda text: _parse(text, path))


def _parse(text: str, path: Path) -> Rules:
    try:
        return _house_rules(loose_toml.loads(loose_toml.within_limits(text, path)), path.stem)
    except _Mistake as mistake:
        raise BadInput(f"In {path}, {plain(mistake.args[0])[:80]} {mistake.args[1]}") from None
    except ValueError as error:
        raise BadInput(
            f"{path} is not valid TOML: {str(error)[:200]}. Write each rule as key = value."
        ) from None


def _whole(key: str, value: object, low: int, high: int) -> int:
    number = as_number(value)
    if number is None or not low <= number <= high or number % 1:
        raise _Mistake(
            key, f"is {str(value)[:30]}, but must be a whole number from {low} to {high}."
        )
    return int(number)


def _switch(key: str, value: object) -> bool:
    if (switch := as_switch(value)) is None:
        raise _Mistake(key, f"is {str(value)[:30]}, but must be true or false.")
    return switch


def _house_rules(given: dict[str, Any], stem: str) -> Rules:
    data = {loose_toml.key_name(key): value for key, value in given.items()}
    for key in data:
        if key not in _KEYS:
            raise _Mistake(
                key, f"is not a rule.{_guess(key, _KEYS)} The rules are {', '.join(_KEYS)}."
            )
    if not data:
        raise _Mistake("nothing", "is set. Add a rule, such as rows = 8.")
    rules = _named(str(data.get("based_on", "1989")))
    if not rules:
        raise _Mistake("based_on", f"must be one of {', '.join(VERSIONS)}.")
    changes: dict[str, Any] = {key: _switch(key, data[key]) for key in _SWITCHES if key in data}
    changes["name"] = plain(str(data.get("name", stem)))[:LONGEST_NAME] or "house rules"
    changes |= _grid(data)
    if "sides" in data:
        changes["sides"] = _whole("sides", data["sides"], 2, 4)
    if "shots" in data:
        changes |= _shots(data["shots"], changes.get("sides", rules.sides))
    if "announce" in data:
        word = str(data["announce"]).strip().lower()
        if word not in list(Announce):
            raise _Mistake("announce", f"is {word[:30]}, but must be one of {', '.join(Announce)}.")
        changes["announce"] = Announce(word)
        changes.setdefault("volley", rules.volley or word == Announce.TOTALS)
    if "islands" in data:
        changes["islands"] = _islands(data["islands"])
    rules = replace(rules, **changes, fleets=_fleets(data, rules))
    _check_together(rules)
    return rules


def _grid(data: dict[str, Any]) -> dict[str, int]:
    sizes: dict[str, int] = {
        key: _whole(key, data[key], SMALLEST_SIDE, MAX_SIDE)
        for key in ("rows", "columns")
        if key in data
    }
    if "grid" not in data:
        return sizes
    grid = data["grid"]
    parts = grid if isinstance(grid, list) else re.split(r"x|by|\u00d7", str(grid).lower())
    if sizes or not 1 <= len(parts) <= 2:
        raise _Mistake("grid", 'must be rows by columns, such as "8x12", and be given only once.')
    rows, columns = (_whole("grid", parts[end], SMALLEST_SIDE, MAX_SIDE) for end in (0, -1))
    return {"rows": rows, "columns": columns}


def _shots(value: object, sides: int) -> dict[str, Any]:
    word = re.sub(r"[\s_]+", "-", str(value).strip().lower())
    if word in (Turn.AFLOAT, Turn.UNTIL_MISS, Turn.FREE):
        return {"turn": Turn(word), "shots": (1,)}
    counts = value if isinstance(value, list) else [value]
    if len(counts) not in (1, sides) or any(as_number(n) is None for n in counts):
        raise _Mistake(
            "shots",
            'must be a number, one for each side such as [6, 3], "ships", "until-miss" or "free".',
        )
    return {
        "turn": Turn.FIXED,
        "shots": tuple(_whole("shots", n, 1, LONGEST_VOLLEY) for n in counts),
    }


def _islands(value: object) -> frozenset[Square]:
    try:
        names = value if isinstance(value, list) else str(value).replace(",", " ").split()
        return frozenset(Square.parse(str(name)) for name in names)
    except ValueError as error:
        raise _Mistake(
            "islands", f'must be squares, such as ["B5", "B6"]: {str(error)[:50]}.'
        ) from None


def _fleets(data: dict[str, Any], base: Rules) -> tuple[tuple[Ship, ...], ...]:
    first = _fleet("fleet", data["fleet"]) if "fleet" in data else base.fleets[0]
    rest = (_fleet("fleet2", data["fleet2"]),) if "fleet2" in data else base.fleets[1:]
    free = _switch("free_shapes", data.get("free_shapes", base.fleets[0][0].free))
    if free and any(ship.size > LARGEST_FREE_SHIP for ships in (first, *rest) for ship in ships):
        raise _Mistake("free_shapes", f"needs ships of {LARGEST_FREE_SHIP} squares at most.")
    return tuple(tuple(replace(ship, free=free) for ship in ships) for ships in (first, *rest))


def _fleet(key: str, table: object) -> tuple[Ship, ...]:
    if not isinstance(table, dict) or not 1 <= len(table) <= MOST_SHIPS:
        raise _Mistake(
            key, f"must be a [{key}] table of 1 to {MOST_SHIPS} ships, such as Carrier = 5."
        )
    ships: list[Ship] = []
    for given, value in table.items():
        name, where = plain(given.replace("_", " ")), f"{key}.{given}"
        name = name.title() if name.islower() or name.isupper() else name
        if loose_toml.key_name(given) in _KEYS:
            raise _Mistake(where, f"is a rule, not a ship. Move it above the [{key}] line.")
        if not 0 < len(name) <= LONGEST_NAME or not split(name):
            raise _Mistake(
                where, f"needs a name with a word in it, of up to {LONGEST_NAME} characters."
            )
        if reserved_words().issuperset(split(name)) or split(name) in (
            split(s.name) for s in (*ships, CAPTIVE)
        ):
            raise _Mistake(where, "sounds the same as a call or another ship. Rename it.")
        drawn = isinstance(value, str) and as_number(value) is None
        ships.append(
            _drawn(name, where, value)
            if drawn
            else Ship.straight(name, _whole(where, value, 1, LARGEST_SHIP))
        )
    return tuple(sorted(ships, key=lambda ship: ship.size))


def _drawn(name: str, where: str, drawing: str) -> Ship:
    lines = drawing.strip().upper().split("/")
    squares = [Square(r, c) for r, line in enumerate(lines) for c, x in enumerate(line) if x == "X"]
    if re.fullmatch(r"[X./]+", drawing.strip().upper()) and 0 < len(squares) <= LARGEST_SHIP:
        joined = squares[:1]
        for square in joined:
            joined += [s for s in square.neighbours() if s in squares and s not in joined]
        if len(joined) == len(squares):
            top, left = squares[0]
            return Ship(name, tuple((row - top, column - left) for row, column in squares))
    raise _Mistake(
        where,
        f'must be a size, or a drawing of up to {LARGEST_SHIP} joined squares such as "XX/.X".',
    )


def _check_together(rules: Rules) -> None:
    if rules.volley and rules.turn in (Turn.UNTIL_MISS, Turn.FREE):
        raise _Mistake("shots", 'must be a number or "ships" when shots land as a volley.')
    if rules.announce is Announce.TOTALS and (rules.weapons or not rules.volley):
        raise _Mistake("announce", "can be totals only with volleys, and without weapons.")
    if rules.turn is Turn.FREE and (rules.equal_rounds or rules.sides > 2):
        raise _Mistake("shots", 'can be "free" only for two sides, without equal rounds.')
    if any(square not in rules.waters(1) for square in rules.islands):
        raise _Mistake("islands", "has a square that is off the grid. Move it.")
    for side, key in enumerate(_FLEETS[: len(rules.fleets)], 1):
        if any_fleet(rules.waters(side)) is None:
            grid = f"{rules.rows} rows and {rules.columns} columns"
            raise _Mistake(key, f"cannot be fitted into {grid}. Use fewer ships, or a larger grid.")
