"""Where things are kept, and how files are read and written."""

import codecs
import os
import uuid
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from voicebattle.errors import BadInput, reason

LARGEST_TEXT = 200_000  # Bytes, for any file that a player writes.


@dataclass(frozen=True)
class Home:
    settings: Path
    data: Path
    models: Path

    @classmethod
    def find(cls) -> "Home":
        if moved := os.environ.get("VOICEBATTLE_HOME"):
            config = data = cache = Path(moved).expanduser()
        else:
            places = platformdirs.PlatformDirs("voicebattle", appauthor=False)
            config, data = places.user_config_path, places.user_data_path
            cache = places.user_cache_path
        models = Path(os.environ.get("VOICEBATTLE_MODELS") or cache / "models").expanduser()
        return cls(config / "settings.toml", data, models)


def read_text(path: Path) -> str:
    """A text file as Notepad, TextEdit or a spreadsheet may have saved it."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_TEXT + 1)
    except OSError as error:
        raise BadInput(f"I cannot read {path}: {reason(error)}. Check its name.") from error
    if len(data) > LARGEST_TEXT:
        raise BadInput(f"{path} is larger than the limit of {LARGEST_TEXT // 1000} kilobytes.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif data[:2].count(0) == 1:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    if "\0" in text or text.startswith("{\\rtf"):
        raise BadInput(f"{path} is not plain text. Save it as text, or from a spreadsheet as CSV.")
    straight = str.maketrans("\u201c\u201d\u2013\u2014\u00a0", '""-- ', "\ufeff\u200b\x1a")
    return text.translate(straight).replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, text: str) -> None:
    """After a crash at any moment, the file is either as it was or wholly new."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
