"""What the game needs of a phone's connection, whether it is a WebSocket or plain requests."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from typing import Any

from voicebattle.languages.language import Language

Json = dict[str, Any]
PING, PONG = {"do": "ping"}, "{}"


class Link:
    """One phone's connection. `show`, `play` and `end` may be called from any thread."""

    def __init__(self, peer: str, language: Language | None) -> None:
        self.peer, self.language = peer, language  # Its browser's, if the game has that one.
        self._loop = asyncio.get_running_loop()
        self._due: dict[str, str | bytes | None] = {}
        self._has_due = asyncio.Event()

    def show(self, view: Json) -> None:
        """A view that has not yet gone is replaced, so a slow phone gets only the latest."""
        self._from_any_thread("view", json.dumps(view, separators=(",", ":")))

    def play(self, sound: bytes) -> None:
        """Send a WAV file. It too replaces one that has not yet gone."""
        self._from_any_thread("sound", sound)

    def end(self) -> None:
        """Close it, once the last view has gone."""
        self._from_any_thread("end", None)

    def _from_any_thread(self, kind: str, data: str | bytes | None) -> None:
        with contextlib.suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self.queue, kind, data)

    def queue(self, kind: str, data: str | bytes | None) -> None:
        self._due[kind] = data
        self._has_due.set()

    async def next_due(self) -> str | bytes | None:
        """Wait for a view or a sound. None says that the link is to be closed."""
        while not self._due:
            self._has_due.clear()
            await self._has_due.wait()
        return self._due.pop(next(iter(self._due)))


Take = Callable[[Link, Json | None], None]  # None says that the connection has ended.


def parsed(message: str | bytes) -> Json | None:
    try:
        given = json.loads(message)
    except (ValueError, RecursionError):
        return None
    return given if isinstance(given, dict) else None
