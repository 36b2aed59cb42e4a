"""The computer's play."""

from random import Random
from statistics import fmean

import pytest

from voicebattle.game.ai.odds import odds
from voicebattle.game.ai.opponent import Skill, deploy
from voicebattle.game.ai.simulation import simulate
from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Shot
from voicebattle.game.placing import is_legal
from voicebattle.game.rules import Announce, Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.game.weapons import Weapon
from voicebattle.storage.player_files.patterns import our_book

WATERS = Rules().waters(1)


@pytest.mark.sweep
@pytest.mark.parametrize(("skill", "least", "most"), [(1, 60, 75), (2, 48, 56), (3, 40, 45)])
def test_the_skills_differ_as_their_names_say(skill, least, most):
    assert least <= fmean(simulate(Rules(), Skill(skill), 300, 0)) <= most


@pytest.mark.sweep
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
