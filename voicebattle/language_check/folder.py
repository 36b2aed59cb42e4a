"""Run every check on one folder."""

from pathlib import Path

from voicebattle.language_check import in_play, messages, other_files, tables
from voicebattle.language_check.faults import Fault, Source, read
from voicebattle.languages.language import ENGLISH, Language

_READ = (".ftl", ".toml", ".txt", ".tsv", ".nsh")
_OPTIONAL = "understanding/meanings/"  # A language may divide its meanings among any files.


def _names(folder: Path) -> set[str]:
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.suffix in _READ)
    return {path.as_posix() for path in found if not path.name.startswith(".")}


def faults_in(language: Language) -> list[Fault]:
    names, wanted = _names(language.folder), _names(ENGLISH)
    faults = [
        Fault(name, 0, "missing_file") for name in wanted - names if not name.startswith(_OPTIONAL)
    ]
    ours: dict[str, Source] = {}
    for name in sorted(names):
        source = read(language.folder, name)
        if isinstance(source, Fault):
            faults.append(source)
        else:
            ours[name] = source
    english = {name: each for name in wanted if isinstance(each := read(ENGLISH, name), Source)}
    translated = not language.folder.samefile(ENGLISH)
    faults += messages.faults(ours, english, translated=translated)
    faults += tables.faults(ours, english)
    faults += other_files.faults(ours, english)
    if not any(each.kind in in_play.PREVENTED_BY for each in faults):
        faults += in_play.faults(language, ours)
    return sorted(faults, key=lambda fault: (fault.file, fault.line))
