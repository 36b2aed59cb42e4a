"""A game against a friend at a distance, as this console has it.

The friend's side is among `State.computers`, since nobody here plays it, but the console never
moves for it and does not know its fleet. What the player wants of the friend goes into
`State.wishes`. Whoever holds the link takes it from there, and reports back by the functions below.
"""

from voicebattle.console import routing, turns
from voicebattle.console.announcements import (
    PROGRAMMING,
    Ask,
    Fired,
    FleetRead,
    News,
    Note,
    Notice,
    Phase,
    Refusal,
    Undone,
)
from voicebattle.console.friend_news import Awaited, Distant
from voicebattle.console.inputs import Do, Key, Press, Request
from voicebattle.console.phases import arranging, undoing
from voicebattle.console.state import Options, State
from voicebattle.game.moves import Move
from voicebattle.game.rules import Fleet, Rules
from voicebattle.game.versions import GAMES, VERSIONS

_LEAVES = (Do.QUIT, Do.NEW_GAME)
_ONLY_IN_ONE_ROOM = (
    Do.STARTS, Do.COMPUTER_STARTS, Do.SKILL, Do.TEAM, Do.PLAYERS, Do.QUICK_GAME, Do.COMPANION,
    Do.EQUAL_ROUNDS,
)  # fmt: skip


def new_game(options: Options, seed: int, rules: Rules, friend: Distant) -> State:
    state = State(options, seed, rules=rules, computers=frozenset({friend.side}), friend=friend)
    state.cards = options.use_cards and bool(options.cards)
    state.turn_to(3 - friend.side)
    return state


def intercept(state: State, given: Press | Request) -> News | None:
    """None for whatever is handled as in any other game."""
    friend = state.friend
    if not friend or given == Press(Key.ON):
        return None
    asked = given if isinstance(given, Request) else Request(Do.KEY)
    if given == Press(Key.ENTER) and friend.asks and not state.pending.entry:
        asked = Request(Do.YES)
    if asked.do in (*_LEAVES, Do.CLEAR):
        return None
    if asked.do in _ONLY_IN_ONE_ROOM:
        return state.refuse(Refusal.NOT_AT_A_DISTANCE)
    if asked.do is Do.HAND_OVER:
        return [state.prompt()]
    for handle in (_reply, _choose_version, _give_up_or_undo):
        if (news := handle(state, friend, asked)) is not None:
            return news
    if asked.do in arranging.ARRANGES and state.battle and (asked.do is not Do.REGION or asked.own):
        return state.refuse(Refusal.FLEET_SEALED)
    placing = state.phase in PROGRAMMING and friend.awaited is not Awaited.START
    if placing or friend.may_fire or (state.phase is Phase.OVER and not friend.awaited):
        return None
    return state.refuse(Refusal.NOT_YET)


def _wish(state: State, wish: Request | Rules) -> News:
    state.wishes.append(wish)
    return [state.prompt()]


def _reply(state: State, friend: Distant, asked: Request) -> News | None:
    """To the friend's question, or to the wait for the friend."""
    declines = asked.do in (Do.NO, Do.CANCEL) and not (state.pending.entry or state.pending.aim)
    if friend.asks and (declines or asked.do in (Do.YES, Do.NO)):
        return _wish(state, Request(Do.YES if asked.do is Do.YES else Do.NO))
    between_games = state.phase is Phase.OVER or friend.awaited is Awaited.START
    if between_games and asked.do in (Do.YES, Do.REMATCH):
        return _wish(state, Request(Do.REMATCH))
    if declines and state.phase is Phase.OVER:
        state.wishes.append(Request(Do.NO))
        return [Note(Notice.NO_REMATCH)]
    if declines and friend.awaited in (Awaited.CONSENT, Awaited.AGREEMENT):
        return [Note(Notice.CANCELLED), *_wish(state, Request(Do.NO))]
    unbegun = friend.awaited in (Awaited.JOINING, Awaited.START)
    if declines and unbegun and asked.do is Do.CANCEL and not state.pending.chosen:
        return _wish(state, Request(Do.CANCEL))
    return None


def _choose_version(state: State, _: Distant, asked: Request) -> News | None:
    if asked.do not in (Do.GAME, Do.VERSION):
        return None
    if state.battle and state.game.moves and not state.game.over:
        return state.refuse(Refusal.ALREADY_BEGUN)
    rules = GAMES.get(asked.number or 0) if asked.do is Do.GAME else VERSIONS.get(asked.name or "")
    if not rules:
        return state.refuse(Refusal.NO_SUCH_CHOICE, number=len(GAMES))
    return _wish(state, rules) if rules.sides == 2 else state.refuse(Refusal.ONLY_TWO_SIDES)


def _give_up_or_undo(state: State, friend: Distant, asked: Request) -> News | None:
    under_way = state.phase is Phase.AIM and friend.has_begun
    if asked.do is Do.GIVE_UP:
        if not under_way or state.active not in state.game.standing:
            return state.refuse(Refusal.NOT_NOW)
        return _wish(state, asked) if asked.confirmed else state.ask(Ask.GIVE_UP, Request(asked.do))
    if asked.do not in undoing.UNDOES:
        return None
    pending = state.pending
    if not state.battle:
        begun = state.fleets.get(state.side) or state.side in state.manual or pending.entry
        return None if begun else state.refuse(Refusal.NOT_YOURS)
    if state.phase is Phase.OVER:
        return state.refuse(Refusal.STAYS_OVER)
    if asked.do in (Do.UNDO, Do.BACK) and (pending.chosen or undoing.has_an_entry(state)):
        cancels = asked.do is Do.BACK and not pending.chosen
        return routing.request(state, Request(Do.CANCEL) if cancels else asked)
    if friend.awaited in (Awaited.ANSWER, Awaited.CONSENT) or friend.asks:
        return state.refuse(Refusal.NOT_YET)
    starts, count = undoing.starts(state, asked.do), asked.number or 1
    if not state.game.moves:
        return state.refuse(Refusal.FLEET_SEALED)
    if asked.do is Do.BACK:
        return state.refuse(Refusal.NOT_NOW)
    if count > len(starts):
        return state.refuse(Refusal.TOO_FAR_BACK, number=len(starts))
    return _wish(state, Request(Do.UNDO, number=starts[-count]))


# Each of the rest returns its news without the prompt, which depends on what else has happened.


def landed(state: State, move: Move) -> News:
    advised, news = state.pending.advised, [Fired(move), *turns.land(state, move)]
    if move.by not in state.humans:  # "Why" still has its answer, but "fire" names no square now.
        state.pending.advised, state.pending.hint = advised, None
    return [*news, *_ending(state)]


def undone(state: State, moves: tuple[Move, ...], taken_back: dict[int, int]) -> News:
    turns.drop_orders(state)
    state.taken_back, state.seats_pending, state.pending.hint = taken_back, {}, None
    state.replay(state.game.moves[: -len(moves)])
    return [Undone(moves)]


def resigned(state: State, side: int) -> News:
    state.resigned |= {side}
    state.game.resign(side)
    return [Note(Notice.GAVE_UP, side), *_ending(state)]


def _ending(state: State) -> News:
    if not state.game.over:
        return []
    turns.drop_orders(state)
    return turns.advance(state)[:-1]


def shown(state: State, side: int, fleet: Fleet) -> News:
    """The friend's fleet, once it has been checked."""
    state.fleets[side] = fleet
    if state.resigned:
        return [] if side in state.resigned else [FleetRead(fleet, side=side)]
    return turns.survivors(state)
