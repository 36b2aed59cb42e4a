"""Play with one remembered friend, whether or not they can be reached just now."""

import secrets

from voicebattle.console import announcements as n
from voicebattle.console.friend_news import Awaited, Distant, Event, FriendNews
from voicebattle.console.inputs import Do, Request
from voicebattle.console.state import State
from voicebattle.game.moves import Order
from voicebattle.game.rules import Rules, Turn
from voicebattle.remote.friend_files import Friend, FriendFiles
from voicebattle.remote.match import Happening, Kind
from voicebattle.remote.signals import Met, Received, Signal, Trouble
from voicebattle.session.friends import mirror
from voicebattle.session.friends.connection import Connection
from voicebattle.session.table import Table

_BRIEF = (Awaited.ANSWER, Awaited.FLEET)  # No person is needed for these, so they are not said.
_TOO_LONG = 3.0  # Seconds, after which they are.
_ABSENCES = {Trouble.LEFT, Trouble.LOST, Trouble.NOBODY}


def own_name(table: Table) -> str:
    return "".join(table.preferences.settings.names[:1])


def _bare(news: n.Announcement) -> n.Announcement:
    return news.news if isinstance(news, n.Private) else news


def _footing(friend: Distant) -> object:
    """If this changes, the player needs the prompt again."""
    return friend.awaited, friend.may_fire, friend.undo, friend.proposed


