"""The player's settings, in a file that is safe to edit by hand."""

import difflib
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock

from voicebattle.errors import BadInput
from voicebattle.languages.words import plain, split
from voicebattle.settings import keymap
from voicebattle.settings.keymap import Keymap
from voicebattle.storage.files import read, write_atomically
from voicebattle.storage.player_files import loose_toml

LONGEST_NAME = 30
MOST_NAMES = 4
_T = TypeVar("_T")
_USUAL_KEYS = Keymap()


@dataclass(frozen=True)
class Settings:
    rate: int = 180
    voice: str = ""
    speech_volume: int = 70
    effects_volume: int = 70
    verbosity: str = "normal"
    nato: bool = False
    tunes: bool = True
    mono: bool = False
    pegs: bool = False
    shut_off: float = 5  # Minutes; 0 for never.
    confirm: str = "doubt"
    wake: bool = False
    wake_word: str = "captain"
    push_to_talk: bool = False
    silent_placement: bool = False
    screen_reader: str = "off"
    view: bool = False
    flash: bool = True
    keypad: bool = False
    microphone: str = ""
    speaker: str = ""
    private_speaker: str = ""
    patterns: str = ""
    names: tuple[str, ...] = ()
    aim_lasts: int = 60  # Seconds; 0 for ever.
    doubt_lasts: int = 30
    keys: Keymap = _USUAL_KEYS  # In the file, a line such as `key_fire = "F"` for each change.
    banter: bool = True
    natural_voice: bool = False
    phones_address: str = ""  # If not this machine's own on the home network.


RANGES = {
    "rate": (80, 450),
    "speech_volume": (10, 100),  # Never silent: a player with no screen could not get it back.
    "effects_volume": (0, 100),
    "shut_off": (0, 1440),
}
_LAPSES = ("aim_lasts", "doubt_lasts")
_SHORTEST, _LONGEST = 5, 3600  # Seconds. Any sooner, and it would lapse while it was read out.
_NEVER = ("none", "never", "off", "false")
CHOICES = {
    "verbosity": ("terse", "normal", "full", "original"),
    "confirm": ("always", "doubt", "never"),
    "screen_reader": ("off", "lines", "direct"),
}
_DEFAULTS = {field.name: field.default for field in fields(Settings) if field.name != "keys"}
_KEYS = {f"key_{action}": action for action in keymap.USUAL}
_KEY_TABLES = ("key", "keys")
_HEADER = "# voicebattle settings, one to a line. Remove the # before a line to use it.\n"


def checked(name: str, value: object) -> Any:
    """The value as `Settings` holds it. Raises ValueError, saying what would do."""
    word = str(value).strip().lower()
    if name in RANGES:
        low, high = RANGES[name]
        never = name == "shut_off" and word in _NEVER
        number = 0.0 if never else loose_toml.as_number(value)
        if number is None or not low <= number <= high:
            raise ValueError(f"a number from {low} to {high}")
        return number if name == "shut_off" and number % 1 else round(number)
    if name in _LAPSES:
        number = 0.0 if word in _NEVER else loose_toml.as_number(value)
        if number is None or not (number == 0 or _SHORTEST <= number <= _LONGEST):
            raise ValueError(f"a number of seconds from {_SHORTEST} to {_LONGEST}, or never")
        return round(number)
    if name in _KEYS:
        return keymap.key_for(_KEYS[name], value)
    if name in CHOICES:
        if name == "screen_reader" and (switch := loose_toml.as_switch(value)) is not None:
            return "lines" if switch else "off"
        if word not in CHOICES[name]:
            raise ValueError(f"one of {', '.join(CHOICES[name])}")
        return word
    if isinstance(_DEFAULTS[name], bool):
        if (switch := loose_toml.as_switch(value)) is None:
            raise ValueError("true or false")
        return switch
    if name == "names":
        given = value.split(",") if isinstance(value, str) else value
        names = (
            tuple(plain(str(each)) for each in given) if isinstance(given, list | tuple) else None
        )
        if names is None or len(names) > MOST_NAMES or any(len(n) > LONGEST_NAME for n in names):
            raise ValueError(f"up to {MOST_NAMES} names, of up to {LONGEST_NAME} characters each")
        return names
    if not isinstance(value, str) or len(value) > 500:
        raise ValueError("text in quotes, of up to 500 characters")
    if name == "wake_word" and not (value.isascii() and 1 <= len(split(value)) <= 3):
        raise ValueError("one to three plain English words")
    return plain(value)


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> tuple[Settings, list[str]]:
        """The settings, and a sentence for each thing in the file that was passed over."""
        try:
            settings, problems = self._read(_parse) if self._exists else (Settings(), [])
        except BadInput as error:
            settings, problems = Settings(), [str(error)]
        if problems:
            problems[8:] = [f"And {len(problems) - 8} more."] if problems[8:] else []
            problems.append(f"The rest is in use. The settings file is {self.path}.")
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
        import tomlkit  # Only writing needs it, so a start does not wait for it.
        from tomlkit.exceptions import TOMLKitError

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=2):
            usual = _DEFAULTS | {key: _USUAL_KEYS.names[action] for key, action in _KEYS.items()}
            defaults = (f"# {tomlkit.dumps({key: each})}" for key, each in usual.items())
            text = self._read(str) if self._exists else "".join((_HEADER, "\n", *defaults))
            if name not in map(loose_toml.key_on, text.split("\n")):
                text = re.sub(rf"(?m)^# (?={name} =)", "", text, count=1)
            try:
                text = loose_toml.edited(text.rstrip("\n") + "\n", name, value, _KEY_TABLES)
            except (TOMLKitError, RecursionError) as error:
                raise BadInput(f"{self.path} is too muddled to edit") from error
            write_atomically(self.path, text)


def _parse(text: str) -> tuple[Settings, list[str]]:
    problems: list[str] = []
    values, known = {}, [*_DEFAULTS, *_KEYS]
    for key, value in _flattened(_entries(text, problems)):
        name = loose_toml.key_name(key)
        if name not in known:
            near = difflib.get_close_matches(name[:40], known, 1) if not problems[8:] else []
            advice = f" Did you mean {near[0]}?" if near else ""
            problems.append(f"There is no setting called {plain(key)[:40]}.{advice}")
            continue
        try:
            values[name] = checked(name, value)
        except ValueError as wanted:
            shown = plain(str(value))[:40]
            problems.append(f"The setting {name} is {shown}, but must be {wanted}.")
    moved = {_KEYS[name]: values.pop(name) for name in list(values) if name in _KEYS}
    keys, clashes = keymap.without_clashes(moved)
    return replace(Settings(keys=keys), **values), problems + clashes


def _flattened(entries: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Keys may also be given as a table, `[keys]`. Any setting written below it falls into it."""
    for key, value in entries.items():
        if loose_toml.key_name(key) in _KEY_TABLES and isinstance(value, dict):
            for inner, each in value.items():
                whole = loose_toml.key_name(inner) in (*_DEFAULTS, *_KEYS)
                yield inner if whole else f"key_{inner}", each
        else:
            yield key, value


def _entries(text: str, problems: list[str]) -> dict[str, Any]:
    try:
        return loose_toml.loads(text)
    except ValueError:
        entries: dict[str, Any] = {}
    for number, line in enumerate(text.split("\n"), 1):  # One bad line must not cost the rest.
        try:
            entries |= loose_toml.loads(line) if line.strip() else {}
        except ValueError:
            problems.append(f"I cannot read line {number} of the settings: {plain(line)[:40]}.")
    return entries
