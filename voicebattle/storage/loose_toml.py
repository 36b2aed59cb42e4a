"""Read TOML as people type it: any letter case in keys and booleans, and words without quotes."""

import re
import tomllib
from typing import Any

_SETTING = re.compile(r"""^\s*("[^"]*"|'[^']*'|[^=#\["']+?)\s*=\s*(.*?)\s*$""")


def key_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().strip("\"'").lower())


def key_on(line: str) -> str | None:
    match = _SETTING.match(line)
    return key_name(match[1]) if match else None


def _mend(line: str) -> str:
    match = _SETTING.match(line)
    if not match:
        return line
    key, value = match.groups()
    key = key if key[0] in "\"'" or re.fullmatch(r"[\w.-]+", key, re.ASCII) else f'"{key}"'
    bare = value.split("#")[0].strip()
    if bare.lower() in ("true", "false"):
        value = bare.lower()
    elif bare and bare[0] not in "[{\"'" and "'" not in bare:
        try:
            tomllib.loads(f"x = {bare}")
        except ValueError:
            value = f"'{bare}'"
    return f"{key} = {value}"


def loads(text: str) -> dict[str, Any]:
    """Raises ValueError, naming the line."""
    try:
        return tomllib.loads("\n".join(map(_mend, text.split("\n"))))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def as_switch(value: object) -> bool | None:
    words = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
    return value if isinstance(value, bool) else words.get(str(value).strip().lower())


def as_number(value: object) -> float | None:
    try:
        return None if isinstance(value, bool) else float(str(value))
    except ValueError:
        return None
