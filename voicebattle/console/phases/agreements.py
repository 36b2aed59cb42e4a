"""What players settle among themselves: who starts, whose turn it really is, and giving up."""

from voicebattle.console import turns
from voicebattle.console.announcements import Ask, FleetRead, News, Note, Notice, Phase, Refusal
from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases import answering
from voicebattle.console.state import State
from voicebattle.game.rules import Turn

AGREEMENTS = (Do.STARTS, Do.COMPUTER_STARTS, Do.HAND_OVER, Do.GIVE_UP)


def request(state: State, asked: Request) -> News:
    if asked.side and asked.side not in state.rules.all_sides:
        return state.refuse(Refusal.NO_SUCH_SIDE)
    under_way = state.battle and (state.game.moves or state.answers)
    if state.phase in (Phase.OVER, Phase.DISPUTE) and asked.do is not Do.GIVE_UP:
        return state.refuse(Refusal.NOT_NOW)
    if asked.do is Do.GIVE_UP:
        return _offer_to_give_up(state, asked)
    if state.challenge.day:
        return [Note(Notice.NO_RETURN_FIRE), state.prompt()]
    if asked.do is Do.HAND_OVER and state.battle and (under_way or state.waiting or not asked.side):
        return _hand_over(state, asked)
    if under_way:
        return state.refuse(Refusal.ALREADY_BEGUN)
    computer = min(state.computers, default=2) if asked.do is Do.COMPUTER_STARTS else None
    state.first = asked.side or computer or state.humans[0]
    if not state.battle:
        return [Note(Notice.STARTS, state.first), state.prompt()]
    turns.drop_orders(state)
    state.side, state.handed = state.first if state.first in state.humans else state.side, None
    state.replay()
    return [Note(Notice.STARTS, state.first), *turns.advance(state)]


def _hand_over(state: State, asked: Request) -> News:
    people = [side for side in state.game.standing if side in state.humans]
    following = next((s for s in people if s > state.active), people[0])
    side = state.active if asked.own else asked.side or following
    # Only at a physical board can a turn slip. Elsewhere the console has seen every shot.
    if not state.companion or side not in people or side == state.active:
        objected = _withdraw_latest_call(state) if state.companion and side in people else []
        turn = Note(Notice.TURN, state.game.turn if state.call else state.active)
        return [*objected, turn, state.prompt()]
    if state.answers:
        return state.refuse(Refusal.UNANSWERED)
    turns.drop_orders(state)
    state.side = side
    if state.rules.turn is not Turn.FREE:
        turns.give_turn(state, side)
    return [Note(Notice.TURN, side), state.prompt()]


def _withdraw_latest_call(state: State) -> News:
    """Whoever insists on the side that already has the turn says that another made that call."""
    if queued := state.queued:
        state.queued = None
        return [Note(Notice.WITHDRAWN, squares=queued.squares)]
    if not state.call or answering.withdraw(state):
        turns.drop_orders(state)
    return []


def _offer_to_give_up(state: State, asked: Request) -> News:
    side = asked.side or state.active
    if not state.battle or state.game.over or side not in state.humans:
        return state.refuse(Refusal.NOT_NOW)
    if asked.confirmed:
        return _give_up(state, side)
    return state.ask(Ask.GIVE_UP, Request(Do.GIVE_UP, side=side))


def _give_up(state: State, side: int) -> News:
    """Once the game is over, the side that gave up hears where the ships were."""
    turns.drop_orders(state)
    state.resigned, state.dispute = state.resigned | {side}, None
    state.game.resign(side)
    *news, prompt = turns.advance(state)
    if state.game.over and not state.companion:
        news += [FleetRead(state.fleets[s], side=s) for s in sorted(state.fleets) if s != side]
    return [Note(Notice.GAVE_UP, side), *news, prompt]
