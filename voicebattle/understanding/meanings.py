"""What words can mean: a request to the console, or a control of the session around it."""

from dataclasses import dataclass
from enum import Enum, auto

from voicebattle.console.inputs import Request


class Action(Enum):
    HELP = auto()
    REPEAT = auto()
    MORE = auto()
    WAIT = auto()
    NEXT = auto()
    GO_ON = auto()
    HUSH = auto()
    SLEEP = auto()
    LISTEN = auto()
    TALK = auto()
    SET = auto()
    ADJUST = auto()
    NEXT_VOICE = auto()
    SETTINGS = auto()
    TUTORIAL = auto()
    LEARN_SOUNDS = auto()
    RECORD = auto()
    BRING_BACK = auto()
    PICK = auto()  # An answer to "Bravo 3 or Delta 3?"
    SAVE = auto()  # With a value, quit afterwards.
    NAME = auto()  # A player's name is in `name`, and their side, if given, in `number`.
    FORGET_NAMES = auto()
    LEARN_VOICE = auto()
    FORGET_VOICE = auto()
    CAMPAIGN = auto()  # With a number, that mission.
    DAILY = auto()
    EVEN_MATCH = auto()
    NATURAL_VOICE = auto()
    FETCH_VOICE = auto()  # Only ever a "yes" to the question that the last one asks.
    PHONES = auto()  # With a value of False, off. With a name, that has been asked about.
    ADMIT = auto()  # Only ever the room's "yes" to a phone that asks for a side.


@dataclass(frozen=True)
class Control:
    action: Action
    name: str | None = None  # A setting, or a help topic.
    value: bool | int | str | None = None
    row: int | None = None
    number: int | None = None


Meaning = Request | Control
