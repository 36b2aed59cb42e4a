"""What a side orders, and what is announced when it lands."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from voicebattle.game.grid import Square
from voicebattle.game.weapons import Weapon


class Result(StrEnum):
    MISS = "miss"
    HIT = "hit"
    SUNK = "sunk"


@dataclass(frozen=True)
class Order:
    by: int
    at: int
    squares: tuple[Square, ...]
    weapon: Weapon = Weapon.SHELL


@dataclass(frozen=True)
class Shot:
    """One square, as announced. For aircraft, a hit means only that a ship is there."""

    square: Square
    result: Result | None = None  # None where the rules withhold it.
    ship: str | None = None
    waived: bool = False  # The table played on although this answer may be wrong.

    @property
    def struck(self) -> bool:
        return self.result in (Result.HIT, Result.SUNK)


@dataclass(frozen=True)
class Move:
    by: int
    at: int
    shots: tuple[Shot, ...]
    weapon: Weapon = Weapon.SHELL
    tally: int | None = None  # The hits of a totals-only volley; for sonar, 1 for a contact.
    named: tuple[str, ...] = ()  # The ships that such a volley sank, or that sonar knew.
    final: bool = False  # The owner of a physical board said that the whole fleet is sunk.
    unsaid: int = 0  # Silent sinkings at a distance, where they cost that side shots.

    @property
    def fired(self) -> tuple[Shot, ...]:
        return () if self.weapon.looks else self.shots

    @property
    def hits(self) -> int:
        return 0 if self.weapon.looks else self.tally or sum(shot.struck for shot in self.shots)

    @cached_property  # Every prompt asks this of every move so far.
    def sank(self) -> tuple[str | None, ...]:
        """The sinkings announced, with None for one that was not named."""
        if self.weapon.looks:
            return ()
        return self.named + tuple(s.ship for s in self.shots if s.result is Result.SUNK)
