"""Which phone holds each seat, so that a restart can give it back. Only a key's hash is stored."""

import contextlib
import hashlib
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.files import read, set_aside, write_atomically

VERSION = 1


@dataclass
class Ticket:
    side: int
    digest: str
    games: list[str] = field(default_factory=list)  # Those whose ships it may see, latest last.


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def parse(text: str) -> tuple[str, dict[int, Ticket]]:
    data = schemas.TICKETS(json.loads(text))
    tickets = (Ticket(each["side"], each["digest"], list(each["games"])) for each in data["seats"])
    return data["address"], {ticket.side: ticket for ticket in tickets}


class Tickets:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._path, self._tell = folder / "phones.json", tell
        self._backlog, self._failing = Backlog(), False
        self.address = ""  # Where they were served.
        self.held: dict[int, Ticket] = {}

    def load(self) -> None:
        try:
            with contextlib.suppress(OSError):
                if self._path.exists():
                    self.address, self.held = read(self._path, parse)
        except BadInput as error:
            kept = self._path if isinstance(error, Unreadable) else set_aside(self._path, "damaged")
            self._tell(line("tickets_damaged", path=kept))

    def store(self) -> None:
        seats = [asdict(ticket) for ticket in self.held.values()]
        text = json.dumps({"version": VERSION, "address": self.address, "seats": seats})
        error = self._backlog.attempt(
            "seats",
            lambda: write_atomically(self._path, text) if seats else self._path.unlink(True),
        )
        if error and not self._failing:
            self._tell(line("tickets_wait", why=reason(error)))
        self._failing = bool(error)

    def retry(self) -> None:
        self._failing &= not self._backlog.retry()
