"""Keep each seat's unfinished input apart, so that no seat can finish what another began.

The rest of the console reads `State.pending`, and need not know whose it is.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from voicebattle.console.announcements import PROGRAMMING
from voicebattle.console.state import PendingInput, State
from voicebattle.game.rules import Turn


@contextmanager
def acting_as(state: State, side: int) -> Iterator[None]:
    """Make this side's private seat the one that is acting."""
    room, pointed, step = state.pending, state.side, state.step
    state.pending = state.pending_of(side)
    placing, battle = state.phase in PROGRAMMING, state.battle
    state.seat = side
    if placing:
        state.turn_to(side)
    elif battle and state.rules.turn is Turn.FREE:
        state.side = side
    try:
        yield
    finally:
        state.seat, state.seats_pending[side] = None, state.pending
        state.pending = room
        if placing and state.phase in PROGRAMMING:
            state.turn_to(pointed if pointed in state.unarmed else state.unarmed[0])
        elif battle and state.battle:
            state.side, state.step = pointed, step


@contextmanager
def dropping_stale(state: State, actor: int | None) -> Iterator[None]:
    """Drop whatever other seats had begun, if this input overtakes it.

    An `actor` of None is the room.
    """
    if not state.seats_pending and actor is None:
        yield
        return
    battle, moves, call = state.battle, len(state.battle.moves) if state.battle else 0, state.call
    fleets, pointed = {side: dict(fleet) for side, fleet in state.fleets.items()}, state.side
    phase, answers = state.phase, len(state.answers)
    yield
    sides = set(state.rules.all_sides)
    if state.battle is not battle or state.call != call or len(state.answers) != answers:
        overtaken = sides
    elif not battle:
        overtaken = {side for side in sides if fleets.get(side, {}) != state.fleets.get(side, {})}
    elif state.rules.turn is Turn.FREE and state.phase is phase:
        overtaken = {move.by for move in battle.moves[moves:]}
    else:
        overtaken = sides if battle.moves[moves:] or state.phase is not phase else set()
    for side in overtaken - {actor}:
        state.seats_pending.pop(side, None)
    if actor is not None and pointed in overtaken:
        state.pending = PendingInput()
