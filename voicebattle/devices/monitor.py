"""Keep the microphone and loudspeakers open. Say when one is lost, and open it again."""

import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from voicebattle.devices import streams
from voicebattle.devices.core_audio import CoreAudio
from voicebattle.devices.device_names import CORE_AUDIO, WASAPI
from voicebattle.devices.routes import Route, Routes, StreamId, Survey, Witness
from voicebattle.devices.sound_cards import SoundCards
from voicebattle.devices.sound_server import SoundServer
from voicebattle.errors import DeviceError, reason
from voicebattle.languages.language import line

_RETRY, _RESCAN, _RAREST_RESCAN = 1.5, 8.0, 120.0  # Seconds.
_SURVEY_VALID_FOR = 0.1  # Seconds after a survey for which secrets may play.
_LOOK, _SECOND_LOOK = 0.25, 0.3  # Seconds between checks, and before a doubt counts as a loss.
_TO_START, _TO_CALL, _LONGEST_UNSEEN = 2.0, 0.5, 3.0  # Seconds.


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
    route: Route | None = None  # Where its sound last went, if the system can say.
    first_route: Route | None = None
    stream_id: StreamId | None = None
    traced: bool = False  # Where the open stream leads has been looked into.
    needs_rescan: bool = False  # PortAudio could not open it. The default may be in its place.
    routes: Routes | None = None

    def has_moved(self, survey: Survey) -> bool:
        if not (self.stream_id and self.route and (now := survey.find(self.stream_id))):
            return False
        if self.default_will_do:  # A change of socket on the same device is no loss.
            return now.device != self.route.device
        return now != self.route

    def is_in_doubt(self, survey: Survey) -> bool:
        """It has stalled, or it is private and the system no longer shows where it leads."""
        if self.stream_id and not self.default_will_do:
            old = survey.began < time.monotonic() - _LONGEST_UNSEEN
            if old or not survey.find(self.stream_id):
                return True
        return bool(self.stream and self.stream.stalled)

    def is_as_chosen(self) -> bool:
        """Whether its sound still goes where it did. False if the system is slow to answer."""
        stream, stream_id = self.stream, self.stream_id
        if not (self.works and self.traced and stream):
            return False
        if not (self.routes and stream_id):  # WASAPI never moves a stream, but only stops it.
            return stream.is_running(_TO_CALL)
        survey = self.routes.now()
        return bool(survey and survey.find(stream_id) == self.route)

    def was_as_chosen(self, since: float) -> bool:
        """The same without waiting, for an audio callback: by a survey of the last moment."""
        if not (self.routes and (stream := self.stream_id)):
            return bool(self.works and self.traced)
        self.routes.refresh()
        survey = self.routes.latest
        fresh = survey.began >= max(since, time.monotonic() - _SURVEY_VALID_FOR)
        return bool(self.works and fresh and survey.find(stream) == self.route)


def _witnesses(*, for_secrets: bool) -> list[Witness]:
    if sys.platform == "linux":
        return (
            [SoundServer(), SoundCards()] if for_secrets else [SoundServer(follows_sockets=False)]
        )
    return [CoreAudio()] if for_secrets and sys.platform == "darwin" else []


class Devices:
    """All opening and closing is on one thread, since either can block on a dead device."""

    def __init__(
        self, devices: list[Device], tell: Callable[[str], None], idle: Callable[[], bool]
    ) -> None:
        self._devices, self._tell, self._idle = devices, tell, idle
        self._stop, self._tried = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._routes = Routes(_witnesses(for_secrets=not all(d.default_will_do for d in devices)))
        self._rescan_every = _RESCAN
        self._renumbered = False  # A device has gone, so PortAudio's numbers may mean others now.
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
        streams.prepare_thread()
        self._open_missing()
        self._tried.set()
        tried = scanned = time.monotonic()
        while not self._stop.wait(_LOOK):
            self._drop_lost()
            if time.monotonic() - tried < _RETRY:
                continue
            if self._renumbered:
                if not self._idle():
                    continue
                self._rescan()
            if not any(each.needs_rescan for each in self._devices):
                self._rescan_every, scanned = _RESCAN, time.monotonic()
            elif time.monotonic() - scanned > self._rescan_every and self._idle():
                self._look_for_new_devices()
                scanned = time.monotonic()
            self._open_missing()
            tried = time.monotonic()
        self._close(self._devices)

    def _drop_lost(self) -> None:
        def in_doubt() -> list[Device]:
            return [each for each in self._devices if each.is_in_doubt(self._routes.latest)]

        lost = []
        if in_doubt():  # After a suspend or a dropout, streams catch up by themselves.
            self._routes.refresh()
            lost = [] if self._stop.wait(_SECOND_LOOK) else in_doubt()
        lost += [each for each in self._devices if each.has_moved(self._routes.latest)]
        for device in lost:
            self._mark(device, False, device.lost())
            alias = device.stream and device.stream.is_alias
            self._renumbered |= not (alias or (device.route and device.route.by_server))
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
        self._rescan()

    def _rescan(self) -> None:
        self._close(self._devices)
        streams.rescan()
        self._renumbered = False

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
        """Find where the new stream leads, and refuse it if that is the wrong way."""
        stream_id, route = self._locate(device, stream, before)
        first, other = device.first_route, device.apart_from
        if not device.default_will_do:
            if not route:
                raise streams.Misrouted(line("private_unknown"))
            if not first and other and route == other.route:
                raise streams.Misrouted(line("private_shared"))
            if route.is_built_in_speaker:
                raise streams.Misrouted(line("private_built_in"))
            if first and route != first:
                raise streams.Misrouted(line("private_moved"))
            if stream.system in (WASAPI, CORE_AUDIO):  # Part of a name could fit another later.
                device.name = stream.name
        elif route and route.is_monitor and first and route.device != first.device:
            raise streams.Misrouted(line("not_a_microphone"))
        device.route, device.first_route, device.stream_id = route, first or route, stream_id
        device.traced = True

    def _locate(
        self, device: Device, stream: streams.Stream, before: Survey | None
    ) -> tuple[StreamId | None, Route | None]:
        if not device.default_will_do and stream.system in (WASAPI, CORE_AUDIO):
            if not stream.is_running(_TO_START):
                return None, None
            if stream.system == WASAPI:
                return None, Route(stream.name)
        if not (after := self._routes.now()):
            return None, None
        if stream.system == CORE_AUDIO:
            found = after.titled(stream.name, device.kind)
        else:
            found = after.opened_since(before, device.kind) if before else []
        return (found[0], after.routes[found[0]]) if len(found) == 1 else (None, None)

    def _mark(self, device: Device, works: bool, message: str) -> None:
        changed, device.works = works != device.works, works
        if changed:
            device.changed(works)
        if message and (changed or works):
            self._tell(message)
