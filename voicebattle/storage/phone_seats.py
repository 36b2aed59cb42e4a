"""Which phone holds each seat, so that a restart can give it back. Only a key's hash is stored."""

import hashlib
import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.stored_files import StoredFiles

VERSION = 1


@dataclass
class StoredSeat:
    side: int
    digest: str  # Of the phone's key.
    games: list[str] = field(default_factory=list)  # Those whose ships it may see, latest last.


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def parse(text: str) -> tuple[str, dict[int, StoredSeat]]:
    data = schemas.PHONE_SEATS(json.loads(text))
    seats = (
        StoredSeat(each["side"], each["digest"], list(each["games"])) for each in data["seats"]
    )
    return data["address"], {seat.side: seat for seat in seats}


class StoredSeats:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._path = folder / "phones.json"
        self._files = StoredFiles(
            VERSION,
            parse,
            on_damaged=lambda path: tell(line("phone_seats_damaged", path=path)),
            on_newer=lambda path: tell(line("phone_seats_newer", path=path)),
            on_refused=lambda why: tell(line("phone_seats_not_stored", why=why)),
        )
        self.address = ""  # Where the phones' page was served.
        self.held: dict[int, StoredSeat] = {}

    def load(self) -> None:
        if os.path.exists(self._path) and (stored := self._files.read(self._path)):
            self.address, self.held = stored

    def store(self) -> None:
        seats = [asdict(seat) for seat in self.held.values()]
        text = json.dumps({"version": VERSION, "address": self.address, "seats": seats})
        self._files.write(self._path, text if seats else None)

    def retry(self) -> None:
        self._files.retry()
