"""Aiming and firing, with the tray of weapons. Only FIRE shoots: a tap on a square never does."""

from collections.abc import Iterator

from voicebattle.console import private_seats
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.game.grid import Direction, Square
from voicebattle.game.placing import normal_form
from voicebattle.game.rules import Turn
from voicebattle.game.weapons import RACK_OF, SPREAD, Weapon, reach
from voicebattle.languages.language import line
from voicebattle.phones.screens.parts import Button, Screen, Sheet, Step, Unshown, Viewer
from voicebattle.replies.names import ship_name, weapon_name

_CLOCKWISE = (Direction.EAST, Direction.SOUTH, Direction.WEST, Direction.NORTH)


def is_our_turn(viewer: Viewer) -> bool:
    state = viewer.state
    if state.friend:
        return state.friend.may_fire
    free = state.rules.turn is Turn.FREE
    return (free or viewer.side == state.active) and not private_seats.called_on(state)


def target_of(viewer: Viewer) -> int:
    state = viewer.state
    return state.target(viewer.side) or state.game.enemies(viewer.side)[0]


def heading_of_torpedo(viewer: Viewer) -> Direction | None:
    aim = viewer.pending.aim
    if not aim or viewer.pending.weapon is not Weapon.TORPEDO:
        return None
    return next((way for way in Direction if aim.reach[0].step(way) in aim.reach), None)


