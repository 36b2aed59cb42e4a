"""Read and write the game's own small files, so that a bad file or a full disk never stops play."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput, reason
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.files import LARGEST_TEXT, read, set_aside, write_atomically
from voicebattle.storage.newer_files import is_newer

_T = TypeVar("_T")


class StoredFiles(Generic[_T]):
    """The files of one kind, such as records.

    `on_damaged` is given the place where a bad file now is, `on_newer` a file whose version is
    above `version`, and `on_refused` the reason why the disk refused a write. Each is for telling
    the player.
    """

    def __init__(
        self,
        version: int,
        parse: Callable[[str], _T],
        *,
        on_damaged: Callable[[Path], None],
        on_newer: Callable[[Path], None],
        on_refused: Callable[[str], None],
        largest: int = LARGEST_TEXT,
        private: bool = False,
    ) -> None:
        self._largest, self._private = largest, private
        self._parse, self._on_damaged, self._on_refused = parse, on_damaged, on_refused
        self._version, self._on_newer = version, on_newer
        self._backlog = Backlog()
        self._reported: set[Path] = set()
        self._failing = False

    def is_newer(self, path: Path) -> bool:
        """It is asked before every read and write, since a newer release may be running too."""
        newer = is_newer(path, self._version)
        if newer and path not in self._reported:
            self._reported.add(path)
            self._on_newer(path)
        return newer

    def read(self, path: Path) -> _T | None:
        """A damaged file is set aside. One that cannot be opened may be whole, so it stays."""
        if self.is_newer(path):
            return None
        try:
            return read(path, self._parse, self._largest)
        except BadInput as error:
            if path not in self._reported:
                self._reported.add(path)
                kept = path if isinstance(error, Unreadable) else set_aside(path, "damaged")
                self._on_damaged(kept)
            return None

    def write(self, path: Path, text: str | None, *, always_report: bool = False) -> None:
        """None removes the file. Of several refusals in a row, only the first is reported."""
        error = self._backlog.attempt(str(path), lambda: self._change(path, text))
        if error and (always_report or not self._failing):
            self._on_refused(reason(error))
        self._failing = bool(error)

    def erase(self, path: Path, *, with_damaged_copies: bool = False) -> OSError | BadInput | None:
        """Returns why the file is still on the disk, and reports nothing."""

        def unlink() -> None:
            for each in path.parent.glob(f"{path.stem}*") if with_damaged_copies else [path]:
                self._change(each, None)

        return self._backlog.attempt(str(path), unlink)

    def _change(self, path: Path, text: str | None) -> None:
        if self.is_newer(path):
            return
        if text is None:
            path.unlink(missing_ok=True)
        else:
            write_atomically(path, text, private=self._private)

    def is_waiting(self, path: Path) -> bool:
        return str(path) in self._backlog

    def retry(self) -> bool:
        """Try again whatever the disk refused. True if there was any, and it is now all done."""
        if caught_up := self._backlog.retry():
            self._failing = False
        return caught_up
