"""Beside a physical board: answering a call, and changing an answer."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from voicebattle.console import turns
from voicebattle.console.inputs import Do, Request
from voicebattle.game import referee
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Order, Result
from voicebattle.game.placing import normal_form
from voicebattle.game.rules import CAPTIVE, Announce, Ship
from voicebattle.game.weapons import SONAR_KNOWS, Weapon
from voicebattle.languages.language import line
from voicebattle.phones.screens.parts import Button, Screen, Sheet, Step, Unshown, Viewer
from voicebattle.replies.names import ship_name
from voicebattle.replies.shots import outcome

Give = Callable[[Request], list[Step]]  # Makes an answer into the steps that give it.


def given(viewer: Viewer) -> dict[Square, Move]:
    """This side's answers, each by its first square, with the latest last."""
    state, side, call = viewer.state, viewer.side, viewer.state.call
    moves = state.game.against(side)
    if call and call.at == side:
        moves.append(Move(call.by, side, tuple(state.answers), call.weapon))
    found: dict[Square, Move] = {}
    for move in moves:
        for position, shot in enumerate(move.shots if move.tally is None else move.shots[:1]):
            found.pop(shot.square, None)
            found[shot.square] = turns.one_answer(move, position)
    return found


def _order_of(answer: Move) -> Order:
    return Order(answer.by, answer.at, tuple(s.square for s in answer.shots), answer.weapon)


def _is_whole(viewer: Viewer, order: Order) -> bool:
    """Whether one answer covers all its squares."""
    return order.weapon is Weapon.SONAR or viewer.state.game.tells_totals(order.weapon)


def _where(viewer: Viewer, order: Order) -> str:
    if order.weapon is Weapon.SONAR:
        return viewer.style.span(order.squares)
    return viewer.style.squares(order.squares if _is_whole(viewer, order) else order.squares[:1])


def _as_given(viewer: Viewer, answer: Move) -> str:
    result = answer.shots[0].result
    if result and not answer.weapon.looks:
        return line(f"phone_seen_{result}")
    return outcome(answer, viewer.style)


def _afloat(viewer: Viewer) -> list[Ship]:
    """By the names that this table uses. Those of an answer that is being changed count too."""
    state, changing = viewer.state, viewer.selection.square
    answers = (move for square, move in given(viewer).items() if square != changing)
    sunk = {name for move in answers for name in move.sank}
    ships = referee.evidence_on(state.game, viewer.side).waters.ships
    return [ship for ship in ships if ship.name not in sunk]


def ship_buttons(viewer: Viewer, steps: Callable[[str], list[Step]]) -> list[Button]:
    return [
        Button(
            f"ship-{ship.name}", line("button_ship", ship=ship_name(ship.name)), steps(ship.name),
            shape=normal_form(ship.shape), ship=ship.name,
        )
        for ship in _afloat(viewer)
    ]  # fmt: skip


def _answers(viewer: Viewer, order: Order, give: Give) -> Iterator[Button]:
    def button(name: str, result: Result, *ships: str) -> Button:
        steps = give(Request(Do.ANSWER, result=result, ships=ships))
        return Button(name, line(f"button_{name}"), steps, name)

    rules = viewer.state.rules
    if viewer.state.game.tells_totals(order.weapon):
        sunk = viewer.selection.sunk
        for count in range(len(order.squares) + 1):
            total = Request(
                Do.ANSWER, number=count, result=Result.SUNK if sunk else None, ships=sunk
            )
            few = count < len(sunk)
            steps: list[Step] = [line("phone_too_few_hits")] if few else give(total)
            label = line("button_hits", count=count)
            yield Button(f"hits-{count}", label, steps, badge=str(count), idle=few)
    elif order.weapon.looks:
        yield button("nothing", Result.MISS)
        yield button("contact", Result.HIT)
        if order.weapon is Weapon.SONAR:
            yield button("submarine", Result.HIT, SONAR_KNOWS)
    elif order.squares[0] in rules.islands and rules.announce is not Announce.SILENT:
        yield button("miss", Result.MISS)
        yield button("found", Result.SUNK, CAPTIVE.name)
    else:
        yield button("miss", Result.MISS)
        yield button("hit", Result.HIT)
        if rules.announce is not Announce.SILENT:
            yield button("sunk", Result.SUNK)


def _sinkings(viewer: Viewer) -> list[Button]:
    """A total is given with the names of the ships that it sank, so those are ticked first."""
    sunk = viewer.selection.sunk

    def toggle(name: str) -> list[Step]:
        now = tuple(each for each in sunk if each != name) if name in sunk else (*sunk, name)
        said = line("phone_sinkings", ships=list(map(ship_name, now)))
        return [viewer.selection.change(sunk=now), Unshown(said)]

    return [replace(each, pressed=each.ship in sunk) for each in ship_buttons(viewer, toggle)]


