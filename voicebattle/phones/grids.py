"""The grids that one side's phone shows. Of other sides it gets only what is public."""

from typing import Any

from voicebattle.console import charts, private_seats
from voicebattle.console.announcements import MENUS, PROGRAMMING, Mark, Phase, Seen
from voicebattle.console.state import State, heading_of
from voicebattle.game.grid import Square
from voicebattle.game.placing import lay
from voicebattle.game.rules import Announce
from voicebattle.languages.language import line, per_language
from voicebattle.replies.names import ship_name
from voicebattle.replies.style import Style


def grids(state: State, side: int, style: Style) -> list[dict[str, Any]]:
    """The targets come before the side's own ocean, since they are tapped most."""
    if state.phase in MENUS or side not in state.humans:
        return []
    others = [each for each in state.rules.all_sides if each != side and state.battle]
    return [
        _grid(state, side, each, style)
        for each in (*others, side)[: 1 if state.challenge.day else None]
    ]


def _grid(state: State, side: int, owner: int, style: Style) -> dict[str, Any]:
    known = owner == side or state.phase is Phase.OVER
    chart = (charts.own_chart if known else charts.public_chart)(state, owner)
    if not state.battle:  # Even before the first ship, there is nothing here to try.
        chart |= {at: Mark(at, Seen.WATER) for at in chart if chart[at].seen is Seen.UNTRIED}
    marked, unsunk = _marked(state, side, owner, style), style.prompt.unsunk
    last = next((m for m in reversed(state.game.moves) if m.at == owner), None) if unsunk else None
    latest = {shot.square for shot in last.shots} if last else set()
    ships, tally = len(state.rules.waters(owner).ships), ""
    if unsunk and state.rules.announce is not Announce.SILENT:
        tally = line("phone_afloat", left=max(0, unsunk[owner - 1]), ships=ships)
    return {
        "side": owner,
        "own": owner == side,
        "title": line("phone_ocean")
        if owner == side
        else line("phone_target", side=style.side(owner)),
        "tally": tally,
        "columns": state.rules.columns,
        "cells": [_cell(mark, marked.get(at, ""), at in latest) for at, mark in chart.items()],
    }


@per_language
def _cell(mark: Mark, marked: str, latest: bool) -> tuple[object, ...]:
    """What page/grids.js paints. It joins a ship's squares by its name, and shows its initial."""
    kind, ship = mark.seen.name.lower(), ship_name(mark.ship) if mark.ship else ""
    contents = line(f"phone_seen_{kind}", ship=ship)
    if ship and mark.seen is not Seen.SHIP:
        contents = line("phone_seen_with_ship", seen=contents, ship=ship)
    label = line("phone_cell", square=mark.square, contents=contents, marked=marked)
    return label, kind, ship, marked, int(latest)


def _marked(state: State, side: int, owner: int, style: Style) -> dict[Square, str]:
    """What this seat has chosen and not yet done, and a call that the whole table has heard."""
    pending, prompt = state.pending_of(side), style.prompt
    if state.phase in PROGRAMMING:
        heading = heading_of(pending.entry[2]) if pending.entry[2:] else None
        start, ship = prompt.entered, prompt.ship
        coming = () if not (start and ship) else lay(ship, start, heading) if heading else (start,)
        return dict.fromkeys((*pending.chosen, *coming), "placing")
    if private_seats.called_on(state) == owner:
        called = prompt.call.squares if prompt.call else filter(None, [prompt.waiting])
        return dict.fromkeys(called, "called")
    if owner != state.target(side):
        return {}
    aim = pending.aim or pending.hint
    return dict.fromkeys(pending.chosen, "chosen") | dict.fromkeys(
        aim.reach if aim else (), "aimed"
    )
