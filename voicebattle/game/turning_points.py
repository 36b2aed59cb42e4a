"""The turning points of a battle for two, as one side sees them, from what was announced alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto

from voicebattle.game.moves import Move
from voicebattle.game.rules import Rules

_RUN = 7  # Misses.
_BEHIND = 2  # Ships. To draw level from there is a comeback.
_REST = 5  # Moves after one moment before a lesser one counts.
_SINKINGS = 2  # By each side in a game. The rest pass without remark.


class Moment(StrEnum):
    """The weightiest come first."""

    I_WIN = auto()
    YOU_WIN = auto()
    MY_LAST_SHIP = auto()
    YOUR_LAST_SHIP = auto()
    MY_COMEBACK = auto()
    YOUR_COMEBACK = auto()
    I_SINK = auto()
    YOU_SINK = auto()
    MY_FIRST_BLOOD = auto()
    YOUR_FIRST_BLOOD = auto()
    MY_MISSES = auto()
    YOUR_MISSES = auto()
    GREETING = auto()
    REMATCH = auto()


_NEVER_SKIPPED = (
    Moment.MY_LAST_SHIP, Moment.YOUR_LAST_SHIP, Moment.MY_COMEBACK, Moment.YOUR_COMEBACK,
    Moment.MY_FIRST_BLOOD, Moment.YOUR_FIRST_BLOOD,
)  # fmt: skip


def most_in_a_game(moment: Moment) -> int:
    return _SINKINGS if moment in (Moment.I_SINK, Moment.YOU_SINK) else 1


def moments(rules: Rules, moves: Sequence[Move], me: int) -> Iterator[tuple[int, Moment, int]]:
    """Each with the index of its move, and how often the same has happened before."""
    seen: Counter[Moment] = Counter()
    latest = -_REST
    for index, moment in _happenings(rules, moves, me):
        rested = index - latest >= _REST or moment in _NEVER_SKIPPED
        if rested and seen[moment] < most_in_a_game(moment):
            yield index, moment, seen[moment]
            seen[moment] += 1
            latest = index


def _happenings(rules: Rules, moves: Sequence[Move], me: int) -> Iterator[tuple[int, Moment]]:
    sunk_by: Counter[int] = Counter()
    misses: Counter[int] = Counter()
    trailed: set[int] = set()
    blood = False
    for index, move in enumerate(moves):
        by, at, mine = move.by, move.at, move.by == me
        sunk_by[by] += len(move.sank)
        misses[by] = 0 if move.hits else misses[by] + len(move.fired)
        if sunk_by[by] - sunk_by[at] >= _BEHIND:
            trailed.add(at)
        if move.sank and len(rules.waters(at).ships) - sunk_by[by] == 1:
            yield index, Moment.YOUR_LAST_SHIP if mine else Moment.MY_LAST_SHIP
        elif move.sank and by in trailed and sunk_by[by] >= sunk_by[at]:
            trailed.remove(by)
            yield index, Moment.MY_COMEBACK if mine else Moment.YOUR_COMEBACK
        elif move.sank:
            yield index, Moment.I_SINK if mine else Moment.YOU_SINK
        elif move.hits and not blood:
            yield index, Moment.MY_FIRST_BLOOD if mine else Moment.YOUR_FIRST_BLOOD
        elif misses[by] >= _RUN:
            yield index, Moment.MY_MISSES if mine else Moment.YOUR_MISSES
        blood = blood or move.hits > 0
