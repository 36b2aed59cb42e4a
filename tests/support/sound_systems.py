"""Stand-ins for PortAudio on Windows, macOS and bare ALSA, and for what each system tells us.

Each behaves as its documents and bug reports say. PortAudio lists devices only when it starts.
"""

import itertools
import threading
import time
from dataclasses import dataclass, field
from types import SimpleNamespace

import numpy as np


@dataclass(eq=False)
class Hardware:
    name: str
    kind: str
    number: int
    socket: bool | None = None  # Whether headphones are in it. Without them it plays aloud.
    played: list = field(default_factory=list)  # The state of the socket, for each loud block.


class Stream:
    def __init__(self, machine, rate, frames, index, channels, _, *, callback, **options):
        self.device = machine.device_for(machine.listed[index])
        if not self.device:
            raise machine.PortAudioError("Device unavailable")
        self._machine, self._callback, self._shape = machine, callback, (frames, channels)
        self._file, self.open = machine.open_file(self.device), True
        machine.streams.append(self)

    def start(self):
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        while self.open:
            with self._machine.lock:
                if self.device in self._machine.plugged:
                    block = np.zeros(self._shape, dtype=np.float32)
                    self._callback(block, len(block), None, SimpleNamespace(input_overflow=False))
                    if block.any():
                        self.device.played.append(self.device.socket)
            time.sleep(0.02)

    def close(self, **_):
        self.open = False
        if self._file:
            self._file.close()


class Machine:
    PortAudioError = type("PortAudioError", (Exception,), {})
    WasapiSettings = dict

    def __init__(self):
        self.plugged, self.streams, self.listed = [], [], []
        self.lock, self._numbers = threading.RLock(), itertools.count(40)

    def plug(self, name, kind="output", socket=None):
        self.plugged.append(Hardware(name, kind, self.free_number(), socket))
        return self.plugged[-1]

    def unplug(self, device):
        self.plugged.remove(device)

    def free_number(self):
        return next(self._numbers)

    def open_file(self, device):
        return None

    def name_in(self, system, device):
        return device.name

    def device_for(self, entry):
        return entry["device"] if entry["device"] in self.plugged else None

    def rescan(self):
        both = itertools.product(enumerate(self.systems), enumerate(self.plugged))
        self.listed = [
            {"name": self.name_in(system, device), "hostapi": api, "index": index}
            | {"device": device, "place": place, "default_samplerate": 48000}
            | {f"max_{kind}_channels": 2 * (kind == device.kind) for kind in ("input", "output")}
            for index, ((api, system), (place, device)) in enumerate(both)
        ]

    _initialize = rescan

    def _terminate(self):
        assert not any(each.open for each in self.streams)

    def query_hostapis(self):
        return [{"name": name} for name in self.systems]

    def query_devices(self, kind=None):
        if not kind:
            return self.listed
        for each in self.listed:
            if each[f"max_{kind}_channels"]:
                return each
        raise self.PortAudioError

    def OutputStream(self, *arguments, **options):
        return Stream(self, *arguments, **options)

    InputStream = OutputStream


class Windows(Machine):
    """MME opens whichever device now has the place in the list. A stream stops with its device."""

    platform, systems = "win32", ("MME", "Windows WASAPI")

    def device_for(self, entry):
        if entry["hostapi"]:
            return super().device_for(entry)
        return self.plugged[entry["place"]] if entry["place"] < len(self.plugged) else None


class Mac(Machine):
    """A stream whose device goes moves to the default, and stays there. This is Core Audio too."""

    platform, systems = "darwin", ("Core Audio",)
    answers = True

    def unplug(self, device):
        super().unplug(device)
        for stream in (each for each in self.streams if each.device is device):
            stream.device = self.plugged[0]

    def _property(self, owner, address):
        selector = address[0].to_bytes(4)
        device = next((each for each in self.plugged if each.number == owner), None)
        if not self.answers or not (device or owner == 1):
            return None
        if selector == b"dev#":
            return [each.number for each in self.plugged]
        source = {None: None, True: [int.from_bytes(b"hdpn")], False: [int.from_bytes(b"ispk")]}
        return {
            b"livn": [1],
            b"goin": [any(each.open and each.device is device for each in self.streams)],
            b"stm#": [7],
            b"ssrc": source[device.socket],
            b"lnam": device.name,
            b"uid ": f"uid of {device.name}",
        }[selector]

    def AudioObjectHasProperty(self, owner, address):
        return self._property(owner, address) is not None

    def AudioObjectGetPropertyDataSize(self, owner, address, _, __, size):
        value = self._property(owner, address)
        size._obj.value = 4 * len(value or ())
        return value is None

    def AudioObjectGetPropertyData(self, owner, address, _, __, size, into):
        value = self._property(owner, address)
        if isinstance(value, str):
            into._obj.value, self._string = 1, value
        elif value:
            value = value[: len(into._obj)]
            into._obj[: len(value)], size._obj.value = value, 4 * len(value)
        return value is None

    def CFStringGetCString(self, string, text, *_):
        text.value = self._string.encode()

    def CFRelease(self, string):
        pass


class Alsa(Machine):
    """A card takes the lowest free number, and is opened by it. This is libasound too."""

    platform, systems = "linux", ("ALSA",)

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        (folder / "snd").mkdir()

    def _node(self, device):
        return self.folder / f"snd/pcmC{device.number}D0p"

    def _card(self, number):
        return next((each for each in self.plugged if each.number == number), None)

    def free_number(self):
        return next(number for number in itertools.count() if not self._card(number))

    def plug(self, name, **options):
        device = super().plug(name, **options)
        self._node(device).touch()
        (self.folder / f"card{device.number}").mkdir(exist_ok=True)
        (self.folder / f"card{device.number}/id").write_text(f"{name}\n")
        return device

    def unplug(self, device):
        super().unplug(device)
        self._node(device).unlink()

    def open_file(self, device):
        return self._node(device).open()

    def name_in(self, system, device):
        return f"{device.name}: Audio (hw:{device.number},0)"

    def device_for(self, entry):
        return self._card(entry["device"].number)

    def snd_hctl_open(self, handle, name, mode):
        if not (card := self._card(int(name[3:]))):
            return -19
        sockets = [(b"Headphone Jack", card.socket), (b"Speaker Phantom Jack", True)]
        self._controls = [
            None,
            (b"Master Playback Volume", 0),
            *sockets * (card.socket is not None),
        ]
        return 0

    def snd_hctl_first_elem(self, handle):
        return 1

    def snd_hctl_elem_next(self, control):
        return (control.value + 1) % len(self._controls)

    def snd_hctl_elem_get_name(self, control):
        return self._controls[control.value][0]

    def snd_hctl_elem_read(self, control, value):
        value[0] = int(self._controls[control.value][1])
        return 0

    def snd_ctl_elem_value_get_boolean(self, value, index):
        return value.raw[0]

    def snd_ctl_elem_value_sizeof(self):
        return 8

    def snd_hctl_load(self, handle):
        return 0

    snd_hctl_close = snd_hctl_load
