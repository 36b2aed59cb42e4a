"""What each seat has entered, or been asked, and has not yet finished.

The room's hand lies in the state itself. A private seat's is put in its place for as long as that
seat acts, so the rest of the console need not know which it has, and no seat can finish what
another began.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields

from voicebattle.console.news import PROGRAMMING
from voicebattle.console.state import Hand, State
from voicebattle.game.rules import Turn

_FIELDS = tuple(field.name for field in fields(Hand))


def _exchange(state: State, hand: Hand) -> Hand:
    before = Hand(**{name: getattr(state, name) for name in _FIELDS})
    vars(state).update(vars(hand))
    return before


@contextmanager
def held(state: State, side: int) -> Iterator[None]:
    room, pointed, step = _exchange(state, state.hand_of(side)), state.side, state.step
    placing, battle = state.phase in PROGRAMMING, state.battle
    state.seat = side
    if placing:
        state.turn_to(side)
    elif battle and state.rules.turn is Turn.FREE:
        state.side = side
    try:
        yield
    finally:
        state.seat, state.hands[side] = None, _exchange(state, room)
        if placing and state.phase in PROGRAMMING:
            state.turn_to(pointed if pointed in state.unarmed else state.unarmed[0])
        elif battle and state.battle:
            state.side, state.step = pointed, step


@contextmanager
def kept_fresh(state: State, actor: int | None) -> Iterator[None]:
    """Empty every other hand that this input overtakes. An `actor` of None is the room."""
    if not state.hands and actor is None:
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
        state.hands.pop(side, None)
    if actor is not None and pointed in overtaken:
        _exchange(state, Hand())
