"""The folder of fetched models, for recognisers and voices. One appears whole or not at all."""

import gc
import json
import shutil
import threading
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from voicebattle.errors import ModelError, ServerBusy, reason
from voicebattle.languages.language import line
from voicebattle.model_store.descriptions import RemoteFile

_CHECKS = "checks.json"
_PARTS = ".parts"  # What has arrived of each download. It outlasts a failure or a kill.


class ModelStore:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self.cancel = threading.Event()
        self.not_before = 0.0  # A server has asked us to stay away until this monotonic time.
        self._tell = tell

    def install(
        self, name: str, files: Sequence[RemoteFile], prepare: Callable[[Path, Path], Path]
    ) -> None:
        """`prepare` is given the folder of files and a scratch one, and returns the model's."""
        place, parts = self.folder / name, self.folder / _PARTS / name
        stale = place.exists()
        with self.scratch_folder() as work:
            if place.exists() and not stale:  # Another copy fetched it while we waited.
                return
            parts.mkdir(parents=True, exist_ok=True)
            try:
                self._fetch(files, parts)
                move(prepare(parts, work), place)
                self.discard_parts(name)
            except ServerBusy as busy:
                self.not_before = time.monotonic() + busy.seconds
                raise
            finally:
                for folder in (parts, parts.parent):
                    with suppress(OSError):  # It is not empty.
                        folder.rmdir()

    def _fetch(self, files: Sequence[RemoteFile], parts: Path) -> None:
        from voicebattle.model_store.download import Download  # Importing requests is slow.

        for other in set(parts.iterdir()) - {parts / file.name for file in files}:
            other.unlink()
        size, done, spoke = sum(file.size for file in files), 0, time.monotonic()
        reached = 100 * sum(part.stat().st_size for part in parts.iterdir()) // size
        if 0 < reached < 100:
            self._tell(line("download_resuming", percent=reached))

        def progress(have: int) -> None:
            nonlocal reached, spoke
            percent = 100 * (done + have) // size
            if (reached // 25 < percent // 25 < 4) or time.monotonic() - spoke > 45:
                reached, spoke = max(reached, percent), time.monotonic()
                self._tell(line("download_progress", percent=percent))

        for file in files:
            Download(file, parts / file.name, progress, self._tell, self.cancel).run()
            done += file.size

    def discard_parts(self, name: str) -> None:
        shutil.rmtree(self.folder / _PARTS / name, ignore_errors=True)

    @contextmanager
    def scratch_folder(self) -> Iterator[Path]:
        """An empty folder beside the models, which one process at a time may use."""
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
                line("model_unstored", folder=self.folder, why=reason(error))
            ) from error


def move(ready: Path, place: Path) -> None:
    gc.collect()  # Windows cannot move a folder while a model, since dropped, has it mapped.
    if place.exists():
        place.rename(ready.with_name("replaced"))
    ready.rename(place)


def with_checksums(folder: Path) -> Path:
    """Write the checksums of its files into the folder, for `verify`."""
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
                raise ValueError(line("model_file_changed", file=name))


def is_whole(folder: Path) -> bool:
    """Whether we prepared this model, and it is as we left it."""
    try:
        verify(folder)
    except (OSError, ValueError, AttributeError):
        return False
    return (folder / _CHECKS).exists()
