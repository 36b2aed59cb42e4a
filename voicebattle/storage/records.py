"""Each finished game's result, one small file to a game, and what a player has been told once."""

import contextlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from voicebattle.storage.files import write_atomically


@dataclass(frozen=True)
class Showing:
    player: str  # Empty for a lone player with no name.
    result: str  # "won", "lost" or "drawn".
    shots: int


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._latest: dict[str, list[Showing]] = {}  # So that this run's count with a full disk.

    def _path(self, game: str) -> Path:
        return self._folder / "records" / f"{game}.json"

    def add(self, game: str, showings: list[Showing]) -> None:
        self._latest[game] = showings
        with contextlib.suppress(OSError):  # The failure to save has been announced already.
            players = [asdict(showing) for showing in showings]
            write_atomically(self._path(game), json.dumps({"version": 1, "players": players}))

    def remove(self, game: str) -> None:
        """The last shot was taken back."""
        if self._latest.pop(game, None):
            with contextlib.suppress(OSError):
                self._path(game).unlink()

    def of(self, player: str) -> list[Showing]:
        return [each for each in self._showings() if each.player == player]

    def players(self) -> list[str]:
        return sorted({each.player for each in self._showings() if isinstance(each.player, str)})

    def _showings(self) -> list[Showing]:
        games = dict(self._latest)
        for path in self._path("*").parent.glob("*.json"):
            with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
                players = json.loads(path.read_bytes())["players"]
                games[path.stem] = [
                    Showing(p["player"], p["result"], int(p["shots"])) for p in players
                ]
        return [each for showings in games.values() for each in showings]

    def was_told(self, topic: str) -> bool:
        with contextlib.suppress(OSError):
            return (self._folder / "told" / topic).exists()
        return False

    def mark_told(self, topic: str) -> None:
        with contextlib.suppress(OSError):
            write_atomically(self._folder / "told" / topic, "")
