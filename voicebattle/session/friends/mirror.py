"""Keep the console's game in step with two friends' transcript."""

from voicebattle.console import distant
from voicebattle.console.announcements import News
from voicebattle.console.friend_news import Awaited, Distant, Event, FriendNews
from voicebattle.console.machine import Console
from voicebattle.console.state import State
from voicebattle.game.rules import Rules, Turn
from voicebattle.remote.friend_files import Friend
from voicebattle.remote.match import Game, Happening, Kind
from voicebattle.remote.peer import Peer

_OF_THEIRS = {Kind.SEALED: Event.HAS_PLACED, Kind.DECLINED: Event.DECLINES, Kind.SAID: Event.SAYS}
_OF_OURS = {
    Kind.UNDONE: Event.ALLOWS_UNDO,
    Kind.UNDO_REFUSED: Event.REFUSES_UNDO,
    Kind.UNDO_OVERTAKEN: Event.UNDO_OVERTAKEN,
    Kind.NOT_FIRED: Event.SHOT_OVERTAKEN,
}


def restored(friend: Friend, console: Console) -> State:
    """The game as it stands. Between games, it is one in which nothing can be done yet."""
    peer, game = friend.peer, friend.peer.match.game
    rules = game.rules if game else Rules()
    state = distant.new_game(console.options, console.new_seed(), rules, Distant(3 - peer.side))
    if game and friend.has_a_game:
        state.fleets = {peer.side: dict(peer.fleet or friend.placed)}
        state.manual = {peer.side} if friend.placed else set()
        if not peer.fleet and state.has_whole_fleet(peer.side):
            state.unready = frozenset({peer.side})
        state.turn_to(peer.side)
        if peer.fleet:
            state.resigned = frozenset(filter(None, [game.resigned]))
            state.taken_back = dict(game.taken_back)
            state.replay(game.battle.moves)
    state.friend = status(friend, state, is_there=False)
    return state


def status(friend: Friend, state: State, *, is_there: bool) -> Distant:
    peer, game = friend.peer, friend.peer.match.game
    other, replied = 3 - peer.side, peer.awaits("ready") or peer.awaits("decline")
    undo = game.undo if game and game.undo and game.undo.side == other else None
    moves = game.battle.moves[undo.to :] if game and undo and not _is_sending(peer, game) else []
    return Distant(
        other, friend.called, is_there, _awaited(friend, state),
        _has_begun(peer) and bool(state.battle), may_fire(peer),
        tuple(tuple(shot.square for shot in move.shots) for move in moves),
        None if replied or peer.side in peer.match.ready else peer.match.ready.get(other),
    )  # fmt: skip


def _is_sending(peer: Peer, game: Game) -> bool:
    """Something of ours that changes the game has not landed yet."""
    return peer.side in game.orders or any(map(peer.awaits, ("shot", "resign", "consent")))


def _has_begun(peer: Peer) -> bool:
    return bool(peer.match.game and peer.fleet and 3 - peer.side in peer.match.game.seals)


def may_fire(peer: Peer) -> bool:
    game = peer.match.game
    if not game or not _has_begun(peer) or game.battle.over or _is_sending(peer, game):
        return False
    return game.rules.turn is Turn.FREE or game.battle.turn == peer.side


def _awaited(friend: Friend, state: State) -> Awaited | None:
    peer, game = friend.peer, friend.peer.match.game
    if not game or (game.is_checked and not state.battle):
        return Awaited.START
    if game.battle.over and not game.is_checked:
        return Awaited.FLEET
    if peer.side in peer.match.ready or peer.awaits("ready"):
        return Awaited.ANSWER if 3 - peer.side in peer.match.ready else Awaited.AGREEMENT
    if game.battle.over or not peer.fleet:
        return None
    if 3 - peer.side not in game.seals:
        return Awaited.SHIPS
    if _is_sending(peer, game):
        return Awaited.ANSWER
    if peer.awaits("undo") or (game.undo and game.undo.side == peer.side):
        return Awaited.CONSENT
    return None if may_fire(peer) else Awaited.ANSWER if game.orders else Awaited.SHOT


def follow(state: State, friend: Friend, happened: Happening) -> News:
    """Do the same at the console."""
    game, side, name = happened.game, friend.peer.side, friend.called
    event = (_OF_OURS if happened.side == side else _OF_THEIRS).get(happened.kind)
    news: News = [FriendNews(event, name, happened.text)] if event else []
    match happened.kind:
        case Kind.LANDED:
            return distant.landed(state, happened.moves[0])
        case Kind.UNDONE if game:
            return [*news, *distant.undone(state, happened.moves, dict(game.taken_back))]
        case Kind.RESIGNED:
            return distant.resigned(state, happened.side)
        case Kind.CHECKED if game:
            shown = [] if game.fouls else distant.shown(state, 3 - side, game.fleets[3 - side])
            return [
                *shown,
                _verdict(game, friend),
                FriendNews(Event.SCORE, name, score=friend.score),
            ]
        case Kind.READY if happened.side != side and state.battle and state.game.over:
            rematch = not friend.peer.match.ready.get(happened.side)
            return [FriendNews(Event.WANTS_REMATCH, name)] * rematch
    return news


def _verdict(game: Game, friend: Friend) -> FriendNews:
    if foul := game.fouls.get(3 - friend.peer.side):
        return FriendNews(Event.UNFAIR, friend.called, cause=foul.cheat, square=foul.square)
    return FriendNews(Event.OWN_FOUL if game.fouls else Event.FAIR, friend.called)
