"""TOML as people type it: any letter case in keys and booleans, and words without quotes."""

import re
import tomllib
from pathlib import Path
from typing import Any

from voicebattle.errors import BadInput
from voicebattle.languages.language import line

_SETTING = re.compile(r"""("[^"]*+"|'[^']*+'|[^=#\["']++)\s*+=(.*)""")
_MOST_LINES = 2000
_MOST_DOTS = 200  # In a line. The parser's time grows with the square of a dotted key's parts.
_HIDDEN = "#\ue000"  # Before a line that is hidden from the editor.


def within_limits(text: str, path: Path) -> str:
    if text.count("\n") > _MOST_LINES:
        raise BadInput(line("file_too_long", path=path, most=_MOST_LINES))
    return text


def key_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().strip("\"'").lower())


def key_on(row: str) -> str | None:
    match = _SETTING.fullmatch(row.strip())
    return key_name(match[1]) if match else None


def _mend(row: str) -> str:
    match = _SETTING.fullmatch(row.strip())
    if not match:
        return row
    key, value = (part.strip() for part in match.groups())
    key = key if key[0] in "\"'" or re.fullmatch(r"[\w.-]+", key, re.ASCII) else f'"{key}"'
    bare = value.split("#")[0].strip()
    comment = value.removeprefix(bare)
    if bare.lower() in ("true", "false"):
        value = bare.lower() + comment
    elif bare and bare[0] not in "[{\"'" and "'" not in bare and not _is_toml(f"x = {bare}"):
        value = f"'{bare}'{comment}"
    return f"{key} = {value}"


def _parsed(text: str) -> dict[str, Any]:
    if any(row.count(".") > _MOST_DOTS and row.lstrip()[0] != "#" for row in text.split("\n")):
        raise ValueError(line("toml_too_many_dots", most=_MOST_DOTS))
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ValueError(line("toml_too_deep")) from None


def _is_toml(text: str) -> bool:
    try:
        _parsed(text)
    except ValueError:
        return False
    return True


def loads(text: str) -> dict[str, Any]:
    """Raises ValueError, naming the line."""
    return _parsed("\n".join(map(_mend, text.split("\n"))))


def edited(text: str, name: str, value: object, also_in: tuple[str, ...] = ()) -> str:
    """The text with one key set, and everything else as it was typed.

    The key is at the top level, unless it already stands in a table that `also_in` names.
    tomlkit takes only strict TOML, so lines that are not are hidden from it for the while.
    """
    import tomlkit

    rows = [_mend(row) if key_on(row) == name else row for row in text.split("\n")]
    if _is_toml("\n".join(map(_mend, rows))):
        hidden = [bool(key_on(row)) and _is_toml(_mend(row)) > _is_toml(row) for row in rows]
    else:  # Such a file is read a line at a time, and the last good line for a key is used.
        own = [i for i, row in enumerate(rows) if key_on(row) == name and _is_toml(row)]
        hidden = [index not in own[-1:] and bool(row) for index, row in enumerate(rows)]
    rows = [_HIDDEN * hide + row for hide, row in zip(hidden, rows, strict=True)]
    document = tomlkit.parse("\n".join(rows))
    tables = [document, *(each for key, each in document.items() if key_name(key) in also_in)]
    places = [
        (table, key)
        for table in tables
        if isinstance(table, dict)
        for key in table
        if key_name(key) == name
    ]
    for table, key in places or [(document, name)]:
        table[key] = value
    return tomlkit.dumps(document).replace(_HIDDEN, "")
