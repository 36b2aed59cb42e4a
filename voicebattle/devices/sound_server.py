"""Ask PulseAudio or PipeWire where it sends each stream. It moves them when a device goes."""

import contextlib
import os
from typing import Any

from voicebattle.devices.routes import Route, StreamId

_NO_CLIENT = 2**32 - 1  # The stream is the server's own.


class SoundServer:
    def __init__(self) -> None:
        self._client: Any = None

    def routes(self) -> dict[StreamId, Route] | None:
        # A connection that was open may be to a server that has since been started again.
        for _ in range(2 if self._client else 1):
            try:
                return _routes(self._client or self._connect())
            except Exception:  # No library, no server, or one that has just gone.
                self.close()
        return None

    def _connect(self) -> Any:
        import pulsectl

        self._client = pulsectl.Pulse("voicebattle", connect=False)
        self._client.connect(autospawn=False)  # Given a timeout, it always waits all of it.
        return self._client

    def close(self) -> None:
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
            key = StreamId(kind, f"client {stream.client}", stream.index)
            ours = stream.proplist.get("application.process.id", us) == us
            if not (device := numbered.get(getattr(stream, link))):  # It is being moved.
                found[key] = Route("", ours=ours, by_server=True)
                continue
            port = device.port_active.name if device.port_active else ""
            monitor = device.proplist.get("device.class") == "monitor"
            found[key] = Route(
                device.name, port, device.description, is_monitor=monitor, ours=ours, by_server=True
            )
    return found
