"""Read and edit the settings file, which a player may also edit by hand."""

import difflib
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from voicebattle.errors import BadInput
from voicebattle.languages.language import line, lines
from voicebattle.languages.words import plain
from voicebattle.settings import keymap
from voicebattle.settings.keymap import Keymap
from voicebattle.settings.settings import DEFAULTS, KEY_ACTIONS, SETTING_NAMES, Settings, checked
from voicebattle.storage.files import LARGEST_TEXT, encoded, read_file, write_together
from voicebattle.storage.player_files import loose_toml
from voicebattle.storage.player_files.loose_toml import Statement, key_name
from voicebattle.storage.text import INVISIBLE, TextFile

_KEY_TABLES = ("key", "keys")
_MOST_PROBLEMS = 8  # Any more are counted, and not read out.


class _Entry(NamedTuple):
    statement: Statement
    key: str | None  # None for a line that cannot be read.
    value: object = None


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> tuple[Settings, list[str]]:
        """The settings, and a sentence for each thing that was passed over or is in doubt."""
        if not os.path.exists(self.path):
            return Settings(), []
        try:
            settings, problems, doubts = read_file(self.path, _parse)
        except BadInput as error:
            settings, problems, doubts = Settings(), [str(error)], []
        if more := problems[_MOST_PROBLEMS:]:
            problems[_MOST_PROBLEMS:] = [line("settings_file_more_mistakes", count=len(more))]
        if problems:
            problems.append(line("settings_file_rest_in_use", path=self.path))
        return settings, doubts + problems

    def store(self, name: str, value: object) -> None:
        """Change one setting, and no other byte. Raises OSError or BadInput."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=2):
            if os.path.exists(self.path):
                data = read_file(self.path, lambda file: _changed(file, name, value))
            else:
                data = _changed(TextFile(self.path, _template(), "utf-8"), name, value)
            write_together({self.path: data})


def _defaults_as_comments() -> dict[str, str]:
    key_names = Keymap().names
    defaults = DEFAULTS | {name: key_names[action] for name, action in KEY_ACTIONS.items()}
    return {name: f"# {name} = {loose_toml.written(value)}" for name, value in defaults.items()}


def _template() -> bytes:
    heading = (f"# {each}" for each in lines("settings_file_heading"))
    return encoded("\n".join((*heading, "", *_defaults_as_comments().values(), "")))


def _changed(file: TextFile, name: str, value: object) -> bytes:
    """The file's new bytes. They are read back first, so that a change never spoils the file."""
    muddled = BadInput(line("settings_file_muddled", path=file.path))
    try:
        text = _with_value(file.exact_text, name, loose_toml.written(value, file.can_hold))
        changed = TextFile.of(file.path, file.encoded(text))
    except UnicodeError as error:
        raise muddled from error
    wanted = _values(file) | {name: repr(list(value) if isinstance(value, tuple) else value)}
    if _values(changed) != wanted or len(changed.data) > LARGEST_TEXT:
        raise muddled
    return changed.data


def _values(file: TextFile) -> dict[str, str]:
    entries = _entries(loose_toml.statements_in(file))
    return {key_name(each.key): repr(each.value) for each in entries if each.key}


def _with_value(text: str, name: str, value: str) -> str:
    found = list(loose_toml.statements(text))
    newline = next(iter(re.findall(r"\r\n?|\n", text)), os.linesep)
    own = [each.statement for each in _entries(found) if key_name(each.key or "") == name]
    if own and (span := own[-1].value_span):
        if value.endswith("]"):
            kept = "".join(f" {each}{newline}" for each in own[-1].comments)
            value = f"{value[:-1]}{kept}]"
        return text[: span[0]] + value + text[span[1] :]
    # A new line goes above any table, or it would fall into that table.
    end = next((each.span[0] for each in found if each.is_header), len(text.rstrip("\x1a")))
    end = max(end, len(text) - len(text.lstrip("\ufeff")))
    above, row = text[:end], f"{name} = {value}"
    default = re.escape(_defaults_as_comments()[name])
    if comment := re.search(rf"(?<![^\r\n]){default}(?![^\r\n])", above):
        return text[: comment.start()] + row + text[comment.end() :]
    if above.strip(INVISIBLE)[-1:] in "\r\n":
        return above + row + newline + text[end:]
    return above + newline + row + text[end:]


def _entry(statement: Statement) -> _Entry:
    try:
        ((key, value),) = loose_toml.load(statement).items()
    except ValueError:
        return _Entry(statement, None)
    return _Entry(statement, key, value)


def _entries(found: list[Statement]) -> Iterator[_Entry]:
    """Each statement is read by itself, so that one bad line does not cost the rest."""
    entries, table = list(map(_entry, found)), None
    broken = any(each.key is None for each in entries)  # Then ["Red"] may be a stray list.
    for statement, key, value in entries:
        if key is None:
            yield _Entry(statement, None)
            continue
        if statement.is_header:
            table = None if broken and key_name(key) not in _KEY_TABLES else key
        elif table is not None:
            key, value = table, {key: value}
        if key_name(key) in _KEY_TABLES and isinstance(value, dict):
            for inner, each in value.items():  # Any setting below `[keys]` falls into that table.
                whole = key_name(inner) in SETTING_NAMES
                yield _Entry(statement, inner if whole else f"key_{inner}", each)
        elif statement.is_header or table is None:
            yield _Entry(statement, key, value)


def _parse(file: TextFile) -> tuple[Settings, list[str], list[str]]:
    found, values = loose_toml.statements_in(file), {}
    problems: list[str] = []
    for statement, key, value in _entries(found):
        if key is None:
            text = plain(statement.written)[:40]
            problems.append(line("settings_file_bad_line", number=statement.number, text=text))
        elif (name := key_name(key)) not in SETTING_NAMES:
            problems.append(_unknown(key, suggest=len(problems) <= _MOST_PROBLEMS))
        else:
            try:
                values[name] = checked(name, value)
            except BadInput as problem:
                problems.append(str(problem))
    moved = {KEY_ACTIONS[name]: values.pop(name) for name in list(values) if name in KEY_ACTIONS}
    keys, clashes = keymap.without_clashes(moved)
    settings = replace(Settings(keys=keys), **values)
    return settings, problems + clashes, loose_toml.doubts(file, found)


def _unknown(key: str, *, suggest: bool) -> str:
    """Finding the nearest name is slow, so it is left out for a problem that will not be said."""
    said = [line("settings_file_unknown_name", name=plain(key)[:40])]
    if suggest and (near := difflib.get_close_matches(key_name(key)[:40], SETTING_NAMES, 1)):
        said.append(line("settings_file_nearest_name", name=near[0]))
    return " ".join(said)
