"""Open one PortAudio stream, at whatever rate its device will take."""

import contextlib
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from voicebattle import resampling
from voicebattle.devices import device_names
from voicebattle.errors import DeviceError, reason
from voicebattle.languages.language import line
from voicebattle.recognizers import recognizer
from voicebattle.recognizers.recognizer import FRAME
from voicebattle.sound.effects import RATE, Samples

_BLOCK = 0.02  # Seconds.
_STALLED = 2.5


class NoSuchDevice(DeviceError):
    pass


class Misrouted(DeviceError):
    """It would open, but its sound would not go where it should."""


def portaudio() -> Any:
    try:
        import sounddevice
    except Exception as error:  # OSError without the library; its own error if that cannot start.
        raise DeviceError(line("no_portaudio", system=sys.platform)) from error
    return sounddevice


def prepare_thread() -> None:
    """WASAPI opens a stream only on a thread that has started COM."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.ole32.CoInitialize(None)


def rescan() -> None:
    """PortAudio lists devices only when it starts. This ends every open stream."""
    with contextlib.suppress(Exception):
        portaudio()._terminate()
    with contextlib.suppress(Exception):
        portaudio()._initialize()


def would_open(kind: str, name: str, or_default: bool) -> bool:
    """Whether the device would open after a `rescan`. This disturbs no stream."""
    probe = str(Path(__file__).with_name("probe_child.py"))
    command = [sys.executable, "-P", probe, kind, name, *(["or-default"] if or_default else [])]
    with contextlib.suppress(OSError, ValueError, subprocess.TimeoutExpired):
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=5)
        return done.returncode == 0
    return False


def devices(kind: str) -> list[dict[str, Any]]:
    return device_names.listed(portaudio(), kind)


def may_be_one(first: str, second: str) -> bool:
    """Whether two loudspeakers' names may be of the same device."""
    return device_names.may_be_one(first, second, devices("output"))


def find(kind: str, name: str) -> dict[str, Any]:
    """By name or part of one, since indexes shift. No name means the system's choice."""
    if not name:
        try:
            return dict(portaudio().query_devices(kind=kind))
        except portaudio().PortAudioError as error:
            raise DeviceError(line("no_device_found")) from error
    if not (found := device_names.named(name, devices(kind))):
        raise NoSuchDevice(line("no_such_device", kind=kind, name=name))
    return found


def find_private(name: str) -> dict[str, Any]:
    find("output", name)
    if not (found := device_names.unmistakable(name, devices("output"))):
        raise Misrouted(line("private_unknown"))
    return found


class Stream:
    _preferred_rate, _block_seconds = RATE, _BLOCK

    def __init__(self, kind: str, device: dict[str, Any]) -> None:
        sd, entries = portaudio(), devices(kind)
        entry = next(each for each in entries if each["index"] == device["index"])
        self.name: str = device_names.full_name(device["name"], entries)
        self.system: str = entry["system"]
        self.is_alias: bool = entry["alias"]  # It leads wherever the default does.
        self._called, self._calls = time.monotonic(), threading.Event()
        extra = sd.WasapiSettings(auto_convert=True) if self.system == device_names.WASAPI else None
        opener = sd.InputStream if kind == "input" else sd.OutputStream
        failure: Exception | None = None
        rates = self._preferred_rate, RATE, int(device["default_samplerate"]), 16000, 44100, 8000
        for rate in dict.fromkeys(rates):
            for channels in range(min(2, device[f"max_{kind}_channels"]), 0, -1):
                self._prepare(rate)
                try:
                    self._stream = opener(
                        rate, round(rate * self._block_seconds), device["index"], channels,
                        "float32", latency=3 * _BLOCK, extra_settings=extra,
                        callback=self._callback,
                    )  # fmt: skip
                    self._stream.start()
                    self._called = time.monotonic()
                    return
                except sd.PortAudioError as error:
                    failure = failure or error
        why = reason(failure or Exception())
        raise DeviceError(line("device_will_not_open", name=self.name, why=why))

    @property
    def stalled(self) -> bool:
        """An unplugged device gives no error: its callbacks just stop."""
        return time.monotonic() - self._called > _STALLED

    def is_running(self, seconds: float) -> bool:
        """Whether the device calls for another block within that time."""
        self._calls.clear()
        return self._calls.wait(seconds)

    def _prepare(self, rate: int) -> None:
        self.rate = rate

    def _callback(self, block: Samples, frames: int, _: object, status: Any) -> None:
        self._called = time.monotonic()
        self._calls.set()

    def close(self) -> None:
        self._stream.close(ignore_errors=True)


class Microphone(Stream):
    # Each block is then one frame for the speech detector, and waits for no other.
    _preferred_rate, _block_seconds = recognizer.RATE, FRAME / recognizer.RATE

    def __init__(
        self, name: str, heard: Callable[[Samples, float], None], gap: Callable[[], None]
    ) -> None:
        self._heard, self._gap = heard, gap
        super().__init__("input", find("input", name))

    def _callback(self, block: Samples, frames: int, _: object, status: Any) -> None:
        super()._callback(block, frames, _, status)
        if status.input_overflow:
            self._gap()
        self._heard(block, self.rate)


class Loudspeaker(Stream):
    def __init__(self, name: str, read: Callable[[int], Samples], *, private: bool = False) -> None:
        self._read = read
        super().__init__("output", find_private(name) if private else find("output", name))

    def _prepare(self, rate: int) -> None:
        super()._prepare(rate)
        self._resampler = resampling.stream(RATE, rate, 2)
        self._spare: Samples = np.zeros((0, 2), dtype=np.float32)

    def _callback(self, block: Samples, frames: int, _: object, status: Any) -> None:
        super()._callback(block, frames, _, status)
        if not self._resampler:
            sound = self._read(frames)
        else:
            while len(self._spare) < frames:
                more = self._resampler.resample_chunk(self._read(RATE // 100))
                self._spare = np.concatenate([self._spare, more])
            sound, self._spare = self._spare[:frames], self._spare[frames:]
        block[:] = sound if block.shape[1] == 2 else sound.mean(axis=1, keepdims=True)
