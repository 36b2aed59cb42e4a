"""Writes that the disk refused, kept to be tried again."""

from collections.abc import Callable

from voicebattle.errors import BadInput


class Backlog:
    def __init__(self) -> None:
        self._writes: dict[str, Callable[[], object]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._writes

    def attempt(self, key: str, write: Callable[[], object]) -> OSError | BadInput | None:
        """Write now, in place of any that waits under this key. Returns why it must wait too."""
        try:
            write()
        except (OSError, BadInput) as error:
            self._writes[key] = write
            return error
        self._writes.pop(key, None)
        return None

    def retry(self) -> bool:
        """True if there was a backlog, and it is now all written."""
        waiting = list(self._writes.items())
        for key, write in waiting:
            self.attempt(key, write)
        return bool(waiting) and not self._writes
