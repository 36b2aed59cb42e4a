"""Answers about a whole grid, a whole fleet, or the game in play."""

from voicebattle.console import charts
from voicebattle.console.announcements import (
    MENUS,
    PROGRAMMING,
    Charted,
    Explained,
    FleetRead,
    News,
    Note,
    Notice,
    Phase,
    Refusal,
    Summary,
    View,
)
from voicebattle.console.inputs import Request
from voicebattle.console.phases import menus
from voicebattle.console.state import State
from voicebattle.game import referee, regions
from voicebattle.game.rules import Announce


def grid(state: State, side: int, view: View) -> News:
    marks = tuple(charts.public_chart(state, side).values())
    return [Charted(view, marks, side, own=False)]


def damage(state: State, side: int) -> News:
    """Where others are listening, it tells only what has been announced already."""
    overheard = state.shared and not state.seat
    chart = (charts.public_chart if overheard else charts.own_chart)(state, side)
    return [Charted(View.DAMAGE, tuple(m for m in chart.values() if m.fired), side, own=True)]


def sunk(state: State, side: int) -> News:
    if state.rules.announce is Announce.SILENT:
        holes = sum(ship.size for ship in state.rules.waters(side).ships)
        hits = sum(move.hits for move in state.game.against(side))
        return [Note(Notice.SINKINGS_UNTOLD, side, holes - hits)]
    names = state.game.announced_sunk(side)
    kind = Notice.SUNK_SO_FAR if names else Notice.NONE_SUNK
    return [Note(kind, side, len(names), ships=tuple(name for name in names if name))]


def to_place(state: State) -> News:
    if state.phase not in PROGRAMMING:
        return state.refuse(Refusal.NO_FLEET)
    names = tuple(ship.name for ship in state.unplaced)
    return [Note(Notice.TO_PLACE, number=len(names), ships=names)]


def room(state: State) -> News:
    if state.phase not in PROGRAMMING:
        return state.refuse(Refusal.NO_FLEET)
    if not state.unplaced:
        return [Note(Notice.ALL_PLACED)]
    ship, fleet = state.placing, state.fleets.get(state.side, {})
    if not (found := regions.roomiest(state.rules.waters(state.side), fleet, ship)):
        return [Note(Notice.NO_ROOM_LEFT)]
    corners, place = found
    fits = Note(Notice.WOULD_FIT, squares=place, ships=(ship.name,))
    return [Summary((Note(Notice.MOST_ROOM, squares=tuple(corners)), fits))]


def fair_play(state: State) -> News:
    """Count each result again from where the ships lie, and read them out to be checked."""
    sides = sorted(state.computers or state.fleets)
    if state.companion and not state.computers:
        return [Note(Notice.NOTHING_TO_PROVE)]
    if state.phase is not Phase.OVER or not state.fleets.keys() >= set(sides):
        return [Note(Notice.PROOF_AT_A_DISTANCE if state.friend else Notice.PROOF_LATER)]
    parts: News = []
    for side in sides:
        fleet, fired = state.fleets[side], frozenset(state.game.fired[side])
        hits = sorted(fired.intersection(s for squares in fleet.values() for s in squares))
        parts += [Note(Notice.PROOF, side, len(fired), tuple(hits)), FleetRead(fleet, fired)]
    return [Summary(tuple(parts))]


def lengths(state: State, asked: Request) -> News:
    if state.battle:
        asker = state.seat or state.active
        enemy = state.target(asker) or state.game.enemies(asker)[0]
        fleets = [referee.evidence_on(state.game, enemy).waters, state.rules.waters(asker)]
    else:
        fleets = [state.rules.waters(state.side)]
    ships = fleets[0].ships[::-1]
    if asked.ships:
        ships = tuple(ship for each in fleets if (ship := each.ship(asked.ships[0])))[:1]
    news: News = [Note(Notice.LENGTH, number=ship.size, ships=(ship.name,)) for ship in ships]
    return news or state.refuse(Refusal.NO_SUCH_SHIP)


def level(state: State) -> News:
    if state.phase in MENUS:
        title: News = [] if state.phase is Phase.GAME else [Explained(state.rules, brief=True)]
        return [*title, Note(Notice.SETTING_UP), state.prompt()]
    return [Explained(state.rules, brief=True), menus.level(state)]
