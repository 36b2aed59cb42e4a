"""Read standard input a keystroke at a time, and leave the terminal as it was found."""

import codecs
import contextlib
import os
import re
import stat
import sys
import threading
from collections.abc import Callable, Iterator

_SEQUENCES = {
    "A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "1~": "home",
    "2~": "insert", "3~": "delete", "4~": "end", "5~": "page up", "6~": "page down",
    **{final: f"f{number}" for number, final in enumerate("PQRS", 1)},
    **{f"[{final}": f"f{number}" for number, final in enumerate("ABCDE", 1)},  # Linux's console.
    **{f"{n}~": f"f{f}" for f, n in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)},
}  # fmt: skip
_WINDOWS_KEYS = {
    "H": "up", "P": "down", "M": "right", "K": "left", "G": "home", "O": "end", "R": "insert",
    "S": "delete", "I": "page up", "Q": "page down",
    **{code: f"f{number}" for number, code in enumerate(";<=>?@ABCD\x85\x86", 1)},
}  # fmt: skip
_KEY = re.compile(r"\x1b(?:\[([0-9]*)[0-9;]*|O)(\[?[@-~])|\r\n|.", re.DOTALL)
_ENDS_A_LINE = re.compile(r"[\r\n]|\Z")
_ENDS_OR_EDITS_A_LINE = re.compile(r"[\r\n\b\x7f\x15\x1b]|\Z")
_GET_SCREEN_READER = 0x46
_NAMES = {"\r": "\n", "\r\n": "\n", "\x7f": "\b", "\x1b": "escape"}


def is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and _is_a_console())


def _is_a_console() -> bool:
    """To Windows, NUL is a terminal too."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(0)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def is_read_aloud() -> bool:
    """Whether a screen reader says that it is running, as NVDA and JAWS do."""
    if sys.platform == "win32" and sys.stdout and sys.stdout.isatty():
        import ctypes

        running = ctypes.c_int()
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(running), 0)
        return bool(running.value)
    return False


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
    def named(key: re.Match[str]) -> str:
        if not key[2]:
            return _NAMES.get(key[0], key[0])
        return _SEQUENCES.get(f"{key[1]}~" if key[2] == "~" else key[2], "other")

    return list(map(named, _KEY.finditer(text)))


def _chunks(is_overfull: Callable[[], bool]) -> Iterator[list[str]]:
    if sys.platform == "win32" and is_interactive():
        import msvcrt

        units = codecs.getincrementaldecoder("utf-16-le")("replace")  # A letter can be two units.
        while (key := msvcrt.getwch()) not in "\x03\x1a":
            if key in "\0\xe0":
                yield [_WINDOWS_KEYS.get(msvcrt.getwch(), "other")]
            else:
                yield keys_in(units.decode(key.encode("utf-16-le", "surrogatepass")))
        return
    decoder, matters = None, _ENDS_OR_EDITS_A_LINE if is_interactive() else _ENDS_A_LINE
    with contextlib.suppress(OSError):
        while data := os.read(0, 4096):
            wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            decoder = decoder or codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")(
                "replace"
            )
            text, end, _ = decoder.decode(data).partition("\x04")
            if is_overfull() and (found := matters.search(text)):
                text = text[found.start() :]
            if text:
                yield keys_in(text)
            if end:
                return


def read_keys(deliver: Callable[[list[str] | None], None], is_overfull: Callable[[], bool]) -> None:
    """In the background, deliver keys as they come, and None at the end of input.

    `deliver` returns once the keys have been taken. While the line that they make `is_overfull`,
    the rest of it is dropped here.
    """

    def run() -> None:
        for keys in _chunks(is_overfull):
            deliver(keys)
        deliver(None)

    threading.Thread(target=run, daemon=True).start()
