"""Each finished game's result, one small file to a game, and what a player has been told once."""

import contextlib
import json
import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.files import write_atomically
from voicebattle.storage.stored_files import StoredFiles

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
        # This run's results, which count even if the disk will not take them.
        self._latest: dict[str, list[GameResult]] = {}
        self._files = StoredFiles(
            _parse,
            on_damaged=lambda path: tell(line("record_damaged", path=path)),
            on_refused=lambda why: tell(line("record_not_stored", why=why)),
        )
        self._marks = Backlog()

    def _path(self, game: str) -> Path:
        return self._folder / "records" / f"{game}.json"

    def add(self, game: str, results: list[GameResult]) -> None:
        self._latest[game] = results
        text = json.dumps({"version": VERSION, "players": [asdict(each) for each in results]})
        self._files.write(self._path(game), text, always_report=True)

    def remove(self, game: str) -> None:
        """Take back a result, because the shot that ended its game was undone."""
        if self._latest.get(game):
            self._latest[game] = []
            self._files.erase(self._path(game))

    def retry(self) -> None:
        """Write whatever the disk would not take before."""
        self._marks.retry()
        if self._files.retry():
            self._tell(line("record_stored"))

    def of(self, player: str) -> list[GameResult]:
        """In the order in which the games began."""
        return [each for each in self._results() if each.player == player]

    def players(self) -> list[str]:
        return sorted({each.player for each in self._results()})

    def _results(self) -> list[GameResult]:
        games = {}
        with contextlib.suppress(OSError):
            paths = (self._folder / "records").glob("*.json")
            games = {path.stem: self._files.read(path) or [] for path in paths}
        return [each for _, results in sorted((games | self._latest).items()) for each in results]

    def was_told(self, topic: str) -> bool:
        return os.path.exists(self._folder / "told" / topic)

    def mark_told(self, topic: str) -> None:
        self._marks.attempt(topic, lambda: write_atomically(self._folder / "told" / topic, ""))
