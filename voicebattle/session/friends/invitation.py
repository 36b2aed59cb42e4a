"""The host's wait, from the code to the guest's arrival. Ships can be placed meanwhile."""

from collections.abc import Callable

from voicebattle.console import announcements as n
from voicebattle.console import distant
from voicebattle.console.friend_news import Awaited, Distant, Event, FriendNews
from voicebattle.dialogue.questions import YesOrNo
from voicebattle.game.rules import Rules
from voicebattle.languages.language import line
from voicebattle.remote import codes
from voicebattle.replies.names import friend_name
from voicebattle.session.friends.meeting import Meeting
from voicebattle.session.friends.room import Room


class Invitation:
    def __init__(self, room: Room, meeting: Meeting) -> None:
        self._room, self._table, self._console = room, room.table, room.table.console
        self._meeting = meeting
        self._is_cut_off = False
        self._reminder: YesOrNo | None = None
        self._table.overtake()
        room.narrator.event_log.write({"event": "invite", "code": codes.written(meeting.code)})
        self.say_the_code(self._await_the_guest(meeting.rules or Rules()))

    def _await_the_guest(self, rules: Rules) -> n.Announcement:
        console, waiting = self._console, Distant(2, awaited=Awaited.JOINING)
        state = distant.new_game(console.options, console.new_seed(), rules, waiting)
        self._meeting.rules, self._meeting.state, console.state = rules, state, state
        return n.Explained(rules, brief=True)

    def say_the_code(self, *first: n.Announcement) -> None:
        code = FriendNews(Event.CODE, text=self._meeting.code)
        self._table.tell([*first, code, self._console.prompt()])

    def follow(self, news: n.News) -> n.News:
        """The host may change the version until the guest has been told it."""
        wishes = self._console.state.wishes
        if wishes and isinstance(rules := wishes.pop(), Rules) and not self._meeting.secret:
            return [self._await_the_guest(rules), self._console.prompt()]
        return news

    def reaches_the_server(self, reaches: bool) -> None:
        if reaches or not self._is_cut_off:
            event = Event.INVITATION_STANDS if reaches else Event.INVITATION_CUT_OFF
            self._table.tell([FriendNews(event)])
        self._is_cut_off = not reaches

    def remind(self, friend: str, go_on: Callable[[], None]) -> None:
        """Of an unfinished game, since a killed game may have been started with the same flags."""
        text = line("friend_continue_instead", friend=friend_name(friend))
        self._reminder = YesOrNo(text, go_on, list)
        self._room.ask_when_free(self._reminder)

    def close(self) -> None:
        if self._reminder:
            self._room.conversation.withdraw(self._reminder)
