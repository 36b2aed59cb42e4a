"""Take each phone from the joining code to a seat, and then show it what that seat may see."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from voluptuous import Invalid

from voicebattle.console.announcements import MENUS, Phase
from voicebattle.console.state import State
from voicebattle.dialogue.questions import YesOrNo
from voicebattle.languages.language import Language, line, speaking
from voicebattle.languages.words import plain
from voicebattle.phones.earphones import Earphones
from voicebattle.phones.phone_seat import PhoneSeat
from voicebattle.phones.schema import FROM_A_PHONE
from voicebattle.phones.serving import html_pages
from voicebattle.phones.serving.limits import WrongCodes
from voicebattle.phones.serving.links import Json, Link
from voicebattle.session.room.seat import RoomSeat
from voicebattle.storage.phone_seats import StoredSeat, StoredSeats, digest_of
from voicebattle.storage.saves import ERASED_KEPT

_BETWEEN_CLAIMS = 5.0  # Seconds, so that nobody can keep the room answering.
_TO_RELOAD = 5.0  # Seconds for which a request to the room outlasts its phone's connection.
_MOST_AWAY = 16
_PAST_THE_CODE = ("sides", "waiting")


@dataclass(eq=False)
class _Phone:
    """One open page, and how far it has got with joining. A reload gives it another link."""

    link: Link | None
    screen: str = "code"
    note: tuple[int, Callable[[], str]] = (0, str)  # It is worded in the phone's language.
    side: int = 0  # The one that it holds, or is asking for.
    name: str = ""
    key: str = ""  # Its seat's key, which is sent with each view until its first tap.
    visit: str = ""  # Once past the code, it can come back with this to where it was.
    away: float = 0.0  # Seconds since its link ended.
    speaks: bool = False
    shown: Json | None = None

    def go_to(self, screen: str, note: str, **values: object) -> None:
        self.screen, self.note = screen, (self.note[0] + 1, partial(line, note, **values))
        self.key = ""
        self.visit = (self.visit or secrets.token_urlsafe(32)) if screen in _PAST_THE_CODE else ""


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Lobby:
    def __init__(self, room: RoomSeat, stored: StoredSeats) -> None:
        self.code = f"{secrets.randbelow(10_000):04}"
        self.was_reached = False  # By any phone at all.
        self._room, self._table, self._stored = room, room.table, stored
        self._phones: list[_Phone] = []
        self._seats: dict[int, PhoneSeat] = {}
        self._taps: dict[int, int] = {}  # The number of the last that each seat has taken.
        self._wrong_codes, self._earphones = WrongCodes(), Earphones(room.narrator.output.performer)
        self._claim: tuple[_Phone, YesOrNo] | None = None
        self._next_claim = 0.0
        self._acting = False

    @property
    def connected(self) -> set[int]:
        return {phone.side for phone in self._phones if phone.link and phone.screen == "console"}

    def take(self, link: Link, given: Json | None) -> None:
        phone = next((each for each in self._phones if each.link is link), None)
        if given is None:
            if phone:
                self._lose(phone)
                self.refresh()
            return
        try:
            message = FROM_A_PHONE(given)
        except Invalid:
            link.end()
            return
        if not phone:
            self._phones.append(phone := _Phone(link))
        steps: dict[tuple[str, str], Callable[[_Phone, Json], None]] = {
            ("code", "hello"): self._hello,
            ("code", "code"): self._try_code,
            ("sides", "sit"): self._sit,
            ("console", "tap"): self._tap,
            ("console", "stir"): lambda *_: self._room.evidence.reader_guard.focus_moved(),
            ("console", "speak"): lambda each, _: setattr(each, "speaks", message["on"]),
        }
        self._acting = self.was_reached = True
        try:
            steps.get((phone.screen, message["do"]), lambda *_: None)(phone, message)
        finally:
            self._acting = False
        if message["do"] != "stir":
            self.refresh()

    def _lose(self, phone: _Phone) -> None:
        """One that has a key comes back by that. Any other that is past the code is remembered."""
        phone.link, phone.away = None, 0.0
        claimant = self._claim and self._claim[0]
        away = [each for each in self._phones if not each.link and each.visit]
        kept = {claimant, *away[-_MOST_AWAY:]}
        self._phones = [each for each in self._phones if each.link or each in kept]

    def tick(self, seconds: float) -> None:
        if self._claim and not (phone := self._claim[0]).link:
            phone.away += seconds
            if phone.away >= _TO_RELOAD:
                phone.go_to("sides", "phone_ask_side")
                self._withdraw_claim()

    def _hello(self, phone: _Phone, message: Json) -> None:
        visit = digest_of(message["visit"])
        known = (p for p in self._phones if p.visit and _same(digest_of(p.visit), visit))
        digest, held = digest_of(message["key"]), self._stored.held
        if earlier := next(known, None):
            self._return_to(earlier, phone)
        elif side := next((s for s in held if _same(held[s].digest, digest)), None):
            for other in self._at(side):
                other.go_to("elsewhere", "phone_open_elsewhere")
            phone.screen, phone.side = "console", side
            if side not in self._seats and not self._needs_consent(side):
                self._open_seat(phone)
                self._room.announce(line("phone_back", side=self._table.style.side(side)))
        else:
            phone.go_to("code", "phone_seat_lost" if message["key"] else "phone_ask_code")

    def _return_to(self, earlier: _Phone, new: _Phone) -> None:
        """The two change links, so that a window which still has the old one is told."""
        earlier.link, new.link = new.link, earlier.link
        earlier.shown = None
        new.go_to("elsewhere", "phone_open_elsewhere")
        if not new.link:
            self._phones.remove(new)

    def _try_code(self, phone: _Phone, message: Json) -> None:
        assert phone.link
        peer, code = phone.link.peer, "".join(filter(str.isalnum, message["code"]))
        if wait := self._wrong_codes.wait(peer):
            phone.go_to("code", "phone_code_wait", seconds=ceil(wait))
        elif _same(code, self.code):
            self._wrong_codes.right(peer)
            phone.go_to("sides", "phone_ask_side")
        else:
            self._wrong_codes.wrong(peer)
            phone.go_to("code", "phone_wrong_code")

    @property
    def _game(self) -> tuple[State, str]:
        """The game that a seat would be in, and its name on the disk. It may be only on offer."""
        state = self._table.console.state
        return state.offer or state, self._table.game_id

    def _has_ships(self, side: int) -> bool:
        state = self._game[0]
        placed = state.fleets.get(side) or (state.battle and state.battle.moves)
        return bool(placed) and side in state.humans and state.phase is not Phase.OVER

    def _needs_consent(self, side: int) -> bool:
        """Whether the room must agree before the holder of this side's key sees this game."""
        return self._has_ships(side) and self._game[1] not in self._stored.held[side].games

    def _sit(self, phone: _Phone, message: Json) -> None:
        side, phone.name = message["side"], plain(message["name"])
        if side not in self._table.console.state.humans:
            phone.go_to("sides", "phone_no_such_side")
        elif side in self._seats or self._has_ships(side):
            self._ask_the_room(phone, side)
        else:
            self._admit(phone, side)

    def _ask_the_room(self, phone: _Phone, side: int) -> None:
        if self._claim or time.monotonic() < self._next_claim:
            phone.go_to("sides", "phone_not_so_soon")
            return
        name = "phone_asks_to_take_over" if side in self._seats else "phone_asks_to_play"
        text, asked = line(name, side=self._table.style.side(side)), partial(self._asked, phone)
        question = YesOrNo(text, self._allowed, self._refused, asked, topic="admit")
        phone.side, self._claim = side, (phone, question)
        phone.go_to("waiting", "phone_waits_for_room")
        self._room.ask_when_free(question)

    def _asked(self, phone: _Phone) -> None:
        phone.go_to("waiting", "phone_asking_room")
        self.refresh()

    def _allowed(self) -> None:
        assert self._claim
        phone, self._claim = self._claim[0], None
        self._admit(phone, phone.side)
        self.refresh()

    def _refused(self) -> list[str]:
        assert self._claim
        self._claim[0].go_to("sides", "phone_room_refused")
        self._claim, self._next_claim = None, time.monotonic() + _BETWEEN_CLAIMS
        self.refresh()
        return [line("phone_stays_out")]

    def _withdraw_claim(self) -> None:
        assert self._claim
        question, self._claim = self._claim[1], None
        self._next_claim = time.monotonic() + _BETWEEN_CLAIMS
        self._room.withdraw(question, line("phone_gone"))

    def _admit(self, phone: _Phone, side: int) -> None:
        for other in self._at(side):
            other.go_to("code", "phone_seat_lost")
        phone.screen, phone.side, phone.key = "console", side, secrets.token_urlsafe(32)
        games = filter(None, [self._game[1]])
        self._stored.held[side] = StoredSeat(side, digest_of(phone.key), list(games))
        self._stored.store()
        pointed = self._table.console.state.side
        seat = self._open_seat(phone)
        with speaking(seat.language):
            named = seat.name(phone.name) if phone.name else []
            seat.messages.tell(*named or [line("phone_seated", side=self._table.style.side(side))])
        self._room.announce(line("phone_joined", side=self._table.style.side(side)))
        if self._table.console.state.side != pointed:
            self._table.tell([self._table.console.prompt()])

    def _open_seat(self, phone: _Phone) -> PhoneSeat:
        side = phone.side
        seat = self._seats[side] = PhoneSeat(side, self._table, self._room.controls.on_behalf)
        seat.language = self._table.languages.chosen_for(side) or self._browsers_language(phone)
        self._taps[side] = 0
        self._table.seat(side, seat)
        return seat

    def _close_seat(self, side: int) -> None:
        if self._seats.pop(side, None):
            self._table.seat(side, None)

    def _leave(self, phone: _Phone) -> None:
        self._close_seat(phone.side)
        del self._stored.held[phone.side]
        self._stored.store()
        phone.go_to("sides", "phone_ask_side")
        self._room.announce(line("phone_left", side=self._table.style.side(phone.side)))

    def _tap(self, phone: _Phone, tap: Json) -> None:
        phone.key = phone.visit = ""
        if tap["number"] > self._taps[phone.side]:
            self._taps[phone.side] = tap["number"]
            self._room.touched()
            self._room.evidence.reader_guard.tapped()
            self._follow_the_game()
            if phone.screen == "console":
                self._act(phone, tap)
        else:
            phone.shown = None  # It may not have had the answer.

    def _act(self, phone: _Phone, tap: Json) -> None:
        seat, state = self._seats[phone.side], self._table.console.state
        was_choosing = state.phase in (*MENUS, Phase.OVER) and not state.offer
        was_playing = phone.side in state.humans
        seat.take(tap)
        if phone not in self._phones:  # That has ended the sitting.
            return
        humans = self._table.console.state.humans
        alone = len(humans) == 1 and humans[0] not in self._seats
        if seat.given_up:
            self._leave(phone)
        elif was_choosing and was_playing and alone:
            self._move(phone, humans[0])

    def _move(self, phone: _Phone, side: int) -> None:
        """A phone that has chosen a game for one player is that player, whatever side it had."""
        seat, held = self._seats[phone.side], self._stored.held
        self._close_seat(phone.side)
        held[side] = replace(held.pop(phone.side), side=side)
        self._stored.store()
        self._seats[side], self._taps[side] = seat, self._taps[phone.side]
        phone.side = seat.side = side
        self._table.seat(side, seat)

    def _at(self, side: int) -> list[_Phone]:
        return [p for p in self._phones if (p.screen, p.side) == ("console", side)]

    def _follow_the_game(self) -> None:
        """A seat carries over to a new game. A resumed game may be somebody else's, so ask."""
        game = "" if self._table.console.state.offer else self._table.game_id
        resumed, friend = game and game == self._table.resumed, self._table.console.state.friend
        if friend and set(self._seats) == {friend.side}:  # Its player has joined a distant game.
            for phone in self._at(friend.side)[:1]:
                self._move(phone, 3 - friend.side)
        for side in {*self._seats, *self.connected}:
            stored = self._stored.held[side]
            if side not in self._seats or (resumed and self._needs_consent(side)):
                self._close_seat(side)
                for phone in (each for each in self._at(side) if each.link):
                    self._ask_the_room(phone, side)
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
        for phone in self._phones:
            self._show(phone)

    def _browsers_language(self, phone: _Phone) -> Language:
        return (phone.link and phone.link.language) or self._table.languages.usual

    def _show(self, phone: _Phone) -> None:
        """All of a phone's words are chosen here, the page's own included."""
        if not phone.link:
            return
        seat = self._seats[phone.side] if phone.screen == "console" else None
        with speaking(seat.language if seat else self._browsers_language(phone)):
            view, before = self._view(phone), phone.shown
            view["words"] = html_pages.words()
            if view == before:
                return
            phone.link.show(view)
            phone.shown = view
            if phone.speaks and before and view["said"] != before["said"]:
                self._earphones.say(phone.link, view["said"][1])

    def _view(self, phone: _Phone) -> Json:
        view: Json = {"screen": phone.screen, **({"visit": phone.visit} if phone.visit else {})}
        if phone.screen == "console":
            key = {"key": phone.key} if phone.key else {}
            return view | key | self._seats[phone.side].view() | {"taken": self._taps[phone.side]}
        if phone.screen == "sides":
            view["sides"] = list(map(self._side, self._table.console.state.humans))
        return view | {"said": (phone.note[0], phone.note[1]())}

    def _side(self, side: int) -> Json:
        taken = "phone" if side in self._seats else "ships" if self._has_ships(side) else "free"
        label, detail = self._table.style.side(side), line("phone_side_is", taken=taken)
        return {"id": str(side), "label": label, "detail": detail, "icon": "person"}

    def close(self, *, for_good: bool) -> None:
        """Each phone says so, and comes back by itself if the page is served again."""
        for side in list(self._seats):
            self._close_seat(side)
        for phone in self._phones:
            phone.go_to("off" if for_good else "ended", "phone_closed", for_good=for_good)
            phone.speaks = False
            self._show(phone)
        self._earphones.close()
        if self._claim:
            self._room.withdraw(self._claim[1])
        self._phones, self._claim = [], None
