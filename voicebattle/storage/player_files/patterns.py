"""Read Location Patterns: ours, or a player's own as a spreadsheet or Notepad saves them."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from voicebattle.data_files import data_file
from voicebattle.errors import BadInput
from voicebattle.game.grid import Direction, Square
from voicebattle.game.placing import Fault, fault, forms, lay, normal_form
from voicebattle.game.rules import Fleet, Rules, Ship
from voicebattle.storage.files import read

Book = dict[Square, Fleet]

IN_THE_BOOKLET = frozenset({Square.parse("C8")})
_WATERS = Rules().waters(1)
_ORDER = ("Carrier", "Battleship", "Destroyer", "Submarine", "Patrol Boat")
_SQUARE = re.compile(r"(?<![^\W\d_])([a-z])[ -]?0?(\d{1,2})(?![^\W_])", re.IGNORECASE)
_SHIP = re.compile(
    r"carrier|battle[ _-]?ship|destroyer|sub(?:marine)?\b|patrol(?:[ _-]?boat)?", re.I
)
_HEADING = re.compile(r"\b(north|south|east|west|[nsew])\b(?![ -]?\d)", re.IGNORECASE)
_NUMBERS_IN_A_PATTERN = 10  # The two ends of five ships.
_EXAMPLE = "Write a line like: C8, D9-H9, D2-G2, B7-D7, J6-J8, C1-D1."


@cache
def our_book() -> Book:
    return read_book(data_file("patterns", "location-patterns.csv"))


def _ship_in(text: str) -> str | None:
    found = _SHIP.search(text)
    return found and next(name for name in _ORDER if name[:3].lower() == found[0][:3].lower())


def _squares(text: str) -> list[Square]:
    return [Square(ord(row.upper()) - 64, int(column)) for row, column in _SQUARE.findall(text)]


def _cells(line: str) -> list[str]:
    if mark := next((mark for mark in "\t;|," if line.count(mark) >= 4), None):
        return [
            cell.strip() for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True))
        ]
    joined = re.sub(r" ?(-|\bto\b) ?", "-", " ".join(line.split()))
    return re.findall(r"patrol boat|\S+", joined, re.IGNORECASE)


def _entries(text: str) -> Iterator[tuple[int, Square, str, str]]:
    """Each ship as written: its line, its pattern's code, its name and its place."""
    header: list[str | None] = []
    code: Square | None = None
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip(' \t"').startswith("#") and not (_ship_in(line) and line.count(",") > 4):
            continue
        names, squares = list(_SHIP.finditer(line)), _squares(line)
        if len(squares) < 2 and len(re.findall(r"\d+", line)) >= _NUMBERS_IN_A_PATTERN:
            raise ValueError(f"line {number} has squares that I cannot read. {_EXAMPLE}")
        if not squares:
            header = [_ship_in(cell) for cell in _cells(line)] if len(names) > 3 else header
        elif names:  # Ships named in place, as in the rulebook, or one ship to a row.
            code = next(iter(_squares(line[: names[0].start()].replace(".", " "))), code)
            if not code and len(squares) > 1:
                raise ValueError(f"line {number} has ships, but no code before them. {_EXAMPLE}")
            ends = [name.start() for name in names[1:]] + [len(line)]
            for name, end in zip(names, ends, strict=True):
                if code:
                    yield number, code, _ship_in(name[0]) or "", line[name.end() : end]
        elif len(squares) > 1:
            cells = _cells(line)
            if not header:
                cells = [cell for cell in cells if _squares(cell)]
            columns = header or [None, *_ORDER]
            cells += [""] * (len(columns) - len(cells))
            codes = [c for c, ship in zip(cells, columns, strict=False) if not ship and _squares(c)]
            if not codes or (not header and len(cells) != len(columns)):
                raise ValueError(f"line {number} needs a code and five ships. {_EXAMPLE}")
            for cell, ship in zip(cells, columns, strict=False):
                if ship:
                    yield number, _squares(codes[0])[0], ship, cell
        else:  # A code alone: a heading for the lines below, or a row not yet filled in.
            code = squares[0]


def _placed(ship: Ship, text: str) -> tuple[Square, ...]:
    squares, heading = _squares(text), _HEADING.search(text)
    if len(squares) == 1 and heading:
        return lay(
            ship, squares[0], next(d for d in Direction if d.name[0] == heading[0][0].upper())
        )
    if len(squares) == 2:
        lines = (lay(ship, squares[0], way) for way in Direction)
        squares = list(next((line for line in lines if line[-1] == squares[1]), ()))
    if len(squares) != ship.size or normal_form(squares) not in forms(ship):
        shown = text.strip(' \t,;:"')[:40] or "missing"
        raise ValueError(f"the {ship.name} is {shown}, but must be {ship.size} squares in a line")
    return tuple(squares)


def _add(book: Book, code: Square, name: str, text: str) -> None:
    ship, fleet = _WATERS.ship(name), book.setdefault(code, {})
    assert ship
    if code not in _WATERS:
        raise ValueError("codes run from A1 to J10")
    squares = tuple(sorted(_placed(ship, text)))
    if fleet.get(name, squares) != squares:
        raise ValueError("that code is given twice, with different ships")
    if name not in fleet and (problem := fault(_WATERS, fleet, ship, squares)):
        what = f"overlaps the {problem[1]}" if problem[0] is Fault.OVERLAP else "is off the grid"
        raise ValueError(f"the {name} {what}")
    fleet[name] = squares


def read_book(path: Path) -> Book:
    return read(path, lambda text: _parse(text, path))


def _parse(whole: str, path: Path) -> Book:
    book: Book = {}
    try:
        for line, code, name, text in _entries(whole):
            try:
                _add(book, code, name, text)
            except ValueError as error:
                raise ValueError(
                    f"line {line}, pattern {code}: {error}. Correct that line."
                ) from None
    except (ValueError, csv.Error) as error:
        raise BadInput(f"In {path}, {error}") from error
    if not book:
        raise BadInput(f"{path} holds no patterns. {_EXAMPLE}")
    for code, fleet in book.items():
        if missing := [name for name in _ORDER if name not in fleet]:
            raise BadInput(f"In {path}, pattern {code} has no {missing[0]}. Add it.")
    return {code: {name: book[code][name] for name in _ORDER} for code in sorted(book)}
