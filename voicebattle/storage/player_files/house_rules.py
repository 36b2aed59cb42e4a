"""Find the rules that `--rules` names: a version of the game, or a TOML file of house rules."""

import difflib
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from voicebattle.disk import path_from
from voicebattle.errors import BadInput
from voicebattle.game.fleets import any_fleet
from voicebattle.game.grid import MAX_SIDE, Square
from voicebattle.game.rules import CAPTIVE, Announce, Rules, Ship, Turn
from voicebattle.game.versions import GAMES, UNNAMED_RULES, VERSIONS
from voicebattle.languages.language import line, series
from voicebattle.languages.words import capitalised, plain, split, with_hyphens
from voicebattle.replies.names import ship_name
from voicebattle.settings.kinds import as_number, as_switch
from voicebattle.storage.files import read_file
from voicebattle.storage.player_files import loose_toml
from voicebattle.storage.schemas import LARGEST_FREE_SHIP, LARGEST_SHIP, MOST_SHIPS
from voicebattle.storage.text import TextFile
from voicebattle.understanding.commands import LONGEST_VOLLEY
from voicebattle.understanding.slots import reserved_words

SMALLEST_SIDE, LONGEST_NAME = 3, 30
_SWITCHES = ("volley", "touching", "equal_rounds", "weapons")
_FLEETS = ("fleet", "fleet2")
_KEYS = (
    "name", "based_on", "grid", "rows", "columns", "shots", "announce", "sides", "islands",
    "free_shapes", *_SWITCHES, *_FLEETS,
)  # fmt: skip


def _hyphenated(value: object) -> str:
    return re.sub(r"[\s_]+", "-", with_hyphens(str(value)).strip().lower())


def _named(name: str) -> Rules | None:
    games = {rules.name.replace(" ", "-"): rules for rules in GAMES.values()}
    return (VERSIONS | games | {"1989": GAMES[1]}).get(_hyphenated(name))


def _suggestion(word: str, known: Iterable[str]) -> list[str]:
    """A sentence that offers the nearest known name, if one is near."""
    near = difflib.get_close_matches(word[:100].lower(), list(known), 1)
    return [line("house_rules_nearest_name", name=name) for name in near]


def _shown(key: str) -> str:
    return plain(key)[:80]


def find_rules(name_or_path: str, tell: Callable[[str], object] = lambda _: None) -> Rules:
    """`tell` is given a sentence if a name in the file may not have been read as it was meant."""
    if rules := _named(name_or_path):
        return rules
    path = path_from(name_or_path)
    if not path.exists():
        sentences = (
            line("house_rules_not_found", name=name_or_path[:200]),
            *_suggestion(name_or_path, VERSIONS),
            line("house_rules_how_to_list_versions"),
        )
        raise BadInput(" ".join(sentences))
    return read_file(path, lambda file: _parse(file, tell))


def _parse(file: TextFile, tell: Callable[[str], object]) -> Rules:
    path, found = file.path, loose_toml.statements_in(file)
    doubts = loose_toml.doubts(file, found)
    try:
        rules = _house_rules(path, loose_toml.load_all(found))
    except BadInput as error:
        raise BadInput(" ".join((str(error), *doubts))) from None
    except ValueError as error:
        raise BadInput(line("house_rules_not_toml", path=path, why=str(error)[:200])) from None
    for doubt in doubts:
        tell(doubt)
    return rules


def _whole(path: Path, key: str, value: object, low: int, high: int) -> int:
    number = as_number(value)
    if number is None or not low <= number <= high or number % 1:
        key, given = _shown(key), str(value)[:30]
        raise BadInput(
            line("house_rules_needs_number", path=path, key=key, given=given, low=low, high=high)
        )
    return int(number)


def _switch(path: Path, key: str, value: object) -> bool:
    if (switch := as_switch(value)) is None:
        raise BadInput(line("house_rules_needs_switch", path=path, key=key, given=str(value)[:30]))
    return switch


def _house_rules(path: Path, given: dict[str, Any]) -> Rules:
    data = {loose_toml.key_name(key): value for key, value in given.items()}
    _check_keys(path, data)
    rules = _named(str(data.get("based_on", "1989")))
    if not rules:
        raise BadInput(line("house_rules_bad_based_on", path=path, versions=series(VERSIONS)))
    changes: dict[str, Any] = {
        key: _switch(path, key, data[key]) for key in _SWITCHES if key in data
    }
    changes["name"] = plain(str(data.get("name", path.stem)))[:LONGEST_NAME] or UNNAMED_RULES
    changes |= _grid(path, data)
    if "sides" in data:
        changes["sides"] = _whole(path, "sides", data["sides"], 2, 4)
    if "shots" in data:
        changes |= _shots(path, data["shots"], changes.get("sides", rules.sides))
    if "announce" in data:
        changes["announce"] = _announce(path, data["announce"])
        changes.setdefault("volley", rules.volley or changes["announce"] is Announce.TOTALS)
    if "islands" in data:
        changes["islands"] = _islands(path, data["islands"])
    rules = replace(rules, **changes, fleets=_fleets(path, data, rules))
    _check_together(path, rules)
    return rules


def _check_keys(path: Path, data: dict[str, Any]) -> None:
    if not data:
        raise BadInput(line("house_rules_empty", path=path))
    for key in data:
        if key not in _KEYS:
            sentences = (
                line("house_rules_unknown_key", path=path, key=_shown(key)),
                *_suggestion(key, _KEYS),
                line("house_rules_known_keys", keys=series(_KEYS)),
            )
            raise BadInput(" ".join(sentences))


