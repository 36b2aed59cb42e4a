"""Keep the microphone and loudspeakers open: announce each loss, and take each one back."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from voicebattle.errors import DeviceError, reason
from voicebattle.play import streams

_RETRY, _RESCAN = 1.5, 8.0  # Seconds.


@dataclass
class Device:
    name: str
    open: Callable[[str], streams.Stream]
    changed: Callable[[bool], None]
    missing: str  # What to say if it cannot be opened at first, with {why}.
    lost: str
    back: str
    default_will_do: bool = True
    stream: streams.Stream | None = None
    works: bool | None = None  # None until it has been tried.


class Devices:
    """All opening and closing is on one thread, since either can block on a dead device."""

    def __init__(
        self, devices: list[Device], tell: Callable[[str], None], idle: Callable[[], bool]
    ) -> None:
        self._devices, self._tell, self._idle = devices, tell, idle
        self._stop, self._tried = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()
        self._tried.wait(5)

    def close(self) -> None:
        self._stop.set()
        if self._thread.ident:
            self._thread.join(1.5)

    def _run(self) -> None:
        self._open_missing()
        self._tried.set()
        tried = scanned = time.monotonic()
        while not self._stop.wait(0.25):
            stalled = [each for each in self._devices if each.stream and each.stream.stalled]
            if stalled and not self._stop.wait(
                0.3
            ):  # After a suspend, they catch up by themselves.
                stalled = [each for each in self._devices if each.stream and each.stream.stalled]
                for device in stalled:
                    self._mark(device, False, device.lost)
                self._close(stalled)
            if all(each.stream for each in self._devices) or time.monotonic() - tried < _RETRY:
                continue
            if time.monotonic() - scanned > _RESCAN and self._idle():
                self._close(self._devices)
                streams.rescan()
                scanned = time.monotonic()
            self._open_missing()
            tried = time.monotonic()
        self._close(self._devices)

    def _close(self, devices: list[Device]) -> None:
        for device in devices:
            stream, device.stream = device.stream, None
            if stream:
                stream.close()

    def _open_missing(self) -> None:
        for device in (each for each in self._devices if not each.stream):
            try:
                device.stream = self._open(device)
                self._mark(device, True, device.back if device.works is False else "")
            except DeviceError as error:
                first = device.missing.format(why=reason(error))
                self._mark(device, False, first if device.works is None else device.lost)

    def _open(self, device: Device) -> streams.Stream:
        try:
            return device.open(device.name)
        except streams.NoSuchDevice as error:
            if not device.default_will_do:
                raise
            stream = device.open("")
            if device.works is None:
                self._tell(f"{error} Using {stream.name} instead.")
            return stream

    def _mark(self, device: Device, works: bool, message: str) -> None:
        if works != device.works:
            device.works = works
            device.changed(works)
            if message:
                self._tell(message)
