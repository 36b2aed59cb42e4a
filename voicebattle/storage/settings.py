"""The player's settings, in a file that is safe to edit by hand."""

import difflib
import json
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from voicebattle.errors import BadInput
from voicebattle.language.words import plain, split
from voicebattle.storage import loose_toml
from voicebattle.storage.files import read_text, write_atomically

LONGEST_NAME = 30
MOST_NAMES = 4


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


RANGES = {
    "rate": (80, 450),
    "speech_volume": (10, 100),  # Never silent: a player with no screen could not get it back.
    "effects_volume": (0, 100),
    "shut_off": (0, 1440),
}
CHOICES = {
    "verbosity": ("terse", "normal", "full"),
    "confirm": ("always", "doubt", "never"),
    "screen_reader": ("off", "lines", "direct"),
}
_DEFAULTS = {field.name: field.default for field in fields(Settings)}
_HEADER = "# voicebattle settings, one to a line. Remove the # before a line to use it.\n"


def checked(name: str, value: object) -> Any:
    """The value as `Settings` holds it. Raises ValueError, saying what would do."""
    word = str(value).strip().lower()
    if name in RANGES:
        low, high = RANGES[name]
        never = name == "shut_off" and word in ("none", "never", "off", "false")
        number = 0.0 if never else loose_toml.as_number(value)
        if number is None or not low <= number <= high:
            raise ValueError(f"a number from {low} to {high}")
        return number if name == "shut_off" and number % 1 else round(number)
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
        raise ValueError("text in quotes")
    if name == "wake_word" and not (value.isascii() and 1 <= len(split(value)) <= 3):
        raise ValueError("one to three plain English words")
    return plain(value)


def _line(name: str, value: object) -> str:
    return f"{name} = {json.dumps(value, ensure_ascii=False)}"


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self) -> tuple[Settings, list[str]]:
        """The settings, and a sentence for each thing in the file that was passed over."""
        problems: list[str] = []
        values = {}
        for key, value in self._entries(problems).items():
            name = loose_toml.key_name(key)
            if name not in _DEFAULTS:
                near = difflib.get_close_matches(name, _DEFAULTS, 1)
                advice = f" Did you mean {near[0]}?" if near else ""
                problems.append(f"There is no setting called {plain(key)[:40]}.{advice}")
                continue
            try:
                values[name] = checked(name, value)
            except ValueError as wanted:
                shown = plain(str(value))[:40]
                problems.append(f"The setting {name} is {shown}, but must be {wanted}.")
        if problems:
            problems[8:] = [f"And {len(problems) - 8} more."] if problems[8:] else []
            problems.append(f"The rest is in use. The settings file is {self.path}.")
        return replace(Settings(), **values), problems

    def _entries(self, problems: list[str]) -> dict[str, Any]:
        try:
            text = read_text(self.path) if self.path.exists() else ""
        except (BadInput, OSError) as error:
            problems.append(str(error))
            return {}
        try:
            return loose_toml.loads(text)
        except ValueError:
            entries: dict[str, Any] = {}
        for number, line in enumerate(text.split("\n"), 1):  # One bad line must not cost the rest.
            try:
                entries |= loose_toml.loads(line)
            except ValueError:
                problems.append(f"I cannot read line {number} of the settings: {plain(line)[:40]}.")
        return entries

    def store(self, name: str, value: object) -> None:
        """Change one line, keeping the player's comments and all else. Raises OSError, BadInput."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=2):
            if self.path.exists():
                lines = read_text(self.path).rstrip("\n").split("\n")
            else:
                lines = [_HEADER, *(f"# {_line(*default)}" for default in _DEFAULTS.items())]
            places = [i for i, line in enumerate(lines) if loose_toml.key_on(line) == name]
            places = places or [i for i, line in enumerate(lines) if line.startswith(f"# {name} =")]
            tables = [i for i, line in enumerate(lines) if line.lstrip().startswith("[")]
            if places:
                comment = lines[places[-1]].partition(" #")[2] if name != "voice" else ""
                lines[places[-1]] = _line(name, value) + (f" #{comment}" if comment else "")
            else:
                lines.insert(tables[0] if tables else len(lines), _line(name, value))
            write_atomically(self.path, "\n".join(lines) + "\n")
