"""Aiming and firing: single shots, the cursor, volleys and weapons."""

from voicebattle.console import turns
from voicebattle.console.announcements import (
    Aimed,
    Ask,
    News,
    Note,
    Notice,
    Refusal,
    Repeated,
    refused,
)
from voicebattle.console.charts import mark_at
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.state import Aim, State, heading_of
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Order
from voicebattle.game.rules import Turn
from voicebattle.game.weapons import AIRCRAFT_SQUARES, Weapon, reach


def name_side(state: State, side: int) -> News:
    """A side named with a shot is the shooter, or the target when turns say who is shooting."""
    if side not in state.rules.all_sides:
        return state.refuse(Refusal.NO_SUCH_SIDE)
    if state.rules.turn is Turn.FREE and side in state.humans:
        if side != state.side:
            state.clear_entry()
            state.side, state.pending.weapon = side, Weapon.SHELL
    elif side == state.active:
        pass
    elif state.rules.sides > 2 and side in state.game.enemies(state.active):
        if state.target(state.active) not in (None, side):
            state.clear_entry()
            state.pending.chosen = []
        state.targets[state.active] = side
    else:
        return state.refuse(Refusal.NOT_YOUR_TURN, state.active)
    return []


def yellow(state: State, number: int) -> News:
    steers = state.pending.weapon is Weapon.TORPEDO and len(state.pending.entry) == 2
    if state.entered and steers and (heading := heading_of(number)):
        state.pending.entry.append(number)
        return _aim(state, state.entered, heading=heading)
    if state.entered:
        state.clear_entry()
        return [state.prompt()]
    state.pending.aim = state.pending.fired = None
    state.pending.entry.append(number)
    return _aim(state, state.entered) if state.entered else []


def _aim(
    state: State, square: Square, *, heading: Direction | None = None, cursor: bool = False
) -> News:
    waters = state.rules.waters(1)
    if square not in waters:
        state.clear_entry()
        return state.refuse(Refusal.OFF_GRID)
    state.pending.aim = Aim(square, reach(waters, state.pending.weapon, square, heading), cursor)
    state.cursors[state.active] = square
    mark = mark_at(state, state.target(state.active), square)
    return [Aimed(mark, cursor, state.pending.weapon, state.pending.aim.reach)]


def _move_cursor(state: State, heading: Direction, count: int) -> News:
    state.clear_entry()
    square = state.cursors.get(state.active)
    if square is None:
        return _aim(state, Square(1, 1), cursor=True)
    path = [square.step(heading, step) for step in range(1, count + 1)]
    path = [each for each in path if each in state.rules.waters(1)]
    edge: News = [Note(Notice.EDGE, heading=heading)] if len(path) < count else []
    return [*edge, *_aim(state, path[-1] if path else square, cursor=True)]


def press(state: State, key: Key) -> News:
    if refusal := _unless_held(state):  # Its ship may have been sunk since it was taken up.
        return refusal
    volley = state.rules.volley and state.pending.weapon is Weapon.SHELL
    if state.pending.entry and not state.pending.aim:
        state.clear_entry()
        return state.refuse(Refusal.INCOMPLETE)
    if key is Key.ENTER and not (volley and state.pending.aim):
        return [Note(Refusal.USE_FIRE)] if state.pending.aim else state.refuse(Refusal.NO_AIM)
    if not state.pending.aim and not state.pending.chosen:
        if not state.pending.lapsed:
            phone = state.pending_of(state.active)
            tapped = not state.seat and (phone.aim or phone.chosen or phone.hint)
            return [Note(Refusal.AIMED_BY_TOUCH if tapped else Refusal.NO_AIM)]
        square, state.pending.lapsed = state.pending.lapsed, None
        return state.ask(Ask.FIRE_AFTER_ALL, Request(Do.CALL, (square,), then=Key.FIRE))
    at = state.target(state.active)
    if at is None:
        return state.ask(Ask.WHICH_TARGET, Request(Do.KEY, then=key))
    if volley:
        news: News = (
            _load(state, state.pending.aim.reach) if state.pending.aim else [state.prompt()]
        )
        if (
            key is Key.ENTER
            or refused(news)
            or len(state.pending.chosen) < state.game.volley_size(at)
        ):
            return news
        return turns.send(state, Order(state.active, at, tuple(state.pending.chosen)))
    if not state.pending.aim:
        return [Note(Refusal.NO_AIM)]
    aim, fired = state.pending.aim, state.game.fired[at]
    fresh = tuple(square for square in aim.reach if square not in fired)
    if not fresh:
        state.clear_entry()
        if state.pending.weapon is not Weapon.SHELL:
            return state.refuse(Refusal.NOTHING_IN_REACH)
        return [Repeated(mark_at(state, at, aim.square)), state.prompt()]
    return turns.send(state, Order(state.active, at, fresh, state.pending.weapon))


