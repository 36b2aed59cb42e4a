"""Aims and calls that are held, lapse or are overtaken. None of them goes without a word."""

from dataclasses import replace

from voicebattle.console.announcements import Ask, Fired, News, Note, Notice, Phase, Refusal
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
    if state.pending.ask and state.pending.ask[0] is Ask.FIRE_AFTER_ALL:
        state.pending.ask = None
    if asked.do is Do.SHELVE and not (state.pending.aim and not state.waiting):
        return []
    if state.waiting or state.pending.ask or state.phase is not Phase.AIM:
        return [Note(Notice.HOLDING)]
    if asked.do is Do.SHELVE:
        _shelve(state)
    else:
        state.clear_entry()
    return [Note(Notice.HOLDING_FIRE)]


def first_things_first(state: State, asked: Request) -> News | None:
    """Ask about the call that waits, rather than let a new one take its place."""
    if state.waiting and (asked.do is Do.HEADING or asked.do in BEARINGS):
        return state.refuse(Refusal.UNANSWERED)
    if not (ask := answering.clash(state.prompt(), asked)):
        return None
    state.queued = replace(asked, replaces=False, then=None)
    if ask is not Ask.WHICH_SHIP:
        state.pending.ask = ask, state.queued
    return [state.prompt()]


def reply(state: State, ask: Ask, asked: Request) -> News | None:
    """Take an answer to that question. Any that is not taken here answers the call as usual."""
    again = state.queued and asked.do is Do.CALL and asked.squares == state.queued.squares
    if ask is not Ask.MISS_OR_CHANGE or not (again or asked.do in (Do.YES, Do.NO)):
        return None
    state.pending.ask = None
    if asked.do is Do.YES:
        return answering.request(state, Request(Do.NO))
    if not answering.withdraw(state):
        state.clear_entry()
    return [state.prompt()]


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
