"""Games that play each other by typed words, each with a home of its own."""

import json
import threading
import time

from tests.support.command import TEXT, Forked
from tests.support.dialogue import Dialogue
from tests.support.room import until
from voicebattle.console.announcements import Phase
from voicebattle.languages import language
from voicebattle.remote import codes
from voicebattle.remote.signals import Invited, Met, Received, Trouble


class Switchboard:
    """In place of the link, for tests that must choose what arrives, and when."""

    def __init__(self, monkeypatch):
        self.links, self.sent = [], []
        monkeypatch.setattr("voicebattle.remote.link.Link", lambda _, tell: _Link(self, tell))


class _Link:
    def __init__(self, board, tell):
        self.board, self.tell, self.place, self.other = board, tell, None, None
        board.links.append(self)

    def _wait_at(self, place):
        self.place = place
        for other in self.board.links:
            if other is not self and other.place == place and not other.other:
                self.other, other.other = other, self
                for each in (self, other):
                    each.tell(Met(codes.digest(place, len(self.board.links))))

    def invite(self):
        self.tell(Invited(code := codes.new_code(1)))
        self._wait_at(code)

    def join(self, code):
        self._wait_at(code)
        if not self.other:
            self.tell(Trouble.NOBODY)

    meet_again = _wait_at

    def send(self, data):
        self.board.sent.append(data)
        if self.other:
            self.other.tell(Received(data))

    def cut(self, trouble=Trouble.LOST):
        other, self.other, self.place = self.other, None, None
        if other:
            other.other = None
            other.tell(trouble)

    def close(self, *, rejecting=False):
        self.cut(Trouble.REJECTED if rejecting else Trouble.LEFT)
        closed = threading.Event()
        closed.set()
        return closed


class Player(Dialogue):
    """Several share one process, so each puts its own language in play before it acts."""

    def __init__(self, folder, relay, name="", tongue="en", **options):
        folder.mkdir(exist_ok=True)
        if not (settings := folder / "settings.toml").exists():
            names = f'["{name}"]' if name else "[]"
            settings.write_text(f'relay = "{relay}"\nnames = {names}\nlanguage = "{tongue}"\n')
        self.tongue, self.relay, self._read = tongue, relay, 0
        language.use(language.named(tongue))
        super().__init__(folder, **options)

    def _reply(self, act, *arguments):
        language.use(language.named(self.tongue))
        return super()._reply(act, *arguments)

    def news(self):
        """All that it has said since this was last asked."""
        events, self._read = self.events[self._read :], len(self.events)
        return " ".join(e["text"] or "(secret)" for e in events if e["event"] == "say")

    @property
    def friend(self):
        return self.seat.friends.visit.friend

    @property
    def link(self):
        friends = self.seat.friends
        return (friends.visit or friends.meeting).connection.link

    @property
    def code(self):
        return self.of("invite", "code")[-1]

    def afloat(self):
        """The squares at which a friend who could see this fleet would fire."""
        side = self.friend.peer.side
        ships = self.state.fleets[side].values()
        return [s for at in ships for s in at if s not in self.state.game.fired[side]]


class Town:
    """The players who are running. Over a real server, `until` waits for what is on its way."""

    def __init__(self, folder, relay="ws://127.0.0.1:9/v1"):
        self._folder, self.relay, self.players = folder, relay, []

    def start(self, name, home=None, **options):
        self.players.append(Player(self._folder / (home or name), self.relay, name, **options))
        return self.players[-1]

    def stop(self, player):
        self.players.remove(player)
        player.close()

    def restart(self, player):
        """As after a kill, the other side is told nothing. This needs a `Switchboard`."""
        if player.seat.friends.visit or player.seat.friends.meeting:
            player.link.cut()
        self.stop(player)
        return self.start("", player.folder.name, tongue=player.tongue)

    def settle(self):
        for _ in range(5):
            for each in self.players:
                each.wait(0)

    def until(self, condition, seconds=15):
        deadline = time.monotonic() + seconds
        self.settle()
        while not condition():
            assert time.monotonic() < deadline, [each.news()[-400:] for each in self.players]
            time.sleep(0.005)
            for each in self.players:
                each.wait(0)

    def hears(self, player, text, seconds=15):
        """Returns all that was said up to then."""
        said = []
        self.until(lambda: said.append(player.news()) or text in said[-1], seconds)
        return " ".join(filter(None, said))

    def say(self, player, *lines):
        """Returns what that player has heard by the time that all is quiet."""
        for each in self.players:
            each.news()
        for text in lines:
            player.say(text)
            self.settle()
        return player.news()

    def meet(self, host, guest):
        host.say("invite a friend" if host.tongue == "en" else "invitar a un amigo")
        self.until(lambda: host.seat.friends.code)
        join, yes = ("join a friend", "yes") if guest.tongue == "en" else ("unirme", "sí")
        guest.say(join, host.code, yes)
        self.until(lambda: host.seat.friends.visit and guest.seat.friends.visit)

    def battle(self, *versions):
        """Red has invited Blue, both fleets are pattern C8, and it is Red's turn."""
        red, blue = self.start("Red"), self.start("Blue")
        red.say(*versions)
        self.meet(red, blue)
        red.say("C8 enter"), blue.say("C8 enter")
        self.until(lambda: red.state.friend.has_begun and blue.state.friend.has_begun)
        red.news(), blue.news()
        return red, blue

    def fire(self, player, square):
        self.until(lambda: player.state.friend.may_fire)
        moves = len(player.state.game.moves)
        player.say(f"{square} fire" if player.tongue == "en" else f"{square} fuego")
        self.until(lambda: all(len(each.state.game.moves) > moves for each in self.players))

    def win(self, winner, loser):
        """In game 1. The loser fires at water."""
        while winner.state.phase is not Phase.OVER:
            if winner.state.friend.may_fire:
                self.fire(winner, loser.afloat()[0])
            else:
                untried = loser.state.game.untried(winner.friend.peer.side)
                self.fire(loser, next(s for s in untried if s not in winner.afloat()))
        self.until(lambda: not (winner.friend.has_a_game or loser.friend.has_a_game))

    def close(self):
        for each in self.players[:]:
            self.stop(each)


class Command(Forked):
    """The command itself, with a home of its own, followed through its log."""

    def __init__(self, folder, *flags):
        folder.mkdir(exist_ok=True)
        self._log = folder / f"log{len(list(folder.glob('log*')))}"
        super().__init__(
            ["play", *TEXT, "--log", self._log, *flags], folder, VOICEBATTLE_HOME=str(folder)
        )

    def of(self, kind, field):
        lines = self._log.read_text().split("\n")[:-1] if self._log.exists() else []
        return [event[field] for event in map(json.loads, lines) if event["event"] == kind]

    def hears(self, text, seconds=15):
        until(
            lambda: text in " ".join(self.of("say", "text")),
            lambda: self.of("say", "text"),
            seconds,
        )
