"""Ask PulseAudio or PipeWire where it sends each stream. It moves them when a device goes."""

import contextlib
import os
from typing import Any

from voicebattle.devices.routes import Route, StreamId

_NO_CLIENT = 2**32 - 1  # The stream is the server's own.


class SoundServer:
    def __init__(self, *, follows_sockets: bool = True) -> None:
        """To follow sockets, it lists every device each time, which is most of its work."""
        self._client: Any = None
        self._follows_sockets = follows_sockets
        self._devices: dict[str, dict[int, Any]] = {}  # Sinks and sources, by number.

    def routes(self) -> dict[StreamId, Route] | None:
        # A connection that was open may be to a server that has since been started again.
        for _ in range(2 if self._client else 1):
            try:
                return self._routes(self._client or self._connect())
            except Exception:  # No library, no server, or one that has just gone.
                self.close()
        return None

    def _connect(self) -> Any:
        import pulsectl

        self._client = pulsectl.Pulse("voicebattle", connect=False)
        self._client.connect(autospawn=False)  # Given a timeout, it always waits all of it.
        return self._client

    def close(self) -> None:
        client, self._client, self._devices = self._client, None, {}
        if client:
            with contextlib.suppress(Exception):
                client.close()

    def _routes(self, client: Any) -> dict[StreamId, Route]:
        found = {}
        for kind, streams, list_devices, link in (
            ("output", client.sink_input_list(), client.sink_list, "sink"),
            ("input", client.source_output_list(), client.source_list, "source"),
        ):
            links = {getattr(stream, link) for stream in streams}
            if self._follows_sockets or not links.issubset(self._devices.setdefault(link, {})):
                self._devices[link] = {device.index: device for device in list_devices()}
            for stream in (each for each in streams if each.client != _NO_CLIENT):
                key = StreamId(kind, f"client {stream.client}", stream.index)
                found[key] = _route(stream, self._devices[link].get(getattr(stream, link)))
        return found


def _route(stream: Any, device: Any) -> Route:
    us = str(os.getpid())
    ours = stream.proplist.get("application.process.id", us) == us
    if not device:  # It is being moved.
        return Route("", ours=ours, by_server=True)
    port = device.port_active.name if device.port_active else ""
    monitor = device.proplist.get("device.class") == "monitor"
    return Route(
        device.name, port, device.description, is_monitor=monitor, ours=ours, by_server=True
    )
