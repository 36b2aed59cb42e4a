"""The check of a physical board, against honest games and against brute force."""

from itertools import product
from random import Random

import pytest

from tests.support.boards import honest_game, with_a_wrong_answer
from voicebattle.game import referee
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Announce, Rules, Turn, straight_fleet
from voicebattle.game.versions import SETS, VERSIONS


@pytest.mark.sweep
@pytest.mark.parametrize("first", range(0, 1000, 100))
def test_a_thousand_honest_games_draw_no_accusation(first):
    for seed in range(first, first + 100):
        rng = Random(seed)
        announce = rng.choice((Announce.NAMES, Announce.SINKINGS))
        moves = honest_game(Rules(fleets=(rng.choice(SETS),), announce=announce), rng)
        for length in (len(moves), *rng.sample(range(len(moves)), 3)):
            assert referee.suspects(Rules(), 2, moves[:length]) == [], seed


@pytest.mark.parametrize("name", VERSIONS)
def test_no_version_accuses_an_honest_table(name):
    moves = honest_game(VERSIONS[name], Random(name))
    assert not any(
        referee.suspects(VERSIONS[name], 2, moves[:n]) for n in range(0, len(moves) + 1, 3)
    )


def every_fleet(rules):
    def lines(size):
        across = [
            [(r, c + i) for i in range(size)] for r in range(1, 5) for c in range(1, 6 - size)
        ]
        return [frozenset(Square(*s[::turn]) for s in line) for line in across for turn in (1, -1)]

    ships = rules.fleets[0]
    for places in product(*(lines(ship.size) for ship in ships)):
        if len(frozenset().union(*places)) == sum(ship.size for ship in ships):
            yield dict(zip((ship.name for ship in ships), places, strict=True))


def agrees(fleet, move, fired, announce):
    """Written apart from the engine: would this fleet's owner have given this answer?"""
    squares = {shot.square for shot in move.shots}
    struck = [name for name in fleet if fleet[name] & squares]
    sunk = [name for name in struck if fleet[name] <= fired and announce is not Announce.SILENT]
    if move.tally is not None:
        return move.tally == sum(len(s & squares) for s in fleet.values()) and set(
            move.named
        ) == set(sunk)
    shot = move.shots[0]
    truth = Result.SUNK if sunk else Result.HIT if struck else Result.MISS
    told = Result.HIT if shot.struck and announce is Announce.SILENT else shot.result
    return told is truth and shot.ship in (None, *struck)


@pytest.mark.sweep
@pytest.mark.parametrize("announce", Announce)
def test_it_objects_exactly_when_brute_force_does_and_names_the_planted_answer(announce):
    volleys = (
        {"turn": Turn.FIXED, "shots": (3,), "volley": True} if announce is Announce.TOTALS else {}
    )
    rules = Rules(
        "tiny",
        4,
        4,
        (straight_fleet({"Tug": 2, "Ferry": 2, "Barge": 3}),),
        announce=announce,
        **volleys,
    )
    fleets, objections = list(every_fleet(rules)), 0
    for seed in range(60):
        moves, planted = with_a_wrong_answer(honest_game(rules, Random(seed)), Random(seed))
        possible, fired = fleets, set()
        for length, move in enumerate(moves, 1):
            fired |= {shot.square for shot in move.shots}
            possible = [fleet for fleet in possible if agrees(fleet, move, fired, announce)]
            suspects = referee.suspects(rules, 2, moves[:length])
            assert bool(suspects) == (not possible), (seed, length)
            if suspects:
                assert planted in suspects
                objections += 1
                break
    assert objections > 20


@pytest.mark.sweep
def test_on_the_standard_grid_the_planted_answer_is_named():
    rules, objections = VERSIONS["classic"], 0
    for seed in range(40):
        moves, planted = with_a_wrong_answer(honest_game(rules, Random(seed)), Random(seed))
        checks = (referee.suspects(rules, 2, moves[:n]) for n in range(planted[0], len(moves) + 1))
        if suspects := next(filter(None, checks), None):
            assert planted in suspects
            objections += 1
    assert objections > 15


def answered(**results):
    shots = (Shot(Square.parse(square), Result(result)) for square, result in results.items())
    return [Move(1, 2, (shot,)) for shot in shots]


def test_a_search_that_runs_out_of_effort_accuses_nobody(monkeypatch):
    monkeypatch.setattr(referee, "_ONE_CHECK", 1)
    assert referee.suspects(Rules(), 2, answered(A1="hit", E5="hit", J9="hit")) == []


def test_where_no_one_answer_can_be_to_blame_the_fewest_latest_are_named():
    moves = answered(A2="miss", B1="miss", J9="miss", I10="miss", A1="hit", J10="hit")
    assert referee.suspects(Rules(), 2, moves) == [(5, 0), (4, 0)]
