"""How soon a shot at a distant friend has its result, and what friends cost a game without one."""

import subprocess
import tempfile
import time
from argparse import Namespace
from pathlib import Path
from statistics import median

from benchmarks.report import Report
from tests.support.command import COMMAND, TEXT
from tests.support.dialogue import C8, WATER
from tests.support.friends import Command
from tests.support.mailbox import Mailbox
from tests.support.room import until

_STARTS = 20


def _seconds_to_a_result(shooter: Command, target: Command, square: str) -> float:
    """By the shooter's own log, from reading the line to the shot's result."""
    shooter.type(f"{square} fire")
    until(
        lambda: all(each.of("shot", "square")[-1:] == [square] for each in (shooter, target)),
        square,
    )
    return shooter.of("shot", "t")[-1] - shooter.of("heard", "t")[-1]


def _shots(folder: Path, relay: str) -> list[float]:
    host = Command(folder / "host", "--invite", "--relay", relay)
    (code,) = until(lambda: host.of("invite", "code"), "the code")
    guest, seconds = Command(folder / "guest", "--join", code, "--relay", relay), []
    try:
        host.type("C8 enter"), guest.type("C8 enter")
        host.hears("Your turn.")
        for water, ship in zip(WATER, C8, strict=False):
            seconds += (
                _seconds_to_a_result(host, guest, water),
                _seconds_to_a_result(guest, host, ship),
            )
    finally:
        host.kill(), guest.kill()
    return seconds


def _seconds_to_start_and_end() -> float:
    began = time.monotonic()
    subprocess.run([COMMAND, "play", *TEXT], input=b"", capture_output=True, check=True)
    return time.monotonic() - began


def run(report: Report, args: Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder, Mailbox(Path(folder)) as server:
        seconds = _shots(Path(folder), server.url)
    report.heading(f"{len(seconds)} shots between two games, on loopback")
    report.figure("Median time to the result", 1000 * median(seconds), " ms", most=150)
    report.figure("Longest", 1000 * max(seconds), " ms", most=150)
    report.heading(f"A typed game with no friend, started and ended {_STARTS} times")
    report.figure(
        "Median", 1000 * median(_seconds_to_start_and_end() for _ in range(_STARTS)), " ms"
    )
