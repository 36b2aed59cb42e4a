"""Placing ships in any order, and turning or moving them until the first shot."""

from contextlib import suppress
from dataclasses import replace

from voicebattle.console.announcements import (
    PROGRAMMING,
    News,
    Note,
    Notice,
    Phase,
    Refusal,
    refused,
)
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases import programming
from voicebattle.console.questions import summaries
from voicebattle.console.secrecy import discreet
from voicebattle.console.state import State
from voicebattle.game.grid import Direction, Square
from voicebattle.game.placing import fault, forms, lay, normal_form
from voicebattle.game.regions import place_in
from voicebattle.game.rules import Ship
from voicebattle.game.solver import OutOfEffort

ARRANGES = (Do.PLACE, Do.MOVE, Do.ROTATE, Do.RANDOM_SHIP, Do.CLEAR_FLEET, Do.SHUFFLE, Do.REGION)
_TURNS = {  # A ship that lay across is first tried down, and the other way about.
    Direction.EAST: (Direction.SOUTH, Direction.NORTH),
    Direction.WEST: (Direction.SOUTH, Direction.NORTH),
    Direction.SOUTH: (Direction.EAST, Direction.WEST),
    Direction.NORTH: (Direction.EAST, Direction.WEST),
}


def request(state: State, asked: Request) -> News:
    """A refused request leaves the fleet, and the phase, exactly as they were."""
    placing = state.phase in PROGRAMMING
    if state.challenge.day:
        return [Note(Notice.NO_RETURN_FIRE), state.prompt()]
    if not placing and (not state.battle or state.companion):
        return state.refuse(Refusal.ON_YOUR_BOARD if state.battle else Refusal.NOT_NOW)
    if not placing and (state.game.moves or state.game.over or state.shared):
        return state.refuse(Refusal.SHIPS_FIXED)
    if not placing and asked.do is Do.PLACE and not asked.ships:
        return state.refuse(Refusal.NOT_NOW)  # It is more likely a call gone wrong.
    if asked.ships and not state.rules.waters(state.side).ship(asked.ships[0]):
        left = summaries.to_place(state) if placing and state.unplaced else []
        return [Note(Refusal.NO_SUCH_SHIP), *left, state.prompt()]
    before = replace(state, manual=set(state.manual), pending=replace(state.pending))
    # The copy is the one to change, since a battle that is put back shares the original.
    state.fleets = {side: dict(fleet) for side, fleet in state.fleets.items()}
    if not placing:
        programming.call_off_battle(state)
    entered = state.entered
    state.clear_entry()
    state.step, state.pending.chosen = Phase.SHIP, []
    state.manual.add(state.side)
    news = _arrange(state, asked, entered if before.phase is Phase.SHIP else None)
    if refused(news):
        vars(state).update(vars(before))
        return [*news[:-1], state.prompt()]
    return news


def _arrange(state: State, asked: Request, entered: Square | None) -> News:
    fleet, waters = state.fleets.setdefault(state.side, {}), state.rules.waters(state.side)
    named = waters.ship(asked.ships[0]) if asked.ships else None
    if asked.do is Do.CLEAR_FLEET:
        fleet.clear()
        state.pending.picked = None
        return [Note(Notice.FLEET_CLEARED), state.prompt()]
    if asked.do is Do.SHUFFLE:
        fleet.clear()
        return programming.place_at_random(state)
    if not named and (asked.do in (Do.MOVE, Do.ROTATE) or not state.unplaced):
        if not fleet:
            if asked.squares:
                return _place(state, asked, chosen=False)
            return state.refuse(Refusal.NOT_PLACED)
        named = waters.ship(next(reversed(fleet)))  # "It" is the ship placed last.
    old = fleet.pop(named.name, ()) if named else ()
    state.pending.picked = named.name if named else state.pending.picked
    if asked.do is Do.RANDOM_SHIP:
        return _at_random(state)
    if asked.do is Do.REGION:
        place = place_in(waters, fleet, state.placing, asked.name or "", asked.heading)
        no_room = Note(Refusal.NO_ROOM_THERE, ships=(state.placing.name,))
        return _lay(state, place) if place else _refuse(state, no_room)
    if asked.do is Do.ROTATE:
        return _rotate(state, old) if old else state.refuse(Refusal.NOT_PLACED)
    if named and len(asked.squares) > 2 and normal_form(asked.squares) in forms(named):
        return _lay(state, asked.squares)
    if old and len(asked.squares) + bool(asked.heading) == 1 and asked.do is Do.MOVE:
        return _slide(state, old, asked)
    if asked.squares or (asked.heading and entered):
        asked = replace(asked, squares=asked.squares or (entered or Square(1, 1),))
        return _place(state, asked, chosen=bool(named))
    return [*([Note(Notice.LIFTED, ships=(state.placing.name,))] if old else []), state.prompt()]


