"""Where things are kept, and how files are read and written."""

import contextlib
import os
import shutil
import uuid
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import platformdirs

from voicebattle.disk import checked_file, path_from
from voicebattle.errors import BadInput
from voicebattle.languages.language import line
from voicebattle.storage.text import TextFile

LARGEST_TEXT = 200_000  # Bytes, for any file that a player writes.
_DRAFTS = ".*.????????.tmp"
_OWN_FOLDERS = ("saves", "records", "told", "voices", "friends")
_T = TypeVar("_T")


@dataclass(frozen=True)
class Home:
    settings: Path
    data: Path
    models: Path

    @classmethod
    def find(cls) -> "Home":
        if moved := os.environ.get("VOICEBATTLE_HOME"):
            config = data = cache = path_from(moved)
        else:
            places = platformdirs.PlatformDirs("voicebattle", appauthor=False)
            config, data = places.user_config_path, places.user_data_path
            cache = places.user_cache_path
        models = os.environ.get("VOICEBATTLE_MODELS")
        return cls(
            config / "settings.toml", data, path_from(models) if models else cache / "models"
        )

    @property
    def is_used(self) -> bool:
        """Whether a game has ever been started with it."""
        return any(os.path.exists(self.data / name) for name in _OWN_FOLDERS)

    def clear_drafts(self) -> None:
        """Remove what was half written when a copy of the game was killed."""
        folders = (self.settings.parent, self.data, *(self.data / name for name in _OWN_FOLDERS))
        for folder in folders:
            with contextlib.suppress(OSError):
                for draft in folder.glob(_DRAFTS):
                    draft.unlink()


def read(path: Path, parse: Callable[[str], _T], largest: int = LARGEST_TEXT) -> _T:
    return read_file(path, lambda file: parse(file.text), largest)


def read_file(path: Path, parse: Callable[[TextFile], _T], largest: int = LARGEST_TEXT) -> _T:
    """Every text file is read through here. Raises BadInput, and nothing else."""
    with checked_file(path, line("file_makes_no_sense", path=path)) as file:
        data = file.read(largest + 1)
        if len(data) > largest:
            raise BadInput(line("file_too_large", path=path, kilobytes=largest // 1000))
        return parse(TextFile.of(path, data))


def encoded(text: str) -> bytes:
    return text.replace("\n", os.linesep).encode(errors="replace")


def write_atomically(path: Path, text: str, *, private: bool = False) -> None:
    """After a crash at any moment, the file is either as it was or wholly new.

    A `private` one can be read by its owner alone, even while it is a draft.
    """
    write_together({path: encoded(text)}, private=private)


def write_together(contents: Mapping[Path, bytes], *, private: bool = False) -> None:
    """No file is touched until all are drafted, so a full disk leaves each as it was."""
    drafts: dict[Path, tuple[Path, bytes]] = {}
    try:
        for given, data in contents.items():
            path = Path(os.path.realpath(given))
            if path.exists() and not path.is_file():  # A device must not be replaced.
                path.write_bytes(data)
                continue
            draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
            drafts[draft] = path, data
            _draft(draft, path, data, private)
        for draft, (path, data) in drafts.items():
            if not draft.exists():  # Another copy of the game started, and cleared it away.
                _draft(draft, path, data, private)
            draft.replace(path)
    finally:
        for draft in drafts:
            with contextlib.suppress(OSError):
                draft.unlink()


def _draft(draft: Path, path: Path, data: bytes, private: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if private:
        draft.touch(0o600)
    with draft.open("wb") as file:
        if not private:
            with contextlib.suppress(OSError):
                shutil.copymode(path, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def set_aside(path: Path, label: str) -> Path:
    """Keep a bad file under a name that is not read again. Returns where it now is."""
    with contextlib.suppress(OSError):
        return path.rename(path.with_name(f"{path.stem}-{uuid.uuid4().hex[:4]}.{label}"))
    return path
