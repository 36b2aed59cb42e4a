"""The computer against a fleet that does not fire back."""

from collections.abc import Iterator
from random import Random

from voicebattle.game.ai.opponent import Skill, choose
from voicebattle.game.battle import Battle
from voicebattle.game.evidence import Evidence
from voicebattle.game.fleets import random_fleet
from voicebattle.game.moves import Move, Order
from voicebattle.game.rules import Fleet, Rules
from voicebattle.game.weapons import RACK_OF, Weapon


def attack(rules: Rules, skill: Skill, fleet: Fleet, rng: Random) -> Iterator[Move]:
    """The moves that sink Task Force 2's fleet."""
    battle = Battle(rules, {2: fleet})
    evidence = Evidence.gather(rules.waters(2), rules.announce, ())
    volley = battle.shots_left if rules.volley else 1
    while 2 in battle.standing:
        weapons = [w for w in RACK_OF if battle.stock(1, w) != 0] if rules.weapons else []
        left = rules.rows * rules.columns - len(evidence.fired)
        weapon, squares = choose(skill, evidence, min(volley, left), weapons, rng)
        move = battle.resolve(Order(1, 2, squares, weapon))
        battle.record(move)
        evidence.add(move)
        yield move


def shots_in(move: Move) -> int:
    """A shot is one square fired at, or one use of a weapon."""
    return len(move.shots) if move.weapon is Weapon.SHELL else 1


def simulate(rules: Rules, skill: Skill, games: int, seed: int) -> list[int]:
    """The shots needed against each of so many uniformly random fleets."""
    fleets, rng = Random(f"fleets {seed}"), Random(f"shots {seed}")
    return [
        sum(map(shots_in, attack(rules, skill, random_fleet(rules.waters(2), fleets), rng)))
        for _ in range(games)
    ]
