"""What words can mean: a request to the console, or a control of the session around it."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voicebattle.console.inputs import Do, Request
from voicebattle.game.grid import Square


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

CHALLENGES = (Action.CAMPAIGN, Action.DAILY, Action.EVEN_MATCH)


def squares_in(meaning: Meaning | None) -> tuple[Square, ...]:
    return meaning.squares if isinstance(meaning, Request) else ()


def is_call(meaning: Meaning | None) -> bool:
    return isinstance(meaning, Request) and meaning.do in (Do.CALL, Do.INSTEAD)


def is_refusal(meaning: Meaning | None) -> bool:
    return isinstance(meaning, Request) and meaning.do in (Do.CANCEL, Do.HOLD)


def core(meaning: Meaning) -> Meaning:
    """A call without its "fire" or "enter": what is left if that last word is in doubt."""
    if isinstance(meaning, Request) and meaning.squares:
        return replace(meaning, then=None)
    return meaning


def aimed_at(call: Meaning, square: Square) -> Meaning:
    return replace(call, squares=(square,)) if isinstance(call, Request) else call


def differ_in_a_square(one: Meaning, other: Meaning) -> bool:
    if not (isinstance(one, Request) and isinstance(other, Request)):
        return False
    single = len(one.squares) == len(other.squares) == 1
    return single and replace(one, squares=other.squares, then=other.then) == other
