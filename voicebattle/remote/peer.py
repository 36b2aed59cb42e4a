"""One friend's copy of the transcript, and what it sends to keep the other's the same.

Side 1 puts both sides' entries in one order. Side 2 keeps its own in an outbox until they come
back in their place, and checks that they come back unchanged. A packet holds all that the other is
not known to have, so packets may be lost, repeated or late. Store the peer before sending one.
"""

import json
from dataclasses import dataclass

from voicebattle.game.battle import Battle
from voicebattle.game.moves import Order
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Fleet, Rules
from voicebattle.game.weapons import Weapon
from voicebattle.remote import fairness, messages
from voicebattle.remote.match import Game, Happening, Kind, Match
from voicebattle.remote.messages import Breach, Json
from voicebattle.storage import snapshot

LARGEST_TRANSCRIPT = 3_000_000  # Bytes. Shots at every square of the largest grids take a tenth.


@dataclass(frozen=True)
class Opening:
    """The start of a game. Once both sides have it, no earlier entry is needed."""

    index: int = 0  # How many entries came before.
    guests: int = 0  # How many of those were side 2's.
    number: int = 0
    rules: Rules | None = None
    wins: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Sealed:
    """This side's own fleet. It is sent only when the game is over."""

    number: int
    fleet: Fleet
    salt: str


