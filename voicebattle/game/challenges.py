"""Games that are played for something more: a mission, the fleet of the day, and the like."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.simulation import attack
from voicebattle.game.fleets import random_fleet
from voicebattle.game.rules import Fleet, Rules, straight_fleet

DAILY_RULES = Rules("today's fleet")
SHORT_RULES = Rules(
    "short game", 5, 5, (straight_fleet({"Patrol Boat": 2, "Destroyer": 3, "Submarine": 3}),)
)


@dataclass(frozen=True)
class Challenge:
    """At most one of these is set."""

    mission: int = 0  # From 1.
    day: str = ""  # As in 2027-01-31. The fleet of that day does not fire back.
    strength: float | None = None  # Of an even match's opponent.
    short: bool = False  # A small game, in a child's words.


ORDINARY = Challenge()


def fleet_of(day: str) -> Fleet:
    """Players compare scores, so this must not vary with the machine or the release."""
    return random_fleet(DAILY_RULES.waters(2), Random(f"fleet of {day}"))


@lru_cache(maxsize=4)
def par_of(day: str) -> int:
    return len(list(attack(DAILY_RULES, Skill.EXPERT, fleet_of(day), Random(f"par of {day}"))))
