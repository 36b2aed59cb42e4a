"""Carry bytes between two games over magic-wormhole. It is imported only when a friend is wanted.

A wormhole serves one meeting. So whenever either game, the network or the server fails, both
games drop theirs and meet afresh, by codes that follow from their secret. All of this runs on
Twisted's thread, and the public methods may be called from any other.
"""

import random
import threading
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

import wormhole
from twisted.internet import defer, task
from twisted.internet import reactor as _reactor
from twisted.logger import globalLogBeginner
from wormhole import errors
from wormhole._status import Connected

from voicebattle.remote import codes, messages
from voicebattle.remote.signals import Invited, Met, Received, Signal, Trouble

reactor: Any = _reactor

APP = "voicebattle/friends"
# Seconds. A player hears of any trouble within fifteen.
TO_CONNECT = 6.0
TO_ANSWER = 4.0  # For a game that is already waiting.
HEARTBEAT, SILENCE = 3.5, 11.0
TO_TURN_UP = 12.0  # A friend who has not noticed a break yet does so within SILENCE.
TO_CLOSE = 1.0
FIRST_RETRY, LAST_RETRY = 1.0, 8.0
LOOK_AGAIN = 20.0  # A friend may be waiting at a place that has since become usable.
_FOR_EVER = 1e7
_MOST_PLACES = 50
_PING, _GOODBYE, _REJECTED = b"", b"goodbye", b"rejected"


@cache
def _start_reactor() -> None:
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)  # It would print tracebacks.
    threading.Thread(target=reactor.run, args=(False,), name="link", daemon=True).start()


class _Wormhole:
    """The library's callbacks, as one queue of events."""

    def __init__(self, relay: str) -> None:
        self._events: defer.DeferredQueue[tuple[str, Any]] = defer.DeferredQueue()
        self._connected = self._closed = False
        self._versions = {"protocol": messages.PROTOCOL}
        self.api = wormhole.create(
            APP, relay, reactor, versions=self._versions, delegate=self,
            on_status_update=self._status,
        )  # fmt: skip

    def __getattr__(self, name: str) -> Callable[[Any], None]:
        if not name.startswith("wormhole_got_"):
            raise AttributeError(name)
        return lambda value: self._put(name.removeprefix("wormhole_got_"), value)

    def wormhole_closed(self, result: object) -> None:
        self._closed = True
        self._put("closed", result)

    def _status(self, status: Any) -> None:
        was, self._connected = self._connected, isinstance(status.mailbox_connection, Connected)
        if was and not self._connected and not self._closed:
            self._put("dropped", None)

    def _put(self, kind: str, value: object) -> None:
        reactor.callLater(0, self._events.put, (kind, value))  # Not from inside its state machines.

    async def next(self, seconds: float) -> tuple[str, Any]:
        try:
            return await self._events.get().addTimeout(seconds, reactor)
        except defer.TimeoutError:
            return "timeout", None

    async def close(self, seconds: float = TO_CLOSE) -> None:
        if not self._closed:
            self.api.close()
        while not self._closed and (await self.next(seconds))[0] != "timeout":
            pass

    async def allocate(self) -> int | Trouble:
        """A free place on the server. The library's own words for it are not used."""
        self.api.allocate_code()
        while True:
            kind, value = await self.next(TO_CONNECT)
            if kind == "code":
                place = value.partition("-")[0]
                return int(place) if len(place) < 3 else Trouble.REFUSED
            if kind != "welcome":
                return _trouble_in(value)

    async def meet(self, code: str, patience: float, waiting: Callable[[], None]) -> Trouble | None:
        """`waiting` is called once the server has answered."""
        self.api.set_code(code)
        seconds, trouble = TO_CONNECT, Trouble.UNREACHABLE
        while True:
            kind, value = await self.next(seconds)
            if kind == "welcome":
                seconds, trouble = patience, Trouble.NOBODY
                waiting()
            elif kind == "unverified_key":
                seconds, trouble = TO_ANSWER, Trouble.STALE
            elif kind == "versions":
                return None if value == self._versions else Trouble.OTHER_RELEASE
            elif kind == "timeout":
                return trouble
            elif kind in ("closed", "dropped"):  # A code that has been tried is spent.
                spent = trouble is Trouble.STALE and kind == "dropped"
                return Trouble.STALE if spent else _trouble_in(value)


def _trouble_in(result: object) -> Trouble:
    if isinstance(result, errors.WrongPasswordError):
        return Trouble.WRONG_CODE
    if isinstance(result, errors.ServerError):
        return Trouble.STALE if "crowded" in str(result) else Trouble.REFUSED
    return Trouble.REFUSED if isinstance(result, errors.WelcomeError) else Trouble.UNREACHABLE


