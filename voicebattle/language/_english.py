"""Read the folder `english`, which holds what people say and the newer things that we say."""

import re
import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).with_name("english")


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def line(name: str, /, **values: object) -> str:
    """One of the game's own sentences."""
    return str(table("lines")["lines"][name]).format(**values)


def phone_line(name: str, /, **values: object) -> str:
    """One that is for a phone's page."""
    return str(table("phone")["lines"][name]).format(**values)


def rows(text: str) -> list[str]:
    """The lines of a list, without blank ones and comments."""
    return [row for row in map(str.strip, text.splitlines()) if row and not row.startswith("#")]


@cache
def pattern(text: str) -> str:
    """A regular expression from `words.toml`, with its sets written out."""
    return re.sub(r"%(\w+)%", lambda name: f"(?:{pattern(table('words')['sets'][name[1]])})", text)


@cache
def rewriter(step: str) -> Callable[[str], str]:
    """One step of `words.toml`: its rules, applied in order."""
    rules = [
        (re.compile(rf"(?<![\w'])(?:{pattern(old.strip())})(?![\w'])", re.I), new.strip())
        for old, new in (row.split("=>") for row in rows(table("words")["steps"][step]))
    ]

    def rewrite(text: str) -> str:
        for old, new in rules:
            text, count = old.subn(new, text)
            text = " ".join(text.split()) if count else text
        return text

    return rewrite
