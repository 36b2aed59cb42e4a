"""What the console announces. The words for it are in `replies`."""

from dataclasses import dataclass
from enum import Enum, auto

from voicebattle.console.friend_news import Distant, FriendNews
from voicebattle.console.inputs import Key, Request
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.review import Judged, Reason
from voicebattle.game.challenges import ORDINARY, Challenge
from voicebattle.game.grid import Direction, Square
from voicebattle.game.moves import Move, Order
from voicebattle.game.placing import Fault
from voicebattle.game.rules import Fleet, Rules, Ship
from voicebattle.game.turning_points import Moment
from voicebattle.game.weapons import Weapon


class Phase(Enum):
    GAME = auto()
    PLAYERS = auto()
    SKILL = auto()
    PATTERN = auto()
    SHIP = auto()
    AIM = auto()
    ANSWER = auto()  # The owner of a physical board has been called on.
    DISPUTE = auto()  # The answers fit no fleet.
    OVER = auto()


MENUS = (Phase.GAME, Phase.PLAYERS, Phase.SKILL)
PROGRAMMING = (Phase.PATTERN, Phase.SHIP)


class Ask(Enum):
    """A question laid over the prompt. The seat that is asked keeps it, not the console."""

    CONTINUE = auto()  # But for this one, which is the whole table's until a game begins.
    NEW_GAME = auto()
    QUIT = auto()
    REVEAL = auto()
    WHICH_SHIP = auto()
    WHOSE_GRID = auto()
    WHICH_TARGET = auto()
    MISS_OR_CHANGE = auto()  # "No, D three", while a call was waiting.
    FIRE_AFTER_ALL = auto()  # "Fire" came after the aim had lapsed.
    GIVE_UP = auto()
    REFIRE = auto()  # "No, I said B three", straight after a shot.
    WHICH_SQUARE = auto()  # An answer came, but no call.
    SAME_SHOT = auto()  # A late "sunk" may add to the last answer, or answer an unheard call.
    ALLOW_UNDO = auto()  # A distant friend asks these two, and the console keeps them.
    OTHER_VERSION = auto()


@dataclass(frozen=True)
class Prompt:
    """What the console is waiting for. It holds nothing that a fleet's secrecy depends on."""

    phase: Phase
    rules: Rules
    side: int = 1
    target: int | None = None
    computers: frozenset[int] = frozenset()
    companion: bool = False
    ask: Ask | None = None
    is_shut_off: bool = False
    secret: bool = False
    ship: Ship | None = None  # To be placed.
    squares_left: int = 0  # Of a free shape or a volley.
    shots_left: int | None = None
    entered: Square | None = None  # The square that "enter", a direction or "fire" would use.
    just_called: bool = False  # And it was called a moment ago, not reached by the cursor.
    weapon: Weapon = Weapon.SHELL
    call: Order | None = None  # The squares that await their owner's answer.
    fired: frozenset[Square] = frozenset()
    waiting: Square | None = None  # Called at a physical board, with or without "fire".
    hinted: bool = False  # "Yes" would take the hint just given.
    about: Request | None = None  # What `ask` is about.
    last_shot: Square | None = None  # If firing it is the last thing that this seat did.
    in_a_game: bool = False  # There is something to lose by leaving.
    challenge: Challenge = ORDINARY
    winner: int | None = None
    unsunk: tuple[int, ...] = ()  # Each side's ships, in order, less the sinkings that were told.
    elsewhere: bool = False  # This is the room's prompt, and the side has a private seat.
    unready: bool = False  # Its fleet is whole, and ENTER would arm it.
    crew: int = 0  # How many people share the one human side, if several do.
    up: int = 0  # Which of them shoots next, from 0.
    friend: Distant | None = None  # Of this game, or of the one that is on offer.

    def __post_init__(self) -> None:
        if self.phase is Phase.ANSWER and self.call and self.call.squares and not self.waiting:
            object.__setattr__(self, "waiting", self.call.squares[0])

    @property
    def humans(self) -> list[int]:
        return [side for side in self.rules.all_sides if side not in self.computers]

    @property
    def people(self) -> int:
        return self.crew or len(self.humans)

    @property
    def is_waiting(self) -> bool:
        """For a distant friend. Ships may be placed by hand meanwhile."""
        return bool(self.friend and self.friend.awaited) and self.phase is not Phase.SHIP

    @property
    def takes_yes(self) -> bool:
        """Whether "yes" does something here, when the seat has no question of its own."""
        entered = self.entered and self.phase in PROGRAMMING
        return bool(self.ask or self.waiting or self.hinted or entered) or self.phase is Phase.OVER

    @property
    def solo(self) -> int | None:
        """The only human side, if there is only one."""
        return self.humans[0] if len(self.humans) == 1 else None


