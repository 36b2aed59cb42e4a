"""Ask Linux which sound cards we play through directly, with no sound server.

A card's number passes to the next card that is plugged in, and a laptop's card switches to its
loudspeaker when the headphones are pulled out. So a route is the card's name and its sockets.
"""

import contextlib
import ctypes
import os
import re
from ctypes import byref, c_char_p, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

from voicebattle.devices.routes import Route, StreamId

_OPEN_FILES, _CARDS = Path("/proc/self/fd"), Path("/proc/asound")
_PLAYBACK = re.compile(r"/snd/pcmC(\d+)D(\d+)p$")  # Once it is unplugged, " (deleted)" follows.


class SoundCards:
    def routes(self) -> dict[StreamId, Route] | None:
        found = {}
        for file in _OPEN_FILES.glob("*"):
            with contextlib.suppress(OSError):  # The file has been closed, or the card has gone.
                if playback := _PLAYBACK.search(os.readlink(file)):
                    found[StreamId("output", f"file {file.name}")] = _route(*playback.groups())
        return found or None

    def close(self) -> None:
        pass


def _route(card: str, device: str) -> Route:
    name, sockets = (_CARDS / f"card{card}/id").read_text(errors="replace").strip(), _sockets(card)
    ears = [each for each, filled in sockets.items() if filled and "Headphone" in each]
    aloud = not ears and any("Speaker" in each for each in sockets)
    return Route(f"{name},{device}", ",".join(ears), name, is_built_in_speaker=aloud)


@cache
def _alsa() -> Any:
    alsa = ctypes.CDLL("libasound.so.2")
    alsa.snd_hctl_first_elem.restype = alsa.snd_hctl_elem_next.restype = c_void_p
    alsa.snd_hctl_elem_get_name.restype = c_char_p
    return alsa


def _sockets(card: str) -> dict[str, bool]:
    """Whether each has a plug in it. ALSA lists a built-in loudspeaker as a socket too."""
    alsa, controls, sockets = _alsa(), c_void_p(), {}
    value = ctypes.create_string_buffer(alsa.snd_ctl_elem_value_sizeof())
    _check(alsa.snd_hctl_open(byref(controls), f"hw:{card}".encode(), 0))
    try:
        _check(alsa.snd_hctl_load(controls))
        control = c_void_p(alsa.snd_hctl_first_elem(controls))
        while control:
            name = alsa.snd_hctl_elem_get_name(control).decode(errors="replace")
            if name.endswith(" Jack"):
                _check(alsa.snd_hctl_elem_read(control, value))
                sockets[name] = bool(alsa.snd_ctl_elem_value_get_boolean(value, 0))
            control = c_void_p(alsa.snd_hctl_elem_next(control))
    finally:
        alsa.snd_hctl_close(controls)
    return sockets


def _check(result: int) -> None:
    if result < 0:
        raise OSError(-result, os.strerror(-result))