def _heading_of(ship: Ship, squares: tuple[Square, ...]) -> Direction | None:
    return next((way for way in Direction if lay(ship, squares[0], way) == squares), None)


def _lay(state: State, squares: tuple[Square, ...]) -> News:
    """Put the ship in hand on exactly these squares."""
    ship = state.placing
    if ship.free:
        joined = [squares[0]]
        for _ in squares:  # Each square must touch one that is already down.
            joined += [s for s in squares if s not in joined and set(s.neighbours()) & set(joined)]
        return programming.place_several(state, tuple(joined))
    ways = ((start, way) for start in squares for way in Direction)
    start, way = next(each for each in ways if set(lay(ship, *each)) == set(squares))
    return programming.place(state, start, way)


def _place(state: State, asked: Request, *, chosen: bool) -> News:
    start, end, ship = asked.squares[0], asked.squares[-1], state.placing
    if start == end:
        if asked.heading and ship.free:
            line = tuple(start.step(asked.heading, step) for step in range(ship.size))
            return programming.place_several(state, line)
        if asked.heading or ship.size == 1 or ship.free:
            return programming.place(state, start, asked.heading)
        return programming.request(state, Request(Do.CALL, (start,))) or []
    length = abs(end.row - start.row) + abs(end.column - start.column) + 1
    heading = next((way for way in Direction if start.step(way, length - 1) == end), None)
    if not heading:
        return _refuse(state, Note(Refusal.NOT_A_LINE, squares=(start, end)))
    fitting = [
        each
        for each in ([ship] if chosen else [ship, *state.unplaced])
        if each.size == length and (each.free or each == Ship.straight(each.name, length))
    ]
    if not fitting and chosen:
        return _refuse(state, Note(Refusal.WRONG_LENGTH, number=ship.size, ships=(ship.name,)))
    if not fitting:
        return _refuse(state, Note(Refusal.NO_SHIP_THAT_LONG, number=length))
    state.pending.picked = fitting[0].name
    return _place(state, Request(Do.PLACE, (start,), heading=heading), chosen=True)


def _refuse(state: State, why: Note) -> News:
    return [*discreet(state, why, Refusal.DOES_NOT_FIT), state.prompt()]


def _slide(state: State, old: tuple[Square, ...], asked: Request) -> News:
    start = old[0].step(asked.heading, asked.number or 1) if asked.heading else asked.squares[0]
    rows, columns = start.row - old[0].row, start.column - old[0].column
    return _lay(state, tuple(square.shifted(rows, columns) for square in old))


def _rotate(state: State, old: tuple[Square, ...]) -> News:
    """A quarter turn about the end that was named, or failing that, about another square."""
    ship, waters, fleet = state.placing, state.rules.waters(state.side), state.fleets[state.side]
    heading = _heading_of(ship, old)
    turned = [lay(ship, old[0], way) for way in _TURNS[heading]] if heading else []
    turned += [
        tuple(at.shifted(sign * (s.column - at.column), -sign * (s.row - at.row)) for s in old)
        for at in old
        for sign in (1, -1)
    ]
    squares = next((each for each in turned if not fault(waters, fleet, ship, each)), None)
    if not squares:
        return _refuse(state, Note(Refusal.NO_ROOM_TO_TURN, ships=(ship.name,)))
    return _lay(state, squares)


def _at_random(state: State) -> News:
    state.seed = state.chance("again").getrandbits(62)
    with suppress(OutOfEffort):
        if fleet := programming.completion(state, state.chance(f"fleet {state.side}")):
            return _lay(state, fleet[state.placing.name])
    return [Note(Notice.NO_ROOM_LEFT), state.prompt()]
