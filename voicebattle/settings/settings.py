"""Every setting, with its default and the values that it takes.

To add a setting, add a line to `Settings`. The settings file then reads it, checks it and lists it
in a new file, and a command-line flag of the same name overrides it.
"""

from dataclasses import dataclass, fields
from typing import Annotated, Any, get_args

from voicebattle.errors import BadInput
from voicebattle.languages.language import codes, line, table
from voicebattle.languages.words import plain
from voicebattle.settings import keymap
from voicebattle.settings.keymap import Keymap
from voicebattle.settings.kinds import (
    RELAY,
    SPOKEN_WORDS,
    SWITCH,
    TEXT,
    Kind,
    choice,
    list_of_choices,
    list_of_names,
    minutes,
    number,
    seconds,
)

LONGEST_NAME = 30
MOST_NAMES = 4
UNCHOSEN = "auto"  # A first run then takes the system's language.
_USUAL_KEYS = Keymap()


@dataclass(frozen=True)
class Settings:
    """A plain `bool` is a SWITCH and a plain `str` is TEXT. Any other setting names its kind."""

    rate: Annotated[int, number(80, 450)] = 180
    voice: str = ""
    # Never silent, because a player with no screen could not get the speech back.
    speech_volume: Annotated[int, number(10, 100)] = 70
    effects_volume: Annotated[int, number(0, 100)] = 70
    verbosity: Annotated[str, choice("terse", "normal", "full", "original")] = "normal"
    nato: bool = False
    tunes: bool = True
    mono: bool = False
    pegs: bool = False
    shut_off: Annotated[float, minutes(1440)] = 5
    confirm: Annotated[str, choice("always", "doubt", "never")] = "doubt"
    wake: bool = False
    wake_word: Annotated[str, SPOKEN_WORDS] = "captain"
    push_to_talk: bool = False
    silent_placement: bool = False
    screen_reader: Annotated[str, choice("off", "lines", "direct", on="lines")] = "off"
    view: bool = False
    flash: bool = True
    keypad: bool = False
    microphone: str = ""
    speaker: str = ""
    private_speaker: str = ""
    patterns: str = ""
    names: Annotated[tuple[str, ...], list_of_names(MOST_NAMES, LONGEST_NAME)] = ()
    # With under five seconds, an aim or a question would lapse while it was being read out.
    aim_lasts: Annotated[int, seconds(5, 3600)] = 60
    doubt_lasts: Annotated[int, seconds(5, 3600)] = 30
    keys: Keymap = _USUAL_KEYS  # In the file, a line such as `key_fire = "F"` for each change.
    banter: bool = True
    natural_voice: bool = False
    quick_fire: bool = False
    language: Annotated[str, choice(UNCHOSEN, *codes())] = UNCHOSEN
    side_languages: Annotated[tuple[str, ...], list_of_choices(MOST_NAMES, *codes())] = ()
    phones_address: str = ""  # Empty for this machine's own address on the home network.
    relay: Annotated[str, RELAY] = ""  # Where distant friends meet. Empty for the usual server.
    messages: bool = True

    @property
    def confirming(self) -> str:
        """Quick fire must never shoot on a best guess, so it overrides "never"."""
        return "doubt" if self.quick_fire and self.confirm == "never" else self.confirm

    @property
    def spoken_wake_word(self) -> str:
        """Until the player chooses another, it is the language's own."""
        usual = str(table("language")["wake_word"])
        return usual if self.wake_word == DEFAULTS["wake_word"] else self.wake_word


def _kind(annotation: object) -> Kind:
    return SWITCH if annotation is bool else TEXT if annotation is str else get_args(annotation)[1]


_FIELDS = [field for field in fields(Settings) if field.name != "keys"]
_KINDS = {field.name: _kind(field.type) for field in _FIELDS}
DEFAULTS = {field.name: field.default for field in _FIELDS}
RANGES = {name: kind.bounds for name, kind in _KINDS.items() if kind.bounds}
KEY_ACTIONS = {f"key_{action}": action for action in keymap.USUAL}
SETTING_NAMES = (*DEFAULTS, *KEY_ACTIONS)


def checked(name: str, value: object, *, is_flag: bool = False) -> Any:
    """The value as `Settings` holds it. Raises BadInput if it will not do."""
    given = plain(str(value))[:40]
    if name in KEY_ACTIONS:
        try:
            return keymap.key_for(KEY_ACTIONS[name], value)
        except ValueError as keys:
            raise BadInput(line("setting_needs_key", name=name, given=given, wanted=keys)) from None
    shown = f"--{name.replace('_', '-')}" if is_flag else name
    return _KINDS[name].checked(value, {"name": shown, "given": given, "is_flag": is_flag})
