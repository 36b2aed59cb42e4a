"""Files of patterns as people really save them, and the game's own book."""

import json
from collections import Counter

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import SOLO
from voicebattle.errors import BadInput
from voicebattle.game.grid import Square
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Rules
from voicebattle.storage.player_files.patterns import our_book, read_book

HEADER = "Code,Carrier,Battleship,Destroyer,Submarine,Patrol Boat\n"
ROW = "A2,D9-H9,D2-G2,B7-D7,J6-J8,C1-D1\n"
SHIPS = "Patrol Boat C1 D1; Battleship D2 G2; Destroyer B7 D7; Carrier D9 H9; Submarine J6 J8\n"
WATERS = Rules().waters(1)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + ROW,
        ROW,
        "My booklet,,,,,\n" + HEADER + ",,,,,\n" + ROW + "A3,,,,,\n",
        (HEADER + ROW).replace(",", ";"),
        (HEADER + ROW).replace(",", "\t"),
        "Patrol Boat,Submarine,Destroyer,Battleship,Carrier,Code\n"
        '"C1, D1",J8 to J6,B7 south,D2 G2,D9 E9 F9 G9 H9,A-2\n',
        "A-2: Patrol Boat C1 D1; Battleship D2 to G2; Destroyer B7 to D7; "
        "Carrier D9 to H9; Submarine J6 to J8\n",
        "A2\nCarrier D9-H9\nBattleship D2-G2\nDestroyer B7-D7\nSub J6-J8\nPatrol C1-D1\n",
    ],
)
def test_pattern_files_read_alike_however_they_were_written(saved, text):
    assert read_book(saved(text)) == {Square.parse("A2"): our_book()[Square.parse("C8")]}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (HEADER + ROW.replace("H9", "G9"), "line 2, pattern A2: the Carrier is D9-G9"),
        (HEADER + ROW.replace("C1-D1", "D1-D2"), "overlaps the Battleship"),
        (HEADER + ROW.replace("J6-J8", "J9-J11"), "off the grid"),
        (HEADER + ROW.replace(",C1-D1", ""), "Patrol Boat is missing"),
        (HEADER + ROW + ROW.replace("C1-D1", "A1-A2"), "given twice"),
        (HEADER + ROW.replace("A2", "K2"), "codes run from"),
        ("hello", "holds no patterns"),
    ],
)
def test_a_mistake_in_a_pattern_file_is_named(written, text, named):
    with pytest.raises(BadInput, match=named):
        read_book(written(text))


def test_a_players_own_patterns_are_played(run, written):
    path = written(ROW)
    listed = json.loads(run("patterns", "--json", "--patterns", path).stdout)
    assert listed["A2"] == listed["C8"]
    lines = [*SOLO[:3], "A2 enter", "my carrier"]
    said = run("play", *TEXT, "--patterns", path, lines=lines).stdout
    assert "Carrier, D9 to H9." in said and "booklet" not in said


def test_a_pattern_is_read_or_named_but_never_dropped(tmp_path):
    (path := tmp_path / "patterns").write_text(f"D.4: {SHIPS}A-1: {SHIPS}")
    assert list(read_book(path)) == [Square.parse("A1"), Square.parse("D4")]
    for line in (f"4D: {SHIPS}", "D4, 9D-9H, 2D-2G, 7B-7D, 6J-8J, 1C-1D\n"):
        path.write_text(f"{line}A-1: {SHIPS}")
        with pytest.raises(BadInput, match="line 1 has"):
            read_book(path)


def test_the_hundred_patterns_are_legal_different_and_evenly_spread():
    book = our_book()
    assert list(book) == list(WATERS.squares)
    assert all(is_legal(WATERS, fleet) for fleet in book.values())
    covers = [
        frozenset(square for ship in fleet.values() for square in ship) for fleet in book.values()
    ]
    assert len(set(covers)) == 100
    uses = Counter(square for cover in covers for square in cover)
    assert len(uses) == 100
    assert max(uses.values()) <= 21  # Random fleets cover a middle square 21 times in 100.