class Notice(Enum):
    OPENING = auto()
    GAME = auto()
    PLAYERS = auto()
    SKILL = auto()
    SIDES = auto()
    COMPUTER_SEAT = auto()
    EQUAL_ROUNDS = auto()
    COMPANION = auto()
    OWN_BOARDS = auto()
    SECRET_OFFER = auto()
    CARDS = auto()
    PLUS_TEN = auto()
    CODE = auto()
    NOT_IN_BOOKLET = auto()
    RANDOM = auto()
    ENTERED = auto()
    ENTERED_SHIP = auto()
    ENTERED_IN_SECRET = auto()
    NEEDS_HEADING = auto()
    PLACED_IN_SECRET = auto()
    SQUARE_ADDED = auto()
    LIFTED = auto()
    NO_ROOM_LEFT = auto()
    ARMED = auto()
    BATTLE_STATIONS = auto()
    CANCELLED = auto()
    SHOOTER = auto()
    TARGET = auto()
    EDGE = auto()
    LOADED = auto()
    UNLOADED = auto()
    VOLLEY = auto()
    VOLLEY_EMPTY = auto()
    COMPUTERS_FIGHT_ON = auto()
    OUT = auto()
    LAST_ROUND = auto()
    WAIVED = auto()
    STILL_AIMED = auto()
    TURN = auto()
    HINT = auto()
    SHIPS_LEFT = auto()
    SINKINGS_UNTOLD = auto()
    UNNAMED_SINKINGS = auto()
    NO_SHOTS_YET = auto()
    MORE_GAMES = auto()
    CONTINUING = auto()
    SET_ASIDE = auto()
    NO_REMATCH = auto()
    SHUT_OFF_WARNING = auto()
    SHUT_OFF = auto()
    AWAKE = auto()
    GOODBYE = auto()
    HOLDING = auto()
    HOLDING_FIRE = auto()
    LAPSED = auto()
    WITHDRAWN = auto()
    NOT_CALLED = auto()
    SAY_FIRE = auto()
    CANNOT_BE_SUNK = auto()
    FLEET_CLEARED = auto()
    STARTS = auto()
    WON = auto()
    DRAWN = auto()
    GAVE_UP = auto()
    SETTING_UP = auto()
    TO_PLACE = auto()
    LENGTH = auto()
    LEVEL = auto()
    NO_LEVEL = auto()
    GRID = auto()
    SUNK_SO_FAR = auto()
    NONE_SUNK = auto()
    TORPEDO_SPENT = auto()
    EVEN_LEVEL = auto()
    NO_RETURN_FIRE = auto()
    AIM_UNDONE = auto()
    ENTRY_UNDONE = auto()
    FLEET_UNDONE = auto()
    CHOICE_UNDONE = auto()
    TEAM = auto()
    NO_TEAM = auto()
    MOST_ROOM = auto()
    WOULD_FIT = auto()
    ALL_PLACED = auto()
    PROOF_LATER = auto()
    PROOF_AT_A_DISTANCE = auto()
    NOTHING_TO_PROVE = auto()
    PROOF = auto()
    MISS_MEANS = auto()
    HIT_MEANS = auto()
    SUNK_MEANS = auto()
    CLUE = auto()