def _grid(path: Path, data: dict[str, Any]) -> dict[str, int]:
    sizes: dict[str, int] = {
        key: _whole(path, key, data[key], SMALLEST_SIDE, MAX_SIDE)
        for key in ("rows", "columns")
        if key in data
    }
    if "grid" not in data:
        return sizes
    grid = data["grid"]
    parts = grid if isinstance(grid, list) else re.split(r"x|by|\u00d7", str(grid).lower())
    if sizes or not 1 <= len(parts) <= 2:
        raise BadInput(line("house_rules_bad_grid", path=path))
    rows, columns = (_whole(path, "grid", parts[end], SMALLEST_SIDE, MAX_SIDE) for end in (0, -1))
    return {"rows": rows, "columns": columns}


def _shots(path: Path, value: object, sides: int) -> dict[str, Any]:
    word = _hyphenated(value)
    if word in (Turn.AFLOAT, Turn.UNTIL_MISS, Turn.FREE):
        return {"turn": Turn(word), "shots": (1,)}
    counts = value if isinstance(value, list) else [value]
    if len(counts) not in (1, sides) or any(as_number(n) is None for n in counts):
        raise BadInput(line("house_rules_bad_shots", path=path))
    return {
        "turn": Turn.FIXED,
        "shots": tuple(_whole(path, "shots", n, 1, LONGEST_VOLLEY) for n in counts),
    }


def _announce(path: Path, value: object) -> Announce:
    word = str(value).strip().lower()
    if word not in list(Announce):
        raise BadInput(
            line("house_rules_bad_announce", path=path, given=word[:30], choices=series(Announce))
        )
    return Announce(word)


def _islands(path: Path, value: object) -> frozenset[Square]:
    names = value if isinstance(value, list) else str(value).replace(",", " ").split()
    return frozenset(_island(path, str(name)) for name in names)


def _island(path: Path, name: str) -> Square:
    try:
        return Square.parse(with_hyphens(plain(name)))
    except ValueError:
        raise BadInput(line("house_rules_bad_island", path=path, given=repr(name[:50]))) from None


def _fleets(path: Path, data: dict[str, Any], base: Rules) -> tuple[tuple[Ship, ...], ...]:
    first = _fleet(path, "fleet", data["fleet"]) if "fleet" in data else base.fleets[0]
    rest = (_fleet(path, "fleet2", data["fleet2"]),) if "fleet2" in data else base.fleets[1:]
    free = _switch(path, "free_shapes", data.get("free_shapes", base.fleets[0][0].free))
    if free and any(ship.size > LARGEST_FREE_SHIP for ships in (first, *rest) for ship in ships):
        raise BadInput(line("house_rules_free_shape_too_large", path=path, most=LARGEST_FREE_SHIP))
    return tuple(tuple(replace(ship, free=free) for ship in ships) for ships in (first, *rest))


def _fleet(path: Path, table: str, entries: object) -> tuple[Ship, ...]:
    if not isinstance(entries, dict) or not 1 <= len(entries) <= MOST_SHIPS:
        raise BadInput(line("house_rules_bad_fleet", path=path, table=table, most=MOST_SHIPS))
    ships: list[Ship] = []
    for given, value in entries.items():
        name, key = plain(given.replace("_", " ")), _shown(f"{table}.{given}")
        name = capitalised(name) if name.islower() or name.isupper() else name
        if loose_toml.key_name(given) in _KEYS:
            raise BadInput(line("house_rules_rule_among_ships", path=path, key=key, table=table))
        if not 0 < len(name) <= LONGEST_NAME or not split(name):
            raise BadInput(
                line("house_rules_bad_ship_name", path=path, key=key, longest=LONGEST_NAME)
            )
        spoken = split(ship_name(name))
        taken = (split(ship_name(ship.name)) for ship in (*ships, CAPTIVE))
        if reserved_words().issuperset(spoken) or spoken in taken:
            raise BadInput(line("house_rules_ship_name_clashes", path=path, key=key))
        if isinstance(value, str) and as_number(value) is None:
            ships.append(_drawn(path, key, name, value))
        else:
            ships.append(Ship.straight(name, _whole(path, key, value, 1, LARGEST_SHIP)))
    return tuple(sorted(ships, key=lambda ship: ship.size))


def _drawn(path: Path, key: str, name: str, drawing: str) -> Ship:
    rows = drawing.strip().upper().split("/")
    squares = [Square(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "X"]
    if re.fullmatch(r"[X./]+", drawing.strip().upper()) and 0 < len(squares) <= LARGEST_SHIP:
        joined = squares[:1]
        for square in joined:
            joined += [s for s in square.neighbours() if s in squares and s not in joined]
        if len(joined) == len(squares):
            top, left = squares[0]
            return Ship(name, tuple((row - top, column - left) for row, column in squares))
    raise BadInput(line("house_rules_bad_ship_shape", path=path, key=key, most=LARGEST_SHIP))


def _check_together(path: Path, rules: Rules) -> None:
    if rules.volley and rules.turn in (Turn.UNTIL_MISS, Turn.FREE):
        raise BadInput(line("house_rules_volley_needs_count", path=path))
    if rules.announce is Announce.TOTALS and (rules.weapons or not rules.volley):
        raise BadInput(line("house_rules_totals_need_volley", path=path))
    if rules.turn is Turn.FREE and (rules.equal_rounds or rules.sides > 2):
        raise BadInput(line("house_rules_free_needs_two_sides", path=path))
    if any(square not in rules.waters(1) for square in rules.islands):
        raise BadInput(line("house_rules_island_off_grid", path=path))
    for side, table in enumerate(_FLEETS[: len(rules.fleets)], 1):
        if any_fleet(rules.waters(side)) is None:
            grid = {"rows": rules.rows, "columns": rules.columns}
            raise BadInput(line("house_rules_fleet_does_not_fit", path=path, table=table, **grid))
