"""python -m benchmarks [PART...] [--speech FOLDER] [--language CODE] [--quick]"""

import argparse
import importlib
import sys
from pathlib import Path

from benchmarks.report import Report
from voicebattle.languages.language import codes, named, use

REAL = ("recordings", "talk", "home", "speed", "live", "television")  # These need --speech.
HEARING = (*REAL, "synthetic", "learning", "pauses", "soak")
PLAY = ("pace", "clarity", "voices", "challenges", "phones", "touch", "friends", "codes", "apart")
WORDS = ("phrases", "sentences", "idle", "newcomers")
PARTS = (*HEARING, *WORDS, "calibration", "opponents", "referee", "tables", "readers", *PLAY)
# With `--language es`:
SPANISH = ("recordings", "synthetic", "talk", "speed", "switching", "games")
ALIKE = ("clarity", "codes", "phrases", "sentences")  # These are the same in every language.


def _runner(part: str, language: str):
    if language == "es" and part in SPANISH:
        return getattr(importlib.import_module("benchmarks.spanish"), part)
    return importlib.import_module(f"benchmarks.{part}").run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"hearing, or any of: {', '.join(PARTS)}"
    )
    parser.add_argument("--speech", type=Path, help="recordings of real people, with an index.tsv")
    parser.add_argument("--more-speech", type=Path, help="the same, of accents, children and homes")
    parser.add_argument("--quick", action="store_true", help="a small sample, with no peers")
    parser.add_argument("--speakers", choices=("test", "calibration"), help="whose recordings")
    parser.add_argument("--only", choices=("ours", "peers"), help="who hears the recordings")
    parser.add_argument("--phrases", type=Path, help="the lists of natural phrases")
    parser.add_argument("--idle", type=Path, help="sentences that are not for the game, one a line")
    parser.add_argument("--how", choices=("typed", "spoken"), help="phrases in one way only")
    parser.add_argument("--half", choices=("tuning", "held-out", "both"), help="which phrases")
    parser.add_argument("--voice", choices=("system", "natural"), help="only one of the game's")
    parser.add_argument("--failures", action="store_true", help="list the tuning half's failures")
    parser.add_argument("--language", choices=codes(), default="en", help="which one to measure")
    args = parser.parse_args()
    use(named(args.language))
    hearing, known = (SPANISH, (*SPANISH, *ALIKE)) if args.language == "es" else (HEARING, PARTS)
    parts = [
        p for name in args.parts or ["hearing"] for p in (hearing if name == "hearing" else [name])
    ]
    if unknown := set(parts) - set(known):
        parser.error(f"no such part in this language: {', '.join(unknown)}")
    if args.language == "es" and "speed" in parts and not args.more_speech:
        parser.error("that needs --more-speech FOLDER, with English calls")
    if {*REAL, "calibration"} & set(parts) and not args.speech:
        parser.error("that needs --speech FOLDER")
    if {"calibration", "pauses"} & set(parts) and not args.more_speech:
        parser.error("that needs --more-speech FOLDER")
    if {"phrases", "sentences"} & set(parts) and not args.phrases:
        parser.error("that needs --phrases FOLDER")
    if "idle" in parts and not args.idle:
        parser.error("that needs --idle FILE")
    report = Report()
    for part in parts:
        _runner(part, args.language)(report, args)
    print(f"\nTargets missed: {', '.join(report.missed) or 'none'}")
    return bool(report.missed)


sys.exit(main())
