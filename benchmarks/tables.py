"""Seeded games at a physical board, heard badly: whether the referee's record is the true game."""

import tempfile
from argparse import Namespace
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.report import Report
from tests.support.dialogue import Dialogue
from tests.support.noisy_table import NoisyTable


def run(report: Report, args: Namespace) -> None:
    count, troubles, untrue = 20 if args.quick else 1000, Counter(), {}
    for seed in range(count):
        with tempfile.TemporaryDirectory() as folder:
            game = Dialogue(Path(folder))
            game.seat.table.saves.keep = lambda state: None
            table = NoisyTable(game, Random(seed))
            table.play()
            game.close()
        troubles += table.troubles
        if table.went_wrong or table.record != table.truth:
            untrue[seed] = table.had_asked
    report.heading(f"{count} games at a table")
    for kind, times in sorted(troubles.items()):
        report.row(kind.capitalize(), times)
    report.figure(f"Games whose record went wrong (seeds {list(untrue)[:10]})", len(untrue))
    report.figure("Those in which it had not asked", list(untrue.values()).count(False), most=0)
