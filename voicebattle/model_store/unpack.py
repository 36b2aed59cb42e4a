"""Make a usable model out of a folder or an archive, whichever kind it holds."""

import shutil
import subprocess
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from voicebattle.errors import ModelError, reason
from voicebattle.languages.language import current, line
from voicebattle.model_store import native_libraries
from voicebattle.model_store.store import with_checksums

LARGEST = 4_000_000_000  # Bytes, unpacked.
_KIND_BY_FILE = {
    "encoder.onnx": "whisper",
    "model.safetensors": "whisper-source",
    "am/final.mdl": "vosk",
    "final.mdl": "vosk",
}


def identify(folder: Path) -> tuple[str, Path] | None:
    """The kind of model in or just under a folder, and where it is."""
    for depth in ("", "*/", "*/*/"):
        for name, kind in _KIND_BY_FILE.items():
            for found in sorted(folder.glob(depth + name)):
                home = found.parents[name.count("/")]
                return kind, home.parent if home.name == "am" else home
    return None


def _members(archive: Path) -> Iterator[tuple[str, int, IO[bytes] | None]]:
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            for info in zipped.infolist():
                yield info.filename, info.file_size, None if info.is_dir() else zipped.open(info)
    else:
        with tarfile.open(archive) as tarred:
            for item in tarred:
                yield item.name, item.size, tarred.extractfile(item) if item.isfile() else None


def _extract(archive: Path, target: Path) -> None:
    """Not `extractall`: Debian 12's Python has no `data` filter for tar files, and for zip files
    it renames a path that points outside, where we refuse the archive."""
    total = 0
    try:
        for name, size, content in _members(archive):
            path, total = (target / name).resolve(), total + size
            if total > LARGEST:
                raise ModelError(
                    line("archive_too_large", path=archive, gigabytes=LARGEST // 10**9)
                )
            if not path.is_relative_to(target.resolve()):
                raise ModelError(line("archive_escapes", path=archive))
            if content and "__MACOSX" not in path.parts:
                path.parent.mkdir(parents=True, exist_ok=True)
                with content, path.open("wb") as out:
                    shutil.copyfileobj(content, out)
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError) as error:
        raise ModelError(line("archive_damaged", path=archive)) from error


def prepare(source: Path, work: Path) -> tuple[str, Path]:
    """Unpack and convert inside `work`. Returns the kind, and a finished folder there."""
    folder, ready = source, work / "ready"
    if source.is_file():
        folder = work / "unpacked"
        _extract(source, folder)
    if not (found := identify(folder)):
        raise ModelError(line("model_path_empty", path=source))
    kind, home = found
    if kind == "whisper-source":
        native_libraries.require("whisper")
        ready.mkdir()
        command = [
            sys.executable,
            "-P",
            "-m",
            "voicebattle.recognizers.whisper.convert",
            str(home),
            str(ready),
            str(current().folder),
        ]
        run = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        if run.returncode:
            said = run.stderr.strip().splitlines()
            why = reason(Exception(said[-1])) if said else line("conversion_stopped")
            raise ModelError(line("whisper_unconverted", path=source, why=why))
    elif source.is_file():
        home.rename(ready)
    else:
        shutil.copytree(home, ready, copy_function=shutil.copyfile)
    return kind.removesuffix("-source"), with_checksums(ready)
