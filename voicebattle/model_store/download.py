"""Fetch one file, carrying on from whatever part of it is there, and check it."""

import contextlib
import hashlib
import math
import re
import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from email.utils import mktime_tz, parsedate_tz
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voicebattle.errors import ModelError, ServerBusy, reason
from voicebattle.languages.language import line
from voicebattle.model_store import https
from voicebattle.model_store.descriptions import RemoteFile

FIRST_WAIT, FIRST_BUSY_WAIT = 0.4, 2.0  # Seconds. Each doubles with every try.
PATIENCE = 300  # Seconds for which a busy server is waited for, with nothing arriving.
_TRIES, _BUSY_TRIES, _FRESH_STARTS = 4, 6, 2
_CHUNK = 1 << 16  # Bytes. A try that gains this much is not held against a poor connection.
_TIMEOUT = (8, 30)


class _Failed(Exception):
    """Another try may carry on from here."""


class _Spoilt(Exception):
    """What we have is not the start of the right file."""


@dataclass
class _Busy(Exception):
    status: int
    seconds: int | None  # The wait that the server asks for.


@dataclass
class Download:
    file: RemoteFile
    target: Path
    progress: Callable[[int], None]  # It is given the bytes so far.
    tell: Callable[[str], None]
    cancel: threading.Event

    @property
    def _have(self) -> int:
        return self.target.stat().st_size if self.target.exists() else 0

    def run(self) -> None:
        """If this raises, what has arrived stays at `target`, for the next time."""
        failures = refusals = fresh_starts = 0
        wait = waited = 0.0
        while not self.cancel.wait(wait):
            had, wait = self._have, 0.0
            try:
                return self._try()
            except _Spoilt:
                self.target.unlink(missing_ok=True)
                if (fresh_starts := fresh_starts + 1) > _FRESH_STARTS:
                    raise ModelError(line("download_bad_checksum")) from None
            except _Busy as busy:
                wait = self._wait_for(busy, refusals, waited)
                refusals, waited = refusals + 1, waited + wait
            except _Failed as error:
                if self._have >= had + _CHUNK:
                    failures, refusals, waited = 0, 0, 0.0
                wait, failures = FIRST_WAIT * 2**failures, failures + 1
                if failures == _TRIES and not self.cancel.is_set():
                    raise ModelError(str(error)) from None
        raise ModelError(line("download_stopped"))

    def _wait_for(self, busy: _Busy, refusals: int, waited: float) -> float:
        wait = FIRST_BUSY_WAIT * 2**refusals if busy.seconds is None else busy.seconds
        if refusals + 1 < _BUSY_TRIES and waited + wait <= PATIENCE:
            if wait:
                self.tell(line("download_waiting", seconds=math.ceil(wait)))
            return wait
        if not busy.seconds:
            raise ModelError(line("download_busy", status=busy.status))
        raise ServerBusy(line("download_put_off", minutes=math.ceil(wait / 60)), wait)

    def _try(self) -> None:
        if self._have < self.file.size:
            try:
                with https.session() as session, self._request(session) as response:
                    self._receive(response)
            except requests.RequestException as error:
                host = urlsplit(getattr(error.request, "url", self.file.url)).hostname
                if https.is_distrust(error):
                    raise ModelError(line("download_untrusted", host=host)) from error
                raise _Failed(line("download_no_connection", host=host)) from error
        if self._have < self.file.size:
            raise _Failed(line("download_cut_short"))
        with self.target.open("rb") as whole:
            if hashlib.file_digest(whole, "sha256").hexdigest() != self.file.sha256:
                raise _Spoilt

    def _request(self, session: requests.Session) -> requests.Response:
        headers = {"Accept-Encoding": "identity"}
        if self._have:
            headers["Range"] = f"bytes={self._have}-"
        try:
            return session.get(self.file.url, headers=headers, stream=True, timeout=_TIMEOUT)
        except requests.RequestException:
            raise
        except OSError as error:  # A variable names a bundle of certificates that is not there.
            raise ModelError(line("download_no_bundle", why=reason(error))) from error

    def _receive(self, response: requests.Response) -> None:
        """It writes over what is there, so that a server that ignores Range loses us nothing."""
        at = self._start_of(response)
        response.raw.enforce_content_length = False  # Or a cut would lose the last chunk too.
        self.target.touch()
        with self.target.open("r+b") as out:
            out.seek(at)
            for chunk in response.iter_content(_CHUNK):
                at += out.write(chunk)
                out.flush()
                if self.cancel.is_set() or at > self.file.size:
                    break
                self.progress(at)

    def _start_of(self, response: requests.Response) -> int:
        """Where in the file the answer begins. Raises if it is no part of the file."""
        status, headers = response.status_code, response.headers
        if status in (429, 503):
            raise _Busy(status, _asked_wait(headers))
        if status == 416 and self._have:
            raise _Spoilt
        if status not in (200, 206):
            raise _Failed(line("download_refused", status=status))
        if status == 200:
            size = "Content-Encoding" not in headers and headers.get("Content-Length")
            if size and size != str(self.file.size):  # Such as a hotel's page for signing in.
                raise _Failed(line("download_other_file"))
            return 0
        stated = re.match(r"bytes (\d{1,18})-", headers.get("Content-Range", ""))
        if stated and int(stated[1]) > self._have:
            raise _Spoilt
        return int(stated[1]) if stated else self._have


def _asked_wait(headers: Mapping[str, str]) -> int | None:
    """Retry-After is seconds or a date. A date goes by the server's clock, as ours may be wrong."""
    asked = headers.get("Retry-After", "").strip()
    if re.fullmatch(r"[0-9]{1,9}", asked):
        return int(asked)
    if then := parsedate_tz(asked):
        now = parsedate_tz(headers.get("Date", ""))
        with contextlib.suppress(ValueError, OverflowError):
            return max(0, math.ceil(mktime_tz(then) - (mktime_tz(now) if now else time.time())))
    return None