def sample_footprint(viewer: Viewer) -> tuple[Square, ...]:
    """Until a weapon is aimed, its shape is shown in the middle of the grid."""
    rules, pending = viewer.state.rules, viewer.pending
    if pending.aim or pending.weapon is Weapon.SHELL:
        return ()
    return reach(
        rules.waters(1), pending.weapon, Square(-(-rules.rows // 2), -(-rules.columns // 2))
    )


def tapped(viewer: Viewer, grid: int, square: Square) -> list[Step]:
    pending, state = viewer.pending, viewer.state
    call = Request(Do.CALL, (square,), side=grid, heading=heading_of_torpedo(viewer))
    if not state.rules.volley or pending.weapon is not Weapon.SHELL:
        return [call]
    if square in pending.chosen and grid == state.target(viewer.side):
        return [Request(Do.REMOVE, (square,))]
    return [call, Request(Do.KEY, then=Key.ENTER)]  # ENTER adds it to the volley.


def _status(viewer: Viewer) -> str:
    prompt = viewer.prompt
    up = [line("cue_up_next", side=viewer.style.shooter())] if prompt.crew else []
    if prompt.rules.volley and prompt.weapon is Weapon.SHELL:
        left = prompt.squares_left
        turn = line("phone_your_volley", squares=left) if left else line("phone_volley_ready")
    elif prompt.weapon is not Weapon.SHELL:
        turn = line("phone_your_weapon", weapon=weapon_name(prompt.weapon))
    elif prompt.rules.turn is Turn.FREE:
        turn = line("phone_free_fire")
    elif prompt.shots_left:
        turn = line("phone_your_shots", shots=prompt.shots_left)
    else:
        turn = line("phone_your_turn")
    return " ".join([*up, turn])


def _fire(viewer: Viewer) -> Button:
    pending, prompt = viewer.pending, viewer.prompt
    aim, steps = pending.aim or pending.hint, list[Step]([Request(Do.KEY, then=Key.FIRE)])
    loaded = bool(aim and not prompt.fired.issuperset(aim.reach))
    badge = str(aim.square) if aim and loaded else ""
    if prompt.rules.volley and prompt.weapon is Weapon.SHELL and not aim:
        loaded, badge = not prompt.squares_left, f"{len(pending.chosen)}/{prompt.shots_left}"
        steps = steps if loaded else [line("phone_volley_short", squares=prompt.squares_left)]
    return Button("fire", line("button_fire"), steps, badge=badge, idle=not loaded)


def _hint(viewer: Viewer) -> Button:
    def aim_at_it() -> list[Step]:
        hint = viewer.pending.hint
        return tapped(viewer, target_of(viewer), hint.square) if hint else []

    choose = Request(Do.NAME_SIDE, side=target_of(viewer))
    first = [choose] if viewer.state.target(viewer.side) is None else []
    steps: list[Step] = [*first, Request(Do.CLEAR), Request(Do.HINT), aim_at_it]
    return Button("hint", line("button_hint"), steps, "hint")


def _weapon(viewer: Viewer, weapon: Weapon) -> Button:
    """Taking up another weapon keeps the aim."""
    state, aim = viewer.state, viewer.pending.aim or viewer.pending.hint
    stock = None if weapon is Weapon.SHELL else state.game.stock(viewer.side, weapon)
    name, shape = weapon_name(weapon), normal_form(SPREAD[weapon]) if weapon in SPREAD else ()
    detail = line("phone_no_limit") if stock is None else line("phone_uses_left", count=stock)
    steps: list[Step] = [
        viewer.selection.close_sheet,
        Request(Do.WEAPON, (aim.square,) if aim else (), weapon=weapon),
        *([] if aim else [Unshown(line("phone_weapon_chosen", weapon=name))]),
    ]
    if stock == 0:
        carrier = RACK_OF[weapon].ship
        if carrier in state.game.lost(viewer.side):
            detail = line("phone_weapon_lost", ship=ship_name(carrier))
        steps = [line("phone_weapon_gone", weapon=name)]
    icon = weapon if weapon.looks or not shape else ""
    return Button(
        weapon, line("button_weapon", weapon=name), steps, icon, detail, shape=shape,
        pressed=weapon is viewer.pending.weapon, idle=stock == 0,
    )  # fmt: skip


def _tray(viewer: Viewer) -> Sheet:
    close = Button("close", line("button_close"), [viewer.selection.close_sheet])
    weapons = (_weapon(viewer, weapon) for weapon in Weapon)
    return Sheet("weapons", line("phone_choose_weapon"), [*weapons, close])


def _tools(viewer: Viewer) -> Iterator[Button]:
    if viewer.state.rules.weapons:
        held, opens = (
            _weapon(viewer, viewer.pending.weapon),
            viewer.selection.change(sheet="weapons"),
        )
        yield Button("weapons", line("button_weapons"), [opens], held.icon, shape=held.shape)
    if heading := heading_of_torpedo(viewer):
        onward = _CLOCKWISE[(_CLOCKWISE.index(heading) + 1) % len(_CLOCKWISE)]
        steer = Request(Do.HEADING, heading=onward)
        yield Button("turn", line("button_turn"), [steer], "turn", repeats=True)
    yield _hint(viewer)


def screen(viewer: Viewer) -> Screen:
    advice = line("phone_advice_aim", volley=viewer.state.rules.volley)
    found = Screen("aim", _status(viewer), advice, front=target_of(viewer), main=[_fire(viewer)])
    found.tools = list(_tools(viewer))
    if viewer.pending.advised:
        found.more.append(Button("why", line("button_why"), [Request(Do.WHY)]))
    if viewer.selection.sheet == "weapons":
        found.sheet = _tray(viewer)
    return found


def waiting_screen(viewer: Viewer) -> Screen:
    state, style, side = viewer.state, viewer.style, viewer.side
    found = Screen("wait", "", line("phone_advice_wait"), front=target_of(viewer))
    if called := private_seats.called_on(state):
        found.status = line("phone_awaiting_answer", side=style.side(called))
        if side == state.active and not state.answers:
            found.main = [Button("withdraw", line("button_withdraw"), [Request(Do.CANCEL)])]
    elif side in state.game.standing:
        found.status = line("phone_waiting_for", sides=[style.side(state.active)])
    else:
        found.status = line("phone_out", side=style.side(state.active))
    return found