class Peer:
    def __init__(
        self,
        side: int,
        opening: Opening,
        entries: tuple[Json, ...] = (),
        outbox: tuple[Json, ...] = (),
        sealed: Sealed | None = None,
    ) -> None:
        """Raises Breach if the entries could not have happened."""
        self.side, self.opening, self.outbox, self.sealed = side, opening, list(outbox), sealed
        self.match = Match(opening.number, opening.rules, opening.wins)
        self.entries: list[Json] = []
        self._latest, self._guests, self._size = opening, opening.guests, 0
        self._theirs = opening.index  # How many entries side 2 is known to have.
        self._sent: object = None
        self._happened: list[Happening] = []
        for entry in entries:
            self._append(entry)
        self._happened = []

    def happenings(self) -> list[Happening]:
        """Those since it was last asked."""
        happened, self._happened = self._happened, []
        return happened

    def awaits(self, kind: str) -> bool:
        """Whether such an entry of ours has yet to take its place in this game."""
        return any(self._is_current(entry, kind) for entry in self.outbox)

    def _is_current(self, entry: Json, kind: str) -> bool:
        return bool(entry["kind"] == kind and entry["game"] == self.match.number)

    @property
    def fleet(self) -> Fleet | None:
        return (
            self.sealed.fleet if self.sealed and self.sealed.number == self.match.number else None
        )

    def could_own(self, placed: Fleet) -> bool:
        """Whether these ships, and the fleet that it has sealed if any, belong to its game."""
        game, fleet = self.match.game, self.fleet
        if not game:
            return not (placed or fleet)
        seals = [e["seal"] for e in self.outbox if self._is_current(e, "seal")]
        seals += [game.seals[self.side]] if self.side in game.seals else []
        ours = [fairness.seal(fleet, self.sealed.salt, self.side)] if fleet and self.sealed else []
        return seals == ours and is_legal(game.rules.waters(self.side), placed, whole=False)

    def ready(self, rules: Rules | None) -> None:
        """For a game of these rules, or with None, of whichever the other wants."""
        self._write("ready", rules=rules and snapshot.dump_rules(rules))

    def decline(self) -> None:
        self._write("decline")

    def seal(self, fleet: Fleet, salt: str) -> None:
        self.sealed = Sealed(self.match.number, dict(fleet), salt)
        self._write("seal", seal=fairness.seal(fleet, salt, self.side))

    def fire(self, order: Order) -> None:
        game = self.match.game
        assert game
        if order.weapon is not Weapon.SHELL and self._is_losing(game, order.weapon):
            self._happened.append(Happening(Kind.NOT_FIRED, self.side, game))
            return
        squares = list(map(str, order.squares))
        self._write("shot", undos=game.undos, squares=squares, weapon=order.weapon)

    def _is_losing(self, game: Game, weapon: Weapon) -> bool:
        """In free fire, an answer that is still on its way may have sunk the weapon's ship."""
        order, fleet = game.orders.get(3 - self.side), self.fleet
        if not (order and fleet):
            return False
        moves = [*game.battle.moves, fairness.answer(game.battle, fleet, order)]
        return Battle(game.rules, {self.side: fleet}, moves).stock(self.side, weapon) == 0

    def ask_to_undo(self, to: int) -> None:
        game = self.match.game
        assert game
        self._write("undo", undos=game.undos, to=to, moves=len(game.battle.moves))

    def consent(self, *, given: bool) -> None:
        if (game := self.match.game) and game.undo:
            moves = len(game.battle.moves)
            self._write("consent", undos=game.undos, to=game.undo.to, moves=moves, given=given)

    def resign(self) -> None:
        self._write("resign")

    def say(self, text: str) -> None:
        self._write("say", text=text)

    def _write(self, kind: str, **fields: object) -> None:
        entry = {"kind": kind, "by": self.side, "game": self.match.number, **fields}
        (self._append if self.side == 1 else self.outbox.append)(json.loads(json.dumps(entry)))
        self._do_what_is_owed()

    def _append(self, entry: Json) -> None:
        size = len(json.dumps(entry))
        too_much = self._size + size > LARGEST_TRANSCRIPT or size > messages.LARGEST // 2
        if too_much and entry.get("by") != self.side:
            raise Breach("too much for one game")
        happened = self.match.apply(messages.checked(entry))
        self.entries.append(entry)
        self._happened += happened
        self._guests, self._size = self._guests + (entry["by"] == 2), self._size + size
        if happened and happened[-1].kind is Kind.BEGAN:
            game = self.match.game
            assert game
            number, wins = self.match.number, self.match.wins
            self._latest = Opening(self._length, self._guests, number, game.rules, wins)

    @property
    def _length(self) -> int:
        return self.opening.index + len(self.entries)

    def _do_what_is_owed(self) -> None:
        """No player is asked to answer a shot, or to show the fleet at the end."""
        game, fleet = self.match.game, self.fleet
        if not (game and fleet and self.sealed):
            return
        if game.battle.over:
            if self.side not in game.fleets and not self.awaits("reveal"):
                self._write("reveal", fleet=snapshot.dump_fleet(fleet), salt=self.sealed.salt)
        elif (order := game.orders.get(3 - self.side)) and not self.awaits("answer"):
            move = fairness.answer(game.battle, fleet, order)
            self._write("answer", **messages.answer_fields(move))

    def packet(self, name: str, *, again: bool = False) -> bytes | None:
        """None if the last one said it all, unless that may have been lost."""
        if self.side == 1:
            start, have = self._theirs, self._guests
            unsent = self.entries[start - self.opening.index :]
        else:
            start, have, unsent = self._guests, self._length, self.outbox
        entries, room = [], messages.LARGEST * 3 // 4
        for entry in unsent:
            if (room := room - len(json.dumps(entry))) < 0:
                break
            entries.append(entry)
        gist = name, have, start + len(entries)
        if gist == self._sent and not again:
            return None
        self._sent = gist
        return messages.encoded({"name": name, "have": have, "start": start, "entries": entries})

    def take(self, data: bytes) -> str:
        """Returns the sender's name. Raises Breach, and keeps all before the entry at fault."""
        packet = messages.decoded(data, messages.PACKET)
        have = self._guests if self.side == 1 else self._length
        most = self._length if self.side == 1 else self._guests + len(self.outbox)
        if packet["start"] > have or packet["have"] > most:
            raise Breach("a record that does not agree with ours")
        for entry in packet["entries"][have - packet["start"] :]:
            ours = entry.get("by") == self.side
            if ours and (self.side == 1 or self.outbox[:1] != [entry]):
                raise Breach("an entry in our name")
            self._append(entry)
            if ours:
                del self.outbox[0]
            if self.side == 1:  # Its answer must come before anything else that was sent.
                self._do_what_is_owed()
        self._do_what_is_owed()
        self._theirs = max(self._theirs, packet["have"]) if self.side == 1 else self._length
        if self._theirs >= self._latest.index > self.opening.index:
            del self.entries[: self._latest.index - self.opening.index]
            self.opening, self._size = self._latest, len(json.dumps(self.entries))
        return str(packet["name"])
