"""A first meeting by code, from the invitation to the friend that it leaves on the disk."""

from dataclasses import dataclass

from voicebattle.console.state import State
from voicebattle.game.rules import Rules
from voicebattle.remote import codes, messages
from voicebattle.remote.friend_files import Friend
from voicebattle.remote.peer import Opening, Peer
from voicebattle.session.friends.connection import Connection
from voicebattle.storage import snapshot


def _is_mid_battle(friend: Friend) -> bool | None:
    """None if the record of their games can no longer be relied on."""
    game = friend.peer.match.game
    return None if friend.is_broken else bool(game and game.steps and not game.is_checked)


@dataclass
class Meeting:
    connection: Connection
    rules: Rules | None  # The host's choice. A guest has none.
    code: str = ""
    state: State | None = None  # The host may place ships while waiting.
    secret: str = ""

    def _token(self, friend: Friend, side: int) -> str:
        """It shows an old friend who we are, and shows anyone else nothing."""
        return codes.digest("known", friend.secret, self.secret, side)

    @property
    def _side(self) -> int:
        return 1 if self.rules else 2

    def greet(self, secret: str, name: str, friends: list[Friend]) -> None:
        self.secret, latest = secret, friends[-messages.MOST_FRIENDS :]
        known = {self._token(each, self._side): _is_mid_battle(each) for each in latest}
        rules = self.rules and snapshot.dump_rules(self.rules)
        self.connection.link.send(messages.encoded({"name": name, "known": known, "rules": rules}))

    def friend_in(self, data: bytes, friends: list[Friend]) -> tuple[Friend, Friend | None]:
        """Who has greeted us, and what was stored of them before. Raises Breach.

        Old friends keep their score, and if either has an unfinished battle, they go on with it.
        """
        hello = messages.decoded(data, messages.HELLO)
        if bool(hello["rules"]) == bool(self.rules):
            raise messages.Breach("two hosts, or none")
        latest = friends[-messages.MOST_FRIENDS :]
        theirs = {self._token(each, 3 - self._side): each for each in latest}
        token = next((each for each in theirs if each in hello["known"]), "")
        old = theirs.get(token)
        battles = (_is_mid_battle(old), hello["known"][token]) if old else ()
        if old and any(battles) and None not in battles:
            friend = old
        else:
            won, lost = old.score if old else (0, 0)
            wins = (won, lost) if self._side == 1 else (lost, won)
            opening = Opening(number=1, rules=self.rules or hello["rules"], wins=wins)
            number = old.number if old else 1 + max((each.number for each in friends), default=0)
            friend = Friend(self.secret, "", Peer(self._side, opening), number)
            friend.nickname = old.nickname if old else ""
        friend.name, friend.relay, friend.code = hello["name"], self.connection.relay, self.code
        return friend, old
