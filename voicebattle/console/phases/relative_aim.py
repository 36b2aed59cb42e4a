"""Aim without naming the square: beside an earlier shot, along a line of hits, or anywhere.

These only ever aim, since the player has yet to hear which square it is.
"""

from dataclasses import replace

from voicebattle.console import charts
from voicebattle.console.announcements import Aimed, News, Refusal, Seen
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases import firing
from voicebattle.console.state import State
from voicebattle.game import referee
from voicebattle.game.ai import expert
from voicebattle.game.grid import Direction, Square

BEARINGS = (Do.STEP, Do.STEP_FROM_HIT, Do.FOLLOW_LINE, Do.OTHER_END, Do.ANY_SQUARE, Do.TAKE_HINT)


def request(state: State, asked: Request) -> News | None:
    if asked.do not in BEARINGS:
        return None
    found = _find(state, asked, state.target(state.active) or state.game.enemies(state.active)[0])
    if isinstance(found, Refusal):
        state.clear_entry()  # "Fire" must not now shoot a square that the player has left.
        return state.refuse(found)
    news = firing.request(state, Request(Do.CALL, (found,))) or []
    picked = asked.do in (Do.ANY_SQUARE, Do.TAKE_HINT)
    return [replace(e, picked_for_them=picked) if isinstance(e, Aimed) else e for e in news]


def _find(state: State, asked: Request, at: int) -> Square | Refusal:
    free = [square for square in state.game.untried(at) if square not in state.pending.chosen]
    if not free:
        return Refusal.NOWHERE_TO_GO
    if asked.do is Do.ANY_SQUARE:
        return state.chance(f"any {len(state.game.moves)} {state.entered}").choice(free)
    if asked.do is Do.TAKE_HINT:
        return expert.best_squares(
            referee.evidence_on(state.game, at), 1, spare=state.pending.chosen
        )[0]
    chart = charts.public_chart(state, at)
    shots = [s.square for m in state.game.against(at) if m.by == state.active for s in m.fired]
    hits = [square for square in state.game.fired[at] if chart[square].seen is Seen.HIT]
    if asked.do is Do.STEP:
        known = [
            *shots,
            *state.pending.chosen,
            *([state.pending.aim.square] if state.pending.aim else []),
            *asked.squares,
        ]
        if not known:
            return Refusal.NO_LAST_SHOT
        if (origin := known[-1]) not in chart:
            return Refusal.OFF_GRID
    elif hits:
        origin = hits[-1]
    else:
        return Refusal.NO_OPEN_HIT
    if asked.heading:
        square = origin.step(asked.heading, asked.number or 1)
        return square if square in chart else Refusal.OFF_GRID
    if asked.do is Do.STEP:
        return next((s for s in origin.neighbours() if s in free), Refusal.NOWHERE_TO_GO)
    mates = {square for square in hits if chart[square].ship in (None, chart[origin].ship)}
    ends = _ends(origin, mates | {origin})
    latest = state.pending.aim.square if state.pending.aim else shots[-1] if shots else origin
    ends.sort(key=lambda end: abs(end.row - latest.row) + abs(end.column - latest.column))
    if asked.do is Do.OTHER_END:
        ends = [end for end in reversed(ends) if end != latest]
    return next((end for end in ends if end in free), Refusal.NOWHERE_TO_GO)


def _ends(hit: Square, hits: set[Square]) -> list[Square]:
    """The squares just past each end of the line that this hit is in, or all around a lone one."""
    ends = {}
    for way in Direction:
        ends[way] = hit
        while ends[way] in hits:
            ends[way] = ends[way].step(way)
    for line in ((Direction.EAST, Direction.WEST), (Direction.SOUTH, Direction.NORTH)):
        if any(hit.step(way) in hits for way in line):
            return [ends[way] for way in line]
    return list(ends.values())
