"""The answers that the owner of a physical board would give."""

from dataclasses import replace

from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.simulation import attack
from voicebattle.game.fleets import random_fleet
from voicebattle.game.moves import Result, Shot


def honest_game(rules, rng):
    """Some tables name the ship on a sinking or a hit, and some do not."""
    naming = rng.choice((0, 0.5, 1))
    moves = attack(rules, Skill(rng.randint(1, 2)), random_fleet(rules.waters(2), rng), rng)
    return [
        replace(
            m, shots=tuple(s if rng.random() < naming else replace(s, ship=None) for s in m.shots)
        )
        for m in moves
    ]


def with_a_wrong_answer(moves, rng):
    """The history with one answer changed, and which answer that is."""
    index = rng.randrange(len(moves))
    move = moves[index]
    if move.tally is not None:
        wrong = replace(move, tally=(move.tally + 1) % (len(move.shots) + 1), named=())
    else:
        shot = move.shots[0]
        result = rng.choice([result for result in Result if result is not shot.result])
        wrong = replace(move, shots=(Shot(shot.square, result), *move.shots[1:]))
    return [*moves[:index], wrong, *moves[index + 1 :]], (index, 0)
