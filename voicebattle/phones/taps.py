"""A phone's buttons, and what a tap on one or on a square asks for. None of them fires a shot."""

from collections.abc import Iterator
from dataclasses import dataclass

from voicebattle.console import private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Ask, Phase, Prompt
from voicebattle.console.inputs import DIRECTIONS, YELLOW_KEYS, Do, Key, Press, Request
from voicebattle.console.phases.menus import MOST_SIDES
from voicebattle.console.state import State
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Result
from voicebattle.game.placing import fault, lay
from voicebattle.game.rules import Turn
from voicebattle.game.versions import GAMES
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line
from voicebattle.replies.names import direction_name, skill_name, weapon_name
from voicebattle.replies.style import Style

_CLOCKWISE = (Direction.EAST, Direction.SOUTH, Direction.WEST, Direction.NORTH)


@dataclass(frozen=True)
class Choice:
    label: str
    requests: tuple[Request, ...]
    pressed: bool | None = None  # For one of a set, of which one is always on.


def on_a_square(state: State, side: int, grid: int, square: Square) -> list[Press | Request]:
    pending = state.pending_of(side)
    if state.phase in PROGRAMMING:
        return _placing(state, side, square)
    if grid == side or state.phase is Phase.OVER:
        return [Request(Do.SQUARE, (square,), side=grid, own=grid == side)]
    call = Request(Do.CALL, (square,), side=grid)
    if not state.rules.volley or pending.weapon is not Weapon.SHELL:
        return [call]
    if square in pending.chosen and grid == state.target(side):
        return [Request(Do.REMOVE, (square,))]
    return [call, Press(Key.ENTER)]  # ENTER adds it to the volley, and does not fire.


def _placing(state: State, side: int, square: Square) -> list[Press | Request]:
    """A tap shows where the ship would lie, and the same tap again turns it. ENTER places it."""
    pending, fleet, waters = (
        state.pending_of(side),
        state.fleets.get(side, {}),
        state.rules.waters(side),
    )
    if lying := next((name for name, at in fleet.items() if square in at), None):
        return [Request(Do.MOVE, ships=(lying,))]
    unplaced = [ship for ship in waters.ships if ship.name not in fleet]
    if not unplaced:
        return [Request(Do.SQUARE, (square,), own=True)]
    ship, heading = next((s for s in unplaced if s.name == pending.picked), unplaced[0]), None
    if ship.size > 1 and not ship.free:
        ways = [w for w in _CLOCKWISE if not fault(waters, fleet, ship, lay(ship, square, w))]
        now = [way for way in ways if pending.entry == [*square, DIRECTIONS.index(way) + 1]]
        heading = (ways * 2)[ways.index(now[0]) + 1] if now else (ways or _CLOCKWISE)[0]
    return [Request(Do.MANUAL), Request(Do.CALL, (square,), heading=heading)]


def _choice(label: str, *requests: Do | Request) -> Choice:
    whole = (each if isinstance(each, Request) else Request(each) for each in requests)
    return Choice(label, tuple(whole))


def choices(state: State, side: int, style: Style, *, asked: bool) -> Iterator[Choice]:
    """The buttons that make sense now. `style` has that side's own prompt."""
    prompt, called = style.prompt, private_seats.called_on(state)
    if side not in state.humans:
        return
    if prompt.ask is Ask.WHICH_TARGET:
        for enemy in state.game.enemies(side):
            yield Choice(style.side(enemy), (Request(Do.NAME_SIDE, side=enemy),))
    elif asked or prompt.ask:
        yield _choice(line("button_yes"), Do.YES)
        if asked or not private_seats.is_for_the_table(state):
            yield _choice(line("button_no"), Do.NO)
    elif called == side:
        yield from _answers(state, prompt)
    elif called and side == prompt.side:
        yield _choice(line("button_withdraw"), Do.CANCEL)
    elif prompt.phase in MENUS:
        yield from _menu(prompt)
    elif prompt.phase in PROGRAMMING:
        yield from _arranging(state, side)
    elif prompt.phase is Phase.OVER:
        yield _choice(line("button_play_again"), Do.YES)
        yield _choice(line("button_debrief"), Do.DEBRIEF)
        yield _choice(line("button_new_game"), Do.NEW_GAME)
    elif state.dispute and state.dispute[0] == side:
        yield _choice(line("button_play_on"), Do.PLAY_ON)
    elif prompt.phase is Phase.AIM and not called:
        yield from _aiming(state, side, prompt)


