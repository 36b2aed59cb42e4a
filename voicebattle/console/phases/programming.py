"""Programming the fleets: by pattern code, ship by ship, or at random.

In the room, a side is armed as soon as its fleet is whole. A private seat can see its fleet and go
on changing it, so there the side is armed only by a last ENTER.
"""

from contextlib import suppress
from random import Random

from voicebattle.console import turns
from voicebattle.console.announcements import (
    PROGRAMMING,
    FleetRead,
    Misplaced,
    News,
    Note,
    Notice,
    Phase,
    Refusal,
)
from voicebattle.console.inputs import DIRECTIONS, YELLOW_KEYS, Do, Key, Request
from voicebattle.console.secrecy import discreet, gate
from voicebattle.console.state import State, heading_of
from voicebattle.game.ai.opponent import deploy
from voicebattle.game.challenges import ORDINARY, fleet_of
from voicebattle.game.fleets import completed, random_fleet
from voicebattle.game.grid import Direction, Square
from voicebattle.game.placing import Fault, fault, is_legal, lay
from voicebattle.game.rules import Fleet, Turn
from voicebattle.game.solver import OutOfEffort


def begin(state: State) -> News:
    state.fleets, state.manual, state.pending.chosen, state.pending.picked = {}, set(), [], None
    state.unready = frozenset()
    state.turn_to(state.unarmed[0])
    state.cards = state.options.use_cards and bool(state.options.cards)
    if state.challenge.day or state.challenge.short:  # These place the player's ships for them.
        state.fleets[state.side] = random_fleet(state.rules.waters(state.side), state.chance("any"))
        return _start_battle(state)
    if state.companion:
        return [Note(Notice.OWN_BOARDS, number=len(state.humans)), *_start_battle(state)]
    overheard = state.shared and not state.options.private_sides.issuperset(state.humans)
    return [*([Note(Notice.SECRET_OFFER)] if overheard else []), state.prompt()]


def _start_battle(state: State) -> News:
    for side in state.computers:
        rng = state.chance(f"fleet {side}")
        day, waters = state.challenge.day, state.rules.waters(side)
        state.fleets[side] = fleet_of(day) if day else deploy(state.skill, waters, rng)
    state.first = state.first if state.first in state.rules.all_sides else 1
    state.side = state.first if state.first in state.humans else state.humans[0]
    state.handed, state.resigned = None, frozenset()
    state.replay()
    return [Note(Notice.BATTLE_STATIONS), *turns.advance(state)]


def _needs_heading(state: State) -> bool:
    return state.step is Phase.SHIP and state.placing.size > 1 and not state.placing.free


def yellow(state: State, number: int) -> News:
    takes_heading = state.step is Phase.SHIP and not state.pending.chosen
    if len(state.pending.entry) >= (3 if takes_heading else 2):
        state.clear_entry()
        return [state.prompt()]
    state.pending.entry.append(number)
    if not state.entered:
        return []
    if state.entered.row > 26:
        state.clear_entry()
        return state.refuse(Refusal.OFF_GRID)
    squares = (state.entered,)
    if len(state.pending.entry) == 2:
        if _needs_heading(state):
            return discreet(state, Note(Notice.ENTERED_SHIP, squares=squares), Notice.NEEDS_HEADING)
        return discreet(state, Note(Notice.ENTERED, squares=squares), Notice.ENTERED_IN_SECRET)
    if not (heading := heading_of(number)):
        state.clear_entry()
        return state.refuse(Refusal.NOT_A_HEADING)
    read_back = Note(Notice.ENTERED, squares=squares, heading=heading)
    return discreet(state, read_back, Notice.ENTERED_IN_SECRET)


def press(state: State, key: Key) -> News:
    if key is Key.FIRE:
        return [Note(Refusal.USE_ENTER), *([] if state.entered else [state.prompt()])]
    square, entry = state.entered, state.pending.entry
    if square and len(entry) == 2 and _needs_heading(state):
        return [Note(Notice.NEEDS_HEADING)]
    state.clear_entry()
    if not entry and state.step is Phase.PATTERN:
        return _armed(state) if state.has_whole_fleet(state.side) else _go_manual(state)
    if not square:
        return state.refuse(Refusal.INCOMPLETE)
    if state.step is Phase.PATTERN:
        return _use_code(state, square)
    return place(state, square, heading_of(entry[2]) if len(entry) > 2 else None)


