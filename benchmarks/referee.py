"""The time that the check of a physical board takes, with and without a wrong answer."""

import time
from argparse import Namespace
from random import Random

from benchmarks.report import Report
from tests.support.boards import honest_game, with_a_wrong_answer
from voicebattle.game import referee
from voicebattle.game.versions import VERSIONS


def run(report: Report, args: Namespace) -> None:
    report.heading("The slowest check of a physical board")
    for name, games, most in (
        ("classic", 300, 200),
        ("silent", 100, 200),
        ("salvo-totals", 30, 200),
        ("huge", 3, None),
    ):
        rules, slowest, objections = VERSIONS[name], 0.0, 0
        for seed in range(max(1, games // 20) if args.quick else games):
            moves, _ = with_a_wrong_answer(honest_game(rules, Random(seed)), Random(seed))
            for length in range(1, len(moves) + 1):
                start = time.perf_counter()
                suspects = referee.suspects(rules, 2, moves[:length])
                slowest = max(slowest, time.perf_counter() - start)
                if suspects:
                    objections += 1
                    break
        report.figure(f"{name}, with {objections} objections", 1000 * slowest, " ms", most=most)
