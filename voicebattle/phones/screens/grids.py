"""The grids that one side's phone shows. Of other sides it gets only what is public."""

from collections import defaultdict
from itertools import takewhile
from typing import Any

from voicebattle.console import charts, private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Mark, Phase, Seen
from voicebattle.console.state import heading_of
from voicebattle.game.grid import Square
from voicebattle.game.moves import Result
from voicebattle.game.placing import lay
from voicebattle.game.rules import Announce
from voicebattle.languages.language import line, per_language
from voicebattle.phones.screens import aiming
from voicebattle.phones.screens.parts import Viewer
from voicebattle.phones.screens.placing import Placing
from voicebattle.replies.names import ship_name

_ANSWERED = {Result.MISS: Seen.MISS, Result.HIT: Seen.HIT, Result.SUNK: Seen.SUNK}


def grids(viewer: Viewer) -> list[dict[str, Any]]:
    """The side's own ocean comes first, so that a target is the last stop before FIRE."""
    state, side = viewer.state, viewer.side
    if state.phase in MENUS or side not in state.humans:
        return []
    others = [each for each in state.rules.all_sides if each != side and state.battle]
    return [_grid(viewer, each) for each in (others if state.challenge.day else (side, *others))]


def _grid(viewer: Viewer, owner: int) -> dict[str, Any]:
    state, own = viewer.state, owner == viewer.side
    placing = Placing(viewer) if state.phase in PROGRAMMING and owner in state.unarmed else None
    chart, unfit = _chart(viewer, owner), placing.unfit if placing else {}
    marked = dict.fromkeys(_latest(viewer, owner), "latest") | _marked(viewer, owner)
    index = {square: number for number, square in enumerate(chart)}
    heading = aiming.heading_of_torpedo(viewer) if "aimed" in marked.values() else None
    spot = _spot(viewer, marked)
    selected = placing.selected.name if placing and placing.selected else None
    return {
        "side": owner,
        "own": own,
        "title": line("phone_grid", side=viewer.style.side(owner)),
        "caption": line("phone_grid_caption", side=viewer.style.side(owner)),
        "columns": state.rules.columns,
        "cells": [_cell(mark, marked.get(at, ""), unfit.get(at, "")) for at, mark in chart.items()],
        "ships": [
            {"ship": name, "squares": [index[at] for at in squares], "selected": name == selected}
            for name, squares in _ships(viewer, owner, chart).items()
        ],
        "spot": index.get(spot) if spot else None,
        "heading": heading.name.lower() if heading else "",
        "draggable": placing.draggable() if placing else {},
        **_tally(viewer, owner),
    }


def _chart(viewer: Viewer, owner: int) -> dict[Square, Mark]:
    state = viewer.state
    known = owner == viewer.side or state.phase is Phase.OVER
    chart = (charts.own_chart if known else charts.public_chart)(state, owner)
    if not state.battle:  # Even before the first ship, there is nothing here to try.
        chart |= {at: Mark(at, Seen.WATER) for at in chart if chart[at].seen is Seen.UNTRIED}
    if state.call and state.call.at == owner and not state.call.weapon.looks:
        for shot in state.answers:  # Everyone has heard these, though the call goes on.
            chart[shot.square] = Mark(shot.square, _ANSWERED[shot.result or Result.MISS], shot.ship)
    return chart


def _ships(viewer: Viewer, owner: int, chart: dict[Square, Mark]) -> dict[str, list[Square]]:
    """Those that are drawn: any that the viewer may know in full."""
    found = defaultdict(list)
    for mark in chart.values():
        if mark.ship:
            found[mark.ship].append(mark.square)
    if owner in viewer.state.fleets and (owner == viewer.side or viewer.prompt.phase is Phase.OVER):
        return found
    return {
        name: squares
        for name, squares in found.items()
        if all(chart[at].seen is Seen.SUNK for at in squares) and _are_joined(squares)
    }


