"""Check the answers given for a physical board against every legal fleet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, islice
from typing import Any

from voicebattle.game.battle import Battle
from voicebattle.game.evidence import Evidence
from voicebattle.game.moves import Move, Result
from voicebattle.game.rules import STANDARD, Announce, Rules, Waters
from voicebattle.game.solver import Effort, OutOfEffort, solve
from voicebattle.game.versions import SETS

Answer = tuple[int, int]  # The index of a move, and of a shot within it.

# Bounds on the work, on any grid. A search that runs out never accuses.
_ONE_CHECK = 400_000
_ALL_SUSPECTS = 1_400_000
_MOST_GUESSES = 31  # Every choice among five ships.


def namings(rules: Rules, side: int) -> list[Waters]:
    """The ways in which a table might name this side's ships."""
    waters = rules.waters(side)
    count = len(STANDARD)
    if waters.ships[:count] != STANDARD:
        return [waters]
    extra = waters.ships[count:]
    return [replace(waters, ships=ships + extra) for ships in SETS]


def _readings(rules: Rules, side: int, moves: Sequence[Move]) -> Iterator[Evidence]:
    """The evidence under each naming that has all the names used, the likeliest first."""
    evidence = Evidence.gather(
        rules.waters(side), rules.announce, (m for m in moves if m.at == side)
    )
    anywhere = {name for m in moves for name in (*m.named, *(s.ship for s in m.shots)) if name}
    used, options = evidence.names, namings(rules, side)
    for waters in sorted(options, key=lambda w: len(anywhere - {s.name for s in w.ships})):
        if used <= {ship.name for ship in waters.ships}:
            yield replace(evidence, waters=waters)
            # Of the names that sets share, only the Destroyer differs in size.
            if "Destroyer" not in used:
                return


def fitting(
    rules: Rules, side: int, moves: Sequence[Move], effort: Effort | None = None
) -> list[Evidence]:
    """The evidence under each naming that some legal fleet fits, or may fit."""
    found = []
    for evidence in _readings(rules, side, moves):
        try:
            if solve(evidence, effort or Effort(_ONE_CHECK)) is not None:
                found.append(evidence)
        except OutOfEffort:
            found.append(evidence)
    return found


def evidence_on(battle: Battle, side: int) -> Evidence:
    """What everyone knows of a side's grid, under the table's own names if it is physical."""
    rules = battle.rules
    if side not in battle.fleets and (found := fitting(rules, side, battle.moves)):
        return found[0]
    return Evidence.gather(rules.waters(side), rules.announce, battle.against(side))


def _changed(moves: Sequence[Move], answers: Sequence[Answer], **change: Any) -> list[Move]:
    moves = list(moves)
    for index, position in answers:
        shots = list(moves[index].shots)
        shots[position] = replace(shots[position], **change)
        moves[index] = replace(moves[index], shots=tuple(shots))
    return moves


def waive(moves: Sequence[Move], answers: Sequence[Answer]) -> list[Move]:
    return _changed(moves, answers, waived=True)


def as_sinkings(moves: Sequence[Move], answers: Sequence[Answer]) -> list[Move]:
    return _changed(moves, answers, result=Result.SUNK)


def unsaid_sinkings(rules: Rules, side: int, moves: Sequence[Move]) -> Sequence[Answer]:
    """For a history that fits no fleet: the fewest named hits that would mend it, as sinkings.

    An owner who says "hit, Destroyer" need not add that it sank, and in some sets it is shorter.
    """
    latest: dict[str | None, Answer] = {}
    for index, position in answers_on(side, moves):
        if not moves[index].weapon.looks:
            latest.setdefault(moves[index].shots[position].ship, (index, position))
    sunk = {None, *(name for move in moves if move.at == side for name in move.sank)}
    hits = [latest[name] for name in latest if name not in sunk]
    sizes = range(1, len(hits) + 1) if rules.announce is not Announce.SILENT else ()
    guesses = islice((some for size in sizes for some in combinations(hits, size)), _MOST_GUESSES)
    effort = Effort(_ALL_SUSPECTS)
    with suppress(OutOfEffort):  # No ship is sunk on a mere maybe.
        for some in guesses:
            readings = _readings(rules, side, as_sinkings(moves, some))
            if any(solve(evidence, effort) is not None for evidence in readings):
                return some
    return ()


def answers_on(side: int, moves: Sequence[Move]) -> list[Answer]:
    """Every answer that still counts, latest first. A total is one answer."""
    return [
        (index, position)
        for index, move in enumerate(moves)
        if move.at == side
        for position, shot in enumerate(move.shots if move.tally is None else move.shots[:1])
        if not shot.waived
    ][::-1]


def suspects(rules: Rules, side: int, moves: Sequence[Move]) -> list[Answer]:
    """The answers, latest first, of which any one being wrong would explain the rest.

    Empty if the history is possible. If no single answer would do, the shortest run of latest
    answers that would.
    """
    if fitting(rules, side, moves):
        return []
    answers, effort = answers_on(side, moves), Effort(_ALL_SUSPECTS)
    single = [a for a in answers if fitting(rules, side, waive(moves, [a]), effort)]
    runs = (answers[:count] for count in range(2, len(answers)))
    return single or next(
        (r for r in runs if fitting(rules, side, waive(moves, r), effort)), answers
    )
