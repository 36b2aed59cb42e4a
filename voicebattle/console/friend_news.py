"""How things stand with a friend who plays on another computer, and what can be told of them."""

from dataclasses import dataclass
from enum import Enum, auto

from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules


class Awaited(Enum):
    """What the friend, or their game, has yet to do."""

    JOINING = auto()
    START = auto()
    SHIPS = auto()
    SHOT = auto()
    ANSWER = auto()
    CONSENT = auto()
    FLEET = auto()
    AGREEMENT = auto()


@dataclass(frozen=True)
class Distant:
    side: int
    name: str = ""
    is_there: bool = False
    awaited: Awaited | None = None
    has_begun: bool = False  # Both fleets are sealed.
    may_fire: bool = False
    undo: tuple[tuple[Square, ...], ...] = ()  # The moves that they ask to take back.
    proposed: Rules | None = None

    @property
    def asks(self) -> bool:
        return bool(self.undo or self.proposed)


class Event(Enum):
    CODE = auto()
    INVITATION_ENDED = auto()
    INVITATION_CUT_OFF = auto()
    INVITATION_STANDS = auto()
    INVITATION_FAILED = auto()
    FAILED = auto()
    HAS_JOINED = auto()
    WAS_JOINED = auto()
    NEEDS_A_NAME = auto()
    IS_CALLED = auto()
    IS_HERE = auto()
    AWAY = auto()
    GAME_KEPT = auto()
    HAS_PLACED = auto()
    TURN = auto()
    ASKS = auto()
    WITHDRAWS = auto()
    ALLOWS_UNDO = auto()
    REFUSES_UNDO = auto()
    UNDO_OVERTAKEN = auto()
    SHOT_OVERTAKEN = auto()
    WANTS_REMATCH = auto()
    DECLINES = auto()
    FAIR = auto()
    UNFAIR = auto()
    OWN_FOUL = auto()
    SCORE = auto()
    SAYS = auto()
    FORGOTTEN = auto()
    NOT_FORGOTTEN = auto()


@dataclass(frozen=True)
class FriendNews:
    event: Event
    name: str = ""
    text: str = ""  # A message, a code, or a server's name.
    cause: str = ""  # Of a failure, an absence, or a game that was not fair.
    square: Square | None = None
    score: tuple[int, int] = (0, 0)  # Games won and lost.