def _menu(prompt: Prompt) -> Iterator[Choice]:
    most = MOST_SIDES if prompt.rules.sides > 2 else 2
    labels = {
        Phase.GAME: [line("button_game", number=number) for number in GAMES],
        Phase.PLAYERS: [line("button_players", count=number + 1) for number in range(most)],
        Phase.SKILL: [line("button_skill", skill=skill_name(skill)) for skill in Skill],
    }[prompt.phase]
    for number, label in enumerate(labels, 1):
        yield Choice(label, (Request(Do.CHOOSE, number=number),))
    if prompt.phase is Phase.GAME:
        yield _choice(line("button_quick_game"), Do.QUICK_GAME)
    else:
        yield _choice(line("button_back"), Do.BACK)


def _arranging(state: State, side: int) -> Iterator[Choice]:
    if side not in state.unarmed:
        yield _choice(line("button_shuffle"), Do.CLEAR_FLEET, Do.RANDOM)
    elif state.fleets.get(side):
        yield _choice(line("button_place_the_rest"), Do.RANDOM)
    else:
        yield _choice(line("button_random"), Do.RANDOM)
    yield _choice(line("button_undo"), Do.UNDO)
    yield _choice(line("button_clear_fleet"), Do.CLEAR_FLEET)
    if max(state.rules.rows, state.rules.columns) > YELLOW_KEYS:
        yield _choice(line("button_plus_ten"), Do.PLUS_TEN)


def _aiming(state: State, side: int, prompt: Prompt) -> Iterator[Choice]:
    """These stay from turn to turn, so that the page does not move beneath a finger."""
    pending, mine = state.pending_of(side), prompt.side == side or state.rules.turn is Turn.FREE
    yield _choice(line("button_hint"), Do.HINT)
    yield _choice(line("button_why"), Do.WHY)
    yield _choice(line("button_clear_aim"), Do.CANCEL)
    if max(state.rules.rows, state.rules.columns) > YELLOW_KEYS:
        yield _choice(line("button_plus_ten"), Do.PLUS_TEN)
    for weapon in Weapon if state.rules.weapons else ():
        if weapon is Weapon.SHELL or state.game.stock(side, weapon) != 0:
            label = line("button_weapon", weapon=weapon_name(weapon))
            yield Choice(label, (Request(Do.WEAPON, weapon=weapon),), weapon is pending.weapon)
    for way in Direction if mine and pending.weapon is Weapon.TORPEDO and pending.aim else ():
        label = line("button_direction", direction=direction_name(way))
        yield Choice(label, (Request(Do.HEADING, heading=way),))


def _answers(state: State, prompt: Prompt) -> Iterator[Choice]:
    weapon = prompt.call.weapon if prompt.call else Weapon.SHELL
    if prompt.call and state.game.tells_totals(weapon):
        for count in range(len(prompt.call.squares) + 1):
            yield _choice(line("button_hits", count=count), Request(Do.ANSWER, number=count))
    elif weapon.looks:
        yield _choice(line("button_no_contact"), Request(Do.ANSWER, result=Result.MISS))
        yield _choice(line("button_contact"), Request(Do.ANSWER, result=Result.HIT))
    else:
        yield _choice(line("button_miss"), Request(Do.ANSWER, result=Result.MISS))
        yield _choice(line("button_hit"), Request(Do.ANSWER, result=Result.HIT))
        yield _choice(line("button_sunk"), Request(Do.ANSWER, result=Result.SUNK))
