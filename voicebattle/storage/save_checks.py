"""Refuse a saved game that could not have been played, rather than play on from it wrongly."""

from collections.abc import Iterator

from voicebattle.console.announcements import MENUS, PROGRAMMING, Phase
from voicebattle.console.state import State
from voicebattle.game.battle import Battle
from voicebattle.game.challenges import DAILY_RULES, ORDINARY, SHORT_RULES
from voicebattle.game.fleets import any_fleet
from voicebattle.game.moves import Move, Order
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Announce, Rules, Turn
from voicebattle.game.weapons import Weapon
from voicebattle.storage.schemas import LARGEST_FREE_SHIP

# Each function yields what must hold, in an order such that each step may rely on those before.


def of_rules(rules: Rules) -> Iterator[bool]:
    yield not (rules.volley and rules.turn in (Turn.UNTIL_MISS, Turn.FREE))
    yield rules.volley or rules.announce is not Announce.TOTALS
    yield all(square in rules.waters(1) for square in rules.islands)
    for waters in map(rules.waters, rules.all_sides):
        yield len({ship.name for ship in waters.ships}) == len(waters.ships)
        yield all(len(set(ship.shape)) == ship.size for ship in waters.ships)
        yield all(ship.size <= LARGEST_FREE_SHIP for ship in waters.ships if ship.free)
        yield any_fleet(waters) is not None


def of_set_up(state: State, *, begun: bool) -> Iterator[bool]:
    rules, sides = state.rules, set(state.rules.all_sides)
    yield state.computers < sides and state.side in sides and set(state.fleets) <= sides
    yield all(is_legal(rules.waters(s), fleet, whole=begun) for s, fleet in state.fleets.items())
    yield all(square in rules.waters(1) for square in state.pending.chosen)
    yield len(set(state.pending.chosen)) == len(state.pending.chosen)
    yield not state.answers or state.call is not None
    yield state.challenge == ORDINARY or len(state.humans) == 1
    yield not state.challenge.day or (begun and rules == DAILY_RULES and not state.companion)
    yield not state.challenge.short or (rules == SHORT_RULES and not state.companion)
    yield not state.crew or len(state.humans) == 1
    yield bool(state.challenge.day) or not state.practice
    if begun:
        yield {state.first, state.handed or 1, *state.resigned} <= sides
        yield set(state.fleets) == (state.computers if state.companion else sides)
        yield not state.unready
        yield state.side in state.humans or rules.turn is not Turn.FREE
        yield not (state.computers and rules.turn is Turn.FREE)
        return
    yield not state.call
    yield state.step in MENUS or (state.side in state.humans and not state.companion)
    yield state.step is not Phase.SHIP or not state.has_whole_fleet(state.side)
    yield state.step is not Phase.SHIP or len(state.pending.chosen) < state.placing.size
    yield state.step not in PROGRAMMING or state.side in state.unarmed


def of_battle(state: State) -> Iterator[bool]:
    replay = Battle(state.rules, state.fleets)
    for move in state.game.moves:
        squares = tuple(shot.square for shot in move.shots)
        order = Order(move.by, move.at, squares, move.weapon)
        yield from _of_order(replay, order)
        if move.at in state.fleets:
            yield replay.resolve(order) == move
        else:
            yield from _of_answers(replay, move)
        replay.record(move)
    yield not state.pending.chosen or state.rules.volley
    if call := state.call:
        yield from _of_order(replay, call)
        yield call.at not in state.fleets and len(state.answers) < len(call.squares)
        yield tuple(shot.square for shot in state.answers) == call.squares[: len(state.answers)]
        yield all(shot.result for shot in state.answers)


def _of_order(battle: Battle, order: Order) -> Iterator[bool]:
    rules, squares = battle.rules, order.squares
    yield order.by != order.at and {order.by, order.at} <= set(rules.all_sides)
    yield len(set(squares)) == len(squares) and all(s in rules.waters(1) for s in squares)
    yield order.weapon.looks or battle.fired[order.at].keys().isdisjoint(squares)


def _of_answers(battle: Battle, move: Move) -> Iterator[bool]:
    in_total = move.weapon is Weapon.SONAR or battle.tells_totals(move.weapon)
    yield in_total == (move.tally is not None)
    yield (move.tally or 0) <= len(move.shots)
    yield in_total or all(shot.result for shot in move.shots)
