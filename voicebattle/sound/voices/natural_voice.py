"""The natural voice: fetch it, and render speech with it. Likely phrases are kept on disk.

Each language has its own, and everything here is about that of the language in play.
"""

import base64
import contextlib
import hashlib
import shutil
import threading
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import soundfile

from voicebattle.errors import DeviceError, ModelError, reason
from voicebattle.languages.language import (
    codes,
    current,
    line,
    named,
    per_language,
    speaking,
    table,
)
from voicebattle.model_store.descriptions import described, files_of
from voicebattle.model_store.store import ModelStore, is_whole, with_checksums
from voicebattle.sound.child_process import Child
from voicebattle.sound.effects import Samples
from voicebattle.sound.voices.diction import Part
from voicebattle.sound.voices.system_voice import finished

_TO_START, _TO_ANSWER = 60.0, 20.0  # Seconds. A virus scanner reads each DLL on its first use.
_QUIET = 0.02  # Of full scale. This voice's silences have some hiss in them.
_CAREFUL_QUIET = 0.01  # What is said slowly, for clarity, keeps its faintest sounds too.


def _model() -> str:
    return str(table("voices")["natural"]["model"])


def is_offered() -> bool:
    return bool(_model())


def place(models: Path) -> Path:
    return models / str(described(_model())["folder"])


def megabytes() -> int:
    return round(sum(file.size for file in files_of(_model())) / 1e6)


def is_stored(models: Path) -> bool:
    return is_whole(place(models))


def is_only_for_other_languages(models: Path) -> bool:
    """Whether the player fetched one for another language, and has yet to ask for this one's."""

    def was_fetched() -> bool:
        return is_offered() and place(models).exists()

    def fetched_for(code: str) -> bool:
        with speaking(named(code)):
            return was_fetched()

    return not was_fetched() and (not is_offered() or any(map(fetched_for, codes())))


_CHILD = Path(__file__).with_name("natural_voice_child.py")


def can_run() -> bool:
    return is_offered() and bool(find_spec("onnxruntime"))


def obstacle() -> str:
    """A sentence that says why it cannot be had, or nothing if it can."""
    return "" if can_run() else line("voice_cannot_run" if is_offered() else "voice_not_offered")


def fetch(store: ModelStore) -> None:
    try:
        store.install(
            place(store.folder).name, files_of(_model()), lambda files, _: with_checksums(files)
        )
    except ModelError as error:
        raise ModelError(line("voice_unfetched", why=reason(error))) from error


@per_language
def _cache_version() -> str:
    """Changes with anything that would change how a phrase sounds."""
    sources = (
        current().folder / "pronunciation.toml",
        *map(Path(__file__).with_name, ("phonetics.py", "sound_rules.py", "natural_models.py")),
        _CHILD,
    )
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:8]


class NaturalVoice:
    """Once it has a `failure`, which is a sentence for the player, it renders nothing more."""

    def __init__(self, models: Path) -> None:
        self.failure = ""
        self._language = current()
        self._models, self._spoken = models, models / f"{place(models).name}-spoken"
        self._child: Child | None = None
        self._lock = threading.Lock()
        self._closed = False

    def _path(self, part: Part, rate: int) -> Path:
        digest = hashlib.sha256(
            f"{part.rate(rate)} {part.text}".encode(errors="replace")
        ).hexdigest()[:20]
        return self._spoken / f"{_cache_version()}-{rate}" / f"{digest}.flac"

    def render(self, part: Part, rate: int) -> Samples | None:
        if self.failure:
            return None
        quiet = _CAREFUL_QUIET if part.speed < 1 else _QUIET
        with contextlib.suppress(OSError, RuntimeError), self._path(part, rate).open("rb") as file:
            sound, own_rate = soundfile.read(file, dtype="float32")
            return finished(sound, own_rate, quiet)
        if not (reply := self._ask({"text": part.text, "rate": part.rate(rate)})):
            return None
        sound = np.frombuffer(base64.b64decode(str(reply["sound"])), np.int16)
        return finished(np.asarray(sound / 32768, np.float32), int(str(reply["rate"])), quiet)

    def prerender(self, parts: Iterable[Part], rate: int) -> None:
        """Store these on disk, and delete those at other speeds. No secret is ever stored."""
        ahead = [(part.text, part.rate(rate), str(self._path(part, rate))) for part in parts]
        fresh = self._path(Part(""), rate).parent

        def run() -> None:
            with contextlib.suppress(OSError):
                for stale in set(self._spoken.iterdir()) - {fresh}:
                    shutil.rmtree(stale, ignore_errors=True)
            with speaking(self._language):
                self._ask({"ahead": ahead})

        threading.Thread(target=run, daemon=True).start()

    def _ask(self, request: dict[str, object]) -> dict[str, object] | None:
        with self._lock:
            for last_try in (False, True):
                try:
                    if not (child := self._started()):
                        return None
                    child.send(request)
                    return None if "ahead" in request else child.reply(_TO_ANSWER)
                except (DeviceError, OSError, ValueError) as error:
                    self._stop()
                    if last_try:
                        self.failure = line("voice_failed", why=reason(error))
        return None

    def _started(self) -> Child | None:
        if not (self._child or self.failure or self._closed):
            if not is_stored(self._models):
                self.failure = line("voice_missing")
                return None
            child = self._child = Child(_CHILD, "natural_voice")
            child.send({"model": str(place(self._models)), "language": str(current().folder)})
            if child.reply(_TO_START)["slowness"] > described(_model())["too_slow"]:
                self.failure = line("voice_too_slow")
                self._stop()
        return self._child

    def _stop(self) -> None:
        child, self._child = self._child, None
        if child:
            child.stop()

    def close(self) -> None:
        self._closed = True
        self._stop()