def _load(state: State, squares: tuple[Square, ...]) -> News:
    """Add squares to the volley, passing over each that cannot be fired at."""
    at = state.target(state.active)
    assert at
    state.clear_entry()
    news: News = []
    before = len(state.pending.chosen)
    for square in squares:
        if square not in state.rules.waters(at):
            news.append(Note(Refusal.OFF_GRID))
        elif square in state.game.fired[at]:
            news.append(Repeated(mark_at(state, at, square)))
        elif square in state.pending.chosen:
            news.append(Note(Refusal.IN_VOLLEY, squares=(square,)))
        elif len(state.pending.chosen) >= state.game.volley_size(at):
            news.append(Note(Refusal.VOLLEY_FULL, squares=(square,)))
        else:
            state.pending.chosen.append(square)
    if added := tuple(state.pending.chosen[before:]):
        news.insert(0, Note(Notice.LOADED, squares=added))
    return [*news, state.prompt()]


def _call(state: State, asked: Request) -> News:
    state.clear_entry()
    squares = asked.squares
    if state.pending.weapon is Weapon.AIRCRAFT and 1 < len(squares) <= AIRCRAFT_SQUARES:
        if any(square not in state.rules.waters(1) for square in squares):
            return state.refuse(Refusal.OFF_GRID)
        state.pending.aim = Aim(squares[0], tuple(dict.fromkeys(squares)))
        mark = mark_at(state, state.target(state.active), squares[0])
        return [Aimed(mark, False, state.pending.weapon, state.pending.aim.reach)]
    if len(squares) == 1 and not (asked.replaces and state.pending.chosen):
        state.pending.entry = list(squares[0])
        return _aim(state, squares[0], heading=asked.heading)
    if not state.rules.volley or state.pending.weapon is not Weapon.SHELL:
        return state.refuse(Refusal.ONE_AT_A_TIME)
    if state.target(state.active) is None:
        return state.ask(Ask.WHICH_TARGET, asked)
    return (
        _change(state, state.pending.chosen[-1], squares)
        if asked.replaces
        else _load(state, squares)
    )


def _change(state: State, old: Square, new: tuple[Square, ...]) -> News:
    if old not in state.pending.chosen:
        return [Note(Refusal.NOT_IN_VOLLEY, squares=(old,)), state.prompt()]
    state.pending.chosen.remove(old)
    return [Note(Notice.UNLOADED, squares=(old,)), *_load(state, new)]


def _unless_held(state: State) -> News:
    weapon = state.pending.weapon
    if weapon is Weapon.SHELL or state.game.stock(state.active, weapon) != 0:
        return []
    state.clear_entry()
    state.pending.weapon = Weapon.SHELL
    return [Note(Refusal.NO_WEAPON, weapon=weapon), state.prompt()]


def _take_up(state: State, weapon: Weapon, asked: Request) -> News:
    state.clear_entry()
    state.pending.weapon = weapon
    if refusal := _unless_held(state):
        return refusal
    if asked.row or asked.number:  # A torpedo's row or column.
        heading = asked.heading or (Direction.EAST if asked.row else Direction.SOUTH)
        if (heading in (Direction.EAST, Direction.WEST)) != bool(asked.row):
            return state.refuse(Refusal.NOT_A_HEADING)
        return _aim(state, Square(asked.row or 1, asked.number or 1), heading=heading)
    return _call(state, asked) if asked.squares else [state.prompt()]


def request(state: State, asked: Request) -> News | None:
    match asked.do:
        case Do.CALL:
            return _call(state, asked)
        case Do.HEADING if (
            asked.heading and state.pending.weapon is Weapon.TORPEDO and state.pending.aim
        ):
            return _aim(state, state.pending.aim.square, heading=asked.heading)
        case Do.HEADING if asked.heading:
            return _move_cursor(state, asked.heading, asked.number or 1)
        case Do.WEAPON if asked.weapon:
            return _take_up(state, asked.weapon, asked)
        case Do.NEXT_WEAPON if state.rules.weapons:
            later = list(Weapon)[list(Weapon).index(state.pending.weapon) + 1 :]
            held = (weapon for weapon in later if state.game.stock(state.active, weapon) != 0)
            return _take_up(state, next(held, Weapon.SHELL), asked)
        case Do.NAME_SIDE if asked.side:
            return name_side(state, asked.side) or [_side_named(state)]
        case Do.NEXT_SIDE if state.rules.turn is Turn.FREE or state.rules.sides > 2:
            free = state.rules.turn is Turn.FREE
            sides = state.humans if free else state.game.enemies(state.active)
            now = state.side if free else state.target(state.active) or 0
            name_side(state, next((side for side in sides if side > now), sides[0]))
            return [_side_named(state)]
        case Do.REMOVE | Do.CHANGE if state.pending.chosen:
            return _change(state, asked.squares[0], asked.squares[1:])
        case Do.UNDO | Do.BACK if state.pending.chosen:
            return _change(state, state.pending.chosen[-1], ())
    return None


def _side_named(state: State) -> Note:
    target = state.target(state.active)
    if state.rules.sides > 2 and target and state.rules.turn is not Turn.FREE:
        return Note(Notice.TARGET, target)
    return Note(Notice.SHOOTER, state.active)
