"""What the link tells the game, and where it connects. This imports no networking library."""

import os
from dataclasses import dataclass
from enum import StrEnum, auto

PUBLIC_RELAY = "ws://relay.magic-wormhole.io:4000/v1"  # The library's own default.


def usual_relay() -> str:
    return os.environ.get("VOICEBATTLE_RELAY") or PUBLIC_RELAY


class Trouble(StrEnum):
    UNREACHABLE = auto()
    REFUSED = auto()  # The server answered, but would not serve us.
    NOBODY = auto()  # No game is waiting at that place.
    STALE = auto()  # One was, but it has gone, or others have used the place.
    WRONG_CODE = auto()
    OTHER_RELEASE = auto()
    LEFT = auto()  # The other game said goodbye.
    LOST = auto()
    REJECTED = auto()  # The other game could not accept something of ours.
    BAD_MESSAGE = auto()


@dataclass(frozen=True)
class Invited:
    code: str


@dataclass(frozen=True)
class Met:
    secret: str  # Both games have it, and nobody else does.


@dataclass(frozen=True)
class Received:
    data: bytes


Signal = Invited | Met | Received | Trouble
