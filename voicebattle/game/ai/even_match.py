"""An opponent of any strength, and the strength at which a player wins half the time.

Strength runs from 0, which fires blindly, through the three skills. Like them, it is given only
the evidence, and it is fixed before the game begins.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp
from random import Random

import numpy as np

from voicebattle.game.ai import opponent
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import Square
from voicebattle.game.weapons import Weapon

STRONGEST = float(max(Skill))
_NEWCOMER = 1.0
_SHOTS_TO_WIN = (44, 52, 65, 96)  # On average in game 1, from strength 3 down to 0.
_LOG_ODDS = 1.5  # Of a win, for each step of strength that a player has over the opponent.
_FIRST_STEP, _LEAST_STEP = 3.0, 0.4  # It settles, but never stops following a player who learns.
_SLACK = 0.4  # Past each end, so that one result does not unseat a player who belongs there.


@dataclass(frozen=True)
class Played:
    won: bool
    shots: int
    against: float | None  # The first records did not say.


def strength_for(record: Iterable[Played]) -> float:
    """A rating, as in chess: it moves by how surprising each result was. Oldest game first."""
    rating, games = _NEWCOMER, 0
    for game in record:
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + games / 2))
        if game.against is not None:
            expected = 1 / (1 + exp(_LOG_ODDS * (game.against - _bounded(rating))))
            rating += step * (game.won - expected)
            games += 1
        elif game.won and game.shots:
            rating += (float(np.interp(game.shots, _SHOTS_TO_WIN, (3, 2, 1, 0))) - rating) / 3
        else:
            rating -= _LEAST_STEP / 2
        rating = _bounded(rating, _SLACK)
    return round(_bounded(rating), 2)


def _bounded(rating: float, slack: float = 0) -> float:
    return max(-slack, min(rating, STRONGEST + slack))


def nearest_skill(strength: float) -> Skill:
    return Skill(max(1, round(strength)))


def choose(
    strength: float, evidence: Evidence, count: int, weapons: Sequence[Weapon], rng: Random
) -> tuple[Weapon, tuple[Square, ...]]:
    """Each turn is played at the whole strength just above or just below."""
    if level := int(strength) + (rng.random() < strength % 1):
        return opponent.choose(Skill(level), evidence, count, weapons, rng)
    untried = [square for square in evidence.waters.squares if square not in evidence.fired]
    return Weapon.SHELL, tuple(rng.sample(untried, count))