def request(state: State, asked: Request) -> News | None:
    match asked.do:
        case Do.CALL if len(asked.squares) == 1:
            state.pending.entry = [asked.squares[0].row]
            news = yellow(state, asked.squares[0].column)
            return yellow(state, DIRECTIONS.index(asked.heading) + 1) if asked.heading else news
        case Do.CALL if state.step is Phase.SHIP and state.placing.free:
            return place_several(state, asked.squares)
        case Do.RANDOM:
            return place_at_random(state)
        case Do.MANUAL:
            return _go_manual(state)
        case Do.CARDS:
            if not state.options.cards:
                return state.refuse(Refusal.NO_CARDS)
            state.cards = True
            return [Note(Notice.CARDS), state.prompt()]
        case Do.READ_PATTERN:
            return gate(state, state.side, read_pattern(state, asked), asked)
        case Do.BACK | Do.UNDO:
            return _back(state, asked)
    return None


def _go_manual(state: State) -> News:
    state.clear_entry()
    state.manual.add(state.side)
    if state.has_whole_fleet(state.side):
        state.unready |= {state.side}
    state.turn_to(state.side)
    return [state.prompt()]


def read_pattern(state: State, asked: Request) -> News:
    if state.phase not in PROGRAMMING:
        return state.refuse(Refusal.NOT_NOW)
    if asked.squares[0] not in state.options.book:
        return state.refuse(Refusal.NO_SUCH_CODE)
    return [FleetRead(_pattern(state, asked.squares[0]))]


def _pattern(state: State, code: Square) -> Fleet:
    if state.cards:
        code = state.options.cards.get(state.side, {}).get(code, code)
    waters, fleet = state.rules.waters(state.side), state.options.book[code]
    if is_legal(waters, fleet):
        return {ship.name: fleet[ship.name] for ship in waters.ships}
    # The book is for the 1989 grid and fleet. Elsewhere, a code still always gives the same fleet.
    return random_fleet(waters, Random(f"pattern {code}"))


def _use_code(state: State, code: Square) -> News:
    options = state.options
    if max(code) > YELLOW_KEYS:
        return state.refuse(Refusal.NO_SUCH_CODE)
    state.fleets[state.side] = _pattern(state, code)
    news = discreet(state, Note(Notice.CODE, squares=(code,)), None)
    # In secret this is said whatever the code, or its absence would give C8 away.
    differs = state.secret or code not in options.booklet
    if differs and not (state.cards or options.booklet_told or len(options.booklet) == 100):
        options.booklet_told = True
        news.append(Note(Notice.NOT_IN_BOOKLET))
    return [*news, *_all_placed(state)]


def completion(state: State, rng: Random | None) -> Fleet | None:
    return completed(state.rules.waters(state.side), state.fleets.get(state.side, {}), rng)


def place_at_random(state: State) -> News:
    state.clear_entry()
    # Drawn afresh each time, so that "back" and "random" again gives another fleet.
    state.seed = state.chance("again").getrandbits(62)
    rng, fleet = state.chance(f"fleet {state.side}"), None
    if state.fleets.get(state.side) and state.unplaced:
        with suppress(OutOfEffort):
            fleet = completion(state, rng)
        if not fleet:
            return [Note(Notice.NO_ROOM_LEFT), state.prompt()]
    else:
        state.manual.discard(state.side)
    state.fleets[state.side] = fleet or random_fleet(state.rules.waters(state.side), rng)
    state.pending.chosen = []
    return [Note(Notice.RANDOM), *_all_placed(state)]


def place_several(state: State, squares: tuple[Square, ...]) -> News:
    if len(state.pending.chosen) + len(squares) > state.placing.size:
        return state.refuse(Refusal.TOO_MANY_SQUARES)
    for square in squares:
        before = len(state.pending.chosen)
        news = place(state, square, None)
        if len(state.pending.chosen) == before:
            break
    return news


