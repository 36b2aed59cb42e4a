"""Take back an aim, a shot or several turns, and mend a shot that was misheard."""

from itertools import groupby

from voicebattle.console import turns
from voicebattle.console.announcements import Ask, News, Note, Notice, Refusal, Undone
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.phases import firing, programming
from voicebattle.console.state import State
from voicebattle.game.ai.simulation import shots_in
from voicebattle.game.rules import Turn
from voicebattle.game.weapons import Weapon

UNDOES = (Do.UNDO, Do.BACK, Do.UNDO_SHOTS, Do.UNDO_TURNS)


def request(state: State, asked: Request) -> News | None:
    """In a battle. Nothing that is taken back goes unsaid."""
    pending, fired = state.pending, bool(starts(state, Do.UNDO_SHOTS))
    if asked.do is Do.UNDO and has_an_entry(state):
        aimed = (pending.aim.square,) if pending.aim else ()
        state.clear_entry()
        pending.weapon = pending.weapon if aimed else Weapon.SHELL
        note = Note(Notice.AIM_UNDONE if aimed else Notice.ENTRY_UNDONE, squares=aimed)
        return [note, state.prompt()]
    if asked.do in (Do.UNDO, Do.BACK) and not fired:
        return programming.reopen_last(state)
    if asked.do not in UNDOES or asked.do is Do.BACK:
        return None
    found, count = starts(state, asked.do), asked.number or 1
    if count > len(found):
        return state.refuse(Refusal.TOO_FAR_BACK, number=len(found))
    return _go_back_to(state, found[-count])


def has_an_entry(state: State) -> bool:
    pending = state.pending
    return bool(pending.entry or pending.aim or pending.weapon is not Weapon.SHELL)


def starts(state: State, unit: Do) -> list[int]:
    """Where each of the players' shots, or each of their turns, begins among the moves."""
    moves = state.game.moves
    own = [index for index, move in enumerate(moves) if move.by in state.humans]
    if unit is not Do.UNDO_TURNS or state.rules.turn is Turn.FREE or state.challenge.day:
        return own
    runs = groupby(range(len(moves)), key=lambda index: moves[index].by)
    return [next(run) for side, run in runs if side in state.humans]


def _go_back_to(state: State, first: int) -> News:
    """The computer's replies go too."""
    moves = state.game.moves
    turns.drop_orders(state)
    state.side, state.handed, state.resigned = moves[first].by, None, frozenset()
    state.queued = None
    for move in moves[first:]:
        if move.by in state.humans and not state.companion:  # There, undo mends the referee.
            state.taken_back[move.by] = state.taken_back.get(move.by, 0) + shots_in(move)
    turns.rewrite(state, moves[:first])
    turns.give_turn(state, state.side)  # It may have been handed over for that shot.
    return [Undone(tuple(moves[first:])), *turns.advance(state)]


def refire(state: State, asked: Request) -> News:
    """Offer to exchange the last shot for this one, if that is what the words are for, or do so."""
    if not corrects_a_shot(state, asked):
        return []
    if not asked.confirmed:
        return state.ask(Ask.REFIRE, Request(Do.INSTEAD, asked.squares))
    undone, *_ = _go_back_to(state, starts(state, Do.UNDO_SHOTS)[-1])
    firing.request(state, Request(Do.CALL, asked.squares))
    return [undone, *firing.press(state, Key.FIRE)]


def corrects_a_shot(state: State, asked: Request) -> bool:
    """To the computer's call at a physical board, "no, B three" is a miss and a new call."""
    corrects = asked.do is Do.INSTEAD or (asked.do is Do.CALL and asked.replaces and not state.call)
    shot = state.prompt().last_shot if corrects and len(asked.squares) == 1 else None
    if not shot or (state.call and state.call.by in state.humans):
        return False
    last = [state.game.moves[index] for index in starts(state, Do.UNDO_SHOTS)[-1:]]
    return any(
        move.shots[0].square == shot and asked.squares[0] in state.game.untried(move.at)
        for move in last
    )
