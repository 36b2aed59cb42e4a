"""The checks that every request passes, whatever it asks for."""

import re
from collections.abc import Awaitable, Set
from typing import Any, Protocol

from tornado import web

from voicebattle.languages.language import Language, codes, current, named, speaking
from voicebattle.phones.serving import html_pages
from voicebattle.phones.serving.limits import RateLimit
from voicebattle.phones.serving.links import Json, Link


class Site(Protocol):
    """What the handlers need of the server."""

    rate: RateLimit

    @property
    def hosts(self) -> Set[str]: ...

    def hand_over(self, link: Link, given: Json | None) -> Awaitable[None]:
        """Give the game a message. It ends when the game has dealt with it."""


class CheckedHandler(web.RequestHandler):
    needs_origin = True  # A browser sends none when it only fetches a file.

    def initialize(self, site: Site) -> None:
        self.site, self.peer = site, str(self.request.remote_ip)

    @property
    def language(self) -> Language | None:
        """The first of the browser's languages that the game has. Browsers list the best first."""
        asked = re.findall(r"(?:^|,)\s*([a-z]+)", self.request.headers.get("Accept-Language", ""))
        return next((named(code) for code in asked if code in codes()), None)

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "same-origin")  # With none, Origin can be "null".
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        """Origin keeps out other sites' pages, and Host keeps out names that are pointed here."""
        host, origin = self.request.host, self.request.headers.get("Origin")
        if not self.site.rate.allows(self.peer):
            raise web.HTTPError(429)
        if "Host" not in self.request.headers or host not in self.site.hosts:
            raise web.HTTPError(403)
        if origin != f"http://{host}" and (origin or self.needs_origin):
            raise web.HTTPError(403)

    def write_error(self, status_code: int, **_: Any) -> None:
        with speaking(self.language or current()):
            self.finish(html_pages.error(status_code))
