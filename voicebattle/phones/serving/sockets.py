"""The usual link to a phone: one WebSocket."""

import asyncio
import contextlib

from tornado import websocket

from voicebattle.phones.serving.checks import CheckedHandler
from voicebattle.phones.serving.links import PING, PONG, Link, parsed

_BAD_DATA, _AGAINST_POLICY = 1003, 1008  # A WebSocket's reasons for closing.


class SocketHandler(CheckedHandler, websocket.WebSocketHandler):
    _link: Link | None = None

    def open(self, *_: str, **__: str) -> None:
        self._link = Link(self.peer, self.language)
        self._sender = asyncio.create_task(self._send(self._link))
        self.set_nodelay(True)

    async def on_message(self, message: str | bytes) -> None:
        """The next is not read until this one is dealt with, so no phone can flood the game."""
        assert self._link
        if not self.site.rate.allows(self.peer):
            self.close(_AGAINST_POLICY)
        elif (given := parsed(message)) is None:
            self.close(_BAD_DATA)
        elif given == PING:
            self._link.queue("pong", PONG)
        else:
            await self.site.hand_over(self._link, given)

    def on_close(self) -> None:
        if self._link:
            self._sender.cancel()
            self.site.hand_over(self._link, None)

    async def _send(self, link: Link) -> None:
        with contextlib.suppress(websocket.WebSocketClosedError):
            while (data := await link.next_due()) is not None:
                await self.write_message(data, binary=isinstance(data, bytes))
            self.close()
