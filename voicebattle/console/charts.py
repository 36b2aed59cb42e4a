"""Grids and scores, as one side may know them."""

from functools import lru_cache

from voicebattle.console.announcements import Mark, Score, Seen
from voicebattle.console.state import State
from voicebattle.game import referee
from voicebattle.game.ai import expert
from voicebattle.game.ai.simulation import shots_in
from voicebattle.game.grid import Square
from voicebattle.game.moves import Result
from voicebattle.game.rules import Announce, Waters


@lru_cache(maxsize=8)
def _untried(waters: Waters) -> dict[Square, Mark]:
    return {
        s: Mark(s, Seen.ISLAND if s in waters.islands else Seen.UNTRIED) for s in waters.squares
    }


def public_chart(state: State, side: int) -> dict[Square, Mark]:
    """A side's grid as everyone has heard it."""
    chart = dict(_untried(state.rules.waters(side)))
    if not state.battle:
        return chart
    sunk = {name for name in state.battle.announced_sunk(side) if name}
    for move in state.battle.against(side):
        for shot in move.shots:
            certain = move.tally in (None, 0) or (move.fired and move.tally == len(move.shots))
            struck = shot.struck or bool(move.tally)
            if move.weapon.looks:
                if not certain or chart[shot.square].fired:
                    continue
                seen = Seen.CONTACT if struck else Seen.CLEAR
            elif not certain:
                seen = Seen.UNTOLD
            elif shot.result is Result.SUNK or shot.ship in sunk:
                seen = Seen.SUNK
            else:
                seen = Seen.HIT if struck else Seen.MISS
            chart[shot.square] = Mark(shot.square, seen, shot.ship)
    if sunk and any(mark.seen is Seen.HIT and not mark.ship for mark in chart.values()):
        # Unnamed hits are on a sunken ship if it can lie nowhere else.
        evidence = referee.evidence_on(state.battle, side)
        for ship in (ship for ship in evidence.waters.ships if ship.name in sunk):
            places = [set(place) for place in expert.likeliest(evidence, ship)]
            for square in set.intersection(*places) if places else ():
                if chart[square].seen is Seen.HIT:
                    chart[square] = Mark(square, Seen.SUNK, ship.name)
    return chart


def own_chart(state: State, side: int) -> dict[Square, Mark]:
    """A side's grid as its owner knows it. It shows where the ships are, if we know."""
    if side not in state.fleets:
        return public_chart(state, side)
    fired = state.battle.fired[side] if state.battle else {}
    waters = state.rules.waters(side)
    chart = {s: Mark(s, Seen.ISLAND if s in waters.islands else Seen.WATER) for s in waters.squares}
    chart |= {square: Mark(square, Seen.MISS) for square in fired}
    for name, squares in state.fleets[side].items():
        hit = Seen.SUNK if all(square in fired for square in squares) else Seen.HIT
        chart |= {s: Mark(s, hit if s in fired else Seen.SHIP, name) for s in squares}
    return chart


def mark_at(state: State, side: int | None, square: Square) -> Mark:
    return public_chart(state, side)[square] if side else Mark(square)


def scores(state: State) -> tuple[Score, ...]:
    told = state.rules.announce is not Announce.SILENT
    sides = state.humans if state.challenge.day else state.rules.all_sides
    by_side = {side: [m for m in state.game.moves if m.by == side] for side in sides}
    return tuple(
        Score(
            side,
            sum(map(shots_in, moves)),
            sum(move.hits for move in moves),
            sum(len(move.sank) for move in moves) if told else None,
            state.taken_back.get(side, 0),
        )
        for side, moves in by_side.items()
    )