def _are_joined(squares: list[Square]) -> bool:
    """The owner of a physical board need not name the ship at every hit."""
    return all(set(at.neighbours()).intersection(squares) for at in squares)


def _tally(viewer: Viewer, owner: int) -> dict[str, Any]:
    """`fleet` has each ship's size, and whether it is afloat, if every sinking was named."""
    state = viewer.state
    ships = state.rules.waters(owner).ships
    if not state.battle:
        placed = state.fleets.get(owner, {})
        tally = line("phone_placed", placed=len(placed), ships=len(ships))
        return {"tally": tally, "fleet": [[ship.size, ship.name in placed] for ship in ships]}
    if state.rules.announce is Announce.SILENT:
        return {"tally": "", "fleet": []}
    sunk = state.game.announced_sunk(owner)
    named = {ship.name for ship in ships}.issuperset(sunk)
    return {
        "tally": line("phone_afloat", left=max(0, len(ships) - len(sunk)), ships=len(ships)),
        "fleet": [[ship.size, ship.name not in sunk] for ship in ships if named],
    }


@per_language
def _cell(mark: Mark, marked: str, unfit: str) -> tuple[str, str, str, str]:
    """Its name for a screen reader, what is known of it, how it is marked, and why it is unfit."""
    kind, ship = mark.seen.name.lower(), ship_name(mark.ship) if mark.ship else ""
    contents = line(f"phone_seen_{kind}", ship=ship)
    if ship and mark.seen is not Seen.SHIP:
        contents = line("phone_seen_with_ship", seen=contents, ship=ship)
    label = line("phone_cell", square=mark.square, contents=contents, marked=marked)
    return line("phone_cell_unfit", cell=label, why=unfit) if unfit else label, kind, marked, unfit


def _latest(viewer: Viewer, owner: int) -> list[Square]:
    """The squares of the last turn's shots at this grid."""
    moves = viewer.state.game.moves[::-1] if viewer.state.battle else []
    start = next((place for place, move in enumerate(moves) if move.at == owner), len(moves))
    several = viewer.prompt.shots_left is not None and not viewer.state.rules.volley
    turn = list(takewhile(lambda move: move.at == owner, moves[start:]))[: None if several else 1]
    return [shot.square for move in reversed(turn) for shot in move.shots]


def _marked(viewer: Viewer, owner: int) -> dict[Square, str]:
    """What this seat has chosen and not yet done, and a call that the whole table has heard."""
    state, pending, prompt = viewer.state, viewer.pending, viewer.prompt
    if state.phase in PROGRAMMING:
        heading = heading_of(pending.entry[2]) if pending.entry[2:] else None
        start, ship = prompt.entered, prompt.ship
        coming = () if not (start and ship) else lay(ship, start, heading) if heading else (start,)
        return dict.fromkeys((*pending.chosen, *coming), "placing")
    if private_seats.called_on(state) == owner and prompt.waiting:
        call = prompt.call
        whole = call and (call.weapon.looks or state.game.tells_totals(call.weapon))
        rest = dict.fromkeys(call.squares if call else (), "called" if whole else "coming")
        return rest | {prompt.waiting: "called"}
    if owner != aiming.target_of(viewer):
        return {}
    aim = pending.aim or pending.hint
    return (
        dict.fromkeys(aiming.sample_footprint(viewer), "sample")
        | dict.fromkeys(pending.chosen, "chosen")
        | dict.fromkeys(aim.reach if aim else (), "aimed")
    )


def _spot(viewer: Viewer, marked: dict[Square, str]) -> Square | None:
    """The square to bring into view, on a grid that is too large for the screen."""
    aim = viewer.pending.aim or viewer.pending.hint
    for square in (viewer.prompt.waiting, aim.square if aim else None):
        if square and marked.get(square) in ("called", "aimed"):
            return square
    if not viewer.state.battle:
        placed = viewer.state.fleets.get(viewer.side, {}).get(viewer.selection.ship or "")
        return next(reversed(marked), min(placed) if placed else None)
    return next((at for at in reversed(marked) if marked[at] != "sample"), None)
