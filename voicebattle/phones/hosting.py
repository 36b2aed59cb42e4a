"""Turn the phones' page on and off, and invite people to it. The server is imported late."""

import errno
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from voicebattle.dialogue.questions import YesOrNo
from voicebattle.errors import BadInput, DeviceError, reason
from voicebattle.languages.language import line, lines
from voicebattle.phones import addresses
from voicebattle.phones.addresses import Address
from voicebattle.replies.cues import Play
from voicebattle.session.room.seat import RoomSeat
from voicebattle.storage.phone_seats import StoredSeats

if TYPE_CHECKING:
    from voicebattle.phones.lobby import Lobby
    from voicebattle.phones.serving.links import Json, Link
    from voicebattle.phones.serving.server import Server

_IN_USE = (errno.EADDRINUSE, errno.EACCES)  # Windows gives the second for a port that is held.
_ARRIVAL = 60.0  # Seconds without any phone, after which the room hears what may be in the way.


def _digit_by_digit(text: str) -> str:
    words = {".": line("phones_address_dot"), ":": line("phones_address_colon")}
    return ", ".join(words.get(character, character) for character in text)


class Phones:
    def __init__(self, room: RoomSeat, folder: Path) -> None:
        self.wanted = False  # Whether to turn them on at the start.
        self.call: Callable[..., None] = lambda job, *given: job(*given)  # On the game's thread.
        self.lobby: Lobby | None = None
        self._room, self._stored = room, StoredSeats(folder, room.announce)
        self._server: Server | None = None
        self._since_retry = 0.0
        self._since_invited: float | None = None

    @property
    def connected(self) -> set[int] | None:
        return self.lobby.connected if self.lobby else None

    def start(self) -> None:
        """The page also comes back with an unfinished game that was being played on phones."""
        if self._server:
            return
        self._stored.load()
        offered = self._room.table.game_id
        returning = any(offered in seat.games for seat in self._stored.held.values())
        if self.wanted or returning:
            address = self._room.preferences.settings.phones_address
            if self._listen(address if self.wanted else self._stored.address):
                self._invite(briefly=returning)

    def switch(self, on: bool) -> None:
        """A parent may say "phones off" to a child, so ask before anyone loses a seat."""
        if not on and self._room.table.seats:
            text, stay = line("phones_off_sure"), lambda: [line("phones_stay")]
            self._room.ask(YesOrNo(text, self._turn_off, stay, topic="phones_off"))
        elif not on:
            self._turn_off()
        elif self._server or self._listen(self._room.preferences.settings.phones_address):
            self._invite(briefly=False)

    def _turn_off(self) -> None:
        self.wanted = False
        self.close(for_good=True)
        self._stored.held = {}
        self._stored.store()
        self._room.narrator.reply(line("phones_off"))

    def _listen(self, given: str) -> bool:
        from voicebattle.phones.lobby import Lobby

        try:
            self._server = self._open(given)
        except (BadInput, DeviceError) as error:
            self._room.narrator.aside(Play("refusal"), str(error))
            return False
        self._stored.address = str(self._server.address)
        self.lobby = Lobby(self._room, self._stored)
        self._room.table.on_change = self.lobby.refresh
        return True

    def _open(self, given: str) -> "Server":
        from voicebattle.phones.serving.server import Server

        if given:
            places = [addresses.parse(given)]
        else:
            places = [Address(addresses.own_host(), port) for port in addresses.USUAL_PORTS]
        for place in places:
            try:
                return Server(place, lambda *given: self.call(self._take, *given))
            except OSError as error:
                failure = line("phones_cannot_listen", address=place, why=reason(error))
                if error.errno not in _IN_USE:
                    break
        raise DeviceError(failure)

    def _take(self, link: "Link", given: "Json | None") -> None:
        if self.lobby and not self._room.finished:
            self.lobby.take(link, given)

    def _invite(self, *, briefly: bool) -> None:
        assert self._server and self.lobby
        narrator, address, code = self._room.narrator, self._server.address, self.lobby.code
        if briefly:
            narrator.aside(line("phones_back"))
            return
        self._since_invited = 0.0
        url = f"http://{address}/"
        picture = [] if narrator.reader else _qr_code(f"{url}#{code}")
        narrator.screen.show_qr_code(picture, line("phones_printed", url=url, code=code))
        narrator.reply(
            line("phones_on"),
            line("phones_type_address", address=_digit_by_digit(str(address))),
            line("phones_code", code=_digit_by_digit(code)),
            line("phones_again"),
        )

    def tick(self, seconds: float) -> None:
        if not self.lobby:
            return
        self.lobby.tick(seconds)
        self._since_retry += seconds
        if self._since_retry > 3:
            self._since_retry = 0.0
            self._stored.retry()
        if self._since_invited is not None and not self.lobby.was_reached:
            self._since_invited += seconds
            room = self._room
            occupied = room.conversation.expecting or room.narrator.busy or room.someone_speaking
            if self._since_invited >= _ARRIVAL and not occupied:
                self._since_invited = None
                room.narrator.reply(*lines("phones_none_arrived", system=sys.platform))

    def close(self, *, for_good: bool = False) -> None:
        lobby, server, self.lobby, self._server = self.lobby, self._server, None, None
        self._since_invited = None
        if lobby and server:
            self._room.table.on_change = lambda: None
            lobby.close(for_good=for_good)
            server.close()


def _qr_code(text: str) -> list[str]:
    """A QR code as rows of block characters, in which the blocks are the light parts."""
    import segno

    drawn = io.StringIO()
    segno.make_qr(text, error="m").terminal(drawn, border=3, compact=True)
    return drawn.getvalue().splitlines()
