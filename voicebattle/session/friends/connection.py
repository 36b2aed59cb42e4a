"""One link to a friend, whose signals wait for the game's thread."""

import queue
from collections.abc import Callable
from urllib.parse import urlsplit

from voicebattle.remote.signals import Signal

_TO_SAY_GOODBYE = 1.5  # Seconds.


def server_in(relay: str) -> str:
    return urlsplit(relay).hostname or relay


class Connection:
    def __init__(self, relay: str, wake: Callable[[], None]) -> None:
        """Raises ImportError on a machine for which the library is not installed."""
        from voicebattle.remote.link import Link

        self.relay, self.server, self._wake = relay, server_in(relay), wake
        self._signals: queue.SimpleQueue[Signal] = queue.SimpleQueue()
        self.is_closed = False
        self.link = Link(relay, self._arrived)

    def _arrived(self, signal: Signal) -> None:
        self._signals.put(signal)
        self._wake()

    def next(self) -> Signal | None:
        return None if self._signals.empty() else self._signals.get()

    def close(self, *, rejecting: bool = False, waiting: bool = False) -> None:
        self.is_closed, closed = True, self.link.close(rejecting=rejecting)
        if waiting:
            closed.wait(_TO_SAY_GOODBYE)
