"""Read Location Patterns: ours, or a player's own as a spreadsheet or Notepad saves them."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicebattle.data_files import data_file
from voicebattle.errors import BadInput
from voicebattle.game.grid import Direction, Square
from voicebattle.game.placing import Fault, fault, forms, lay, normal_form
from voicebattle.game.rules import Fleet, Rules, Ship
from voicebattle.languages.language import line
from voicebattle.languages.words import with_hyphens
from voicebattle.replies.names import ship_name
from voicebattle.storage.files import read

Book = dict[Square, Fleet]

IN_THE_BOOKLET = frozenset({Square.parse("C8")})
_WATERS = Rules().waters(1)
# Ships' names and compass headings are part of the file's format, the same in every language.
_ORDER = ("Carrier", "Battleship", "Destroyer", "Submarine", "Patrol Boat")
_SQUARE = re.compile(r"(?<![^\W\d_])([a-z])[ -]?0?(\d{1,2})(?![^\W_])", re.IGNORECASE)
_SHIP = re.compile(
    r"carrier|battle[ _-]?ship|destroyer|sub(?:marine)?\b|patrol(?:[ _-]?boat)?", re.I
)
_HEADING = re.compile(r"\b(north|south|east|west|[nsew])\b(?![ -]?\d)", re.IGNORECASE)
_TYPOGRAPHY = str.maketrans("\u201c\u201d\u00a0\u202f", '""  ')
_NUMBERS_IN_A_PATTERN = 10  # The two ends of five ships.


class _Entry(NamedTuple):
    """One ship of one pattern, as it was written."""

    line: int
    code: Square
    ship: str
    place: str


@cache
def our_book() -> Book:
    return read_book(data_file("patterns", "location-patterns.csv"))


def _ship_in(text: str) -> str | None:
    found = _SHIP.search(text)
    return found and next(name for name in _ORDER if name[:3].lower() == found[0][:3].lower())


def _squares(text: str) -> list[Square]:
    return [Square(ord(row.upper()) - 64, int(column)) for row, column in _SQUARE.findall(text)]


def _cells(row: str) -> list[str]:
    if mark := next((mark for mark in "\t;|," if row.count(mark) >= 4), None):
        return [
            cell.strip() for cell in next(csv.reader([row], delimiter=mark, skipinitialspace=True))
        ]
    joined = re.sub(r" ?(-|\bto\b) ?", "-", " ".join(row.split()))
    return re.findall(r"patrol boat|\S+", joined, re.IGNORECASE)


def _entries(text: str, path: Path) -> Iterator[_Entry]:
    header: list[str | None] = []
    code: Square | None = None
    for number, row in enumerate(text.split("\n"), 1):
        if row.lstrip(' \t"').startswith("#") and not (_ship_in(row) and row.count(",") > 4):
            continue
        names, squares = list(_SHIP.finditer(row)), _squares(row)
        if len(squares) < 2 and len(re.findall(r"\d+", row)) >= _NUMBERS_IN_A_PATTERN:
            raise BadInput(line("pattern_file_bad_squares", path=path, line=number))
        if not squares:
            header = [_ship_in(cell) for cell in _cells(row)] if len(names) > 3 else header
        elif names:  # Ships named in place, as in the rulebook, or one ship to a row.
            code = next(iter(_squares(row[: names[0].start()].replace(".", " "))), code)
            if not code and len(squares) > 1:
                raise BadInput(line("pattern_file_no_code", path=path, line=number))
            ends = [name.start() for name in names[1:]] + [len(row)]
            for name, end in zip(names, ends, strict=True):
                if code:
                    yield _Entry(number, code, _ship_in(name[0]) or "", row[name.end() : end])
        elif len(squares) > 1:
            cells = _cells(row)
            if not header:
                cells = [cell for cell in cells if _squares(cell)]
            columns = header or [None, *_ORDER]
            cells += [""] * (len(columns) - len(cells))
            codes = [c for c, ship in zip(cells, columns, strict=False) if not ship and _squares(c)]
            if not codes or (not header and len(cells) != len(columns)):
                raise BadInput(line("pattern_file_bad_row", path=path, line=number))
            for cell, ship in zip(cells, columns, strict=False):
                if ship:
                    yield _Entry(number, _squares(codes[0])[0], ship, cell)
        else:  # A code alone: a heading for the lines below, or a row not yet filled in.
            code = squares[0]


def _placed(ship: Ship, place: str) -> tuple[Square, ...] | None:
    """The squares of a ship given by its ends, by each square, or by one end and a heading."""
    squares, heading = _squares(place), _HEADING.search(place)
    if len(squares) == 1 and heading:
        way = next(way for way in Direction if way.name[0] == heading[0][0].upper())
        squares = list(lay(ship, squares[0], way))
    elif len(squares) == 2:
        runs = (lay(ship, squares[0], way) for way in Direction)
        squares = list(next((run for run in runs if run[-1] == squares[1]), ()))
    if len(squares) != ship.size or normal_form(squares) not in forms(ship):
        return None
    return tuple(sorted(squares))


def _add(book: Book, entry: _Entry, path: Path) -> None:
    ship, fleet = _WATERS.ship(entry.ship), book.setdefault(entry.code, {})
    assert ship
    where, name = {"path": path, "line": entry.line, "code": entry.code}, ship_name(ship.name)
    if entry.code not in _WATERS:
        raise BadInput(line("pattern_file_bad_code", **where))
    if not (squares := _placed(ship, entry.place)):
        if not (given := entry.place.strip(' \t,;:"')[:40]):
            raise BadInput(line("pattern_file_no_place", ship=name, size=ship.size, **where))
        raise BadInput(
            line("pattern_file_bad_place", ship=name, given=given, size=ship.size, **where)
        )
    if fleet.get(ship.name, squares) != squares:
        raise BadInput(line("pattern_file_code_twice", **where))
    if ship.name not in fleet and (problem := fault(_WATERS, fleet, ship, squares)):
        if problem[0] is Fault.OVERLAP:
            other = ship_name(str(problem[1]))
            raise BadInput(line("pattern_file_overlap", ship=name, other=other, **where))
        raise BadInput(line("pattern_file_off_grid", ship=name, **where))
    fleet[ship.name] = squares


def read_book(path: Path) -> Book:
    return read(path, lambda text: _parse(text, path))


def _parse(text: str, path: Path) -> Book:
    book: Book = {}
    try:
        for entry in _entries(with_hyphens(text).translate(_TYPOGRAPHY), path):
            _add(book, entry, path)
    except csv.Error as error:
        raise BadInput(line("pattern_file_not_csv", path=path, why=error)) from error
    if not book:
        raise BadInput(line("pattern_file_empty", path=path))
    for code, fleet in book.items():
        if missing := [ship_name(name) for name in _ORDER if name not in fleet]:
            raise BadInput(
                line("pattern_file_ship_left_out", path=path, code=code, ship=missing[0])
            )
    return {code: {name: book[code][name] for name in _ORDER} for code in sorted(book)}
