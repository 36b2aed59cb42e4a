"""Land a move, play the computer's turns, and end the game."""

from dataclasses import replace

from voicebattle.console.announcements import (
    Corrected,
    Disputed,
    Ended,
    Fired,
    FleetRead,
    News,
    Note,
    Notice,
    Survivors,
)
from voicebattle.console.charts import scores
from voicebattle.console.friend_news import Awaited
from voicebattle.console.state import State
from voicebattle.game import referee
from voicebattle.game.ai import even_match, opponent
from voicebattle.game.moves import Move, Order
from voicebattle.game.weapons import RACK_OF, Weapon


def send(state: State, order: Order) -> News:
    """Carry out a player's order, and all that follows until a player is needed again."""
    state.clear_entry()
    state.pending.chosen, state.pending.weapon = [], Weapon.SHELL
    if state.friend:
        state.wishes.append(order)
        state.friend = replace(state.friend, may_fire=False, awaited=Awaited.ANSWER)
        return [state.prompt()]
    if order.weapon is Weapon.SHELL and not state.rules.volley:
        state.pending.fired = order.squares[0]
    if order.at not in state.fleets:
        state.call = order
        return [state.prompt()]
    move = state.game.resolve(order)
    return [Fired(move), *land(state, move), *advance(state)]


def land(state: State, move: Move) -> News:
    battle = state.game
    standing = move.at in battle.standing
    battle.record(move)
    state.handed = state.pending.advised = None
    if move.at not in state.fleets:
        check_boards(state, move.at)
    if not standing or move.at in battle.standing or battle.over or state.dispute:
        return []
    return [Note(Notice.OUT if len(battle.standing) > 1 else Notice.LAST_ROUND, move.at)]


def check_boards(state: State, *sides: int) -> None:
    """Look for a contradiction on these sides' physical boards, or on all of them."""
    state.dispute = None
    for side in sides or state.rules.all_sides:
        if state.is_on_a_board(side) and (
            suspects := referee.suspects(state.rules, side, state.game.moves)
        ):
            state.dispute = side, suspects
            return


def one_answer(move: Move, position: int) -> Move:
    if move.tally is not None:
        return move
    return Move(move.by, move.at, (move.shots[position],), move.weapon)


def _settle_honestly(state: State) -> News:
    """Nobody is accused over a ship that they named and sank, but did not call sunk."""
    news: News = []
    while state.dispute and (
        answers := referee.unsaid_sinkings(state.rules, state.dispute[0], state.game.moves)
    ):
        rewrite(state, referee.as_sinkings(state.game.moves, answers))
        news += [Corrected(one_answer(state.game.moves[m], shot)) for m, shot in answers]
    return news


def advance(state: State) -> News:
    news, battle = _settle_honestly(state), state.game
    unwatched = False
    if state.challenge.day:
        battle.hand_to(state.humans[0])
    played = frozenset() if state.friend else state.computers
    while not (battle.over or state.dispute or state.call) and battle.turn in played:
        if not unwatched and set(battle.standing) <= state.computers and len(battle.standing) > 1:
            unwatched = True
            news.append(Note(Notice.COMPUTERS_FIGHT_ON))
        order = _computer_order(state)
        if order.at not in state.fleets:
            state.call = order
        else:
            move = battle.resolve(order)
            news += [Fired(move, unwatched=unwatched), *land(state, move)]
    if state.dispute:
        side, suspects = state.dispute
        news.append(Disputed(side, tuple(one_answer(battle.moves[m], s) for m, s in suspects)))
    elif battle.over:
        left = {*battle.standing, *state.resigned}
        sunk = tuple(side for side in state.rules.all_sides if side not in left)
        news.append(Ended(battle.winner, sunk, scores(state)))
        if state.companion:
            news += [FleetRead(state.fleets[side], side=side) for side in sorted(state.computers)]
        elif not (state.resigned or state.friend):  # A side that gives up is read the whole fleet.
            news += survivors(state)
    return [*news, state.prompt()]


def survivors(state: State) -> News:
    """A lone player knows where their own were."""
    battle, news = state.game, []
    for side in battle.standing if state.humans[1:] else set(battle.standing) & state.computers:
        fleet = {n: at for n, at in state.fleets[side].items() if n not in battle.lost(side)}
        news.append(Survivors(side, fleet, frozenset(battle.fired[side])))
    return [*news]


def _computer_order(state: State) -> Order:
    battle, side = state.game, state.game.turn
    rng = state.chance(f"move {len(battle.moves)}")
    enemies = battle.enemies(side)
    # Stay with a ship that it has just hit; otherwise spread its fire around.
    last = next((move for move in reversed(battle.moves) if move.by == side), None)
    wounded = last and last.at in enemies and last.hits > len(last.sank)
    at = last.at if last and wounded else rng.choice(enemies)
    count = battle.volley_size(at) if state.rules.volley else 1
    weapons = [w for w in RACK_OF if battle.stock(side, w) != 0] if state.rules.weapons else []
    evidence = referee.evidence_on(battle, at)
    if (strength := state.challenge.strength) is None:
        weapon, squares = opponent.choose(state.skill, evidence, count, weapons, rng)
    else:
        weapon, squares = even_match.choose(strength, evidence, count, weapons, rng)
    return Order(side, at, squares, weapon)


def rewrite(state: State, moves: list[Move]) -> None:
    """Replace the history, after an undo or a correction."""
    state.replay(moves)
    check_boards(state)


def drop_orders(state: State) -> None:
    state.clear_entry()
    state.call, state.answers = None, []
    state.pending.chosen, state.pending.weapon = [], Weapon.SHELL


def give_turn(state: State, side: int) -> None:
    if side != state.game.turn:
        state.handed = side
        state.game.hand_to(side)
