"""Follow where the sound server really sends each of our streams.

When a device goes, PulseAudio and PipeWire move its streams to another without a word, and
PortAudio never hears of it. So we ask the server. That is done on a thread of its own, since a
server that has hung never answers.
"""

import contextlib
import os
import re
import sys
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

_IDLE_POLL = 0.5  # Seconds.
_TIMEOUT = 0.5
_NO_CLIENT = 2**32 - 1  # The stream is the server's own.
_SERVER_PLUGIN = re.compile(r"libasound_module_pcm_(pulse|pipewire|jack)")


class StreamId(NamedTuple):
    kind: str  # "input" or "output".
    client: int
    number: int


@dataclass(frozen=True)
class Route:
    device: str
    port: str = ""  # Such as the headphone socket.
    title: str = field(default="", compare=False)
    is_monitor: bool = field(default=False, compare=False)  # It only hears a loudspeaker.
    ours: bool = field(default=True, compare=False)  # False if another program's stream.


@dataclass(frozen=True)
class Survey:
    """Where the server had each stream, at one moment."""

    began: float
    routes: dict[StreamId, Route] | None  # None if there is no server to ask.

    def find(self, stream: StreamId) -> Route | None:
        """After a dropout, ALSA carries on with a new stream on the same connection."""
        routes = self.routes or {}
        successors = [route for each, route in routes.items() if each[:2] == stream[:2]]
        return routes.get(stream) or (successors[0] if len(successors) == 1 else None)


class Routes:
    def __init__(self) -> None:
        self.latest = Survey(-float("inf"), None)
        self._client: Any = None
        self._wanted, self._done = threading.Event(), threading.Condition()
        self._closed = False

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def refresh(self) -> None:
        """Ask for a new survey, and do not wait for it."""
        self._wanted.set()

    def now(self) -> Survey | None:
        """A survey begun after this call, or None if the server is too slow to give one."""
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
            survey = Survey(time.monotonic(), self._ask())
            with self._done:
                self.latest = survey
                self._done.notify_all()
            ever_answered |= survey.routes is not None
            self._wanted.wait(_IDLE_POLL if ever_answered else None)
        self._disconnect()

    def _ask(self) -> dict[StreamId, Route] | None:
        if sys.platform != "linux":
            return None
        # A connection that was open may be to a server that has since been started again.
        for _ in range(2 if self._client else 1):
            try:
                return _routes(self._client or self._connect())
            except Exception:  # No library, no server, or one that has just gone.
                self._disconnect()
        return None

    def _connect(self) -> Any:
        import pulsectl

        self._client = pulsectl.Pulse("voicebattle", connect=False)
        self._client.connect(autospawn=False)  # Given a timeout, it always waits all of it.
        return self._client

    def _disconnect(self) -> None:
        client, self._client = self._client, None
        if client:
            with contextlib.suppress(Exception):
                client.close()


def _routes(client: Any) -> dict[StreamId, Route]:
    found, us = {}, str(os.getpid())
    for kind, streams, devices, link in (
        ("output", client.sink_input_list(), client.sink_list(), "sink"),
        ("input", client.source_output_list(), client.source_list(), "source"),
    ):
        numbered = {device.index: device for device in devices}
        for stream in (each for each in streams if each.client != _NO_CLIENT):
            key = StreamId(kind, stream.client, stream.index)
            ours = stream.proplist.get("application.process.id", us) == us
            if not (device := numbered.get(getattr(stream, link))):  # It is being moved.
                found[key] = Route("", ours=ours)
                continue
            port = device.port_active.name if device.port_active else ""
            monitor = device.proplist.get("device.class") == "monitor"
            found[key] = Route(device.name, port, device.description, monitor, ours)
    return found


def opened_between(before: Survey | None, after: Survey | None, kind: str) -> list[StreamId]:
    """Our streams that are new in the later survey."""
    if not before or not after or after.routes is None:
        return []
    old = (before.routes or {}).keys()
    renewed = {each[:2] for each in old - after.routes.keys()}
    new = (each for each in after.routes.keys() - old if each[:2] not in renewed)
    return [each for each in new if each.kind == kind and after.routes[each].ours]


def may_be_moved_unseen(device_name: str) -> bool:
    """Whether a stream that no sound server reports could still be redirected by one."""
    if sys.platform != "linux":
        return False
    with contextlib.suppress(OSError):
        loaded = Path("/proc/self/maps").read_text(errors="replace")
        return "(hw:" not in device_name and bool(_SERVER_PLUGIN.search(loaded))
    return True
