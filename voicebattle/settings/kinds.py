"""The kinds of value that a setting can take, and how each is read from what a player typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize
from urllib.parse import urlsplit

from voluptuous import All, Coerce, In, Invalid, Length, Match, Or, Range, Schema, truth

from voicebattle.errors import BadInput
from voicebattle.languages.language import line, series
from voicebattle.languages.words import plain, split, unaccented

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_LONGEST_TEXT = 500


def _word(value: object) -> str:
    return str(value).strip().lower()


def _as_written(text: str) -> str:
    """Every space in a path or a device's name counts. Only controls and the ends are dropped."""
    return re.sub(r"[\0-\x1f\x7f-\x9f]", " ", re.sub("[\u202a-\u202e]", "", text)).strip()


def _is_sayable(text: str) -> bool:
    """One to three words, with no accent that the language in play lacks."""
    return unaccented(normalize("NFC", plain(text)).lower()).isascii() and 0 < len(split(text)) <= 3


def as_switch(value: object) -> bool | None:
    return _SWITCHES.get(_word(value))


def as_number(value: object) -> float | None:
    try:
        return float(str(value))
    except ValueError:
        return None


@dataclass(frozen=True)
class Kind:
    schema: Any  # It turns what was typed into what `Settings` holds.
    refusal: Callable[[dict[str, object]], str]  # The sentence for a value that will not do.
    bounds: tuple[int, int] | None = None
    narrows: "Kind | None" = None  # The value must also be of that kind.

    def checked(self, value: object, about: dict[str, object]) -> Any:
        """`about` gives a refusal the setting's `name`, the value as `given`, and `is_flag`."""
        if self.narrows:
            self.narrows.checked(value, about)
        try:
            return Schema(self.schema)(value)
        except Invalid:
            raise BadInput(self.refusal(about)) from None


_NUMBER_OR_NEVER = Or(All(_word, In(("none", "never", "off", "false")), lambda _: 0), as_number)
# A list, or one text with commas between its items.
_SEVERAL = Or(All(str, lambda text: text.split(",")), All(Or(list, tuple), Coerce(list)))
SWITCH = Kind(All(as_switch, bool), lambda about: line("setting_needs_switch", **about))
TEXT = Kind(
    All(str, Length(max=_LONGEST_TEXT), _as_written),
    lambda about: line("setting_needs_text", longest=_LONGEST_TEXT, **about),
)
SPOKEN_WORDS = Kind(
    All(truth(_is_sayable), plain),
    lambda about: line("setting_needs_words", **about),
    narrows=TEXT,
)
_SERVER = r"wss?://([A-Za-z0-9][A-Za-z0-9.-]*|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/[!-\"$-~]*)?"
RELAY = Kind(
    All(str.strip, Match(rf"({_SERVER})?\Z"), truth(lambda url: urlsplit(url).port != 0)),
    lambda about: line("setting_needs_relay", **about),
    narrows=TEXT,
)


def number(low: int, high: int) -> Kind:
    """A fraction is rounded."""
    return Kind(
        All(as_number, Range(low, high), round),
        lambda about: line("setting_needs_number", low=low, high=high, **about),
        bounds=(low, high),
    )


def minutes(most: int) -> Kind:
    """A fraction is kept, and "never" is held as 0."""
    return Kind(
        All(_NUMBER_OR_NEVER, Range(0, most), lambda n: n if n % 1 else round(n)),
        lambda about: line("setting_needs_number", low=0, high=most, **about),
        bounds=(0, most),
    )


def seconds(low: int, high: int) -> Kind:
    """A fraction is rounded, and "never" is held as 0."""
    return Kind(
        All(_NUMBER_OR_NEVER, Or(0, Range(low, high)), round),
        lambda about: line("setting_needs_seconds", low=low, high=high, **about),
    )


def choice(*choices: str, on: str = "") -> Kind:
    """Where one choice is named as `on`, the setting can also be switched on and off."""
    switched = All(as_switch, bool, lambda switch: on if switch else "off")
    named = All(_word, In(choices))
    return Kind(
        Or(switched, named) if on else named,
        lambda about: line("setting_needs_choice", choices=series(choices), **about),
    )


def list_of_names(most: int, longest: int) -> Kind:
    name = All(Coerce(str), plain, Length(max=longest))
    return Kind(
        All(_SEVERAL, Length(max=most), [name], Coerce(tuple)),
        lambda about: line("setting_needs_names", most=most, longest=longest, **about),
    )


def list_of_choices(most: int, *choices: str) -> Kind:
    """Any of its places may be empty."""
    return Kind(
        All(_SEVERAL, Length(max=most), [All(_word, In(("", *choices)))], Coerce(tuple)),
        lambda about: line("setting_needs_choices", most=most, choices=series(choices), **about),
    )
