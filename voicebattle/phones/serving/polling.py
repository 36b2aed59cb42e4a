"""The link to a phone whose WebSocket cannot connect: plain requests, all of them POSTs.

`/link/open` answers with a random token, which each later request gives in the header `Link-Token`.
`/link/send` carries one message. `/link/wait` is held until there is a view or a sound to return.
"""

import asyncio
import secrets
from dataclasses import dataclass

from tornado import web

from voicebattle.languages.language import Language
from voicebattle.phones.serving import limits
from voicebattle.phones.serving.checks import CheckedHandler, Site
from voicebattle.phones.serving.links import PONG, Link, parsed

_HELD = 3.0  # Seconds. An empty answer then tells the page that the link is alive.


@dataclass
class _Polled:
    link: Link
    expiry: asyncio.TimerHandle | None = None


class PolledLinks:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._open: dict[str, _Polled] = {}

    def open(self, peer: str, language: Language | None) -> str:
        peers = [each.link.peer for each in self._open.values()]
        if not limits.has_room(peers, peer):
            raise web.HTTPError(429)
        token = secrets.token_urlsafe(32)
        self._open[token] = _Polled(Link(peer, language))
        self.find(token, peer)
        return token

    def find(self, token: str, peer: str) -> Link:
        """Each use of a link keeps it open for longer."""
        polled = self._open.get(token)
        if not polled or polled.link.peer != peer:
            raise web.HTTPError(404)
        if polled.expiry:
            polled.expiry.cancel()
        polled.expiry = asyncio.get_running_loop().call_later(limits.IDLE, self.close, token)
        return polled.link

    def close(self, token: str) -> None:
        if polled := self._open.pop(token, None):
            polled.link.queue("end", None)
            self._site.hand_over(polled.link, None)


class PollingHandler(CheckedHandler):
    def initialize(self, site: Site, links: PolledLinks) -> None:  # type: ignore[override]
        super().initialize(site)
        self._links, self._token = links, self.request.headers.get("Link-Token", "")
        self._held = False

    async def post(self, step: str) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        if step == "open":
            self.write(self._links.open(self.peer, self.language))
            return
        link = self._links.find(self._token, self.peer)
        await (self._wait(link) if step == "wait" else self._take(link))

    async def _take(self, link: Link) -> None:
        if (given := parsed(self.request.body)) is None:
            self._links.close(self._token)
            raise web.HTTPError(400)
        await self.site.hand_over(link, given)

    async def _wait(self, link: Link) -> None:
        self._held = True
        try:
            async with asyncio.timeout(_HELD):
                data = await link.next_due()
        except TimeoutError:
            data = PONG
        self._held = False
        if data is None:
            self._links.close(self._token)
            raise web.HTTPError(404)
        if isinstance(data, bytes):
            self.set_header("Content-Type", "audio/wav")
        self.write(data)

    def on_connection_close(self) -> None:
        """The page has gone, or has given this link up."""
        if self._held:
            self._links.close(self._token)
