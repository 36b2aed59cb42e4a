"""How soon a tap shows on the other phone, in Chromium on loopback, and the cost to a start."""

import os
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import systems
from tests.support.browser import Page, chromium
from tests.support.command import COMMAND
from tests.support.dialogue import DUEL, WATER
from tests.support.phones import LOOPBACK, invitation
from tests.support.room import Room, until

_NOTE_CLICKS = (
    """() => document.addEventListener("click", () => { window.tapped = Date.now(); }, true)"""
)
# The frame after the change, so that drawing it is counted.
_NOTE_CHANGES = """() => new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => {
    window.shown = Date.now();
}))).observe(document.getElementById("status"), {childList: true})"""


def _delays(browser, game, count):
    address, code = invitation(game.shown())
    phones = [Page(browser, f"http://{address}/#{code}") for _ in range(2)]
    for side, phone in enumerate(phones, 1):
        phone.sit(side)
        phone.stands("Select game")
        phone.page.evaluate(_NOTE_CLICKS)
        phone.page.evaluate(_NOTE_CHANGES)
    game.type("game one", *DUEL)
    for square in WATER[:count]:
        for phone, other in (phones, phones[::-1]):
            phone.stands("Your turn")
            phone.square(square).click()
            game.settle(0.3)
            other.page.evaluate("window.shown = 0")
            phone.button("FIRE").click()
            time.sleep(0.5)
            shown = until(partial(other.page.evaluate, "shown"), "the shot")
            yield shown - phone.page.evaluate("tapped")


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
    with tempfile.TemporaryDirectory() as home, Room(echo=True) as room, chromium() as browser:
        Path(home, "settings.toml").write_text("tunes = false\n")
        env = {"VOICEBATTLE_HOME": home, "VOICEBATTLE_MODELS": str(models.folder)}
        game = room.play("play", "--phones-address", LOOPBACK, env=env)
        game.hears("joining code")
        time.sleep(10)  # For the recogniser to load.
        delays = list(_delays(browser, game, count))
    report.heading(f"Phones, over {len(delays)} shots")
    report.figure("From FIRE to the other phone, median", median(delays), " ms", most=100)
    report.figure("From FIRE to the other phone, longest", max(delays), " ms")
    for name, flags in (("off", ()), ("on", ("--phones-address", LOOPBACK))):
        seconds = median(_start(*flags) for _ in range(count))
        report.figure(f"Starting with phones {name}", 1000 * seconds, " ms")
