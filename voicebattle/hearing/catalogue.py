"""The speech models that the game knows how to fetch, as described in `models/`."""

import os
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from voicebattle.data_files import data_file
from voicebattle.hearing.recognizer import Thresholds

KINDS = ("whisper", "vosk")


@dataclass(frozen=True)
class RemoteFile:
    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rsplit("/", 1)[1]


@dataclass(frozen=True)
class Entry:
    kind: str
    title: str
    folder: str
    files: tuple[RemoteFile, ...]
    thresholds: Thresholds
    forms: dict[str, list[str]]
    decoys: list[str]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


@cache
def _described(kind: str) -> dict[str, Any]:
    return tomllib.loads(data_file("models", f"{kind}.toml").read_text(encoding="utf-8"))


def entry(kind: str) -> Entry:
    data = _described(kind)
    site = (os.environ.get(data["site_variable"]) or data["site"]).rstrip("/")
    files = tuple(RemoteFile(f"{site}/{f['path']}", f["bytes"], f["sha256"]) for f in data["files"])
    thresholds = Thresholds(**data["thresholds"])
    forms, decoys = data.get("forms", {}), data.get("decoys", [])
    return Entry(kind, data["title"], data["folder"], files, thresholds, forms, decoys)
