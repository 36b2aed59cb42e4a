"""Follow where each of our streams really goes.

When a device goes, the system may send its sound to another without a word, and PortAudio never
hears of it. So we ask the system. That is done on a thread of its own, since a sound server that
has hung never answers.
"""

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

_IDLE_POLL = 0.5  # Seconds.
_TIMEOUT = 0.5


class StreamId(NamedTuple):
    kind: str  # "input" or "output".
    connection: str
    number: int = 0


@dataclass(frozen=True)
class Route:
    device: str
    port: str = ""  # Such as the headphone socket.
    title: str = field(default="", compare=False)
    is_monitor: bool = field(default=False, compare=False)  # It only hears a loudspeaker.
    is_built_in_speaker: bool = field(default=False, compare=False)
    ours: bool = field(default=True, compare=False)  # False if another program's stream.
    by_server: bool = field(default=False, compare=False)


class Witness(Protocol):
    """A part of the system that knows where streams go."""

    def routes(self) -> dict[StreamId, Route] | None:
        """None if it cannot be asked."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Survey:
    """Where each stream went, at one moment."""

    began: float
    routes: dict[StreamId, Route]

    def find(self, stream: StreamId) -> Route | None:
        """After a dropout, ALSA carries on with a new stream on the same connection."""
        successors = [route for each, route in self.routes.items() if each[:2] == stream[:2]]
        return self.routes.get(stream) or (successors[0] if len(successors) == 1 else None)

    def opened_since(self, before: "Survey", kind: str) -> list[StreamId]:
        old, now = before.routes.keys(), self.routes.keys()
        renewed = {each[:2] for each in old - now}
        new = (each for each in now - old if each[:2] not in renewed)
        return [each for each in new if each.kind == kind and self.routes[each].ours]

    def titled(self, title: str, kind: str) -> list[StreamId]:
        return [each for each, to in self.routes.items() if (each.kind, to.title) == (kind, title)]


class Routes:
    def __init__(self, witnesses: Sequence[Witness]) -> None:
        self.latest = Survey(-float("inf"), {})
        self._witnesses = witnesses
        self._wanted, self._done = threading.Event(), threading.Condition()
        self._closed = False

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def refresh(self) -> None:
        """Ask for a new survey, and do not wait for it."""
        self._wanted.set()

    def now(self) -> Survey | None:
        """A survey begun after this call, or None if the system is too slow to give one."""
        asked = time.monotonic()
        self.refresh()
        with self._done:
            fresh = self._done.wait_for(lambda: self.latest.began >= asked, _TIMEOUT)
        return self.latest if fresh else None

    def close(self) -> None:
        self._closed = True
        self.refresh()

    def _run(self) -> None:
        ever_answered = False
        while not self._closed:
            self._wanted.clear()
            began, routes = time.monotonic(), dict[StreamId, Route]()
            for witness in self._witnesses:
                if (answer := witness.routes()) is not None:
                    routes, ever_answered = routes | answer, True
            with self._done:
                self.latest = Survey(began, routes)
                self._done.notify_all()
            self._wanted.wait(_IDLE_POLL if ever_answered else None)
        for witness in self._witnesses:
            witness.close()
