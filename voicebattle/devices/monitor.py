"""Keep the microphone and loudspeakers open. Say when one is lost, and open it again."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from voicebattle.devices import sound_server, streams
from voicebattle.devices.sound_server import Route, Routes, StreamId, Survey
from voicebattle.errors import DeviceError, reason
from voicebattle.languages.language import line

_RETRY, _RESCAN, _RAREST_RESCAN = 1.5, 8.0, 120.0  # Seconds.
_SURVEY_VALID_FOR = 0.1  # Seconds after a survey for which secrets may play.


@dataclass
class Device:
    name: str
    open: Callable[[str], streams.Stream]
    changed: Callable[[bool], None]
    missing: Callable[[str], str]  # What to say if it cannot be opened at first, given why.
    lost: Callable[[], str]  # What to say when it stops working.
    back: Callable[[], str]  # What to say when it works again.
    default_will_do: bool = True  # False for a private device, which must be the one chosen.
    stream: streams.Stream | None = None
    works: bool | None = None  # None until it has been tried.
    kind: str = "output"
    apart_from: "Device | None" = None  # One that it must not turn out to be.
    route: Route | None = None  # Where the server last had it, if it goes through one.
    first_route: Route | None = None
    stream_id: StreamId | None = None
    traced: bool = False  # Where the open stream leads has been looked into.
    needs_rescan: bool = False  # PortAudio could not open it. The default may be in its place.
    routes: Routes | None = None

    def has_moved(self, survey: Survey) -> bool:
        if not (self.stream_id and self.route):
            return False
        now = survey.find(self.stream_id)
        if self.default_will_do:  # A change of socket on the same device is no loss.
            return bool(now and now.device != self.route.device)
        return survey.routes is None or now not in (None, self.route)

    def is_as_chosen(self) -> bool:
        """Whether its sound still goes where it did. False if the server is slow to answer."""
        if not (self.routes and (stream := self.stream_id)):
            return bool(self.works and self.traced)
        survey = self.routes.now()
        return bool(self.works and survey and survey.find(stream) == self.route)

    def was_as_chosen(self, since: float) -> bool:
        """The same without waiting, for an audio callback: by a survey of the last moment."""
        if not (self.routes and (stream := self.stream_id)):
            return bool(self.works and self.traced)
        self.routes.refresh()
        survey = self.routes.latest
        fresh = survey.began >= max(since, time.monotonic() - _SURVEY_VALID_FOR)
        return bool(self.works and fresh and survey.find(stream) == self.route)


class Devices:
    """All opening and closing is on one thread, since either can block on a dead device."""

    def __init__(
        self, devices: list[Device], tell: Callable[[str], None], idle: Callable[[], bool]
    ) -> None:
        self._devices, self._tell, self._idle = devices, tell, idle
        self._stop, self._tried = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._routes = Routes()
        self._rescan_every = _RESCAN
        for device in devices:
            device.routes = self._routes

    def start(self) -> None:
        if self._devices:  # A game in text has none, and no need of the sound server.
            self._routes.start()
            self._thread.start()
            self._tried.wait(5)

    def close(self) -> None:
        self._stop.set()
        if self._thread.ident:
            self._thread.join(1.5)
        self._routes.close()

    def _run(self) -> None:
        self._open_missing()
        self._tried.set()
        tried = scanned = time.monotonic()
        while not self._stop.wait(0.25):
            self._drop_lost()
            if time.monotonic() - tried < _RETRY:
                continue
            if not any(each.needs_rescan for each in self._devices):
                self._rescan_every, scanned = _RESCAN, time.monotonic()
            elif time.monotonic() - scanned > self._rescan_every and self._idle():
                self._look_for_new_devices()
                scanned = time.monotonic()
            self._open_missing()
            tried = time.monotonic()
        self._close(self._devices)

    def _drop_lost(self) -> None:
        def stalled() -> list[Device]:
            return [each for each in self._devices if each.stream and each.stream.stalled]

        # After a suspend, stalled streams catch up by themselves.
        lost = stalled() if stalled() and not self._stop.wait(0.3) else []
        lost += [each for each in self._devices if each.has_moved(self._routes.latest)]
        for device in lost:
            self._mark(device, False, device.lost())
        self._close(lost)

    def _look_for_new_devices(self) -> None:
        """A rescan ends every stream, so while any is open, first check that it would help."""
        if any(each.stream for each in self._devices):
            if not any(
                streams.would_open(each.kind, each.name, each.default_will_do and not each.stream)
                for each in self._devices
                if each.needs_rescan
            ):
                return
            while not self._idle():
                if self._stop.wait(0.1):
                    return
            self._rescan_every = min(4 * self._rescan_every, _RAREST_RESCAN)  # In case it does not.
        self._close(self._devices)
        streams.rescan()

    def _close(self, devices: list[Device]) -> None:
        for device in devices:
            device.traced = False
            stream, device.stream, device.stream_id = device.stream, None, None
            if stream:
                stream.close()

    def _open_missing(self) -> None:
        for device in (each for each in self._devices if not each.stream):
            try:
                news = self._open(device)
                back = [device.back()] if device.works is False else []
                self._mark(device, True, " ".join((*back, *news)))
            except DeviceError as error:
                self._close([device])
                device.needs_rescan = not isinstance(error, streams.Misrouted)
                first = device.missing(reason(error))
                self._mark(device, False, first if device.works is None else device.lost())

    def _open(self, device: Device) -> list[str]:
        """Returns what to say, if it is not the device that it was."""
        before, earlier, news = self._routes.now(), device.route, []
        try:
            device.stream = device.open(device.name)
            if device.needs_rescan and device.works:
                news.append(line("now_using", name=device.stream.name))
            device.needs_rescan = False
        except streams.NoSuchDevice as error:
            if not device.default_will_do:
                raise
            device.stream, device.needs_rescan = device.open(""), True
            if not device.works:
                news.append(f"{error} {line('using_other_device', name=device.stream.name)}")
        self._trace(device, device.stream, before)
        if earlier and device.route and earlier.device != device.route.device:
            news.append(line("now_using", name=device.route.title))
        return news

    def _trace(self, device: Device, stream: streams.Stream, before: Survey | None) -> None:
        """Find the new stream at the sound server, and refuse it if it leads the wrong way."""
        after, first = self._routes.now(), device.first_route
        new = sound_server.opened_between(before, after, device.kind)
        stream_id = new[0] if len(new) == 1 else None
        route = after.routes[stream_id] if after and after.routes and stream_id else None
        other = device.apart_from
        if not device.default_will_do:
            if not route and (
                new or stream.is_alias or sound_server.may_be_moved_unseen(stream.name)
            ):
                raise streams.Misrouted(line("private_unknown"))
            if route and not first and other and route == other.route:
                raise streams.Misrouted(line("private_shared"))
            if first and route != first:
                raise streams.Misrouted(line("private_moved"))
        elif route and route.is_monitor and first and route.device != first.device:
            raise streams.Misrouted(line("not_a_microphone"))
        device.route, device.first_route, device.stream_id = route, first or route, stream_id
        device.traced = True

    def _mark(self, device: Device, works: bool, message: str) -> None:
        changed, device.works = works != device.works, works
        if changed:
            device.changed(works)
        if message and (changed or works):
            self._tell(message)
