"""How long a typed sentence waits for its reply, and the memory that understanding takes."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import Namespace

import psutil

from benchmarks import systems
from benchmarks.phrases import Trial, load
from benchmarks.report import Report
from voicebattle.understanding.free_words.understand import prepare

_GREETING = 1.0  # Seconds. Nobody finishes a sentence sooner than this after the first prompt.
_STARTS = 5


def _first_reply(sentence: str) -> float:
    """Milliseconds, in a game that has just been started."""
    command = [sys.executable, "-u", "-m", "voicebattle", "--input", "text", "--output", "none"]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"VOICEBATTLE_HOME": home}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen(command, env=environment, **pipes) as game:
            game.stdout.read(1)
            time.sleep(_GREETING)
            game.stdout.read(1 << 16)
            began = time.perf_counter()
            game.stdin.write(f"{sentence}\n".encode())
            game.stdout.read(1)
            waited = time.perf_counter() - began
            game.communicate()
    return 1000 * waited


def run(report: Report, args: Namespace) -> None:
    """Run it alone, since another part would already have loaded the encoder."""
    cases = load(args.phrases)
    recognizer = systems.models().obtain("whisper")  # It shares ONNX Runtime with the encoder.
    before = psutil.Process().memory_info().rss
    prepare(systems.context("aim"))
    times = []
    for case in cases:
        with Trial(case.scene) as trial:
            began = time.perf_counter()
            trial.say(case.phrase)
            times.append(1000 * (time.perf_counter() - began))
    more = (psutil.Process().memory_info().rss - before) / 1e6
    del recognizer
    longest = sorted((case.phrase for case in cases), key=len)[-_STARTS:]
    report.heading(f"{len(cases)} typed sentences")
    report.figure("Median reply", statistics.median(times), " ms", most=50)
    report.figure("95th percentile", statistics.quantiles(times, n=20)[-1], " ms", most=50)
    report.figure("Slowest first reply", max(map(_first_reply, longest)), " ms", most=300)
    report.figure("Memory beyond the recogniser's", more, " MB", most=80)
