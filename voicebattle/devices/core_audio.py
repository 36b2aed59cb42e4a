"""Ask macOS which devices this process is playing through.

When a device goes, Core Audio may move its stream to the default device, and it leaves it there
when the device comes back. So the device must be alive, and also running for us.
"""

import contextlib
import ctypes
from ctypes import byref, c_long, c_uint32, c_void_p, sizeof
from functools import cache
from typing import Any

from voicebattle.devices.routes import Route, StreamId

_SYSTEM = 1  # The object that lists the devices.
_DEVICES, _RUN_LOOP, _NAME, _UID, _STREAMS = b"dev#", b"rnlp", b"lnam", b"uid ", b"stm#"
_IS_ALIVE, _IS_RUNNING_HERE, _SOURCE = b"livn", b"goin", b"ssrc"
_GLOBAL, _OUTPUT, _BUILT_IN_SPEAKER = b"glob", b"outp", b"ispk"
_UTF_8 = 0x08000100


class CoreAudio:
    def routes(self) -> dict[StreamId, Route] | None:
        found = {}
        with contextlib.suppress(OSError):
            for device in _numbers(_SYSTEM, _DEVICES):
                with contextlib.suppress(OSError):  # It has just gone.
                    if _plays_for_us(device):
                        found[StreamId("output", f"device {device}")] = _route(device)
        return found

    def close(self) -> None:
        pass


def _plays_for_us(device: int) -> bool:
    needs = ((_IS_ALIVE, _GLOBAL), (_IS_RUNNING_HERE, _GLOBAL), (_STREAMS, _OUTPUT))
    return all(any(_numbers(device, *each)) for each in needs)


def _route(device: int) -> Route:
    """On older Macs, the headphone socket and the loudspeaker are two sources of one device."""
    source = b""
    if _framework("CoreAudio").AudioObjectHasProperty(device, _address(_SOURCE, _OUTPUT)) & 0xFF:
        source = b"".join(each.to_bytes(4) for each in _numbers(device, _SOURCE, _OUTPUT))
    aloud = source == _BUILT_IN_SPEAKER
    return Route(_text(device, _UID), source.hex(), _text(device, _NAME), is_built_in_speaker=aloud)


@cache
def _framework(name: str) -> Any:
    library = ctypes.CDLL(f"/System/Library/Frameworks/{name}.framework/{name}")
    if name == "CoreAudio":  # Or it would learn of changes only on a run loop, and we run none.
        none, put = c_void_p(), library.AudioObjectSetPropertyData
        put(_SYSTEM, _address(_RUN_LOOP), 0, None, sizeof(none), byref(none))
    return library


def _address(selector: bytes, scope: bytes = _GLOBAL) -> "ctypes.Array[c_uint32]":
    return (c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(scope), 0)


def _read(owner: int, address: "ctypes.Array[c_uint32]", into: Any) -> int:
    """Returns how many bytes it got."""
    size, get = c_uint32(sizeof(into)), _framework("CoreAudio").AudioObjectGetPropertyData
    if status := get(owner, address, 0, None, byref(size), byref(into)):
        raise OSError(status)
    return size.value


def _numbers(owner: int, selector: bytes, scope: bytes = _GLOBAL) -> list[int]:
    address, size = _address(selector, scope), c_uint32()
    measure = _framework("CoreAudio").AudioObjectGetPropertyDataSize
    if status := measure(owner, address, 0, None, byref(size)):
        raise OSError(status)
    numbers = (c_uint32 * (size.value // 4))()
    count = _read(owner, address, numbers) // 4 if size.value else 0
    return list(numbers)[:count]


def _text(device: int, selector: bytes) -> str:
    string, text = c_void_p(), ctypes.create_string_buffer(1024)
    _read(device, _address(selector), string)
    if string:
        _framework("CoreFoundation").CFStringGetCString(string, text, c_long(len(text)), _UTF_8)
        _framework("CoreFoundation").CFRelease(string)
    return text.value.decode(errors="replace")
