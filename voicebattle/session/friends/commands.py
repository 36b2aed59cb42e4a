"""Carry out what a player says about distant friends."""

from functools import partial

from voicebattle.console.announcements import MENUS
from voicebattle.console.friend_news import Event, FriendNews
from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.questions import YesOrNo
from voicebattle.languages.language import line, noun
from voicebattle.languages.wording import Noun
from voicebattle.remote.friend_files import Friend
from voicebattle.replies.cues import Role, Say
from voicebattle.replies.friends import as_a_sentence
from voicebattle.replies.names import friend_name
from voicebattle.session.friends import code_question
from voicebattle.session.friends.friends import Friends
from voicebattle.session.friends.room import Room
from voicebattle.settings.settings import LONGEST_NAME
from voicebattle.understanding.meanings import Control


def _listed_as(friend: Friend) -> Noun:
    name = "friend_numbered_and_named" if friend.called else "friend_numbered"
    return noun(name, number=friend.number, name=friend.called)


class FriendCommands:
    def __init__(self, room: Room, friends: Friends) -> None:
        self._room, self._friends = room, friends

    def obey(self, control: Control) -> None:
        friends, text = self._friends, str(control.value or "")
        match control.name:
            case "invite":
                friends.invite()
            case "join" | "code":
                if friends.is_free():
                    self._room.ask(code_question.about(text, friends.join))
            case "connect":  # From the command line, where the code needs no reading back.
                friends.join(text)
            case "repeat" if friends.invitation:
                friends.invitation.say_the_code()
            case "spell" if friends.invitation:
                self._room.narrator.reply(*(as_a_sentence(d) for d in friends.code))
            case "repeat" | "spell":
                friends.refuse(line("friend_no_code"))
            case "play" if self._means_somebody_here(control):
                self._room.narrator.reply(line("friend_if_distant"))
                self._room.table.take(Request(Do.PLAYERS, number=2))
            case "play":
                if friend := self._meant(control):
                    friends.play(friend)
            case "forget":
                if friend := self._meant(control):
                    self._forget(friend)
            case "tell":
                self._tell(text)
            case "call":
                self._call(text)
            case _:
                self._list()

    def _means_somebody_here(self, control: Control) -> bool:
        """For a player with no distant friend, who is choosing a game."""
        choosing = self._room.table.console.state.phase in MENUS
        return choosing and not (self._friends.known or control.number)

    def _forget(self, friend: Friend) -> None:
        asked = line("friend_forget_sure", friend=friend_name(friend.called))
        forget = partial(self._friends.forget, friend)
        self._room.ask(YesOrNo(asked, forget, lambda: [line("notice_cancelled")]))

    def _meant(self, control: Control) -> Friend | None:
        """If it is not clear, the player hears the friends that there are."""
        visit, found = self._friends.visit, self._friends.known
        if control.number or control.value:
            found = [f for f in found if control.number == f.number or control.value == f.called]
        elif visit:
            found = [visit.friend]
        if len(found) == 1:
            return found[0]
        self._list(asking="friend_which_to_play" if control.name == "play" else "friend_which")
        return None

    def _list(self, asking: str = "friend_which_to_play") -> None:
        known = sorted(self._friends.known, key=lambda friend: friend.number)
        said = []
        for friend in known:
            won, lost = friend.score
            about = {"won": won, "lost": lost, "unfinished": friend.has_a_game}
            said.append(Say(line("friend_listed", friend=_listed_as(friend), **about), Role.ANSWER))
        advice = line(asking, number=known[0].number) if known else line("friend_none")
        self._room.narrator.reply(*said, advice)

    def _tell(self, text: str) -> None:
        room = self._room
        asked = self._friends.message(text, room.conversation, room.narrator.reply)
        if isinstance(asked, str):
            self._friends.refuse(asked)
        else:
            room.ask(asked)

    def _call(self, name: str) -> None:
        visit = self._friends.visit
        if not visit:
            self._friends.refuse(self._friends.why_nobody())
        elif len(name) > LONGEST_NAME:
            self._friends.refuse(line("name_too_long", limit=LONGEST_NAME))
        else:
            visit.friend.nickname = name
            self._room.table.tell([FriendNews(Event.IS_CALLED, name)])
