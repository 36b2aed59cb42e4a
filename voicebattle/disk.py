"""The one way in from the disk. Whatever is wrong with a path or a file, it ends as BadInput."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from voicebattle.errors import BadInput, VoicebattleError, reason

_LONGEST_SHOWN = 200  # Characters of a path.


class Unreadable(BadInput):
    """The file could not be got at. It may well be whole."""


def path_from(text: str | Path) -> Path:
    """A path as a player gave it, in a flag, a setting or the environment."""
    path, shown = Path(text), str(text)[:_LONGEST_SHOWN]
    try:
        path = path if os.path.lexists(path) and path.parts != ("~",) else path.expanduser()
    except (RuntimeError, ValueError):
        raise BadInput(
            f"The path {shown} begins with the name of a user, {path.parts[0][1:40]}, and there is "
            "no such user. For your own folder, put a slash after the tilde."
        ) from None
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass  # Whoever wants it will say so, or make it.
    except (OSError, ValueError) as error:
        raise BadInput(f"I cannot use the path {shown}: {reason(error)}. Check it.") from error
    return path


@contextmanager
def checked_file(path: Path, damaged: str) -> Iterator[BinaryIO]:
    """Open a file to be parsed. `damaged` is what to say of a fault that the parser cannot name."""
    try:
        with open(path, "rb", opener=_without_waiting) as file:
            yield file
    except VoicebattleError:
        raise
    except OSError as error:
        raise Unreadable(f"I cannot read {path}: {reason(error)}. Check its name.") from error
    except Exception as error:  # Parsers fail in many ways: too deep, too large, not a number.
        raise BadInput(damaged) from error


def _without_waiting(name: str, flags: int) -> int:
    """A named pipe that nobody writes to would otherwise never open."""
    if sys.platform == "win32":
        return os.open(name, flags)
    descriptor = os.open(name, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor
