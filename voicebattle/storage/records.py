"""Each game's entry in the records, one small file to a game, and what has been told once."""

import contextlib
import os
import uuid
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from voicebattle.languages.language import line
from voicebattle.storage import record_format
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.files import write_atomically
from voicebattle.storage.player_key import player_key
from voicebattle.storage.record_format import Entry, GameResult
from voicebattle.storage.stored_files import StoredFiles


class Records:
    def __init__(self, folder: Path, tell: Callable[[str], None] = lambda _: None) -> None:
        self._folder, self._tell = folder, tell
        # This run's entries, which count even if the disk will not take them.
        self._latest: dict[str, Entry] = {}
        self._parsed: dict[object, Entry] = {}
        self._files = StoredFiles(
            record_format.VERSION,
            record_format.parse,
            on_damaged=lambda path: tell(line("record_damaged", path=path)),
            on_newer=self._name_newer,
            on_refused=lambda why: tell(line("record_not_stored", why=why)),
        )
        self._has_named_newer = False
        self._marks = Backlog()

    def _name_newer(self, path: Path) -> None:
        """There may be hundreds, so one stands for them all."""
        if not self._has_named_newer:
            self._has_named_newer = True
            self._tell(line("record_newer", path=path))

    def _path(self, game: str) -> Path:
        return self._folder / "records" / f"{game}.json"

    def put(self, game: str, entry: Entry) -> None:
        """A game has one entry, so it cannot count twice. An empty one removes its file."""
        if entry == Entry():
            self._latest[game] = entry
            self._files.erase(self._path(game))
            return
        order = 1 + max((each.order for each in self.entries().values()), default=0)
        self._latest[game] = entry = replace(entry, order=order)
        text = record_format.dump(entry)
        self._files.write(self._path(game), text, always_report=bool(entry.results))

    def hand_over(self, heir: str) -> None:
        """Give away the unnamed record. It takes one new file, so a kill cannot split it."""
        self.put(f"heir-{uuid.uuid4().hex[:12]}", Entry(heir=heir))

    def is_stored(self, game: str) -> bool:
        return not self._files.is_waiting(self._path(game))

    def retry(self) -> None:
        """Write whatever the disk would not take before."""
        self._marks.retry()
        if self._files.retry():
            self._tell(line("record_stored"))

    def as_written(self, game: str) -> Entry:
        """Before any handing over. It reads one file, so it is quick enough for every move."""
        if game in self._latest:
            return self._latest[game]
        path = self._path(game)
        return self._read(path) if os.path.exists(path) else Entry()

    def _read(self, path: Path) -> Entry:
        """An ending goes through the records several times, so each file is parsed only once."""
        stamp = None
        with contextlib.suppress(OSError):
            facts = path.stat()
            stamp = path.name, facts.st_ino, facts.st_mtime_ns, facts.st_size
        entry = self._parsed.get(stamp) or self._files.read(path)
        if stamp and entry:
            self._parsed[stamp] = entry
        return entry or Entry()

    def entries(self) -> dict[str, Entry]:
        """By game, oldest first."""
        stored = {}
        with contextlib.suppress(OSError):
            paths = (self._folder / "records").glob("*.json")
            stored = {path.stem: self._read(path) for path in paths}
        entries: dict[str, Entry] = {}
        for game, entry in sorted((stored | self._latest).items(), key=_oldest_first):
            if entry.heir:
                entries = {each: old.given_to(entry.heir) for each, old in entries.items()}
            entries[game] = entry
        return entries

    def of(self, player: str) -> list[GameResult]:
        """Under any spelling of the name, oldest first."""
        key = player_key(player)
        return [each for each in self._results() if player_key(each.player) == key]

    def players(self) -> list[str]:
        """Each once, under the latest spelling."""
        return sorted({player_key(each.player): each.player for each in self._results()}.values())

    def _results(self) -> list[GameResult]:
        return [each for entry in self.entries().values() for each in entry.results]

    def was_told(self, topic: str) -> bool:
        return os.path.exists(self._folder / "told" / topic)

    def mark_told(self, topic: str) -> None:
        self._marks.attempt(topic, lambda: write_atomically(self._folder / "told" / topic, ""))


def _oldest_first(item: tuple[str, Entry]) -> tuple[int, str]:
    """Entries from before they were numbered have only the time in their names."""
    game, entry = item
    return entry.order, game
