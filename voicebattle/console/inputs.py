"""What can be put to the console."""

from dataclasses import dataclass
from enum import Enum, auto

from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Result
from voicebattle.game.weapons import Weapon

YELLOW_KEYS = 10
DIRECTIONS = tuple(Direction)  # The first four yellow keys.


class Key(Enum):
    ENTER = auto()
    FIRE = auto()
    ON = auto()


@dataclass(frozen=True)
class Press:
    key: int | Key  # A yellow key is its number.
    side: int | None = None  # Whose keypad; None for the side that is being prompted.


@dataclass(frozen=True)
class Tick:
    seconds: float


class Do(Enum):
    # Anywhere.
    CLEAR = auto()  # Silently forget half an entry, before the keys of a whole one.
    PLUS_TEN = auto()  # The next yellow key counts ten more, for grids past J10.
    YES = auto()
    NO = auto()
    CANCEL = auto()
    BACK = auto()
    UNDO = auto()
    NEW_GAME = auto()
    QUIT = auto()
    REMATCH = auto()
    # Menus.
    CHOOSE = auto()
    GAME = auto()
    PLAYERS = auto()
    SKILL = auto()
    VERSION = auto()
    COMPANION = auto()
    QUICK_GAME = auto()
    SIDES = auto()
    COMPUTER_SEAT = auto()
    EQUAL_ROUNDS = auto()
    # Entries.
    CALL = auto()
    KEY = auto()
    RANDOM = auto()
    MANUAL = auto()
    CARDS = auto()
    HEADING = auto()
    NAME_SIDE = auto()
    NAME_SHIP = auto()
    NEXT_SIDE = auto()
    WEAPON = auto()
    NEXT_WEAPON = auto()
    REMOVE = auto()
    CHANGE = auto()
    # A physical board.
    ANSWER = auto()
    ANSWER_AND_CALL = auto()
    CORRECT = auto()
    FLEET_SUNK = auto()
    PLAY_ON = auto()
    # Questions.
    PROMPT = auto()
    SQUARE = auto()
    ROW = auto()
    COLUMN = auto()
    AROUND = auto()
    FLEET = auto()
    READ_PATTERN = auto()
    SHIP = auto()
    HITS = auto()
    SHIPS_LEFT = auto()
    SCORE = auto()
    TURN = auto()
    LAST_SHOTS = auto()
    WHERE = auto()
    HINT = auto()
    REVIEW = auto()
    WEAPONS = auto()
    PEGS = auto()
    CHECK_PEGS = auto()
    RULES = auto()
    MORE_GAMES = auto()


@dataclass(frozen=True)
class Request:
    """Something that the 1989 keypad cannot say, or a command not yet turned into its keys."""

    do: Do
    squares: tuple[Square, ...] = ()
    ships: tuple[str, ...] = ()
    number: int | None = None
    row: int | None = None
    side: int | None = None
    heading: Direction | None = None
    weapon: Weapon | None = None
    result: Result | None = None
    name: str | None = None
    own: bool = False  # About the asker's own grid or shots.
    replaces: bool = False  # "No, D three".
    then: Key | None = None


Input = Press | Request | Tick