class Link:
    """After a first meeting has ended or failed, it does nothing until `meet_again`."""

    def __init__(self, relay: str, tell: Callable[[Signal], None]) -> None:
        _start_reactor()
        self._relay, self._tell = relay, tell
        self._hole: _Wormhole | None = None
        self._met = False
        self._before_retry = FIRST_RETRY
        self._job: defer.Deferred[None] = defer.succeed(None)

    def invite(self) -> None:
        reactor.callFromThread(self._run, self._invite)

    def join(self, code: str) -> None:
        reactor.callFromThread(self._run, lambda: self._join(code))

    def meet_again(self, secret: str) -> None:
        reactor.callFromThread(self._run, lambda: self._keep_meeting(secret))

    def send(self, data: bytes) -> None:
        """It is dropped if the friend is not there."""
        reactor.callFromThread(self._send, data)

    def close(self, *, rejecting: bool = False) -> threading.Event:
        """The event is set once the friend and the server have been told."""
        done = threading.Event()

        async def finish() -> None:
            await self._drop()
            done.set()

        self.send(_REJECTED if rejecting else _GOODBYE)
        reactor.callFromThread(self._run, finish)
        return done

    def _run(self, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._job.cancel()
        self._job = defer.ensureDeferred(job()).addErrback(self._failed)

    def _failed(self, failure: Any) -> None:
        if not failure.check(defer.CancelledError):
            self._tell(Trouble.REFUSED)

    def _send(self, data: bytes) -> None:
        if self._hole and self._met:
            self._hole.api.send_message(data)

    async def _drop(self, seconds: float = TO_CLOSE) -> None:
        hole, self._hole, self._met = self._hole, None, False
        if hole:
            await hole.close(seconds)

    async def _open(self) -> _Wormhole:
        await self._drop()
        self._hole = _Wormhole(self._relay)
        return self._hole

    async def _pause(self) -> None:
        await task.deferLater(reactor, self._before_retry)
        self._before_retry = min(2 * self._before_retry, LAST_RETRY)

    async def _invite(self) -> None:
        place = await (await self._open()).allocate()
        if isinstance(place, Trouble) or place > codes.LAST_PLACE:
            self._tell(place if isinstance(place, Trouble) else Trouble.REFUSED)
            return
        code = codes.new_code(place)
        while True:
            hole = await self._open()
            trouble = await hole.meet(
                codes.for_wormhole(code), _FOR_EVER, lambda: self._tell(Invited(code))
            )
            if trouble is not Trouble.UNREACHABLE:
                break
            self._tell(trouble)  # Nobody has tried the code, so it serves when the server is back.
            await self._drop(_FOR_EVER)  # Until then, the server would hold the old claim.
            await self._pause()
        self._tell(trouble or await self._converse(hole))

    async def _join(self, code: str) -> None:
        hole = await self._open()
        trouble = await hole.meet(codes.for_wormhole(code), TO_ANSWER, lambda: None)
        self._tell(trouble or await self._converse(hole))

    async def _keep_meeting(self, secret: str) -> None:
        while True:
            absent = reactor.callLater(TO_TURN_UP, self._tell, Trouble.NOBODY)
            try:
                found = await self._seek(secret)
            finally:
                if absent.active():
                    absent.cancel()
            self._tell(found if isinstance(found, Trouble) else await self._converse(found))
            await self._drop()
            await self._pause()

    async def _seek(self, secret: str) -> _Wormhole | Trouble:
        """Wait at the first of the two friends' places that no dead game has spoilt."""
        place = 0
        while place < _MOST_PLACES:
            hole, code = await self._open(), codes.for_meeting_again(secret, place)
            trouble = await hole.meet(code, LOOK_AGAIN * random.uniform(1, 1.3), lambda: None)
            if trouble not in (Trouble.NOBODY, Trouble.STALE, Trouble.WRONG_CODE):
                return trouble or hole
            place = 0 if trouble is Trouble.NOBODY else place + 1
        return Trouble.REFUSED

    async def _converse(self, hole: _Wormhole) -> Trouble:
        """Returns how it ended."""
        self._met, self._before_retry = True, FIRST_RETRY
        self._tell(Met(hole.api.derive_key(f"{APP}/secret", 32).hex()))
        heart = task.LoopingCall(self._send, _PING)
        heart.start(HEARTBEAT, now=False)
        try:
            while True:
                kind, data = await hole.next(SILENCE)
                if kind != "message":
                    return Trouble.UNREACHABLE if kind == "dropped" else Trouble.LOST
                if data in (_GOODBYE, _REJECTED):
                    return Trouble.LEFT if data == _GOODBYE else Trouble.REJECTED
                if data != _PING:
                    self._tell(Received(data))
        finally:
            heart.stop()
