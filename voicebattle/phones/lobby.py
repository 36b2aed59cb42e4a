"""Take each phone from the joining code to a seat, and keep it shown what that seat may see."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, Any

from voluptuous import Invalid

from voicebattle.console.announcements import Phase
from voicebattle.dialogue.interpreter import Option
from voicebattle.languages.language import line, phone_line
from voicebattle.languages.words import plain
from voicebattle.phones.earphones import Earphones
from voicebattle.phones.limits import Guesses
from voicebattle.phones.phone_seat import PhoneSeat
from voicebattle.phones.schema import FROM_A_PHONE
from voicebattle.replies.style import counted
from voicebattle.session.room_seat import RoomSeat
from voicebattle.storage.phone_seats import StoredSeat, StoredSeats, digest_of
from voicebattle.storage.saves import ERASED_KEPT
from voicebattle.understanding.meanings import Action, Control

if TYPE_CHECKING:
    from voicebattle.phones.server import Json, Link

_BETWEEN_CLAIMS = 5.0  # Seconds, so that nobody can keep the room answering.


@dataclass(eq=False)
class _Guest:
    link: "Link"
    screen: str = "code"
    note: tuple[int, str] = (0, "")
    side: int = 0  # That it holds, or is asking for.
    name: str = ""
    key: str = ""  # Only until it shows that it has it.
    speaks: bool = False
    shown: "Json | None" = None

    def turn_to(self, screen: str, name: str, **values: object) -> None:
        self.screen, self.note = screen, (self.note[0] + 1, phone_line(name, **values))


class Lobby:
    def __init__(self, room: RoomSeat, stored: StoredSeats) -> None:
        self.code = f"{secrets.randbelow(10_000):04}"
        self._room, self._table, self._stored = room, room.table, stored
        self._guests: dict[Link, _Guest] = {}
        self._seats: dict[int, PhoneSeat] = {}
        self._taps: dict[int, int] = {}  # The number of the last that each seat has taken.
        self._guesses, self._earphones = Guesses(), Earphones(room.narrator.output.performer)
        self._claim: tuple[_Guest, Option | None] | None = None  # The question, once it is put.
        self._next_claim = 0.0
        self._acting = False

    @property
    def connected(self) -> set[int]:
        return {guest.side for guest in self._guests.values() if guest.screen == "console"}

    def take(self, link: "Link", given: "Json | None") -> None:
        if given is None:
            self._guests.pop(link, None)
            self.refresh()
            return
        try:
            message = FROM_A_PHONE(given)
        except Invalid:
            link.end()
            return
        guest = self._guests.setdefault(link, _Guest(link))
        steps: dict[tuple[str, str], Callable[[_Guest, Json], None]] = {
            ("code", "hello"): self._hello,
            ("code", "code"): self._try_code,
            ("sides", "sit"): self._sit,
            ("console", "tap"): self._tap,
            ("console", "stir"): lambda *_: self._room.reader_guard.stirred(),
            ("console", "speak"): lambda *_: setattr(guest, "speaks", message["on"]),
            ("console", "leave"): self._leave,
        }
        self._acting = True
        try:
            steps.get((guest.screen, message["do"]), lambda *_: None)(guest, message)
        finally:
            self._acting = False
        if message["do"] != "stir":
            self.refresh()

    def _hello(self, guest: _Guest, message: "Json") -> None:
        digest, held = digest_of(message["key"]), self._stored.held
        side = next((s for s in held if secrets.compare_digest(held[s].digest, digest)), None)
        if side:
            for other in self._at(side):
                other.turn_to("elsewhere", "elsewhere")
            guest.screen, guest.side = "console", side
            if side not in self._seats and not self._needs_consent(side):
                self._open_seat(side)
                self._room.announce(line("phone_back", side=self._table.style.side(side)))
        else:
            guest.turn_to("code", "seat_lost" if message["key"] else "ask_code")

    def _try_code(self, guest: _Guest, message: "Json") -> None:
        peer, code = guest.link.peer, "".join(filter(str.isalnum, message["code"]))
        if wait := self._guesses.wait(peer):
            guest.turn_to("code", "code_wait", seconds=counted(ceil(wait), "second"))
        elif secrets.compare_digest(code.encode(errors="replace"), self.code.encode()):
            self._guesses.right(peer)
            guest.turn_to("sides", "ask_side")
        else:
            self._guesses.wrong(peer)
            guest.turn_to("code", "wrong_code")

    def _has_ships(self, side: int) -> bool:
        state = self._table.console.state
        placed = state.fleets.get(side) or (state.battle and state.battle.moves)
        return bool(placed) and side in state.humans and state.phase is not Phase.OVER

    def _needs_consent(self, side: int) -> bool:
        """Before the holder of this side's key sees the game that is now in play."""
        return (
            self._has_ships(side) and self._table.saves.game_id not in self._stored.held[side].games
        )

    def _sit(self, guest: _Guest, message: "Json") -> None:
        side, guest.name = message["side"], plain(message["name"])
        if side not in self._table.console.state.humans:
            guest.turn_to("sides", "no_such_side")
        elif side in self._seats or self._has_ships(side):
            self._ask_the_room(guest, side)
        else:
            self._admit(guest, side)

    def _ask_the_room(self, guest: _Guest, side: int) -> None:
        if self._claim or time.monotonic() < self._next_claim:
            guest.turn_to("sides", "not_so_soon")
        else:
            guest.side, self._claim = side, (guest, None)
            guest.turn_to("waiting", "waiting")
            self.tick()

    def tick(self) -> None:
        if not self._claim:
            return
        guest, question = self._claim
        if question and not self._room.is_asking(question):
            self._claim, self._next_claim = None, time.monotonic() + _BETWEEN_CLAIMS
            guest.turn_to("sides", "refused")
            self.refresh()
        elif not question and guest.link not in self._guests:
            self._claim = None
        elif not question and self._room.can_be_asked:
            name = "consent_to_take" if guest.side in self._seats else "consent"
            asked = line(name, side=self._table.style.side(guest.side))
            question = Option((), Control(Action.ADMIT), asked, line("no_consent"), strict=True)
            self._claim = guest, question
            self._room.ask(question)

    def consented(self) -> None:
        claim, self._claim = self._claim, None
        if claim and claim[0].link in self._guests:
            self._admit(claim[0], claim[0].side)
            self.refresh()
        else:
            self._room.narrator.reply(line("phone_gone"))

    def _admit(self, guest: _Guest, side: int) -> None:
        for other in self._at(side):
            other.turn_to("code", "seat_lost")
        guest.screen, guest.side, guest.key = "console", side, secrets.token_urlsafe(32)
        games = filter(None, [self._table.saves.game_id])
        self._stored.held[side] = StoredSeat(side, digest_of(guest.key), list(games))
        self._stored.store()
        pointed = self._table.console.state.side
        seat = self._open_seat(side)
        named = seat.name(guest.name) if guest.name else []
        seat.tell(*named or [phone_line("seated", side=self._table.style.side(side))])
        self._room.announce(line("phone_joined", side=self._table.style.side(side)))
        if self._table.console.state.side != pointed:
            self._table.tell([self._table.console.prompt()])

    def _open_seat(self, side: int) -> PhoneSeat:
        seat = self._seats[side] = PhoneSeat(side, self._table, self._room.controls.on_behalf)
        self._taps[side] = 0
        self._table.seat(side, seat)
        return seat

    def _close_seat(self, side: int) -> None:
        if self._seats.pop(side, None):
            self._table.seat(side, None)

    def _leave(self, guest: _Guest, _: "Json") -> None:
        self._close_seat(guest.side)
        del self._stored.held[guest.side]
        self._stored.store()
        guest.turn_to("sides", "ask_side")
        self._room.announce(line("phone_left", side=self._table.style.side(guest.side)))

    def _tap(self, guest: _Guest, tap: "Json") -> None:
        guest.key = ""
        if tap["number"] > self._taps[guest.side]:
            self._taps[guest.side] = tap["number"]
            self._room.touched()
            self._room.reader_guard.tapped()
            self._follow_the_game()
            if guest.screen == "console":
                self._seats[guest.side].take(tap)
        else:
            guest.shown = None  # It may not have had the answer.

    def _at(self, side: int) -> list[_Guest]:
        return [g for g in self._guests.values() if (g.screen, g.side) == ("console", side)]

    def _follow_the_game(self) -> None:
        """A seat goes on to each new game. An old one, taken up again, may be somebody else's."""
        game = self._table.saves.game_id
        resumed = game and game == self._table.resumed
        for side in {*self._seats, *self.connected}:
            stored = self._stored.held[side]
            if side not in self._seats or (resumed and self._needs_consent(side)):
                self._close_seat(side)
                for guest in self._at(side):
                    self._ask_the_room(guest, side)
            elif game and game not in stored.games:
                stored.games = [*stored.games[-ERASED_KEPT:], game]
                self._stored.store()

    def refresh(self) -> None:
        """A phone is sent nothing unless its own view has changed, so timing tells it nothing."""
        if self._acting:
            return
        self._follow_the_game()
        # A side whose phone has gone keeps its seat, but the room serves it meanwhile.
        self._table.console.options.private_sides = frozenset(self.connected)
        for guest in self._guests.values():
            view, before = self._view(guest), guest.shown or {}
            if view != before:
                guest.link.show(view)
                guest.shown = view
            if (
                guest.speaks
                and "said" in before
                and view.get("said", before["said"]) != before["said"]
            ):
                self._earphones.say(guest.link, view["said"][1])

    def _view(self, guest: _Guest) -> dict[str, Any]:
        view: Json = {"screen": guest.screen}
        if guest.screen == "console":
            key = {"key": guest.key} if guest.key else {}
            return view | key | self._seats[guest.side].view() | {"taken": self._taps[guest.side]}
        if guest.screen == "sides":
            view["sides"] = [[side, self._offer(side)] for side in self._table.console.state.humans]
        return view | {"said": guest.note}

    def _offer(self, side: int) -> str:
        kind = (
            "has_phone" if side in self._seats else "has_ships" if self._has_ships(side) else "free"
        )
        return phone_line(f"side_{kind}", side=self._table.style.side(side))

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, each phone keeps trying to come back."""
        self._earphones.close()
        for side in list(self._seats):
            self._close_seat(side)
        for guest in self._guests.values() if for_good else ():
            guest.turn_to("off", "off")
            guest.link.show(self._view(guest))
        self._guests, self._claim = {}, None
