"""Each finished game's result, one small file to a game, and what a player has been told once."""

import contextlib
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.files import read, set_aside, write_atomically

VERSION = 2


@dataclass(frozen=True)
class GameResult:
    player: str  # Empty for a lone player with no name.
    result: str  # "won", "lost" or "drawn".
    shots: int
    mission: int = 0
    day: str = ""  # For the fleet of the day.
    against: float | None = None  # The computer's strength, if it was the only opponent.
    duel: bool = False  # Other people played.


def _parse(text: str) -> list[GameResult]:
    players = schemas.RECORD(json.loads(text))["players"]
    return [
        GameResult(**{f.name: each[f.name] for f in fields(GameResult) if f.name in each})
        for each in players
    ]


class Records:
    def __init__(self, folder: Path, tell: Callable[[str], None] = lambda _: None) -> None:
        self._folder, self._tell = folder, tell
        self._latest: dict[str, list[GameResult]] = {}  # So that this run's count with a full disk.
        self._results, self._marks = Backlog(), Backlog()
        self._named: set[Path] = set()

    def _path(self, game: str) -> Path:
        return self._folder / "records" / f"{game}.json"

    def add(self, game: str, showings: list[GameResult]) -> None:
        self._latest[game] = showings
        text = json.dumps(
            {"version": VERSION, "players": [asdict(showing) for showing in showings]}
        )
        if error := self._results.attempt(game, lambda: write_atomically(self._path(game), text)):
            self._tell(line("record_waits", why=reason(error)))

    def remove(self, game: str) -> None:
        """The last shot was taken back."""
        if self._latest.get(game):
            self._latest[game] = []
            self._results.attempt(game, lambda: self._path(game).unlink(missing_ok=True))

    def retry(self) -> None:
        """Write whatever the disk would not take before."""
        self._marks.retry()
        if self._results.retry():
            self._tell(line("record_stored"))

    def of(self, player: str) -> list[GameResult]:
        """In the order in which the games began."""
        return [each for each in self._showings() if each.player == player]

    def players(self) -> list[str]:
        return sorted({each.player for each in self._showings()})

    def _showings(self) -> list[GameResult]:
        games = {}
        with contextlib.suppress(OSError):
            games = {path.stem: self._read(path) for path in self._path("*").parent.glob("*.json")}
        return [each for _, showings in sorted((games | self._latest).items()) for each in showings]

    def _read(self, path: Path) -> list[GameResult]:
        try:
            return read(path, _parse)
        except BadInput as error:
            if path not in self._named:
                self._named.add(path)
                kept = path if isinstance(error, Unreadable) else set_aside(path, "damaged")
                self._tell(line("record_damaged", path=kept))
            return []

    def was_told(self, topic: str) -> bool:
        with contextlib.suppress(OSError):
            return (self._folder / "told" / topic).exists()
        return False

    def mark_told(self, topic: str) -> None:
        self._marks.attempt(topic, lambda: write_atomically(self._folder / "told" / topic, ""))
