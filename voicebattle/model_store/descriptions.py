"""What each model is called, and which files make it up, as the files in `models/` describe it."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from voicebattle.data_files import data_file
from voicebattle.languages.language import noun
from voicebattle.languages.wording import Noun


@dataclass(frozen=True)
class RemoteFile:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rsplit("/", 1)[1]


@cache
def described(kind: str) -> dict[str, Any]:
    return tomllib.loads(data_file("models", f"{kind}.toml").read_text(encoding="utf-8"))


def files_of(kind: str) -> tuple[RemoteFile, ...]:
    data = described(kind)
    site = (os.environ.get(data["site_variable"]) or data["site"]).rstrip("/")
    return tuple(RemoteFile(f"{site}/{f['path']}", f["bytes"], f["sha256"]) for f in data["files"])


def engine_name(kind: str) -> Noun:
    """Such as "Whisper"."""
    return noun("engine_name", kind=kind)


def model_title(kind: str) -> Noun:
    """Such as "Whisper base"."""
    return noun(f"model_title_{kind}")
