"""Serve the page, and one WebSocket to each phone, from a thread of the game's own process."""

import asyncio
import contextlib
import json
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol

from tornado import httpserver, httputil, iostream, netutil, web, websocket

from voicebattle.phones import html_pages, limits
from voicebattle.phones.addresses import Address, is_on_home_network

_CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_BAD_DATA, _AGAINST_POLICY = 1003, 1008  # A WebSocket's reasons for closing.

Json = dict[str, Any]


class Link(Protocol):
    """One phone's connection. Each method may be called from any thread, and none waits."""

    peer: str

    def show(self, view: Json) -> None:
        """A view that has not yet gone is replaced, so a slow phone gets only the latest."""

    def play(self, sound: bytes) -> None:
        """Send a WAV file. It too replaces one that has not yet gone."""

    def end(self) -> None:
        """Close it, once the last view has gone."""


Take = Callable[[Link, Json | None], None]  # None says that the connection has ended.


class _CheckedHandler(web.RequestHandler):
    def initialize(self, server: "Server") -> None:
        self.server = server

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        """Origin keeps out other sites' pages, and Host keeps out names that are pointed here."""
        host, origin = self.request.host, self.request.headers.get("Origin")
        if not self.server.rate.allows(str(self.request.remote_ip)):
            raise web.HTTPError(429)
        if "Host" not in self.request.headers or host not in self.server.hosts:
            raise web.HTTPError(403)
        if origin != f"http://{host}" and (origin or isinstance(self, _SocketHandler)):
            raise web.HTTPError(403)

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish(html_pages.error(status_code))


class _FileHandler(_CheckedHandler):
    def get(self, name: str) -> None:
        if name in ("", "index.html"):
            body, kind = html_pages.index(), "text/html"
        elif name in self.server.files:
            body, kind = self.server.files[name], _CONTENT_TYPES[Path(name).suffix]
        else:
            raise web.HTTPError(404)
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.set_header("Content-Security-Policy", _SECURITY_POLICY.format(host=self.request.host))
        self.write(body)

    head = get


class _SocketHandler(_CheckedHandler, websocket.WebSocketHandler):
    def open(self, *_: str, **__: str) -> None:
        self.peer = str(self.request.remote_ip)
        self._loop = asyncio.get_running_loop()
        self._due: dict[str, str | bytes | None] = {}
        self._sender: asyncio.Task[None] | None = None
        self.set_nodelay(True)

    async def on_message(self, message: str | bytes) -> None:
        """The next is not read until this one is dealt with, so no phone can flood the game."""
        if not self.server.rate.allows(self.peer):
            self.close(_AGAINST_POLICY)
            return
        try:
            given = json.loads(message)
        except (ValueError, RecursionError):
            given = None
        if not isinstance(given, dict):
            self.close(_BAD_DATA)
        elif given.get("do") == "ping":
            self._queue("pong", "{}")
        else:
            await self.server.hand_over(self, given)

    def on_close(self) -> None:
        if hasattr(self, "peer"):
            self._parting = self._loop.create_task(self.server.hand_over(self, None))

    def show(self, view: Json) -> None:
        self._from_any_thread("view", json.dumps(view, separators=(",", ":")))

    def play(self, sound: bytes) -> None:
        self._from_any_thread("sound", sound)

    def end(self) -> None:
        self._from_any_thread("end", None)

    def _from_any_thread(self, kind: str, data: str | bytes | None) -> None:
        with contextlib.suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._queue, kind, data)

    def _queue(self, kind: str, data: str | bytes | None) -> None:
        self._due[kind] = data
        if not self._sender or self._sender.done():
            self._sender = self._loop.create_task(self._send())

    async def _send(self) -> None:
        with contextlib.suppress(websocket.WebSocketClosedError):
            while self._due:
                if (data := self._due.pop(next(iter(self._due)))) is None:
                    self.close()
                else:
                    await self.write_message(data, binary=isinstance(data, bytes))


class _ConnectionLimit(httpserver.HTTPServer):
    """Counts connections itself, since Tornado loses sight of one that becomes a WebSocket."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        super().initialize(*arguments, **options)
        self.streams: dict[iostream.IOStream, str] = {}

    def handle_stream(self, stream: iostream.IOStream, address: tuple[Any, ...]) -> None:
        self.streams = {each: peer for each, peer in self.streams.items() if not each.closed()}
        peers = list(self.streams.values())
        full = len(peers) >= limits.MOST_CONNECTIONS
        if (
            full
            or peers.count(address[0]) >= limits.MOST_FROM_ONE
            or not is_on_home_network(address[0])
        ):
            stream.close()
        else:
            self.streams[stream] = address[0]
            super().handle_stream(stream, address)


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
        self.files = {
            p.name: p.read_bytes()
            for p in html_pages.FOLDER.iterdir()
            if p.suffix in _CONTENT_TYPES
        }
        self._loop, self._stop = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    async def hand_over(self, link: Link, given: Json | None) -> None:
        await self._loop.run_in_executor(self._worker, self._take, link, given)

    def _run(self) -> None:
        with contextlib.closing(self._loop):
            self._loop.run_until_complete(self._serve())

    async def _serve(self) -> None:
        routes: Any = [
            ("/socket", _SocketHandler, {"server": self}),
            ("/(.*)", _FileHandler, {"server": self}),
        ]
        application: httputil.HTTPServerConnectionDelegate = web.Application(
            routes,
            websocket_max_message_size=limits.LARGEST_MESSAGE,
            websocket_ping_interval=limits.IDLE,
            websocket_ping_timeout=limits.IDLE,
        )
        listener = _ConnectionLimit(
            application, max_header_size=limits.LARGEST_HEADERS, max_body_size=0,
            idle_connection_timeout=limits.IDLE, body_timeout=limits.IDLE,
            max_buffer_size=16 * limits.LARGEST_HEADERS,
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
