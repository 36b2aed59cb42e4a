"""python -m benchmarks [PART...] [--speech FOLDER] [--quick]"""

import argparse
import importlib
import sys
from pathlib import Path

from benchmarks.report import Report

HEARING = ("recordings", "speed", "synthetic", "soak", "live")
PARTS = (*HEARING, "calibration", "opponents", "referee")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"hearing, or any of: {', '.join(PARTS)}"
    )
    parser.add_argument("--speech", type=Path, help="recordings of real people, with an index.tsv")
    parser.add_argument("--quick", action="store_true", help="a small seeded sample, with no peers")
    args = parser.parse_args()
    parts = [
        p for name in args.parts or ["hearing"] for p in (HEARING if name == "hearing" else [name])
    ]
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if {"recordings", "speed", "calibration"} & set(parts) and not args.speech:
        parser.error("that needs --speech FOLDER")
    report = Report()
    for part in parts:
        importlib.import_module(f"benchmarks.{part}").run(report, args)
    print(f"\nTargets missed: {', '.join(report.missed) or 'none'}")
    return bool(report.missed)


sys.exit(main())