class Visit:
    def __init__(
        self, table: Table, files: FriendFiles, friend: Friend, state: State, connection: Connection
    ) -> None:
        self._table, self._files = table, files
        self.friend, self.state, self.connection = friend, state, connection
        self._is_there = self._is_linked = self._by_code = self._status.is_there
        self._told: set[Trouble] = set()  # Since the friend was last there.
        self._unsaid: float | None = None  # Seconds for which a brief wait has gone on.
        if not self._by_code:
            connection.link.meet_again(friend.secret)

    @property
    def _status(self) -> Distant:
        assert self.state.friend
        return self.state.friend

    def follow(self, news: n.News) -> n.News:
        """Pass on whatever the player has just done. Returns the news as it now stands."""
        before, wishes = self._status, self.state.wishes[:]
        self.state.wishes.clear()
        for wish in wishes:
            self._grant(wish)
        more = self._settle()
        if n.question_in(news) or n.Note(n.Notice.NO_REMATCH) in map(_bare, news):
            return [*more, *news]
        if not (more or wishes or _footing(before) != _footing(self._status)):
            return news
        return [*(e for e in news if not isinstance(_bare(e), n.Prompt)), *more, *self._prompt()]

    def _grant(self, wish: Order | Request | Rules) -> None:
        peer, status = self.friend.peer, self._status
        if isinstance(wish, Order):
            peer.fire(wish)
        elif isinstance(wish, Rules):
            peer.ready(wish)
        elif wish.do is Do.UNDO:
            peer.ask_to_undo(wish.number or 0)
        elif wish.do is Do.GIVE_UP:
            peer.resign()
        elif status.undo or status.awaited is Awaited.CONSENT:
            peer.consent(given=wish.do is Do.YES)
        elif wish.do is Do.NO:
            peer.decline()
        elif not (peer.side in peer.match.ready or peer.awaits("ready")):
            peer.ready(status.proposed)

    def _settle(self) -> n.News:
        """Bring the console up to the transcript, store both, and only then send."""
        friend, peer, before = self.friend, self.friend.peer, self._status
        happened = peer.happenings()
        began = any(each.kind is Kind.BEGAN for each in happened)
        if self.state.battle and not (peer.fleet or began):
            peer.seal(self.state.fleets[peer.side], secrets.token_hex(32))
        waits_to_start = before.awaited is Awaited.START and not (began or peer.awaits("ready"))
        if waits_to_start and peer.match.ready == {before.side: None}:
            peer.ready(None)
        happened += peer.happenings()
        news = [each for one in happened for each in self._show(one)]
        state = self.state
        now = state.friend = mirror.status(friend, state, is_there=self._is_there)
        if now.has_begun and not before.has_begun:
            placed = FriendNews(Event.HAS_PLACED, now.name)
            news.insert(
                news.index(placed) + 1 if placed in news else 0, n.Note(n.Notice.BATTLE_STATIONS)
            )
        fired_at = any(each.kind is Kind.LANDED and each.side == now.side for each in happened)
        newly = fired_at or not (before.may_fire or any(e.kind is Kind.LANDED for e in happened))
        if now.asks and (now.undo, now.proposed) != (before.undo, before.proposed):
            news.append(FriendNews(Event.ASKS))
        elif now.may_fire and newly and state.rules.turn is not Turn.FREE:
            news.append(FriendNews(Event.TURN))
        friend.placed = {} if state.battle else dict(state.fleets.get(peer.side, {}))
        self._files.store(friend)
        self._send()
        return news

    def _show(self, happened: Happening) -> n.News:
        console = self._table.console
        if happened.kind is Kind.BEGAN:
            self.friend.placed = {}
            self.state = console.state = mirror.restored(self.friend, console)
            return [n.Explained(self.state.rules, brief=True)]
        muted = happened.kind is Kind.SAID and not self._table.preferences.settings.messages
        return [] if muted else mirror.follow(self.state, self.friend, happened)

    def _send(self, *, again: bool = False) -> None:
        peer, name = self.friend.peer, own_name(self._table)
        if self._is_linked and (data := peer.packet(name, again=again)):
            self.connection.link.send(data)

    def _prompt(self) -> n.News:
        brief = self._is_there and self._status.awaited in _BRIEF
        self._unsaid = 0.0 if brief else None
        return [] if brief else [self.state.prompt()]

    def take(self, signal: Signal) -> None:
        """Raises Breach."""
        if isinstance(signal, Met):
            self._is_linked, self.friend.relay = True, self.connection.relay
            self._send(again=True)
        elif isinstance(signal, Received):
            self._receive(signal.data)
        elif isinstance(signal, Trouble):
            self._tell(self._in_trouble(signal))

    def _receive(self, data: bytes) -> None:
        friend, was_there, name = self.friend, self._is_there, self.friend.called
        friend.name = friend.peer.take(data)
        self._is_there, self._told, friend.is_broken = True, set(), False
        if not was_there:
            self._tell([FriendNews(Event.IS_HERE, friend.called)], prompting=True)
        else:
            self._tell(
                [FriendNews(Event.IS_CALLED, friend.called)] * (friend.called not in (name, ""))
            )

    def _in_trouble(self, trouble: Trouble) -> n.News:
        self._is_there = self._is_linked = False
        if self._by_code:
            self._by_code = False
            self.connection.link.meet_again(self.friend.secret)
        if trouble in self._told:
            return []
        self._told |= _ABSENCES if trouble in _ABSENCES else {trouble}
        return [FriendNews(Event.AWAY, self.friend.called, self.connection.server, trouble)]

    def _tell(self, first: n.News, *, prompting: bool = False) -> None:
        """What has come from the friend. In free fire, their shots disturb nothing here."""
        before, news, now = self._status, self._settle(), self._status
        story = [each for each in news if not isinstance(each, FriendNews)]
        free = self.state.rules.turn is Turn.FREE and all(isinstance(e, n.Fired) for e in story)
        moved = _footing(before) != _footing(now)
        moved = now.asks != before.asks if free and story and now.may_fire else moved or bool(story)
        if before.asks and not (now.asks or story):
            news.append(FriendNews(Event.WITHDRAWS, now.name))
        if moved:
            self._table.overtake()
        if news := [*first, *news, *(self._prompt() if moved or prompting else [])]:
            self._table.console.stay_awake()
            self._table.tell(news)

    def say(self, text: str) -> bool:
        """False if it must wait for the friend's return."""
        self.friend.peer.say(text)
        self._settle()
        return self._is_there

    def tick(self, seconds: float) -> None:
        self._send()  # The player may have given a name.
        if self._unsaid is not None and self._status.awaited in _BRIEF:
            self._unsaid += seconds
            if self._unsaid > _TOO_LONG:
                self._unsaid = None
                self._table.tell([self.state.prompt()])
