"""The folder of fetched models, for recognisers and voices. One appears whole or not at all."""

import gc
import json
import os
import shutil
import threading
import time
import tomllib
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock

from voicebattle.data_files import data_file
from voicebattle.errors import ModelError, reason

_CHECKS = "checks.json"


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


class ModelStore:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self.cancel = threading.Event()
        self._tell = tell

    def install(
        self, name: str, files: Sequence[RemoteFile], prepare: Callable[[Path, Path], Path]
    ) -> None:
        """`prepare` is given the folder of files and a scratch one, and returns the model's."""
        from voicebattle.model_store.download import fetch

        size, done, quarters, spoke = sum(file.size for file in files), 0, 0, time.monotonic()

        def progress(have: int) -> None:
            nonlocal quarters, spoke
            percent = 100 * (done + have) // size
            if (quarters < percent // 25 < 4) or time.monotonic() - spoke > 45:
                quarters, spoke = max(quarters, percent // 25), time.monotonic()
                self._tell(f"{percent} percent.")

        place = self.folder / name
        stale = place.exists()
        with self.scratch_folder() as work:
            if place.exists() and not stale:  # Another copy fetched it while we waited.
                return
            (source := work / "download").mkdir()
            for file in files:
                fetch(file, source / file.name, progress, self.cancel)
                done += file.size
            move(prepare(source, work), place)

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """A scratch folder beside the models."""
        work = self.folder / ".unfinished"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock"):
                shutil.rmtree(work, ignore_errors=True)
                work.mkdir()
                try:
                    yield work
                finally:
                    shutil.rmtree(work, ignore_errors=True)
        except OSError as error:
            raise ModelError(
                f"I cannot store a model in {self.folder}: {reason(error)}. "
                "Make room there, or set VOICEBATTLE_MODELS to another folder."
            ) from error


def move(ready: Path, place: Path) -> None:
    gc.collect()  # Windows cannot move a folder while a model, since dropped, has it mapped.
    if place.exists():
        place.rename(ready.with_name("replaced"))
    ready.rename(place)


def with_checksums(folder: Path) -> Path:
    """Note what it holds, for `verify`."""
    (folder / _CHECKS).write_text(json.dumps(_checksums(folder)), encoding="utf-8")
    return folder


def _checksums(folder: Path) -> dict[str, int]:
    sums = {}
    for path in folder.rglob("*"):
        if path.is_file() and path.name != _CHECKS:
            value = 0
            with path.open("rb") as file:
                while chunk := file.read(1 << 20):
                    value = zlib.crc32(chunk, value)
            sums[path.relative_to(folder).as_posix()] = value
    return sums


def verify(folder: Path) -> None:
    """Raise if a model that we prepared has changed since. Damage need not stop it loading."""
    if (folder / _CHECKS).exists():
        now = _checksums(folder)
        for name, value in json.loads((folder / _CHECKS).read_text(encoding="utf-8")).items():
            if now.get(name) != value:
                raise ValueError(f"{name} is missing or has changed")


def is_whole(folder: Path) -> bool:
    """Whether we prepared this model, and it is as we left it."""
    try:
        verify(folder)
    except (OSError, ValueError, AttributeError):
        return False
    return (folder / _CHECKS).exists()
