"""Seal a fleet, answer a shot at it, and check the other side's shots, answers and fleet."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from enum import StrEnum

from voicebattle.game.battle import Battle
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Move, Order, Result
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Announce, Fleet, Rules, Turn
from voicebattle.game.weapons import AIRCRAFT_SQUARES, SONAR_KNOWS, SPREAD, Weapon, reach
from voicebattle.remote.codes import digest

# A shot as it was ordered, a shot as it was answered, or the number of moves that an undo left.
Step = Order | Move | int


class Cheat(StrEnum):
    SWAPPED = "swapped"  # The fleet that was shown is not the one that was sealed.
    ILLEGAL = "illegal"
    LIED = "lied"
    UNARMED = "unarmed"  # It used a weapon whose ship had been sunk.


@dataclass(frozen=True)
class Foul:
    cheat: Cheat
    square: Square | None = None


def seal(fleet: Fleet, salt: str, side: int) -> str:
    """The side is in it, so that nobody can hand back the other's seal as their own."""
    ships = sorted((name.encode().hex(), sorted(map(str, at))) for name, at in fleet.items())
    return digest("fleet", salt, side, *(f"{name}={','.join(at)}" for name, at in ships))


def answer(battle: Battle, fleet: Fleet, order: Order) -> Move:
    """The true answer. It tells no more than the same game would in one room."""
    known = copy(battle)
    known.fleets = {order.at: fleet}
    move = known.resolve(order)
    if not _has_unsaid_sinkings(battle.rules):
        return move
    before = known.afloat(order.at)
    known.fired = {order.at: battle.fired[order.at] | {shot.square: shot for shot in move.fired}}
    return replace(move, unsaid=before - known.afloat(order.at))


def _has_unsaid_sinkings(rules: Rules) -> bool:
    return rules.announce is Announce.SILENT and rules.turn is Turn.AFLOAT


def of_order(battle: Battle, order: Order) -> Iterator[bool]:
    """What must hold of a shot, but for its weapon's stock. Each may rely on those before."""
    rules, squares, fired = battle.rules, order.squares, battle.fired[order.at]
    waters = rules.waters(order.at)
    yield rules.turn is Turn.FREE or battle.turn == order.by
    yield len(set(squares)) == len(squares) > 0
    yield all(square in waters and square not in fired for square in squares)
    if order.weapon is Weapon.SHELL:
        yield len(squares) == (battle.volley_size(order.at) if rules.volley else 1)
    elif order.weapon is Weapon.AIRCRAFT:
        yield len(squares) <= AIRCRAFT_SQUARES
    else:
        centres = [squares[0].shifted(*offset) for offset in SPREAD[Weapon.BLOCK]]
        aims = (reach(waters, order.weapon, c, way) for c in centres for way in Direction)
        yield any(squares == tuple(s for s in aim if s not in fired) for aim in aims)


def of_answer(battle: Battle, order: Order, move: Move) -> Iterator[bool]:
    """What must hold of an answer's form. Whether it is true shows only at the end."""
    rules, shots = battle.rules, move.shots
    ships = {ship.name for ship in rules.waters(order.at).ships}
    stopped = order.weapon is Weapon.TORPEDO and bool(shots) and shots[-1].struck
    yield stopped or len(shots) == len(order.squares)
    yield order.weapon is not Weapon.TORPEDO or not any(shot.struck for shot in shots[:-1])
    yield move.unsaid <= (move.hits if _has_unsaid_sinkings(rules) else 0)
    sunk = [*battle.announced_sunk(order.at), *move.sank]
    yield ships.issuperset(sunk) and len(set(sunk)) == len(sunk)
    if order.weapon is Weapon.SONAR or battle.tells_totals(order.weapon):
        yield move.tally is not None and not any(shot.result or shot.ship for shot in shots)
        yield len(move.named) <= (move.tally or 0) <= (1 if order.weapon.looks else len(shots))
        yield not order.weapon.looks or {SONAR_KNOWS}.issuperset(move.named)
        return
    yield move.tally is None and not move.named
    told = not order.weapon.looks and rules.announce is not Announce.SILENT
    for shot in shots:
        named = shot.result is Result.SUNK or (shot.struck and rules.announce is Announce.NAMES)
        yield shot.result is not None and (told or shot.result is not Result.SUNK)
        yield shot.ship in ships if told and named else shot.ship is None


def audit(rules: Rules, side: int, fleet: Fleet, steps: Sequence[Step]) -> Foul | None:
    """Play the game again with this side's fleet known. Shots that were taken back count too."""
    if not is_legal(rules.waters(side), fleet):
        return Foul(Cheat.ILLEGAL)
    battle, orders = Battle(rules, {side: fleet}), {}
    for step in steps:
        if isinstance(step, int):
            battle = Battle(rules, {side: fleet}, battle.moves[:step])
        elif isinstance(step, Order):
            orders[step.by] = step
            special = step.by == side and step.weapon is not Weapon.SHELL
            if special and battle.stock(side, step.weapon) == 0:
                return Foul(Cheat.UNARMED, step.squares[0])
        else:
            if step.at == side and (true := answer(battle, fleet, orders[step.by])) != step:
                wrong = (a for a, b in zip(step.shots, true.shots, strict=False) if a != b)
                return Foul(Cheat.LIED, next(wrong, step.shots[0]).square)
            battle.record(step)
    return None
