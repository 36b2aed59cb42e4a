"""Read and edit the settings file, which a player may also edit by hand."""

import difflib
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from voicebattle.errors import BadInput
from voicebattle.languages.language import line, lines
from voicebattle.languages.words import plain
from voicebattle.settings import keymap
from voicebattle.settings.keymap import Keymap
from voicebattle.settings.settings import DEFAULTS, KEY_ACTIONS, SETTING_NAMES, Settings, checked
from voicebattle.storage.files import read, write_atomically
from voicebattle.storage.player_files import loose_toml

_T = TypeVar("_T")
_KEY_TABLES = ("key", "keys")
_MOST_PROBLEMS = 8  # Any more are counted, and not read out.


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> tuple[Settings, list[str]]:
        """The settings, and a sentence for each thing in the file that was passed over."""
        try:
            settings, problems = self._read(_parse) if self._exists else (Settings(), [])
        except BadInput as error:
            settings, problems = Settings(), [str(error)]
        if more := problems[_MOST_PROBLEMS:]:
            problems[_MOST_PROBLEMS:] = [line("settings_file_more_mistakes", count=len(more))]
        if problems:
            problems.append(line("settings_file_rest_in_use", path=self.path))
        return settings, problems

    @property
    def _exists(self) -> bool:
        return os.path.exists(self.path)

    def _read(self, parse: Callable[[str], _T]) -> _T:
        return read(self.path, lambda text: parse(loose_toml.within_limits(text, self.path)))

    def store(self, name: str, value: object) -> None:
        """Change one setting, keeping the player's comments and all else.

        Raises OSError or BadInput.
        """
        from tomlkit.exceptions import TOMLKitError  # Imported late, so that a start is quick.

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=2):
            text = self._read(str) if self._exists else _template()
            if name not in map(loose_toml.key_on, text.split("\n")):
                text = re.sub(rf"(?m)^# (?={name} =)", "", text, count=1)
            try:
                text = loose_toml.edited(text.rstrip("\n") + "\n", name, value, _KEY_TABLES)
            except (TOMLKitError, RecursionError) as error:
                raise BadInput(line("settings_file_muddled", path=self.path)) from error
            write_atomically(self.path, text)


def _template() -> str:
    """A new file: every setting at its default, as a comment."""
    import tomlkit

    key_names = Keymap().names
    defaults = DEFAULTS | {name: key_names[action] for name, action in KEY_ACTIONS.items()}
    heading = (f"# {each}\n" for each in lines("settings_file_heading"))
    entries = (f"# {tomlkit.dumps({name: value})}" for name, value in defaults.items())
    return "".join((*heading, "\n", *entries))


def _parse(text: str) -> tuple[Settings, list[str]]:
    problems: list[str] = []
    values = {}
    for key, value in _flattened(_entries(text, problems)):
        name = loose_toml.key_name(key)
        if name not in SETTING_NAMES:
            problems.append(_unknown(key, suggest=len(problems) <= _MOST_PROBLEMS))
            continue
        try:
            values[name] = checked(name, value)
        except BadInput as problem:
            problems.append(str(problem))
    moved = {KEY_ACTIONS[name]: values.pop(name) for name in list(values) if name in KEY_ACTIONS}
    keys, clashes = keymap.without_clashes(moved)
    return replace(Settings(keys=keys), **values), problems + clashes


def _unknown(key: str, *, suggest: bool) -> str:
    """Finding the nearest name is slow, so it is left out for a problem that will not be said."""
    said = [line("settings_file_unknown_name", name=plain(key)[:40])]
    if suggest and (
        near := difflib.get_close_matches(loose_toml.key_name(key)[:40], SETTING_NAMES, 1)
    ):
        said.append(line("settings_file_nearest_name", name=near[0]))
    return " ".join(said)


def _flattened(entries: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Keys may also be given as a table, `[keys]`. Any setting written below it falls into it."""
    for key, value in entries.items():
        if loose_toml.key_name(key) in _KEY_TABLES and isinstance(value, dict):
            for inner, each in value.items():
                whole = loose_toml.key_name(inner) in SETTING_NAMES
                yield inner if whole else f"key_{inner}", each
        else:
            yield key, value


def _entries(text: str, problems: list[str]) -> dict[str, Any]:
    try:
        return loose_toml.loads(text)
    except ValueError:
        entries: dict[str, Any] = {}
    for number, row in enumerate(text.split("\n"), 1):  # One bad line must not cost the rest.
        try:
            entries |= loose_toml.loads(row) if row.strip() else {}
        except ValueError:
            problems.append(line("settings_file_bad_line", number=number, text=plain(row)[:40]))
    return entries
