"""What words can mean: a request to the console, or a control of the session around it."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from voicebattle.console.inputs import Do, Request
from voicebattle.game.grid import Square
from voicebattle.languages.words import Words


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
    SETTINGS = auto()  # With a name, only those that have it in theirs.
    UNDO_CHANGE = auto()  # The same.
    TEACH = auto()  # The game's own advice, to say a row by its NATO word.
    TUTORIAL = auto()
    LEARN_SOUNDS = auto()
    RECORD = auto()
    BRING_BACK = auto()
    PICK = auto()  # An answer to "Bravo 3 or Delta 3?"
    SAVE = auto()  # With a value, quit afterwards.
    NAME = auto()  # A player's name is in `name`, and their side, if given, in `number`.
    TEAM = auto()  # `name` lists, with commas, who "joins" it, "leaves" it or is the "team".
    FORGET_NAMES = auto()
    LEARN_VOICE = auto()
    FORGET_VOICE = auto()
    CAMPAIGN = auto()  # With a number, that mission.
    DAILY = auto()
    EVEN_MATCH = auto()
    NATURAL_VOICE = auto()
    PHONES = auto()  # With a value of False, off.
    LANGUAGE = auto()  # Its code is in `name`, and any one side that speaks it in `number`.
    SHORT_GAME = auto()
    SMALL_TALK = auto()  # Its topic is in `name`.
    PROGRESS = auto()  # The same.
    EVENING = auto()
    WINNER_STAYS = auto()  # With a value of False, no longer.
    FRIEND = auto()  # About a distant one. `name` says what, and `value` holds any free text.


@dataclass(frozen=True)
class Control:
    action: Action
    name: str | None = None  # A setting, or a help topic.
    value: bool | int | str | None = None
    row: int | None = None
    number: int | None = None


Meaning = Request | Control

SMALL_TALK = (
    "boast", "sulk", "cheating", "unfair", "bored", "name", "robot", "joke",
    "praise", "good_game", "ouch", "cheer",
)  # fmt: skip
CHALLENGES = (Action.CAMPAIGN, Action.DAILY, Action.EVEN_MATCH, Action.SHORT_GAME)


@dataclass(frozen=True)
class Option:
    """One thing that some words may mean."""

    words: Words  # The command, as the grammar has it.
    meaning: Meaning
    certainty: float = 1.0  # Less, where the player's words were only like a command or an example.
    question: str = field(default="", compare=False)  # How to ask about it, if not the usual way.
    rest: tuple["Option", ...] = ()  # Further requests in the same sentence.
    left: str = ""  # A further request that was not understood.

    @property
    def meanings(self) -> list[Meaning]:
        return [self.meaning, *(part.meaning for part in self.rest)]


def verb(meaning: Meaning) -> Do | Action:
    return meaning.action if isinstance(meaning, Control) else meaning.do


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
