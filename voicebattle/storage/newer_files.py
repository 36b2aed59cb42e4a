"""Know a file that a newer release stored. It is never read further, renamed or replaced."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicebattle.disk import checked_file
from voicebattle.errors import BadInput

LARGEST = 5_000_000  # Bytes; a save of four full grids of 26 by 26 takes a tenth of this.
_OPENING = re.compile(rb'\s*\{\s*"version"\s*:\s*(\d{1,9})')


class Newer(BadInput):
    """What was asked would have needed a newer release's file, or would have replaced it."""


def glance(path: Path) -> dict[str, Any]:
    """A file's fields, unchecked. Of one that is too large or is not JSON, at most its version."""
    data = b""
    with suppress(BadInput), checked_file(path, "") as file:
        data = file.read(LARGEST)
        if isinstance(fields := json.loads(data), dict):
            return fields
    opening = _OPENING.match(data)
    return {"version": int(opening[1])} if opening else {}


def is_later(fields: dict[str, Any], version: int) -> bool:
    found = fields.get("version")
    return isinstance(found, int | float) and found > version


def is_newer(path: Path, version: int) -> bool:
    return is_later(glance(path), version)
