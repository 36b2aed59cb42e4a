"""Aims and calls that are held, lapse or are overtaken. None of them goes without a word."""

from dataclasses import replace

from voicebattle.console.announcements import (
    Ask,
    Fired,
    News,
    Note,
    Notice,
    Phase,
    Refusal,
    Unanswered,
)
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases import answering
from voicebattle.console.phases.relative_aim import BEARINGS
from voicebattle.console.state import State
from voicebattle.game.grid import Square
from voicebattle.game.weapons import Weapon


def age(state: State, seconds: float, limit: float) -> News:
    """Let an aim or a hint grow old. A call at a physical board waits as long as people need."""
    if state.pending.hint:
        state.pending.hint.age += seconds
        state.pending.hint = state.pending.hint if state.pending.hint.age < limit else None
    aim = state.pending.aim
    if not aim or (state.companion and state.target(state.active) not in state.fleets):
        return []
    aim.age += seconds
    if aim.age < limit:
        return []
    _shelve(state)
    return [] if aim.cursor else [Note(Notice.LAPSED, squares=(aim.square,))]


def _shelve(state: State) -> None:
    square = (
        state.pending.aim.square
        if state.pending.aim and state.pending.weapon is Weapon.SHELL
        else None
    )
    state.clear_entry()
    state.pending.lapsed = square


def hold(state: State, asked: Request) -> News:
    state.pending.hint = None
    if asked.do is Do.SHELVE and not (state.pending.aim and not state.waiting):
        return []
    if state.waiting or state.phase is not Phase.AIM:
        return [Note(Notice.HOLDING)]
    if asked.do is Do.SHELVE:
        _shelve(state)
    else:
        state.clear_entry()
    return [Note(Notice.HOLDING_FIRE)]


def first_things_first(state: State, asked: Request) -> News:
    """Ask about the call that waits, rather than let a new one take its place."""
    if state.waiting and (asked.do is Do.HEADING or asked.do in BEARINGS):
        return state.refuse(Refusal.UNANSWERED)
    if not (state.waiting and answering.clashes(state.prompt(), asked)):
        return []
    state.queued = replace(asked, replaces=False, then=None)
    if asked.replaces and asked.do is Do.CALL:
        return state.ask(Ask.MISS_OR_CHANGE, state.queued)
    by_computer = bool(state.call and state.call.by in state.computers)
    return [Unanswered(state.waiting, asked.squares, by_computer)]


def withdrawal(state: State, waiting: Square | None, news: News) -> News:
    """Say so if the call that was waiting has gone with no answer."""
    if not waiting or state.waiting == waiting:
        return []
    answered = any(
        isinstance(each, Fired) and any(shot.square == waiting for shot in each.move.shots)
        for each in news
    )
    told = any(isinstance(e, Note) and e.kind in (Notice.CANCELLED, Notice.UNLOADED) for e in news)
    return [] if answered or told else [Note(Notice.WITHDRAWN, squares=(waiting,))]
