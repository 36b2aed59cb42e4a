"""The computer, and the book of patterns."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from voicebattle.game.ai.odds import odds
from voicebattle.game.ai.opponent import Skill, deploy
from voicebattle.game.ai.simulation import simulate
from voicebattle.game.evidence import Evidence
from voicebattle.game.fleets import random_fleet
from voicebattle.game.grid import Square, halo, mask_of
from voicebattle.game.moves import Move, Shot
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Announce, Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.game.weapons import Weapon
from voicebattle.storage.player_files.patterns import our_book

WATERS = Rules().waters(1)


@pytest.mark.parametrize(("skill", "least", "most"), [(1, 60, 75), (2, 48, 56), (3, 40, 45)])
def test_the_skills_differ_as_their_names_say(skill, least, most):
    assert least <= fmean(simulate(Rules(), Skill(skill), 300, 0)) <= most


@pytest.mark.parametrize(
    "name", ["classic", "salvo", "salvo-totals", "silent", "advanced", "islands", "shapes"]
)
def test_the_expert_beats_the_intermediate(name):
    expert, intermediate = (
        fmean(simulate(VERSIONS[name], skill, 25, 0)) for skill in list(Skill)[:0:-1]
    )
    assert expert < intermediate


@pytest.mark.parametrize(
    ("weapon", "tally", "expected"),
    [(Weapon.SHELL, 2, 2), (Weapon.SHELL, 0, 0), (Weapon.SONAR, 1, 1)],
)
def test_the_odds_follow_totals_and_sonar(weapon, tally, expected):
    squares = [Square(2, 2), Square(5, 5), Square(8, 8)]
    move = Move(1, 2, tuple(map(Shot, squares)), weapon, tally)
    chances = odds(Evidence.gather(WATERS, Announce.TOTALS, [move])).sum(axis=0)
    assert sum(chances[square.cell] for square in squares) == pytest.approx(expected, abs=0.3)
    assert chances.sum() == pytest.approx(17)


@pytest.mark.parametrize("skill", Skill)
def test_the_computer_does_not_keep_to_the_book(skill):
    fleets = [deploy(skill, WATERS, Random(seed)) for seed in range(20)]
    assert all(is_legal(WATERS, fleet) and fleet not in our_book().values() for fleet in fleets)


def test_ships_that_may_not_touch_do_not():
    waters = Rules(rows=7, columns=7, touching=False).waters(1)
    for seed in range(10):
        masks = [mask_of(ship) for ship in random_fleet(waters, Random(seed)).values()]
        assert not any(halo(mask) & (sum(masks) - mask) for mask in masks)


def test_the_hundred_patterns_are_legal_different_and_evenly_spread():
    book = our_book()
    assert list(book) == list(WATERS.squares)
    assert all(is_legal(WATERS, fleet) for fleet in book.values())
    covers = [
        frozenset(square for ship in fleet.values() for square in ship) for fleet in book.values()
    ]
    assert len(set(covers)) == 100
    uses = Counter(square for cover in covers for square in cover)
    assert len(uses) == 100
    assert max(uses.values()) <= 21  # Random fleets cover a middle square 21 times in 100.
