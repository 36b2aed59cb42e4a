"""Serve the page, and one link to each phone, from a thread of the game's own process."""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

from tornado import httpserver, httputil, iostream, netutil, web

from voicebattle.languages.language import current, speaking
from voicebattle.phones.addresses import Address, is_on_home_network
from voicebattle.phones.serving import html_pages, limits
from voicebattle.phones.serving.checks import CheckedHandler
from voicebattle.phones.serving.links import Json, Link, Take
from voicebattle.phones.serving.polling import PolledLinks, PollingHandler
from voicebattle.phones.serving.sockets import SocketHandler

_CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    folder = html_pages.FOLDER
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), _CONTENT_TYPES[path.suffix])
        for path in folder.rglob("*")
        if path.suffix in _CONTENT_TYPES
    }


class _FileHandler(CheckedHandler):
    needs_origin = False

    def get(self, name: str) -> None:
        if name in ("", "index.html"):
            with speaking(self.language or current()):
                body, kind = html_pages.index(), "text/html"
        elif name in _files():
            body, kind = _files()[name]
        else:
            raise web.HTTPError(404)
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Content-Security-Policy", _SECURITY_POLICY.format(host=self.request.host))
        self.write(body)

    head = get


class _ConnectionLimit(httpserver.HTTPServer):
    """Counts connections itself, since Tornado loses sight of one that becomes a WebSocket."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        self.streams: dict[iostream.IOStream, str] = {}

    def handle_stream(self, stream: iostream.IOStream, address: tuple[Any, ...]) -> None:
        self.streams = {each: peer for each, peer in self.streams.items() if not each.closed()}
        peer = address[0]
        if limits.has_room(list(self.streams.values()), peer) and is_on_home_network(peer):
            self.streams[stream] = peer
            super().handle_stream(stream, address)
        else:
            stream.close()


class Server:
    def __init__(self, address: Address, take: Take) -> None:
        """Raises OSError if it cannot listen there. `take` returns when the game has done."""
        for name in ("tornado", "asyncio"):  # Nothing that a phone sends belongs in any log.
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        self._sockets = netutil.bind_sockets(address.port, address.host)
        self.address = Address(address.host, self._sockets[0].getsockname()[1])
        names = (address.host, *["localhost"] * address.host.startswith("127."))
        self.hosts = {f"{name}:{self.address.port}".removesuffix(":80") for name in names}
        self._take, self.rate = take, limits.RateLimit()
        self._worker = ThreadPoolExecutor(1)  # One, so that the game gets them in order.
        self._loop, self._stop = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def hand_over(self, link: Link, given: Json | None) -> Awaitable[None]:
        return self._loop.run_in_executor(self._worker, self._take, link, given)

    def _run(self) -> None:
        with contextlib.closing(self._loop):
            self._loop.run_until_complete(self._serve())

    async def _serve(self) -> None:
        routes: Any = [
            ("/socket", SocketHandler, {"site": self}),
            ("/link/(open|send|wait)", PollingHandler, {"site": self, "links": PolledLinks(self)}),
            ("/(.*)", _FileHandler, {"site": self}),
        ]
        application: httputil.HTTPServerConnectionDelegate = web.Application(
            routes,
            websocket_max_message_size=limits.LARGEST_MESSAGE,
            websocket_ping_interval=limits.IDLE,
            websocket_ping_timeout=limits.IDLE,
        )
        listener = _ConnectionLimit(
            application, max_header_size=limits.LARGEST_HEADERS,
            max_body_size=limits.LARGEST_MESSAGE, idle_connection_timeout=limits.IDLE,
            body_timeout=limits.IDLE, max_buffer_size=16 * limits.LARGEST_HEADERS,
        )  # fmt: skip
        listener.add_sockets(self._sockets)
        await self._stop.wait()
        listener.stop()
        await asyncio.sleep(0.05)  # For the last views.
        for stream in listener.streams:
            stream.close()
        await asyncio.sleep(0.01)
        unfinished = asyncio.all_tasks() - {asyncio.current_task()}
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        self._worker.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(2)
