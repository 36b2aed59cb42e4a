"""Which key does what: the usual keys, a player's changes to them, and their spoken names.

A key is written as `terminal/keystrokes.py` gives it: its character, or a name such as "up".
"""

import re
import string
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from voicebattle.languages.language import codes, current, line, lines, named, table
from voicebattle.languages.words import with_hyphens

NO_KEY = ""
YELLOW = tuple(f"yellow_{number}" for number in range(1, 11))
USUAL = {
    **dict(zip(YELLOW, "1234567890", strict=True)),
    "enter": "\n", "fire": " ", "plus_ten": "+", "next_side": "t", "next_weapon": "w",
    "switch_on": "O",  # With Shift, so that it is not hit in place of the 9 or the 0.
    "random": "j", "yes": "y", "no": "n", "cancel": "c", "clear": "\b", "back": "b", "undo": "u",
    "quit": "q", "repeat": "r", "more": "m", "wait": ",", "next": ".", "help": "h",
    "prompt_help": "?", "square": "a", "around": "v", "row": "d", "column": "k", "my_square": "A",
    "my_around": "V", "my_row": "D", "my_column": "K", "my_ships": "f", "my_next_ship": "e",
    "enemy_ship": "x", "my_hits": "i", "ships_left": "l", "score": "s", "whose_turn": "z",
    "hint": "g", "last_shot": "p", "last_shots": "P", "miss": "-", "hit": "*", "sunk": "#",
    "slower": "[", "faster": "]", "type": "/", "leave": "escape", "talk": "\t", "up": "up",
    "down": "down", "left": "left", "right": "right",
}  # fmt: skip
ARROWS = ("up", "down", "left", "right")
# These type nothing, so they work while commands are being typed, too.
SPARE = frozenset(
    ("\t", *ARROWS, "home", "end", "page up", "page down", "insert", "delete")
) | {f"f{number}" for number in range(1, 13)}  # fmt: skip
_NEEDED = (*YELLOW, "enter", "fire", "leave", "talk", "help")
_AT_THE_AIM = ("square", "row", "column", "around")
_GROUPS = {  # Help describes each of these in one sentence, until one of its keys is moved.
    "arrows_moved": ARROWS,
    "yellow_moved": YELLOW,
    "aim_keys_moved": (*_AT_THE_AIM, *(f"my_{each}" for each in _AT_THE_AIM)),
    "speed_keys_moved": ("slower", "faster"),
}


def _names() -> dict[str, list[str]]:
    names: dict[str, list[str]] = table("keys")["names"]
    return names


def _in_any_language() -> list[dict[str, Any]]:
    """A settings file is read in whichever language is in play."""
    return [each.table("keys") for each in (*map(named, codes()), current())]


def spoken(key: str) -> str:
    if key in _names():
        return _names()[key][0]
    return line("shifted", key=key) if key.isupper() else key.upper()


def key_for(action: str, value: object) -> str:
    """The key that a player has named. Raises ValueError, saying what would do."""
    if not isinstance(value, str | int):
        raise ValueError(line("key_wanted"))
    text = with_hyphens(str(value)).replace("\xa0", " ").lower()
    word = " ".join(text.replace("_", " ").split()) if len(text) > 1 else text
    known = _in_any_language()
    by_name = {n.lower(): key for each in known for key, ns in each["names"].items() for n in ns}
    shift = "|".join(re.escape(name.lower()) for each in known for name in each["shift"])
    if shifted := re.fullmatch(rf"(?:{shift}) ?[-+ ] ?(\w)", word):
        key = shifted[1].upper() if shifted[1].isalpha() else None
    elif word in SPARE or word in by_name or (len(word) == 1 and word.isprintable()):
        key = by_name.get(word, word)
    else:
        key = NO_KEY if word in ("", "false") else None
    if key is None or (key == NO_KEY and action in _NEEDED):
        raise ValueError(line("key_wanted"))
    if action == "talk" and key not in SPARE and key not in (*string.punctuation, " "):
        raise ValueError(line("talk_key_wanted"))
    return key


@dataclass(frozen=True)
class Keymap:
    changes: tuple[tuple[str, str], ...] = ()  # Actions, and their keys.

    @cached_property
    def keys(self) -> dict[str, str]:
        return USUAL | dict(self.changes)

    @property
    def names(self) -> dict[str, str]:
        """For filling into sentences."""
        return {action: spoken(key) for action, key in self.keys.items()}

    def action(self, key: str) -> str | None:
        """A capital with no meaning of its own has that of its letter, in case of Caps Lock."""
        actions = {key: action for action, key in self.keys.items()}
        return actions.get(key) or actions.get(key.lower())

    def help(self) -> tuple[str, ...]:
        moved = {action for action, key in self.changes if key != USUAL[action]}
        groups = {name: not moved.isdisjoint(actions) for name, actions in _GROUPS.items()}
        return tuple(lines("help_keys", **self.names, **groups))


def without_clashes(wanted: Mapping[str, str]) -> tuple[Keymap, list[str]]:
    """The changes that can stand, and a sentence for each that would share a key."""
    changes, clashes = {a: key for a, key in wanted.items() if key != USUAL[a]}, []
    while clash := _a_clash(changes):
        action, other = clash
        key = spoken(changes.pop(action))
        clashes.append(line("key_clash", key=key, action=action, other=other))
    return Keymap(tuple(changes.items())), clashes


def _a_clash(changes: dict[str, str]) -> tuple[str, str] | None:
    keys = USUAL | changes
    pairs = ((action, other) for action in reversed(changes) for other in keys if other != action)
    return next(((a, b) for a, b in pairs if keys[a] == keys[b] != NO_KEY), None)
