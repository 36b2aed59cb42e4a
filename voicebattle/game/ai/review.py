"""What the expert's odds say of a hint, and of the shots that a player chose."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from voicebattle.game import referee
from voicebattle.game.ai.odds import odds
from voicebattle.game.battle import Battle
from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import Direction, Square
from voicebattle.game.weapons import Weapon

_MOST_WORK = 60_000  # Squares times moves judged. On a larger grid, only the later moves are.
_AS_GOOD = 0.9  # Of the best chance on the grid.
_WORTH_TELLING = 0.05  # Of a chance.


class Grounds(StrEnum):
    SEEN = auto()
    IN_LINE = auto()
    BESIDE = auto()
    COUNTED = auto()
    SEARCH = auto()


@dataclass(frozen=True)
class Reason:
    square: Square
    grounds: Grounds
    chance: float
    hit: Square | None = None  # The one that it lies beside.
    ship: str | None = None  # For a search: the smallest that could be there.


@dataclass(frozen=True)
class Judged:
    square: Square
    number: int  # Among this side's shots, from 1.
    struck: bool
    chance: float
    likeliest: Square
    best_chance: float
    found: bool  # It was the first hit on its ship, as far as the shooter knew.

    @property
    def is_as_good_as_any(self) -> bool:
        return self.chance >= _AS_GOOD * self.best_chance


def reason_for(evidence: Evidence, square: Square) -> Reason:
    chances = odds(evidence)
    here, chance = chances[:, square.cell], min(1.0, float(chances[:, square.cell].sum()))
    if square in evidence.occupied:
        return Reason(square, Grounds.SEEN, 1.0)
    ship = int(here.argmax())
    hits = {s for s in evidence.occupied if s in evidence.fired and chances[ship, s.cell] > 0.2}
    ways = [way for way in Direction if square.step(way) in hits]
    if ways:
        way = max(ways, key=lambda way: square.step(way, 2) in hits)
        grounds = Grounds.IN_LINE if square.step(way, 2) in hits else Grounds.BESIDE
        return Reason(square, grounds, chance, square.step(way))
    if evidence.counts and chance > 0.3:
        return Reason(square, Grounds.COUNTED, chance)
    fitting = [each for each, p in zip(evidence.waters.ships, here, strict=True) if p > 1e-3]
    smallest = min(fitting, key=lambda each: each.size, default=evidence.waters.ships[ship])
    return Reason(square, Grounds.SEARCH, chance, ship=smallest.name)


def _judged(battle: Battle, side: int) -> Iterator[Judged]:
    """Each ordinary shot, by what had been announced before it."""
    rules, number = battle.rules, 0
    waters = {at: referee.evidence_on(battle, at).waters for at in rules.all_sides}
    known = {at: Evidence.gather(waters[at], rules.announce, ()) for at in waters}
    skipped = sum(m.by == side for m in battle.moves) - _MOST_WORK // (rules.rows * rules.columns)
    for move in battle.moves:
        evidence, plain = known[move.at], move.weapon is Weapon.SHELL
        skipped -= move.by == side
        if move.by == side and plain and skipped < 0:
            chance = odds(evidence).sum(axis=0).clip(max=1).round(6).tolist()
            untried = [s for s in evidence.waters.squares if s not in evidence.fired]
            # In a volley, the other squares of it were not passed over.
            passed = [s for s in untried if all(s != shot.square for shot in move.shots)] or untried
            best = max(passed, key=lambda square: chance[square.cell])
            afloat = {s for ship in battle.fleets.get(move.at, {}).values() for s in ship}
            for place, shot in enumerate(move.shots, number + 1):
                if shot.result or afloat or not move.tally:
                    near = not evidence.occupied.keys().isdisjoint(shot.square.neighbours())
                    yield Judged(
                        shot.square, place, shot.struck or shot.square in afloat,
                        chance[shot.square.cell], best, chance[best.cell], not near,
                    )  # fmt: skip
        number += (len(move.shots) if plain else 1) * (move.by == side)
        evidence.add(move)


def best_and_costliest(battle: Battle, side: int) -> tuple[Judged | None, Judged | None]:
    """The hit that was best chosen, and the miss that passed over the most. Either may be none."""
    shots = list(_judged(battle, side))

    def merit(shot: Judged) -> tuple[bool, float]:
        """Finding a ship takes more judgement than finishing one."""
        return shot.found, shot.chance / max(shot.best_chance, 1e-6)

    misses = [s for s in shots if not s.struck and s.best_chance - s.chance >= _WORTH_TELLING]
    return (
        max((shot for shot in shots if shot.struck), key=merit, default=None),
        max(misses, key=lambda shot: shot.best_chance - shot.chance, default=None),
    )
