"""A file as a translator wrote it, and what is wrong at one of its lines."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from voicebattle.errors import reason
from voicebattle.languages.language import line, text_of
from voicebattle.languages.words import plain

_LONGEST_SHOWN = 80  # Characters of a translator's text.
_LARGEST = 20  # Megabytes in a file.


@dataclass(frozen=True)
class Fault:
    """It is worded later, since the language that has the fault is not the one to say so."""

    file: str
    line: int  # From 1, or 0 for the whole file.
    kind: str
    about: Mapping[str, str] = field(default_factory=dict)

    def worded(self, folder: Path) -> str:
        place = f"{folder / self.file}:{self.line}" if self.line else folder / self.file
        shown = {name: plain(text)[:_LONGEST_SHOWN] for name, text in self.about.items()}
        return f"{place}: {line(f'fault_{self.kind}', **shown)}"


@dataclass(frozen=True)
class Source:
    name: str
    text: str

    def fault(self, at: int, kind: str, /, **about: object) -> Fault:
        return Fault(self.name, at, kind, {name: str(each) for name, each in about.items()})

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def rows(self) -> Iterator[tuple[int, str]]:
        """Numbered lines, without blank ones and comments."""
        numbered = enumerate(map(str.strip, self.text.split("\n")), 1)
        return ((at, row) for at, row in numbered if row and not row.startswith("#"))

    @cached_property
    def toml(self) -> dict[str, Any] | Fault:
        try:
            return tomllib.loads(self.text)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            where = re.search(r" \(at (?:line (\d+)|end)[^()]*\)$", str(error))
            at = int(where[1]) if where and where[1] else self.line_at(len(self.text.rstrip()))
            return self.fault(at, "bad_toml", why=str(error)[: where.start() if where else None])

    def line_of(self, keys: Sequence[str], words: str = "") -> int:
        """Where some words of a TOML value are, or else its key, or else the key's table."""
        start, found = 0, False
        for key in keys:
            name = rf"""(["']?){re.escape(key)}\1"""
            written = re.compile(rf"^[ \t]*(?:\[+(?:\w+\.)*)?{name}[ \t]*[=\].]", re.MULTILINE)
            if place := written.search(self.text, start):
                start, found = place.start(), True
        further = self.text.find(words, start) if words else -1
        return self.line_at(max(start, further)) if found or further >= 0 else 0


def read(folder: Path, name: str) -> Source | Fault:
    path = folder / name
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST * 1_000_000:
            return Fault(name, 0, "not_a_file", {"megabytes": str(_LARGEST)})
        text = text_of(path)
    except UnicodeDecodeError as error:
        return Fault(name, error.object.count(b"\n", 0, error.start) + 1, "not_unicode")
    except OSError as error:
        return Fault(name, 0, "unreadable", {"why": reason(error)})
    return Fault(name, 1, "not_unicode") if "\0" in text else Source(name, text)  # It is UTF-16.
