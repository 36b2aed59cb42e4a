"""Invite, join, return to and leave a distant friend. At most one is in hand at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from voicebattle.console import announcements as n
from voicebattle.console.friend_news import Event, FriendNews
from voicebattle.console.inputs import Do, Request
from voicebattle.console.state import State
from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.questions import YesOrNo
from voicebattle.game.challenges import ORDINARY
from voicebattle.game.rules import Rules
from voicebattle.languages.language import line, lines
from voicebattle.remote import codes
from voicebattle.remote.friend_files import Friend, FriendFiles
from voicebattle.remote.messages import Breach
from voicebattle.remote.signals import Invited, Met, Received, Signal, Trouble, usual_relay
from voicebattle.replies.cues import Play
from voicebattle.replies.names import friend_name
from voicebattle.session.friends import messaging, mirror
from voicebattle.session.friends.connection import Connection, server_in
from voicebattle.session.friends.invitation import Invitation
from voicebattle.session.friends.meeting import Meeting
from voicebattle.session.friends.room import Room
from voicebattle.session.friends.visit import Visit, own_name

_FINAL = (Trouble.OTHER_RELEASE, Trouble.REJECTED, Trouble.BAD_MESSAGE)  # Trying again is no use.
_RETRY = 3.0  # Seconds between attempts at what the disk has refused.


class Friends:
    """The table calls on it as `DistantFriends`."""

    def __init__(self, room: Room, folder: Path) -> None:
        self._room, self._table, self._console = room, room.table, room.table.console
        self.wake: Callable[[], None] = lambda: None  # From the link's thread: `tick` has work.
        self._files = FriendFiles(folder, room.table.announce)
        self.meeting: Meeting | None = None
        self.invitation: Invitation | None = None  # Once a host's meeting has its code.
        self.visit: Visit | None = None
        self._offered: tuple[Friend, State] | None = None
        self._left: Friend | None = None  # For "bring back my game".
        self._failed_with: Rules | None = None  # The version of an invitation that came to nothing.
        self._since_retry = 0.0

    @property
    def known(self) -> list[Friend]:
        return self._files.friends

    @property
    def _in_hand(self) -> Friend | None:
        return self.visit.friend if self.visit else self._offered[0] if self._offered else None

    @property
    def game_id(self) -> str:
        friend = self._in_hand
        return f"friend-{friend.key}-{friend.peer.match.number}" if friend else ""

    @property
    def code(self) -> str:
        """Of the invitation that is open."""
        return self.meeting.code if self.meeting and self.invitation else ""

    @property
    def is_connecting(self) -> bool:
        """A code has been asked for or tried, and the player has yet to hear what came of it."""
        return bool(self.meeting and not self.meeting.state)

    @property
    def _unfinished(self) -> Friend | None:
        return next((f for f in reversed(self.known) if f.is_open and f.has_a_game), None)

    def offer(self) -> State | None:
        if (friend := self._unfinished) and (friend := self._files.claim(friend)):
            self._offered = friend, mirror.restored(friend, self._console)
        return self._offered[1] if self._offered else None

    def refuse(self, text: str) -> None:
        self._room.narrator.reply(Play("refusal"), text)

    def is_free(self) -> bool:
        """If not, it says why."""
        state = self._console.state
        if busy := state.in_a_game and not (self.meeting and state.friend):
            self.refuse(line("finish_first"))
        return not busy

    def _chosen_rules(self) -> Rules | None:
        """The version that the player has just picked from the menu, or has just played here."""
        state = self._console.state
        chosen = state.phase is not n.Phase.GAME and state.challenge == ORDINARY
        return state.rules if chosen and not state.friend else None

    def _connect(self, usual: str) -> Connection | None:
        relay = self._table.preferences.settings.relay or usual
        topic = f"relay-{codes.digest(relay)[:12]}"
        if not self._table.records.was_told(topic):
            for text in lines("friend_server", server=server_in(relay)):
                self._table.announce(text)
            self._table.records.mark_told(topic)
        try:
            return Connection(relay, self.wake)
        except ImportError:
            self.refuse(line("friend_not_installed"))
            return None

    def invite(self) -> None:
        equal = self._console.options.equal_rounds
        rules = self._chosen_rules() or self._failed_with or Rules(equal_rounds=equal)
        if self.invitation:
            self.invitation.say_the_code()
        elif not self.is_free():
            pass
        elif rules.sides > 2:
            self.refuse(line("refusal_only_two_sides"))
        elif meeting := self._meet(rules, ""):
            self._room.narrator.reply(line("friend_getting_code"))
            meeting.connection.link.invite()

    def join(self, code: str) -> None:
        """A spent code leads back to the friend who gave it."""
        if friend := next((each for each in self.known if each.code == code), None):
            self.play(friend)
        elif self.meeting and self.meeting.code == code:
            self.refuse(line("friend_own_code"))
        elif self.is_free() and (meeting := self._meet(None, code)):
            self._room.narrator.reply(line("friend_joining"))
            meeting.connection.link.join(code)

    def _meet(self, rules: Rules | None, code: str) -> Meeting | None:
        self._leave()
        connection = self._connect(usual_relay())
        self.meeting = Meeting(connection, rules, code) if connection else None
        return self.meeting

    def play(self, wanted: Friend) -> None:
        """Go on with their game, or begin another."""
        if self.visit and self.visit.friend is wanted:
            self._table.take(Request(Do.PROMPT if wanted.has_a_game else Do.REMATCH))
            return
        if not self.is_free():
            return
        rules = self._chosen_rules()
        if rules and rules.sides > 2 and not wanted.has_a_game:
            self.refuse(line("refusal_only_two_sides"))
            return
        self._leave()
        if not (friend := self._files.claim(wanted)):
            self.refuse(line("friend_in_use", friend=friend_name(wanted.called)))
        elif connection := self._connect(friend.relay):
            self._table.tell(self._take_up(friend, connection, rules))
        else:
            self._let_go()

    def _take_up(
        self, friend: Friend, connection: Connection, rules: Rules | None, *, is_there: bool = False
    ) -> n.News:
        if not friend.has_a_game:
            friend.peer.ready(rules)
        friend.peer.happenings()
        state = mirror.restored(friend, self._console)
        self._visit(friend, state, connection, is_there=is_there)
        if state.battle or friend.placed:
            return self._console.resume(state)
        return [*[n.Explained(state.rules, brief=True)] * friend.has_a_game, state.prompt()]

    def _visit(self, friend: Friend, state: State, by: Connection, *, is_there: bool) -> None:
        friend.is_open, self._left, self._failed_with = True, None, None
        state.friend, self._console.state = mirror.status(friend, state, is_there=is_there), state
        self.visit = Visit(self._table, self._files, friend, state, by)

    def why_nobody(self) -> str:
        return line("friend_not_joined_yet" if self.meeting else "friend_nobody_to_tell")

    def message(
        self, text: str, conversation: Conversation, say: Callable[[str], None]
    ) -> YesOrNo | str:
        if not self.visit:
            return self.why_nobody()
        return messaging.question(text, self.visit, conversation, say)

    def bring_back(self) -> bool:
        friend = self._left if self._left in self.known else None
        if friend:
            self.play(friend)
        return bool(friend)

    def forget(self, friend: Friend) -> None:
        if present := friend is self._in_hand:
            self._leave()
        if not self._files.claim(friend):
            self.refuse(line("friend_in_use", friend=friend_name(friend.called)))
            return
        event = Event.FORGOTTEN if self._files.erase(friend) else Event.NOT_FORGOTTEN
        self._table.tell([FriendNews(event, friend.called), *[self._console.prompt()] * present])

    def follow(self, news: n.News) -> n.News:
        state, offered = self._console.state, self._offered
        if offered and state is offered[1]:
            if not (connection := self._connect(offered[0].relay)):
                return [*self._leave(), self._console.prompt()]
            self._offered = None
            self._visit(*offered, connection, is_there=False)
        if state.in_a_game and not state.friend:
            self._left = None
        if Request(Do.CANCEL) in state.wishes:
            return [*(self._leave() or [n.Note(n.Notice.CANCELLED)]), self._console.prompt()]
        if self._has_moved_on(state):
            news = [each for each in news if each != n.Note(n.Notice.SET_ASIDE)]
            return [*self._leave(), *news]
        if self.visit:
            return self.visit.follow(news)
        return self.invitation.follow(news) if self.invitation else news

    def _has_moved_on(self, state: State) -> bool:
        """The player has turned to some other game than the friend's."""
        if self._offered:
            return state.offer is not self._offered[1]
        if self.meeting and not self.meeting.state:
            return state.in_a_game
        held = self.visit or self.meeting
        return bool(held and state is not held.state)

    def _leave(self, *, rejecting: bool = False) -> n.News:
        """Put down whichever friend is in hand. Returns what to tell of their game."""
        friend, state = self._in_hand, self._console.state
        invited = bool(self.meeting and self.meeting.rules)
        if friend:
            friend.is_open = False
            self._files.store(friend)
        self._let_go(rejecting=rejecting)
        if state.friend:
            self._console.switch_on()
        elif state.offer and state.offer.friend:
            state.offer = None
        if not (friend and friend.has_a_game):
            return [FriendNews(Event.INVITATION_ENDED)] * invited
        self._left = friend
        return [FriendNews(Event.GAME_KEPT, friend.called)]

    def _let_go(self, *, rejecting: bool = False, waiting: bool = False) -> None:
        if held := self.visit or self.meeting:
            held.connection.close(rejecting=rejecting, waiting=waiting)
        self._files.release()
        self.visit = self._offered = None
        self._end_the_meeting()

    def _end_the_meeting(self) -> None:
        if self.invitation:
            self.invitation.close()
        self.meeting = self.invitation = None

    def close(self) -> None:
        self._files.retry()
        self._let_go(waiting=True)

    def tick(self, seconds: float) -> bool:
        """Whether anything has come."""
        came = False
        while (held := self.visit or self.meeting) and (signal := held.connection.next()):
            came = True
            try:
                self._take(signal)
            except Breach:
                self._stop(Trouble.BAD_MESSAGE)
        if self.visit:
            self.visit.tick(seconds)
        self._since_retry += seconds
        if self._since_retry > _RETRY:
            self._since_retry = 0.0
            self._files.retry()
        return came

    def _take(self, signal: Signal) -> None:
        meeting, invitation = self.meeting, self.invitation
        if self.visit and signal not in _FINAL:
            self.visit.take(signal)
        elif invitation and isinstance(signal, Invited):
            invitation.reaches_the_server(True)
        elif meeting and isinstance(signal, Invited):
            meeting.code = signal.code
            self.invitation = Invitation(self._room, meeting)
            if friend := self._unfinished:
                self.invitation.remind(friend.called, partial(self.play, friend))
        elif meeting and isinstance(signal, Met):
            meeting.greet(signal.secret, own_name(self._table), self.known)
        elif meeting and isinstance(signal, Received):
            self._met(meeting, *meeting.friend_in(signal.data, self.known))
        elif meeting and invitation and signal is Trouble.UNREACHABLE and not meeting.secret:
            invitation.reaches_the_server(False)
        elif isinstance(signal, Trouble):
            self._stop(signal)

    def _stop(self, trouble: Trouble) -> None:
        held, hosted = self.visit or self.meeting, self.meeting.rules if self.meeting else None
        assert held
        if self.visit and trouble is not Trouble.OTHER_RELEASE:
            self.visit.friend.is_broken = True
        kept = self._leave(rejecting=trouble is Trouble.BAD_MESSAGE)
        self._failed_with, event = hosted, Event.INVITATION_FAILED if hosted else Event.FAILED
        failed = FriendNews(event, text=held.connection.server, cause=trouble)
        self._table.overtake()
        self._table.tell([failed, *([] if hosted else kept), self._console.prompt()])

    def _met(self, meeting: Meeting, friend: Friend, old: Friend | None) -> None:
        if not self._files.adopt(friend, old):
            self._stop(Trouble.LOST)
            return
        self._end_the_meeting()
        if meeting.state and friend is not old:
            self._visit(friend, meeting.state, meeting.connection, is_there=True)
            news: n.News = [meeting.state.prompt()]
        else:
            news = self._take_up(friend, meeting.connection, meeting.rules, is_there=True)
        met = FriendNews(Event.HAS_JOINED if meeting.rules else Event.WAS_JOINED, friend.called)
        unnamed = [FriendNews(Event.NEEDS_A_NAME)] * (not own_name(self._table))
        self._table.overtake()
        self._console.stay_awake()
        self._table.tell([met, *unnamed, *news])
