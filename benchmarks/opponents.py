"""Shots to win for each version and skill, the expert's speed, and how it meets habits."""

import time
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, stdev

import numpy as np

from benchmarks.report import Report
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.simulation import attack, shots_in, simulate
from voicebattle.game.battle import Battle
from voicebattle.game.evidence import Evidence
from voicebattle.game.fleets import hidden_fleet, random_fleet
from voicebattle.game.grid import Square, halo, mask_of
from voicebattle.game.moves import Order
from voicebattle.game.placing import table
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS

_WATERS = Rules().waters(2)


def _within(allowed):
    """A habit: ships anywhere that `allowed` lets each lie."""

    def draw(rng):
        every = table(_WATERS)
        lists = [
            [p for p in np.flatnonzero(every.ship == i) if allowed(every.squares(p))]
            for i in range(len(_WATERS.ships))
        ]
        while True:
            fleet = {
                s.name: every.squares(rng.choice(ps))
                for s, ps in zip(_WATERS.ships, lists, strict=True)
            }
            if len({square for ship in fleet.values() for square in ship}) == 17:
                return fleet

    return draw


def _where(wanted):
    def draw(rng):
        while not wanted(fleet := random_fleet(_WATERS, rng)):
            pass
        return fleet

    return draw


def _touches(fleet) -> int:
    masks = [mask_of(ship) for ship in fleet.values()]
    return sum(bool(halo(mask) & (sum(masks) - mask)) for mask in masks)


def _on_edge(square: Square) -> bool:
    return bool({1, 10} & set(square))


HABITS = {
    "along the edges": _within(lambda ship: all(map(_on_edge, ship))),
    "touching an edge": _within(lambda ship: any(map(_on_edge, ship))),
    "in the outer two rings": _within(lambda ship: all({1, 2, 9, 10} & set(s) for s in ship)),
    "away from the edges": _within(lambda ship: not any(map(_on_edge, ship))),
    "clustered in the middle": _within(lambda ship: all(3 <= min(s) <= max(s) <= 8 for s in ship)),
    "clustered in a corner": _within(lambda ship: all(max(s) <= 5 for s in ship)),
    "all touching": _where(lambda fleet: _touches(fleet) == 5),
    "none touching": _where(lambda fleet: not _touches(fleet)),
    "all across": _within(lambda ship: ship[0].row == ship[-1].row),
}


def _against_habit(name: str, games: int) -> list[int]:
    rng = Random(name)
    return [
        sum(1 for _ in attack(Rules(), Skill.EXPERT, HABITS[name](rng), rng)) for _ in range(games)
    ]


def density_shots(fleet, rng: Random) -> int:
    """A plain probability-density player, who knows nothing of our expert."""
    battle, evidence, every = Battle(Rules(), {2: fleet}), Evidence(_WATERS), table(_WATERS)
    while 2 in battle.standing:
        allowed = evidence.allowed()
        owner = every.ship[allowed]
        weights = np.tile(1 / np.bincount(owner)[owner], len(every.cells))
        density = np.bincount(every.cells[:, allowed].ravel(), weights, every.size)
        square = max(battle.untried(2), key=lambda s: density[s.cell] + rng.random() * 1e-9)
        battle.record(move := battle.resolve(Order(1, 2, (square,))))
        evidence.add(move)
    return len(battle.moves)


def _slowest_shot(rules: Rules, games: int) -> float:
    rng, slowest = Random(0), 0.0
    for _ in range(games):
        start = time.perf_counter()
        for move in attack(rules, Skill.EXPERT, random_fleet(rules.waters(2), rng), rng):
            slowest = max(slowest, (time.perf_counter() - start) / shots_in(move))
            start = time.perf_counter()
    return 1000 * slowest


def _mean(shots: list[int]) -> str:
    return f"{fmean(shots):.1f} ± {stdev(shots) / len(shots) ** 0.5:.1f}"


def run(report: Report, args: Namespace) -> None:
    scale = 20 if args.quick else 1
    with ProcessPoolExecutor() as pool:
        console = [
            pool.submit(simulate, Rules(), s, n // scale, 1)
            for s, n in zip(Skill, (2000, 2000, 10000), strict=True)
        ]
        versions = {
            name: [
                pool.submit(
                    simulate, rules, s, max(10, (60 if name == "huge" else 300) // scale), 1
                )
                for s in Skill
            ]
            for name, rules in VERSIONS.items()
        }
        habits = {name: pool.submit(_against_habit, name, 400 // scale) for name in HABITS}
        report.heading("The 1989 rules: mean shots to win")
        for skill, job, (least, most) in zip(
            Skill, console, ((60, 75), (48, 56), (None, 44)), strict=True
        ):
            shots = job.result()
            name = f"{skill.name.title()}, {len(shots)} fleets ({_mean(shots)})"
            report.figure(name, fmean(shots), least=least, most=None if args.quick else most)
        report.heading("Each version: mean shots to win, with its standard error")
        report.row("Version", "Beginner", "Intermediate", "Expert")
        for name, jobs in versions.items():
            report.row(name, *(_mean(job.result()) for job in jobs))
            if not args.quick and fmean(jobs[2].result()) >= fmean(jobs[1].result()):
                report.missed.append(f"the expert beats the intermediate at {name}")
        report.heading("The expert against habits")
        for name, job in habits.items():
            report.figure(
                f"Ships {name} ({_mean(job.result())})",
                fmean(job.result()),
                most=None if args.quick else 50,
            )
    report.heading("A density player against the expert's own fleet")
    rng = Random(1)
    found = [
        [density_shots(draw(_WATERS, rng), rng) for _ in range(1000 // scale)]
        for draw in (random_fleet, hidden_fleet)
    ]
    report.figure(
        f"Extra shots ({_mean(found[1])} against {_mean(found[0])})",
        fmean(found[1]) - fmean(found[0]),
        least=0,
    )
    report.heading("The expert's slowest shot")
    ten = [rules for rules in (Rules(), *VERSIONS.values()) if rules.rows * rules.columns <= 100]
    report.figure(
        "Up to 10 by 10, any version", max(_slowest_shot(rules, 5) for rules in ten), " ms", most=50
    )
    report.figure("26 by 26", _slowest_shot(VERSIONS["huge"], 3), " ms", most=500)
