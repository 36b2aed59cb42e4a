"""The cache of speech models, and the choice of a recogniser."""

import hashlib
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from voicebattle.data_files import data_file
from voicebattle.errors import CannotRun, ModelError, ModelMissing, reason
from voicebattle.languages.language import line
from voicebattle.model_store import native_libraries, processor, unpack
from voicebattle.model_store.descriptions import engine_name, model_title
from voicebattle.model_store.machine_facts import machine_facts
from voicebattle.model_store.store import ModelStore, is_whole, move, verify
from voicebattle.recognizers.catalogue import KINDS, Entry, entry
from voicebattle.recognizers.recognizer import Recognizer
from voicebattle.recognizers.whisper import timing

_FAST_ENOUGH = 12e9  # Operations a second. Past this, `machine_speed` tries no harder.


def installed(kind: str) -> bool:
    return native_libraries.installed(kind)


def machine_speed() -> float:
    """Floating-point operations a second. That says little of how an 8-bit model will do."""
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
    native_libraries.require(kind)
    try:
        verify(folder)
        if kind == "whisper":
            from voicebattle.recognizers.whisper.search import Whisper

            return Whisper(folder, model.thresholds)
        from voicebattle.recognizers.vosk.engine import Vosk

        return Vosk(folder, model.thresholds)
    except ModelError:
        raise
    except (ImportError, MemoryError) as error:
        raise native_libraries.cannot_run(
            kind, native_libraries.explained(reason(error))
        ) from error
    except Exception as error:  # Both libraries raise bare Exceptions.
        why = reason(error)[:100]
        raise ModelError(
            line("model_damaged", engine=engine_name(kind), kind=kind, folder=folder, why=why)
        ) from error


class Models(ModelStore):
    def __init__(self, folder: Path, tell: Callable[[str], None], *, download: bool = True) -> None:
        super().__init__(folder, tell)
        self._download = download
        machine_facts.keep_in(folder)

    def place(self, kind: str) -> Path:
        """The model's folder in the cache, unless the only copy is one that the installer held."""
        cached, built_in = self.folder / entry(kind).folder, data_file("models", entry(kind).folder)
        return built_in if built_in.exists() and not cached.exists() else cached

    def choose(self, wanted: str = "auto", path: Path | None = None) -> Recognizer:
        """Load the model at `path`, or else the kind that is wanted, or else the other kind."""
        if path:
            return self.open(path, wanted)
        if wanted != "auto":
            return self._obtain_or_other(wanted)[1]
        stored = [kind for kind in KINDS if installed(kind) and self.place(kind).exists()]
        kind, recognizer = self._obtain_or_other(self._likeliest(stored))
        if kind != "whisper" or timing.recalled(self.place(kind)) is not None:
            return recognizer
        if timing.measured(recognizer, self.place(kind)) <= timing.TOO_SLOW:
            return recognizer
        return self._vosk_instead(stored) or recognizer

    def _can_fetch(self, kind: str) -> bool:
        return self._download and bool(entry(kind).files)

    def _likeliest(self, stored: list[str]) -> str:
        if len(stored) == 1:  # With a model at hand, play needs no network.
            return stored[0]
        if stored:
            slow = (timing.recalled(self.place("whisper")) or 0) > timing.TOO_SLOW
        else:  # Do not download Whisper for a processor that is known to be too slow for it.
            slow = processor.is_slow_at_8_bits() and installed("vosk") and bool(entry("vosk").files)
        return "vosk" if slow or not installed("whisper") else "whisper"

    def _vosk_instead(self, stored: list[str]) -> Recognizer | None:
        """Whisper has just proved slow. Vosk is fetched only as part of the first set-up."""
        if native_libraries.fault("vosk"):
            return None
        if "vosk" not in stored and (stored or not self._can_fetch("vosk")):
            self._tell(line("whisper_is_slow"))
            return None
        self._tell(line("whisper_is_too_slow"))
        try:
            return self.obtain("vosk")
        except ModelError as error:
            self._tell(f"{error} {line('whisper_after_all')}")
            return None

    def _obtain_or_other(self, wanted: str) -> tuple[str, Recognizer]:
        other = next(kind for kind in KINDS if kind != wanted)
        try:
            return wanted, self.obtain(wanted)
        except ModelError as error:
            if self.cancel.is_set() or not (self._can_fetch(other) or self.place(other).exists()):
                raise
            self._tell(f"{error} {line('trying_other_model', engine=engine_name(other))}")
            return other, self.obtain(other)

    def obtain(self, kind: str) -> Recognizer:
        """The cached model, fetched first if it is missing or damaged."""
        native_libraries.require(kind)
        if self.place(kind).exists():
            try:
                return load(kind, self.place(kind))
            except CannotRun:
                raise
            except ModelError as error:
                if is_whole(self.place(kind)):
                    why = native_libraries.explained(reason(error.__cause__ or error))
                    raise native_libraries.cannot_run(kind, why) from error
                if not self._can_fetch(kind):
                    raise
                self._tell(line("stored_model_damaged", engine=engine_name(kind)))
        elif not entry(kind).files:
            raise ModelError(line("model_not_offered", engine=engine_name(kind)))
        elif not self._download:
            raise ModelMissing(line("model_missing", engine=engine_name(kind), kind=kind), kind)
        self.fetch(entry(kind))
        return load(kind, self.place(kind))

    def fetch(self, model: Entry) -> None:
        def prepare(source: Path, work: Path) -> Path:
            only = source / model.files[0].name if len(model.files) == 1 else source
            return unpack.prepare(only, work)[1]

        title = model_title(model.kind)
        self._tell(line("model_fetching", title=title, megabytes=round(model.size / 1e6)))
        try:
            self.install(model.folder, model.files, prepare)
        except ModelError as error:
            raise ModelError(
                line("model_unfetched", title=title, kind=model.kind, why=reason(error))
            ) from error

    def open(self, path: Path, wanted: str = "auto") -> Recognizer:
        """The model at a path. If it needs unpacking or converting, that is done only once."""
        found = unpack.identify(path) if _existing(path).is_dir() else None
        if not found or found[0] not in KINDS:
            files = [path] if path.is_file() else sorted(found[1].iterdir()) if found else []
            facts = [(str(f.resolve()), f.stat().st_size, f.stat().st_mtime_ns) for f in files]
            place = self.folder / f"named-{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"
            if not place.exists():
                with self.scratch_folder() as work:
                    move(unpack.prepare(path, work)[1], place)
            found = unpack.identify(place)
        if not found or wanted not in ("auto", found[0]):
            raise ModelError(line("model_of_other_kind", path=path, engine=engine_name(wanted)))
        try:
            return load(*found)
        except ModelError as error:
            raise ModelError(str(error).replace(str(found[1]), str(path))) from error

    def import_from(self, path: Path) -> str:
        """Make the model at a path the cached one of its kind. Returns the kind."""
        with self.scratch_folder() as work:
            kind, ready = unpack.prepare(_existing(path), work)
            try:
                load(kind, ready)
            except ModelError as error:
                raise ModelError(str(error).replace(str(ready), str(path))) from error
            move(ready, self.folder / entry(kind).folder)
            self.discard_parts(entry(kind).folder)
        return kind


def _existing(path: Path) -> Path:
    if not path.exists():
        raise ModelError(line("model_path_missing", path=path))
    return path
