"""Read standard input a keystroke at a time, and leave the terminal as it was found."""

import codecs
import contextlib
import os
import re
import stat
import sys
import threading
from collections.abc import Callable, Iterator

_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_WINDOWS_ARROWS = {"H": "up", "P": "down", "M": "right", "K": "left"}
_KEY = re.compile(r"\x1b(?:\[[0-9;]*|O)([@-~])|\r\n|.", re.DOTALL)
_NAMES = {"\r": "\n", "\r\n": "\n", "\x7f": "\b", "\x1b": "escape"}


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def is_absent() -> bool:
    """Standard input is closed or is the null device, as when started from a launcher."""
    try:
        return not is_interactive() and stat.S_ISCHR(os.fstat(0).st_mode)
    except OSError:
        return True


@contextlib.contextmanager
def keystroke_mode() -> Iterator[None]:
    """No echo and no line buffering, so that a secret is never shown. Ctrl-C still signals."""
    if sys.platform == "win32" or not is_interactive():
        yield
        return
    import signal
    import termios
    import tty

    before = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)

    def resume(*_: object) -> None:
        """After Ctrl-Z. A terminal that closes sends the same signal."""
        with contextlib.suppress(termios.error):
            tty.setcbreak(0, termios.TCSANOW)

    signal.signal(signal.SIGCONT, resume)
    try:
        yield
    finally:
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        with contextlib.suppress(termios.error):
            termios.tcsetattr(0, termios.TCSAFLUSH, before)


def keys_in(text: str) -> list[str]:
    return [
        _ARROWS.get(key[1], "other") if key[1] else _NAMES.get(key[0], key[0])
        for key in _KEY.finditer(text)
    ]


def _chunks() -> Iterator[list[str]]:
    if sys.platform == "win32" and is_interactive():
        import msvcrt

        while (key := msvcrt.getwch()) not in "\x03\x1a":
            yield (
                [_WINDOWS_ARROWS.get(msvcrt.getwch(), "other")] if key in "\0\xe0" else keys_in(key)
            )
        return
    decoder = None
    with contextlib.suppress(OSError):
        while data := os.read(0, 4096):
            wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            decoder = decoder or codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")(
                "replace"
            )
            text, end, _ = decoder.decode(data).partition("\x04")
            yield keys_in(text)
            if end:
                return


def read_keys(deliver: Callable[[list[str] | None], None]) -> None:
    """In the background, deliver keys as they come, and None at the end of input."""

    def run() -> None:
        for keys in _chunks():
            deliver(keys)
        deliver(None)

    threading.Thread(target=run, daemon=True).start()
