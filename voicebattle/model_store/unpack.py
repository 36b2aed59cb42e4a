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
from voicebattle.model_store import native_libraries
from voicebattle.model_store.store import with_checksums

LARGEST = 4_000_000_000  # Bytes, unpacked.
_MARKS = {
    "encoder.onnx": "whisper",
    "model.safetensors": "whisper-source",
    "am/final.mdl": "vosk",
    "final.mdl": "vosk",
}
ADVICE = "Give the folder or archive of a Vosk model, or of Whisper with model.safetensors."


def identify(folder: Path) -> tuple[str, Path] | None:
    """The kind of model in or just under a folder, and where it is."""
    for depth in ("", "*/", "*/*/"):
        for mark, kind in _MARKS.items():
            for found in sorted(folder.glob(depth + mark)):
                home = found.parents[mark.count("/")]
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
    total = 0
    try:
        for name, size, content in _members(archive):
            path, total = (target / name).resolve(), total + size
            if total > LARGEST:
                raise ModelError(f"{archive} unpacks to more than the limit of 4 gigabytes.")
            if not path.is_relative_to(target.resolve()):
                raise ModelError(f"{archive} holds a file that points outside it. {ADVICE}")
            if content and "__MACOSX" not in path.parts:
                path.parent.mkdir(parents=True, exist_ok=True)
                with content, path.open("wb") as out:
                    shutil.copyfileobj(content, out)
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError) as error:
        raise ModelError(
            f"{archive} is damaged, or is not a zip or tar archive. {ADVICE}"
        ) from error


def prepare(source: Path, work: Path) -> tuple[str, Path]:
    """Unpack and convert inside `work`. Returns the kind, and a finished folder there."""
    folder, ready = source, work / "ready"
    if source.is_file():
        folder = work / "unpacked"
        _extract(source, folder)
    if not (found := identify(folder)):
        raise ModelError(f"{source} holds no speech model. {ADVICE}")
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
        ]
        run = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        if run.returncode:
            why = reason(Exception((run.stderr.strip().splitlines() or ["it was stopped"])[-1]))
            raise ModelError(f"The Whisper model in {source} is damaged or incomplete: {why}.")
    elif source.is_file():
        home.rename(ready)
    else:
        shutil.copytree(home, ready, copy_function=shutil.copyfile)
    return kind.removesuffix("-source"), with_checksums(ready)
