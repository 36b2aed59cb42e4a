"""Gather the licence of everything that the installer carries. A part with none stops the build."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_NOTICE = re.compile(r"licen[cs]e|copying|notice|copyright|authors", re.I)
_CODE = (".py", ".pyc", ".pyi", ".pyd", ".dll", ".h")
_STANDARD = Path("/usr/share/common-licenses")
APACHE = _STANDARD / "Apache-2.0"
# Wheels that name their licence, but leave out its text.
_TEXTS = dict.fromkeys(("vosk", "flatbuffers", "fluent.runtime", "fluent.syntax"), APACHE)
_TEXTS["iterable-io"] = _STANDARD / "LGPL-3"
# Each part, a Debian package of the same work, and the standard texts that its notice points to.
_FROM_DEBIAN = (
    ("inside PortAudio", "libportaudio2"),
    ("inside GCC's runtime", "libstdc++6", "GPL-3"),
    ("NSIS, the installer", "nsis"),
)

Part = tuple[str, dict[str, Path]]  # Its title, and its files by the names to give them.


def _files_in(folder: Path) -> dict[str, Path]:
    return {str(file.relative_to(folder)): file for file in folder.rglob("*") if file.is_file()}


def of_conda(prefix: Path, without: tuple[str, ...] = ()) -> Iterator[Part]:
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] not in without and package["files"]:
            files = _files_in(Path(package["extracted_package_dir"], "info/licenses"))
            if not files and package["license"] == "blessing":  # SQLite is in the public domain.
                continue
            yield f"{package['name']} {package['version']}", files


def of_wheels(site: Path) -> Iterator[Part]:
    for wheel in metadata.distributions(path=[str(site)]):
        files = {
            str(file): site / file
            for file in wheel.files or ()
            if _NOTICE.search(str(file)) and file.suffix not in _CODE and (site / file).is_file()
        }
        if text := _TEXTS.get(wheel.name):
            files[text.name] = text
        yield f"{wheel.name} {wheel.version}", files


def of_debian() -> Iterator[Part]:
    for title, package, *texts in _FROM_DEBIAN:
        files = Path("/usr/share/doc", package, "copyright"), *(_STANDARD / text for text in texts)
        yield title, {file.name: file for file in files} if files[0].exists() else {}


def write(parts: list[Part], folder: Path) -> None:
    if bare := [title for title, files in parts if not files]:
        sys.exit(f"No licence was found for {', '.join(bare)}. Add it in packaging/licences.py.")
    folder.mkdir()
    for title, files in parts:
        texts = (f"==== {name} ====\n\n".encode() + at.read_bytes() for name, at in files.items())
        (folder / f"{title}.txt").write_bytes(b"\n\n".join(texts))
    shutil.copy(Path(__file__).with_name("licences.txt"), folder / "README.txt")
