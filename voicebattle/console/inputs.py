"""What can be put to the console."""

from dataclasses import dataclass
from enum import Enum, auto

from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Result
from voicebattle.game.weapons import Weapon

YELLOW_KEYS = 10
DIRECTIONS = tuple(Direction)  # The first four yellow keys.
# What `Do.RULE` can be asked about.
WEAPON_TOPICS = (*(weapon.value for weapon in Weapon if weapon is not Weapon.SHELL), "missiles")
RULE_TOPICS = (
    "win", "touching", "diagonal", "hit", "miss", "sunk", "salvo", "shots", "moving",
    "game", "side", "incoming", "accuracy", "afloat", "quick_fire", "undo", "fire", "team",
    *WEAPON_TOPICS,
)  # fmt: skip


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
    UNDO = auto()  # The last thing done: an aim, a shot, a ship or a choice.
    UNDO_SHOTS = auto()
    UNDO_TURNS = auto()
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
    TEAM = auto()  # So many people share one side against the computer.
    # Entries.
    CALL = auto()
    KEY = auto()  # The one in `then`, or the yellow key in `number`.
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
    STATUS = auto()  # Where the game stands, and what to say next.
    BOARD = auto()
    MISSES = auto()
    SHOTS = auto()
    THEIR_SHOTS = auto()
    UNEXPLORED = auto()
    DAMAGE = auto()
    SUNK = auto()
    LENGTHS = auto()
    LEVEL = auto()
    GRID = auto()
    RULE = auto()  # The one in `name`.
    ROWS = auto()
    ROOM = auto()
    FAIR_PLAY = auto()
    # Second thoughts.
    HOLD = auto()  # Drop the aim, but keep a volley, or a call that waits for its answer.
    SHELVE = auto()  # The same, but "fire" will offer the square again.
    INSTEAD = auto()  # This square, in place of the call that waits.
    AMEND = auto()  # The last answer given was a slip.
    ANSWER_TO_UNHEARD = auto()  # An answer to a call that the console never got.
    # Aiming without naming the square.
    STEP = auto()  # From a named square, the aim or the last shot.
    STEP_FROM_HIT = auto()
    FOLLOW_LINE = auto()
    OTHER_END = auto()
    ANY_SQUARE = auto()
    TAKE_HINT = auto()
    # Arranging a fleet.
    PLACE = auto()
    MOVE = auto()
    ROTATE = auto()
    RANDOM_SHIP = auto()
    CLEAR_FLEET = auto()
    SHUFFLE = auto()
    REGION = auto()  # The corner or edge in `name`. In battle, it is aimed at.
    # Agreements between the players.
    STARTS = auto()
    COMPUTER_STARTS = auto()
    HAND_OVER = auto()
    GIVE_UP = auto()
    # Questions for the expert.
    WHY = auto()
    DEBRIEF = auto()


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
    confirmed: bool = False  # The console asked about this, and was told yes.


Input = Press | Request | Tick