class Refusal(Enum):
    """Why nothing was done. It also stops the rest of the same breath."""

    NOT_NOW = auto()
    NOTHING_ASKED = auto()
    NO_SUCH_CHOICE = auto()
    NO_SUCH_SIDE = auto()
    NO_SUCH_SHIP = auto()
    NOT_YOUR_TURN = auto()
    OFF_GRID = auto()
    NO_SUCH_CODE = auto()
    NO_CARDS = auto()
    INCOMPLETE = auto()
    TOO_MANY_SQUARES = auto()
    NOT_A_HEADING = auto()
    DOES_NOT_FIT = auto()
    USE_ENTER = auto()
    USE_FIRE = auto()
    NO_AIM = auto()
    ONE_AT_A_TIME = auto()
    VOLLEY_FULL = auto()
    IN_VOLLEY = auto()
    NOT_IN_VOLLEY = auto()
    NO_WEAPON = auto()
    NOTHING_IN_REACH = auto()
    AT_FIRST_MENU = auto()
    NO_FLEET = auto()
    ON_YOUR_BOARD = auto()
    STILL_SECRET = auto()
    NO_CALL = auto()
    NEVER_CALLED = auto()
    WRONG_ANSWER_KIND = auto()
    NOT_A_LINE = auto()
    WRONG_LENGTH = auto()
    NO_SHIP_THAT_LONG = auto()
    NOT_PLACED = auto()
    NO_ROOM_TO_TURN = auto()
    SHIPS_FIXED = auto()
    NO_LAST_SHOT = auto()
    NO_OPEN_HIT = auto()
    NOWHERE_TO_GO = auto()
    UNANSWERED = auto()
    NOTHING_ANSWERED = auto()
    ALREADY_BEGUN = auto()
    NO_HINT = auto()
    NOT_OVER = auto()
    NOT_PLAYING = auto()
    AT_THE_TABLE = auto()
    NOT_YOURS = auto()
    NOT_YOUR_BOARD = auto()
    ALREADY_ARMED = auto()
    AIMED_BY_TOUCH = auto()
    STAYS_OVER = auto()
    TOO_FAR_BACK = auto()
    NO_ROOM_THERE = auto()
    TEAM_SIZE = auto()
    TOO_LATE_FOR_A_TEAM = auto()
    NOT_YET = auto()
    FLEET_SEALED = auto()
    ONLY_TWO_SIDES = auto()
    NOT_AT_A_DISTANCE = auto()


@dataclass(frozen=True)
class Note:
    kind: Notice | Refusal
    side: int | None = None
    number: int | None = None
    squares: tuple[Square, ...] = ()
    ships: tuple[str, ...] = ()
    heading: Direction | None = None
    weapon: Weapon | None = None


class Seen(Enum):
    UNTRIED = auto()
    ISLAND = auto()
    MISS = auto()
    HIT = auto()
    SUNK = auto()
    UNTOLD = auto()  # Fired at in a totals-only volley.
    CONTACT = auto()
    CLEAR = auto()
    SHIP = auto()  # The asker's own, not hit.
    WATER = auto()  # The asker's own, not fired at.


@dataclass(frozen=True)
class Mark:
    square: Square
    seen: Seen = Seen.UNTRIED
    ship: str | None = None

    @property
    def fired(self) -> bool:
        return self.seen in (Seen.MISS, Seen.HIT, Seen.SUNK, Seen.UNTOLD)


class View(Enum):
    SQUARE = auto()
    ROW = auto()
    COLUMN = auto()
    AROUND = auto()
    HITS = auto()
    PEGS = auto()
    MISSES = auto()
    SHOTS = auto()
    UNEXPLORED = auto()
    DAMAGE = auto()
    ROWS = auto()


@dataclass(frozen=True)
class Keyed:
    key: int | Key | None  # None during a secret entry.


@dataclass(frozen=True)
class Aimed:
    mark: Mark
    cursor: bool = False
    weapon: Weapon = Weapon.SHELL
    reach: tuple[Square, ...] = ()
    picked_for_them: bool = False  # The player may think that it was fired too.


