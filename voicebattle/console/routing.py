"""Give a key or a request to the part that owns the current phase."""

from collections.abc import Callable
from dataclasses import replace

from voicebattle.console.announcements import (
    MENUS,
    PROGRAMMING,
    Keyed,
    News,
    Note,
    Notice,
    Phase,
    Refusal,
)
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.phases import answering, firing, menus, programming, relative_aim, undoing
from voicebattle.console.state import State
from voicebattle.game.rules import Turn
from voicebattle.game.weapons import Weapon

_Handler = Callable[[State, Request], News | None]


def name_side(state: State, side: int | None) -> News:
    if side and state.phase is Phase.AIM:
        return firing.name_side(state, side)
    if side and state.phase in PROGRAMMING and side != state.side:
        return state.refuse(Refusal.NOT_YOUR_TURN, state.side)
    return []


def press(state: State, key: int | Key) -> News:
    phase = state.phase
    if isinstance(key, Key):
        if phase in PROGRAMMING:
            return programming.press(state, key)
        return firing.press(state, key) if phase is Phase.AIM else [state.prompt()]
    number, state.pending.tens = key + 10 * state.pending.tens, 0
    if phase in MENUS:
        return menus.yellow(state, number)
    if phase in PROGRAMMING:
        return programming.yellow(state, number)
    if phase is Phase.ANSWER and answering.withdraw(state):
        phase = Phase.AIM
    return firing.yellow(state, number) if phase is Phase.AIM else state.refuse(Refusal.NOT_NOW)


def request(state: State, asked: Request) -> News:
    if asked.do is Do.CALL and state.phase is Phase.ANSWER:
        answering.withdraw(state)
    if asked.do in (Do.CLEAR, Do.CALL, Do.WEAPON, Do.KEY, Do.RANDOM) and (
        refusal := name_side(state, asked.side)
    ):
        return refusal
    for handle in _handlers(state):
        if (handled := handle(state, asked)) is not None:
            return handled
    return _in_any_phase(state, asked)


def _handlers(state: State) -> list[_Handler]:
    if state.phase in MENUS:
        return [menus.request]
    if state.phase in PROGRAMMING:
        return [programming.request]
    table: list[_Handler] = [answering.request] if state.companion else []
    return [*table, firing.request, relative_aim.request] if state.phase is Phase.AIM else table


def _in_any_phase(state: State, asked: Request) -> News:
    match asked.do:
        case Do.CLEAR:
            state.clear_entry()
            return []
        case Do.KEY if asked.then:
            return press(state, asked.then)
        case Do.INSTEAD if state.phase is Phase.AIM:
            return request(state, replace(asked, do=Do.CALL, replaces=True))
        case Do.PLUS_TEN:
            state.pending.tens = (state.pending.tens + 1) % 3
            if state.secret:
                return [Keyed(None)]
            return [Note(Notice.PLUS_TEN, number=state.pending.tens * 10)]
        case Do.NO if state.phase is Phase.OVER:
            return [Note(Notice.NO_REMATCH)]
        case Do.SKILL:
            return menus.change_skill(state, asked.number or 0)
        case Do.NO if state.pending.chosen and state.phase is Phase.AIM and not state.pending.aim:
            return request(state, Request(Do.UNDO))
        case Do.CANCEL | Do.NO | Do.BACK if (
            asked.do is Do.CANCEL or state.pending.entry or state.pending.aim
        ):
            state.clear_entry()
            state.pending.chosen, state.pending.weapon = [], Weapon.SHELL
            return [Note(Notice.CANCELLED), state.prompt()]
        case Do.YES if state.entered and state.phase in PROGRAMMING:
            return press(state, Key.ENTER)
        case Do.YES if state.pending.aim:
            return [Note(Refusal.USE_FIRE)]
        case Do.YES | Do.NO:
            return state.refuse(Refusal.NOTHING_ASKED)
        case do if do in undoing.UNDOES and state.battle:
            return undoing.request(state, asked) or state.refuse(Refusal.NOT_NOW)
        case Do.EQUAL_ROUNDS if not state.battle and (
            state.rules.turn is not Turn.FREE or state.phase is Phase.GAME
        ):
            state.options.equal_rounds = not asked.own
            state.rules = replace(state.rules, equal_rounds=not asked.own)
            return [Note(Notice.EQUAL_ROUNDS, number=not asked.own), state.prompt()]
    return state.refuse(Refusal.NOT_NOW)
