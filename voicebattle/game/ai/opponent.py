"""The computer at its three skills. It is given the evidence, never the other fleet."""

from collections.abc import Sequence
from enum import IntEnum
from random import Random

from voicebattle.game.ai import expert
from voicebattle.game.evidence import Evidence
from voicebattle.game.fleets import hidden_fleet, random_fleet
from voicebattle.game.grid import Direction, Square
from voicebattle.game.rules import Fleet, Waters
from voicebattle.game.weapons import Weapon, reach

_BEGINNER_ATTENTION = 0.6  # How often the beginner follows up a hit.


class Skill(IntEnum):
    BEGINNER = 1
    INTERMEDIATE = 2
    EXPERT = 3


def deploy(skill: Skill, waters: Waters, rng: Random) -> Fleet:
    return (hidden_fleet if skill is Skill.EXPERT else random_fleet)(waters, rng)


def choose(
    skill: Skill, evidence: Evidence, count: int, weapons: Sequence[Weapon], rng: Random
) -> tuple[Weapon, tuple[Square, ...]]:
    """One use of a weapon, or `count` squares, none of them fired at before."""
    use = None
    if skill is Skill.EXPERT:
        use = expert.best_weapon(evidence, weapons, rng) if weapons else None
        use = use or (Weapon.SHELL, tuple(expert.best_squares(evidence, count, rng)))
    else:
        squares: list[Square] = []
        for _ in range(count):
            squares.append(rng.choice(_candidates(skill, evidence, squares, rng)))
        missiles = [weapon for weapon in weapons if not weapon.looks]
        if missiles and rng.random() < 0.1 * skill:
            weapon = rng.choice(missiles)
            use = weapon, reach(evidence.waters, weapon, squares[0])
        use = use or (Weapon.SHELL, tuple(squares))
    if use[0] is Weapon.SONAR:
        return use
    return use[0], tuple(square for square in use[1] if square not in evidence.fired)


def _candidates(
    skill: Skill, evidence: Evidence, called: list[Square], rng: Random
) -> list[Square]:
    """The beginner pokes around hits; the intermediate follows lines and searches one colour."""
    waters = evidence.waters
    untried = [s for s in waters.squares if s not in evidence.fired and s not in called]
    sunk = {name for _, name in evidence.sinkings}
    ashore = any(ship.ashore and ship.name not in sunk for ship in waters.ships)
    useful = [s for s in untried if s not in evidence.empty and (ashore or s not in waters.islands)]
    untried = useful or untried
    hits = _open_hits(evidence)
    around = {square for hit in hits for square in hit.neighbours()}
    near = [square for square in untried if square in around or square in hits]
    if skill is Skill.BEGINNER:
        return near if near and rng.random() < _BEGINNER_ATTENTION else untried
    in_line = [
        square
        for square in near
        for way in Direction
        if (first := square.step(way)) in hits
        and (second := square.step(way, 2)) in hits
        and evidence.occupied.get(first) == evidence.occupied.get(second)
    ]
    one_colour = [s for s in untried if (s.row + s.column) % 2 or s in waters.islands]
    return in_line or near or one_colour or untried


def _open_hits(evidence: Evidence) -> set[Square]:
    """Hits that seem, at a glance, to belong to a ship still afloat."""
    sunk = {name for _, name in evidence.sinkings if name}
    hits = {square for square, name in evidence.occupied.items() if name not in sunk}
    for count in evidence.counts:
        hits.update(count.squares)
    for time, name in evidence.sinkings:
        ship = evidence.waters.ship(name) if name else None
        last = [square for square, when in evidence.fired.items() if when == time]
        hits.difference_update(last)
        if ship and list(evidence.occupied.values()).count(name) < ship.size:
            lines = ({last[0].step(way, i) for i in range(1, ship.size)} for way in Direction)
            hits -= next((line for line in lines if line <= hits), set())
    return hits
