"""The longest that each reader takes over spoiled files, up to the largest that it accepts."""

import tempfile
import time
from argparse import Namespace
from pathlib import Path

from benchmarks.report import Report
from tests.support import fuzzing


def run(report: Report, args: Namespace) -> None:
    count = 150 if args.quick else 2000
    report.heading(f"The slowest of {count} spoiled files")
    for kind in fuzzing.KINDS:
        slowest = 0.0
        with tempfile.TemporaryDirectory() as folder:
            for _, read, _ in fuzzing.trials(kind, Path(folder), count):
                start = time.thread_time()
                read()
                slowest = max(slowest, time.thread_time() - start)
        report.figure(kind.title(), 1000 * slowest, " ms", most=1000)
