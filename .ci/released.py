"""Fail if a name, an argument or a flag that a released commit offered has gone or changed."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import griffe

RELEASED = ("c6e39ff",)
PROJECT = Path(__file__).parents[1]
# A constant may change its value: it is its name that programs use.
_HARMLESS = (griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE,)
_LIST_FLAGS = """
import json
from voicebattle.cli.parser import build
commands = build()._subparsers._group_actions[0].choices
print(json.dumps([
    f"{command} {flag} {choice}".strip()
    for command, parser in commands.items()
    for action in parser._actions
    for flag in action.option_strings or [action.dest]
    for choice in ("", *(action.choices or ()))
]))
"""


def _flags(folder: Path) -> set[str]:
    return set(json.loads(subprocess.check_output([sys.executable, "-c", _LIST_FLAGS], cwd=folder)))


def breaks(old: Path, new: Path) -> Iterator[str]:
    before, after = (
        griffe.load("voicebattle", search_paths=[each], try_relative_path=False)
        for each in (old, new)
    )
    for breakage in griffe.find_breaking_changes(before, after):
        if breakage.kind not in _HARMLESS:
            yield f"{breakage.obj.path}: {breakage.explain(griffe.ExplanationStyle.ONE_LINE)}"
    yield from (f"voicebattle {flag}: removed" for flag in sorted(_flags(old) - _flags(new)))


def main() -> int:
    found = []
    for commit in RELEASED:
        with tempfile.TemporaryDirectory() as folder:
            archive = subprocess.check_output(["git", "archive", commit], cwd=PROJECT)
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
            found += breaks(Path(folder), PROJECT)
    print(*found or [f"All that was released in {', '.join(RELEASED)} is still here."], sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
