"""The moments of a game that a captain remarks on."""

import pytest

from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Rules
from voicebattle.game.turning_points import Moment, moments

KINDS = {".": Result.MISS, "h": Result.HIT, "s": Result.SUNK}


@pytest.mark.parametrize(
    ("theirs", "mine", "expected"),
    [
        ("h..", "...", [Moment.YOUR_FIRST_BLOOD]),
        ("......h", ".......", [Moment.YOUR_FIRST_BLOOD]),
        (".......", "h......", [Moment.MY_FIRST_BLOOD, Moment.YOUR_MISSES]),
        (".......", "......h", [Moment.YOUR_MISSES, Moment.MY_FIRST_BLOOD]),
        ("s..s....", "......ss", [*[Moment.YOU_SINK] * 2, Moment.I_SINK, Moment.MY_COMEBACK]),
        ("ssss", "....", [Moment.YOU_SINK, Moment.MY_LAST_SHIP]),
    ],
)
def test_the_moments_that_matter(theirs, mine, expected):
    moves = [
        Move(by, 3 - by, (Shot(Square(by, turn), KINDS[kind], f"ship {turn}"),))
        for turn, kinds in enumerate(zip(theirs, mine, strict=True), 1)
        for by, kind in enumerate(kinds, 1)
    ]
    assert [moment for _, moment, _ in moments(Rules(), moves, 2)] == expected
