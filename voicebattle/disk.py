"""Check the paths that a player gives, and open files. Whatever goes wrong raises BadInput."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from voicebattle.errors import BadInput, VoicebattleError, reason
from voicebattle.languages.language import line

_LONGEST_SHOWN = 200  # Characters of a path.


class Unreadable(BadInput):
    """The file could not be opened or read, so nothing is known of what it holds."""


def path_from(text: str | Path) -> Path:
    """A path as a player gave it, in a flag, a setting or the environment."""
    path, shown = Path(text), str(text)[:_LONGEST_SHOWN]
    try:
        path = path if os.path.lexists(path) and path.parts != ("~",) else path.expanduser()
    except (RuntimeError, ValueError):
        user = path.parts[0][1:40]
        raise BadInput(line("path_has_unknown_user", path=shown, user=user)) from None
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        pass  # The caller reports a missing file, or makes it.
    except (OSError, ValueError) as error:
        raise BadInput(line("path_unusable", path=shown, why=reason(error))) from error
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
        raise Unreadable(line("file_unreadable", path=path, why=reason(error))) from error
    except Exception as error:  # Parsers fail in many ways: too deep, too large, not a number.
        raise BadInput(damaged) from error


def _without_waiting(name: str, flags: int) -> int:
    """A named pipe that nobody writes to would otherwise never open."""
    if sys.platform == "win32":
        return os.open(name, flags)
    descriptor = os.open(name, flags | os.O_NONBLOCK)
    os.set_blocking(descriptor, True)
    return descriptor