def screen(viewer: Viewer) -> Screen:
    state, prompt, selection = viewer.state, viewer.prompt, viewer.selection
    assert prompt.waiting
    order = prompt.call or Order(state.active, viewer.side, (prompt.waiting,))

    def give(answer: Request) -> list[Step]:
        steps: list[Step] = [answer, selection.change(sunk=())]
        if answer.result is Result.SUNK and not answer.ships and state.rules.weapons:
            steps.append(selection.change(sheet="ship", square=order.squares[0]))  # It had weapons.
        return steps

    totals, where = state.game.tells_totals(order.weapon), _where(viewer, order)
    kind = "totals" if totals else "look" if order.weapon.looks else "shot"
    found = Screen("answer", line("phone_answer", kind=kind, where=where), front=viewer.side)
    found.advice, found.main = line("phone_advice_answer"), list(_answers(viewer, order, give))
    if totals:
        sunk = list(map(ship_name, selection.sunk))
        found.detail = line("phone_volley_called", where=where, ships=sunk)
        opens = [selection.change(sheet="sinkings")]
        found.tools = [Button("sinkings", line("button_sinkings"), opens, "sunk")]
        if selection.sheet == "sinkings":
            done = Button("close", line("button_done"), [selection.close_sheet])
            found.sheet = Sheet("ships", line("phone_which_sank"), [*_sinkings(viewer), done])
    return found


def _open(viewer: Viewer, square: Square) -> Step:
    return viewer.selection.change(sheet="change", square=square, sunk=given(viewer)[square].sank)


def tapped(viewer: Viewer, square: Square) -> list[Step]:
    """A tap on one of its own squares offers to change the answer that was given there."""
    for first, answer in reversed(given(viewer).items()):
        if square in _order_of(answer).squares:
            return [_open(viewer, first)]
    return []


def _suspects(viewer: Viewer) -> list[Square]:
    state = viewer.state
    doubted = state.dispute[1] if state.dispute and state.dispute[0] == viewer.side else []
    squares = (state.game.moves[move].shots[shot].square for move, shot in doubted)
    answers = given(viewer)
    return [square for square in dict.fromkeys(squares) if square in answers]


def change_button(viewer: Viewer) -> Button:
    squares = _suspects(viewer) or list(given(viewer))[-1:]
    steps: list[Step] = [line("phone_nothing_answered")]
    if squares:
        steps = [
            viewer.selection.change(sheet="suspects") if squares[1:] else _open(viewer, squares[0])
        ]
    return Button("change", line("button_change_answer"), steps, "change", idle=not squares)


def naming_button(viewer: Viewer) -> Button | None:
    """A sinking counts without its ship's name, which can be added afterwards."""
    for square, answer in list(given(viewer).items())[-1:]:
        if answer.sank == (None,):
            opens = viewer.selection.change(sheet="ship", square=square)
            return Button("name-ship", line("button_name_ship"), [opens], "sunk")
    return None


def _correcting(viewer: Viewer, square: Square) -> Give:
    def give(answer: Request) -> list[Step]:
        if answer.result is Result.SUNK and not answer.ships:
            return [viewer.selection.change(sheet="ship")]
        correction = replace(answer, do=Do.CORRECT, squares=(square,))
        if square == viewer.state.waiting:  # Naming the square would answer the call that waits.
            if square != list(given(viewer))[-1]:
                return [line("refusal_unanswered_by_touch")]
            correction = replace(answer, do=Do.AMEND)
        return [viewer.selection.change(sheet="", square=None, sunk=()), correction]

    return give


def sheet(viewer: Viewer) -> Sheet | None:
    """The one for changing an answer, if it is open."""
    selection, answers = viewer.selection, given(viewer)
    leave = [selection.change(sheet="", square=None, sunk=())]
    keep = Button("close", line("button_keep_answer"), leave)
    if selection.sheet == "suspects" and (squares := _suspects(viewer)):
        buttons = [
            Button(
                f"answer-{square}", _where(viewer, _order_of(answers[square])),
                [_open(viewer, square)], detail=_as_given(viewer, answers[square]),
            )
            for square in squares
        ]  # fmt: skip
        return Sheet("suspects", line("phone_which_answer"), [*buttons, keep])
    if not selection.square or selection.square not in answers:
        return None
    answer, give = answers[selection.square], _correcting(viewer, selection.square)
    if selection.sheet == "ship":
        sunk = Request(Do.ANSWER, result=Result.SUNK)
        ships = ship_buttons(viewer, lambda name: give(replace(sunk, ships=(name,))))
        skip = Button("close", line("button_close"), leave)
        return Sheet("ships", line("phone_which_ship"), [*ships, skip])
    order = _order_of(answer)
    was = line("phone_change_answer", where=_where(viewer, order), answer=_as_given(viewer, answer))
    sinkings = _sinkings(viewer) if viewer.state.game.tells_totals(order.weapon) else []
    return Sheet("change", was, [*sinkings, *_answers(viewer, order, give), keep])


def dispute_screen(viewer: Viewer) -> Screen:
    assert viewer.state.dispute
    owner = viewer.state.dispute[0]
    status = line("phone_dispute", side=viewer.style.side(owner))
    if owner != viewer.side:
        return Screen("wait", status, front=owner)
    play_on = Button("play-on", line("button_play_on"), [Request(Do.PLAY_ON)], "tick")
    return Screen("dispute", status, front=owner, main=[change_button(viewer)], tools=[play_on])
