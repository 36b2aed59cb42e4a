"""How soon a tap shows its result, in Chromium on loopback, and what phones cost a start."""

import os
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles

from benchmarks import systems
from tests.support.browser import chromium
from tests.support.command import COMMAND
from tests.support.dialogue import WATER
from tests.support.page import NO_SOCKET, Page
from tests.support.phones import LOOPBACK, invitation
from tests.support.room import Room, until

# From the finger's lifting to the end of the frame that draws the game's answer.
_STOPWATCH = """() => {
    const now = () => performance.timeOrigin + performance.now();
    addEventListener("pointerup", ({ timeStamp }) => {
        window.tapped = performance.timeOrigin + timeStamp;
    }, true);
    new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
        window.shown ||= now();
    }))).observe(document.getElementById("console"), { attributeFilter: ["data-mood"] });
}"""


def _delays(open_tab, game, count):
    """The first phone has a WebSocket, and the second falls back to plain requests."""
    address, code = invitation(game.shown())
    tabs = [open_tab(390, 664, reduced_motion="no-preference") for _ in range(2)]
    tabs[1].page.add_init_script(NO_SOCKET)
    phones, delays = [Page(tab, f"http://{address}/#{code}") for tab in tabs], defaultdict(list)
    for side, phone in enumerate(phones, 1):
        phone.tap(f"Task Force {side}")
        phone.tab.run(_STOPWATCH)

    def timed(phone, name, grid=None):
        point = phone.place(name, grid)
        for tab in tabs:
            tab.run("() => { window.shown = 0; }")
        phone.tab.touch(point)
        time.sleep(0.6)
        tapped = phone.tab.run("() => tapped")
        for each in phones if name == "FIRE" else [phone]:
            shown = until(lambda tab=each.tab: tab.run("() => shown"), "the result")
            way = "by WebSocket" if each is phones[0] else "by plain requests"
            delays[way if each is phone else "on the other phone"].append(shown - tapped)

    game.type("game one", "two players")
    for phone in phones:
        for row in "BCDEF":
            timed(phone, f"{row}2", "own")
        for name in ("Turn", "Shuffle", "Ready"):
            timed(phone, name)
    for square in WATER[:count]:
        for phone in phones:
            phone.stands("Your turn")
            timed(phone, square, "target")
            timed(phone, "FIRE")
    return delays


def _start(*flags):
    """Seconds from the command to its first words, typed at and with no sound."""
    with tempfile.TemporaryDirectory() as home:
        command = [COMMAND, "play", "--input", "text", "--output", "none", *flags]
        began, env = time.monotonic(), os.environ | {"VOICEBATTLE_HOME": home}
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env
        ) as game:
            wanted = b"Joining code" if flags else b"Select game"
            next(line for line in game.stdout if wanted in line)
            seconds = time.monotonic() - began
            game.communicate()
        return seconds


def run(report, args):
    models, count = systems.models(), 4 if args.quick else 20
    models.obtain("whisper")
    with tempfile.TemporaryDirectory() as home, Room(echo=True) as room, chromium() as open_tab:
        Path(home, "settings.toml").write_text("tunes = false\n")
        env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
        game = room.play("play", "--phones-address", LOOPBACK, env=env)
        game.hears("joining code")
        time.sleep(10)  # For the recogniser to load.
        delays = _delays(open_tab, game, count)
    for way, times in delays.items():
        report.heading(f"From a tap to its result {way}, over {len(times)} taps")
        report.figure(f"Median {way}", median(times), " ms", most=100)
        report.figure(f"95th percentile {way}", quantiles(times, n=20)[-1], " ms")
        report.figure(f"Longest {way}", max(times), " ms")
    report.heading("Starting")
    for name, flags in (("off", ()), ("on", ("--phones-address", LOOPBACK))):
        seconds = median(_start(*flags) for _ in range(count))
        report.figure(f"Starting with phones {name}", 1000 * seconds, " ms")