@dataclass(frozen=True)
class Repeated:
    """A refused shot at a square that was already fired at."""

    mark: Mark


@dataclass(frozen=True)
class Unanswered:
    """A new call has to wait, because this one has had no answer."""

    square: Square
    next: tuple[Square, ...]
    by_computer: bool


@dataclass(frozen=True)
class Misplaced:
    ship: str
    fault: Fault
    other: str | None
    square: Square
    fits: tuple[Direction, ...] | None  # None where no direction is needed.


@dataclass(frozen=True)
class Fired:
    move: Move
    answered: bool = False  # By the owner of a physical board.
    unwatched: bool = False  # Only computers are left, so nobody needs to hear each shot.


@dataclass(frozen=True)
class Score:
    side: int
    shots: int
    hits: int
    sunk: int | None  # None where sinkings are not told.
    taken_back: int = 0  # Shots that were undone. They are not among `shots`.


@dataclass(frozen=True)
class Scores:
    scores: tuple[Score, ...]
    last: tuple[Move, ...] = ()  # For a recap.


@dataclass(frozen=True)
class Ended:
    winner: int | None
    sunk: tuple[int, ...]
    scores: tuple[Score, ...]


@dataclass(frozen=True)
class Charted:
    view: View
    marks: tuple[Mark, ...]
    side: int
    own: bool


@dataclass(frozen=True)
class FleetRead:
    fleet: Fleet
    hits: frozenset[Square] = frozenset()
    side: int | None = None  # Named when it is not the listener's own.


@dataclass(frozen=True)
class EnemyShip:
    ship: Ship
    hits: tuple[Square, ...]
    sunk: bool
    places: tuple[tuple[Square, ...], ...] | None = None  # Likeliest first, if asked for.


@dataclass(frozen=True)
class Recalled:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Pegs:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Undone:
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Corrected:
    move: Move


@dataclass(frozen=True)
class Disputed:
    side: int
    suspects: tuple[Move, ...]  # One answer each.


@dataclass(frozen=True)
class Stocks:
    left: tuple[tuple[Weapon, int | None], ...]


@dataclass(frozen=True)
class Explained:
    rules: Rules
    brief: bool = False
    topic: str = ""  # One rule, in place of them all.


@dataclass(frozen=True)
class Summary:
    """Several answers as one, to be given a page at a time."""

    parts: tuple["Announcement", ...]


@dataclass(frozen=True)
class Advice:
    """What to say next."""

    prompt: Prompt


@dataclass(frozen=True)
class Remark:
    """A moment at which the captain of this skill may speak."""

    skill: Skill
    moment: Moment
    earlier: int = 0  # Times that it has come already in this game.


@dataclass(frozen=True)
class Survivors:
    """At the end: the ships that a side still had afloat, and the hits on them."""

    side: int
    fleet: Fleet
    hits: frozenset[Square]


@dataclass(frozen=True)
class Debrief:
    side: int
    best: Judged | None
    costliest: Judged | None


@dataclass(frozen=True)
class Private:
    """For one side only."""

    side: int
    news: "Announcement"
    aloud: bool = False  # That side has agreed to hear it through the loudspeaker.


Announcement = (
    Prompt | Note | Keyed | Aimed | Repeated | Misplaced | Fired | Scores | Ended | Charted
    | FleetRead | EnemyShip | Recalled | Pegs | Undone | Corrected | Disputed | Stocks | Explained
    | Summary | Advice | Private | Remark | Survivors | Debrief | Reason | Unanswered
    | FriendNews
)  # fmt: skip
News = list[Announcement]


def refused(news: News) -> bool:
    return any(
        isinstance(each, Repeated | Misplaced | Unanswered)
        or (isinstance(each, Note) and isinstance(each.kind, Refusal))
        for each in news
    )


def question_in(news: News) -> Prompt | None:
    """The question for one seat with which this news ends, if it does."""
    last = news[-1] if news else None
    last = last.news if isinstance(last, Private) else last
    return last if isinstance(last, Prompt) and last.about else None
