"""The cache of speech models, and the choice of a recogniser."""

import hashlib
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from filelock import FileLock

from voicebattle.errors import ModelError, ModelMissing, reason
from voicebattle.hearing import unpack
from voicebattle.hearing.catalogue import KINDS, Entry, entry
from voicebattle.hearing.recognizer import Recognizer
from voicebattle.language.style import counted

_FAST_ENOUGH = 12e9  # Operations a second. Below this, Whisper takes seconds over each call.


def installed(kind: str) -> bool:
    return all(
        map(find_spec, ("onnxruntime", "onnx", "safetensors") if kind == "whisper" else (kind,))
    )


def machine_speed() -> float:
    matrix, quickest = np.ones((384, 384), dtype=np.float32), float("inf")
    for _ in range(30):
        start = time.perf_counter()
        matrix @ matrix
        quickest = min(quickest, time.perf_counter() - start)
        if 2 * 384**3 / quickest > _FAST_ENOUGH:
            break
    return 2 * 384**3 / quickest


def load(kind: str, folder: Path) -> Recognizer:
    model = entry(kind)
    if not installed(kind):
        raise ModelError(
            f"{kind.title()} cannot run on this machine: its library is not installed."
        )
    try:
        unpack.verify(folder)
        if kind == "whisper":
            from voicebattle.hearing.whisper.search import Whisper

            return Whisper(folder, model.thresholds)
        from voicebattle.hearing.vosk_recognizer import Vosk

        return Vosk(folder, model.thresholds, model.forms, model.decoys)
    except ModelError:
        raise
    except Exception as error:  # Both libraries raise bare Exceptions.
        raise ModelError(
            f"The {kind.title()} model in {folder} is damaged: {reason(error)[:100]}. "
            f"To fetch a new one, run: voicebattle model {kind}."
        ) from error


class Models:
    def __init__(self, folder: Path, tell: Callable[[str], None], *, download: bool = True) -> None:
        self.folder = folder
        self.cancel = threading.Event()
        self._tell = tell
        self._download = download

    def place(self, kind: str) -> Path:
        return self.folder / entry(kind).folder

    def choose(self, wanted: str = "auto", path: Path | None = None) -> Recognizer:
        """A model that the player named; else the one wanted; else the other, saying so."""
        if path:
            return self.open(path, wanted)
        if wanted == "auto":
            wanted = (
                "whisper" if installed("whisper") and machine_speed() > _FAST_ENOUGH else "vosk"
            )
            stored = [kind for kind in KINDS if installed(kind) and self.place(kind).exists()]
            if stored and wanted not in stored:  # With a model at hand, play needs no network.
                wanted = stored[0]
        other = next(kind for kind in KINDS if kind != wanted)
        try:
            return self.obtain(wanted)
        except ModelError as error:
            if self.cancel.is_set() or not (self._download or self.place(other).exists()):
                raise
            self._tell(f"{error} Trying {other.title()} instead.")
            return self.obtain(other)

    def obtain(self, kind: str) -> Recognizer:
        """The cached model, fetched first if it is missing or damaged."""
        if self.place(kind).exists() or not installed(kind):
            try:
                return load(kind, self.place(kind))
            except ModelError:
                if not (self._download and installed(kind)):
                    raise
                self._tell(f"The stored {kind.title()} model is damaged.")
        elif not self._download:
            raise ModelMissing(kind)
        self.fetch(entry(kind))
        return load(kind, self.place(kind))

    def fetch(self, model: Entry) -> None:
        from voicebattle.hearing.download import fetch

        size = counted(round(model.size / 1e6), "megabyte")
        self._tell(f"Fetching the {model.title} speech model, {size}. This happens only once.")
        done, quarters, spoke = 0, 0, time.monotonic()

        def progress(have: int) -> None:
            nonlocal quarters, spoke
            percent = 100 * (done + have) // model.size
            if (quarters < percent // 25 < 4) or time.monotonic() - spoke > 45:
                quarters, spoke = max(quarters, percent // 25), time.monotonic()
                self._tell(f"{percent} percent.")

        place = self.folder / model.folder
        stale = place.exists()
        try:
            with self._workshop() as work:
                if place.exists() and not stale:  # Another copy fetched it while we waited.
                    return
                (source := work / "download").mkdir()
                for file in model.files:
                    fetch(file, source / file.name, progress, self.cancel)
                    done += file.size
                only = source / model.files[0].name if len(model.files) == 1 else source
                _move(unpack.prepare(only, work)[1], place)
        except ModelError as error:
            raise ModelError(
                f"I could not fetch {model.title}: {reason(error)}. "
                f"To try again, run: voicebattle model {model.kind}."
            ) from error

    def open(self, path: Path, wanted: str = "auto") -> Recognizer:
        """The model at a path. If it needs unpacking or converting, that is done only once."""
        found = unpack.identify(path) if _existing(path).is_dir() else None
        if not found or found[0] not in KINDS:
            files = [path] if path.is_file() else sorted(found[1].iterdir()) if found else []
            facts = [(str(f.resolve()), f.stat().st_size, f.stat().st_mtime_ns) for f in files]
            place = self.folder / f"named-{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"
            if not place.exists():
                with self._workshop() as work:
                    _move(unpack.prepare(path, work)[1], place)
            found = unpack.identify(place)
        if not found or wanted not in ("auto", found[0]):
            raise ModelError(f"{path} is not a {wanted.title()} model. Leave out --recognizer.")
        try:
            return load(*found)
        except ModelError as error:
            raise ModelError(str(error).replace(str(found[1]), str(path))) from error

    def adopt(self, path: Path) -> str:
        """Make the model at a path the cached one of its kind. Returns the kind."""
        with self._workshop() as work:
            kind, ready = unpack.prepare(_existing(path), work)
            try:
                load(kind, ready)
            except ModelError as error:
                raise ModelError(str(error).replace(str(ready), str(path))) from error
            _move(ready, self.place(kind))
        return kind

    @contextmanager
    def _workshop(self) -> Iterator[Path]:
        """A scratch folder beside the cache, so that a model appears whole or not at all."""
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


def _existing(path: Path) -> Path:
    if not path.exists():
        raise ModelError(f"There is no model at {path}. {unpack.ADVICE}")
    return path


def _move(ready: Path, place: Path) -> None:
    if place.exists():
        place.rename(ready.with_name("replaced"))
    ready.rename(place)