def place(state: State, square: Square, heading: Direction | None) -> News:
    ship, waters = state.placing, state.rules.waters(state.side)
    fleet = state.fleets.setdefault(state.side, {})
    squares = lay(ship, square, heading) if heading else (square,)
    problem = fault(waters, fleet, ship, squares)
    if not problem and square in state.pending.chosen:
        problem = Fault.OVERLAP, ship.name
    if (
        not problem
        and state.pending.chosen
        and set(square.neighbours()).isdisjoint(state.pending.chosen)
    ):
        problem = Fault.APART, None
    if problem:
        fits = [way for way in Direction if not fault(waters, fleet, ship, lay(ship, square, way))]
        why = Misplaced(ship.name, *problem, square, tuple(fits) if heading else None)
        return [*discreet(state, why, Refusal.DOES_NOT_FIT), state.prompt()]
    state.pending.chosen += squares
    if len(state.pending.chosen) < ship.size:
        added = Note(Notice.SQUARE_ADDED, squares=squares)
        return [*discreet(state, added, Notice.PLACED_IN_SECRET), state.prompt()]
    fleet[ship.name], state.pending.chosen = tuple(state.pending.chosen), []
    state.pending.picked = None
    news = discreet(state, FleetRead({ship.name: fleet[ship.name]}), Notice.PLACED_IN_SECRET)
    if len(fleet) == len(waters.ships):
        return [*news, *_all_placed(state)]
    with suppress(OutOfEffort):
        if not completion(state, None):
            news.append(Note(Notice.NO_ROOM_LEFT))
    return [*news, state.prompt()]


def _all_placed(state: State) -> News:
    state.pending.picked = None
    if not state.seat:
        return _armed(state)
    state.unready |= {state.side}
    state.turn_to(state.side)
    return [state.prompt()]


def _armed(state: State) -> News:
    armed = Note(Notice.ARMED, state.side)
    state.unready -= {state.side}
    if state.friend:  # The battle begins once the friend's fleet is sealed too.
        state.replay()
        return [armed, state.prompt()]
    if not state.unarmed:
        computers = [Note(Notice.ARMED, side) for side in sorted(state.computers)]
        return [armed, *computers, *_start_battle(state)]
    state.turn_to(state.seat or state.unarmed[0])
    return [armed, state.prompt()]


def _back(state: State, asked: Request) -> News:
    earlier = [s for s in state.humans if s != state.side and s not in state.unarmed]
    undone = Notice.ENTRY_UNDONE if state.pending.entry or state.pending.chosen else None
    if state.pending.entry:
        state.clear_entry()
    elif state.pending.chosen:
        state.pending.chosen.pop()
    elif state.fleets.get(state.side):
        return _reopen(state, state.side)
    elif state.step is Phase.SHIP:
        state.step = Phase.PATTERN
        state.manual.discard(state.side)
    elif earlier:
        return _reopen(state, earlier[-1])
    else:
        _return_to_menus(state)
    return [*[Note(undone or Notice.CHOICE_UNDONE)] * (asked.do is Do.UNDO), state.prompt()]


def _return_to_menus(state: State) -> None:
    state.challenge, state.rematch, state.fleets = ORDINARY, False, {}
    state.step = Phase.SKILL if state.computers else Phase.PLAYERS
    if state.rules.turn is Turn.FREE:
        state.step = Phase.GAME


def call_off_battle(state: State) -> None:
    turns.drop_orders(state)
    state.battle, state.dispute = None, None
    for side in state.computers:
        del state.fleets[side]


def reopen_last(state: State) -> News:
    """Step back from a battle in which no player has fired."""
    if state.challenge.day or state.challenge.short:
        return [Note(Notice.NO_SHOTS_YET), state.prompt()]
    call_off_battle(state)
    if not state.companion:
        return _reopen(state, state.humans[-1])
    _return_to_menus(state)
    return [Note(Notice.CHOICE_UNDONE), state.prompt()]


def _reopen(state: State, side: int) -> News:
    state.side = side
    if side not in state.manual:
        del state.fleets[side]
        state.step = Phase.PATTERN
        return [Note(Notice.FLEET_UNDONE, side), state.prompt()]
    name, _ = state.fleets[side].popitem()
    state.step, state.pending.picked = Phase.SHIP, name
    return [Note(Notice.LIFTED, ships=(name,)), state.prompt()]
