"""Two friends' peers, over a line that drops, delays and repeats packets, and with kills."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

from voicebattle.game.battle import Battle
from voicebattle.game.fleets import random_fleet
from voicebattle.game.moves import Order
from voicebattle.game.rules import Announce, Rules, Turn
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.game.weapons import RACK_OF, Weapon, reach
from voicebattle.remote import friend_files
from voicebattle.remote.friend_files import Friend
from voicebattle.remote.match import Kind
from voicebattle.remote.peer import Opening, Peer
from voicebattle.session.friends.mirror import may_fire

FOR_TWO = [
    *GAMES.values(),
    *(rules for rules in VERSIONS.values() if rules.sides == 2),
    Rules("rounds", equal_rounds=True, turn=Turn.AFLOAT),
    Rules("quiet", turn=Turn.AFLOAT, announce=Announce.SILENT),
    Rules("brawl", turn=Turn.FREE, announce=Announce.SILENT, weapons=True),
    replace(VERSIONS["salvo-totals"], name="armed totals", weapons=True),
]


class RemoteGame:
    """`fleets` is known only to the test, whose players mostly hit, so that games are short."""

    def __init__(self, seed, rules, *, faults=True):
        self.rng, self.rules, self.faults = Random(seed), rules, faults
        self.friends = {
            side: Friend("0" * 64, "", Peer(side, Opening(number=1, rules=rules)), 1)
            for side in (1, 2)
        }
        self.fleets = {side: random_fleet(rules.waters(side), self.rng) for side in (1, 2)}
        self.in_flight = {1: [], 2: []}  # To each side.
        self.told = {1: [], 2: []}
        self.fired, self.said, self.seen = Counter(), {1: [], 2: []}, Counter()

    def peer(self, side):
        return self.friends[side].peer

    def game(self, side):
        return self.peer(side).match.game

    def order(self, side):
        rng, at = self.rng, 3 - side
        battle = Battle(self.rules, {side: self.fleets[side]}, self.game(side).battle.moves)
        ships = {square for squares in self.fleets[at].values() for square in squares}
        squares = battle.untried(at)
        rng.shuffle(squares)
        if rng.random() < 0.85:
            squares.sort(key=lambda square: square not in ships)
        weapons = [each for each in RACK_OF if battle.stock(side, each) != 0]
        if weapons and rng.random() < 0.5:
            weapon = rng.choice(weapons)
            aim = reach(self.rules.waters(at), weapon, squares[0])
            return Order(side, at, tuple(s for s in aim if s not in battle.fired[at]), weapon)
        count = battle.volley_size(at) if self.rules.volley else 1
        return Order(side, at, tuple(squares[:count]), Weapon.SHELL)

    def act(self, side):
        peer, game, roll = self.peer(side), self.game(side), self.rng.random()
        own = [at for at, move in enumerate(game.battle.moves) if move.by == side]
        if not peer.fleet:
            peer.seal(self.fleets[side], f"{self.rng.getrandbits(256):064x}")
        elif roll < 0.02:
            self.said[side].append(f"message {len(self.said[side])}")
            peer.say(self.said[side][-1])
        elif game.battle.over or len(game.seals) < 2:
            pass
        elif game.undo and roll < 0.6:
            peer.consent(given=self.rng.random() < 0.6)
        elif roll < 0.1 and own:
            peer.ask_to_undo(own[-1])
        elif roll > 0.997 and self.faults:
            peer.resign()
        elif may_fire(peer):
            self.fired[side] += 1
            peer.fire(self.order(side))

    def send(self, side, *, again=False):
        self.told[side] += self.peer(side).happenings()
        if data := self.peer(side).packet("", again=again):
            self.check_secrecy(side, data)
            copies = self.rng.choice((0, 1, 1, 1, 1, 2)) if self.faults else 1
            self.seen.update({0: ["drop"], 2: ["repeat"]}.get(copies, []))
            self.in_flight[3 - side] += [data] * copies

    def check_secrecy(self, side, data):
        if not self.game(side).battle.over and (sealed := self.peer(side).sealed):
            kinds = [entry["kind"] for entry in json.loads(data)["entries"]]
            assert "reveal" not in kinds and sealed.salt.encode() not in data

    def deliver(self, side):
        if waiting := self.in_flight[side]:
            at = self.rng.randrange(len(waiting)) if self.faults else 0
            self.seen["delay"] += bool(at)
            self.peer(side).take(waiting.pop(at))

    def settle(self):
        """Until all that has been written has arrived."""
        while any([self.send(1), self.send(2), *self.in_flight.values()]):
            self.deliver(1)
            self.deliver(2)

    def kill(self, side):
        """All that is left is what would be on the disk."""
        self.seen["kill"] += 1
        self.friends[side] = friend_files.parse(friend_files.dump(self.friends[side]))
        self.in_flight[side].clear()

    @property
    def is_finished(self):
        peers = self.peer(1), self.peer(2)
        synced = not peers[1].outbox and len(peers[0].entries) == len(peers[1].entries)
        return synced and all(peer.match.game.is_checked for peer in peers)

    def play(self, after_each=lambda: None):
        for _ in range(20_000):
            if self.is_finished:
                return self
            side, roll = self.rng.choice((1, 2)), self.rng.random()
            if roll < 0.005 and self.faults:
                self.kill(side)
            elif roll < 0.4:
                self.act(side)
            else:
                self.deliver(side)
            self.send(side, again=self.faults and not any(self.in_flight.values()))
            after_each()
        raise AssertionError("The game never ended.")

    def story(self, side):
        """What that side's player was told of the game, in order."""
        told = (each for each in self.told[side] if each.kind is not Kind.NOT_FIRED)
        return [(each.kind, each.side, each.moves, each.text) for each in told]
