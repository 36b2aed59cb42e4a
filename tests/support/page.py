"""The phones' page as a player has it: found by the names of things, and worked by a finger."""

import json
import math
import re
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.support.command import COMMAND, TEXT
from tests.support.phones import LOOPBACK
from tests.support.room import until

_PROBE = Path(__file__).with_name("page_probe.js").read_text()
_INVITATION = re.compile(r"(http://\S+/) \D+(\d{4})")
_DELIBERATE = 0.52  # Seconds, after which a second tap in one place is a tap of its own.
NO_SOCKET = "window.WebSocket = function () { throw new Error(); };"
SIZES = ((320, 454), (390, 664), (412, 844), (768, 1024))


@contextmanager
def served(home, *arguments, command=(COMMAND,), address=LOOPBACK):
    """The real command, with phones on. `type` types at the table."""
    screen, log = home / "screen.txt", home / "log.jsonl"
    flags = (*TEXT, "--phones-address", address, "--log", log)
    with screen.open("w") as output:
        process = subprocess.Popen(
            [*command, *arguments, *flags], stdin=subprocess.PIPE, stdout=output, text=True
        )

    def shots(by=None):
        events = map(json.loads, log.read_text().split("\n")[:-1])
        return [e["square"] for e in events if e["event"] == "shot" and by in (None, e["by"])]

    def type_(*lines):
        print(*lines, sep="\n", file=process.stdin, flush=True)

    with process:
        url, code = until(lambda: _INVITATION.search(screen.read_text()), "the code").groups()
        yield SimpleNamespace(
            url=url, code=code, link=f"{url}#{code}", type=type_, shots=shots, screen=screen,
            kill=process.kill,
        )  # fmt: skip


def words_on(phone):
    """All that the page holds for the eye or for a screen reader, whether or not it is in view."""
    return phone.tab.run(
        """() => [...document.querySelectorAll("title, body, body *")].flatMap((each) => [
            ...[...each.childNodes].map((node) => node.nodeValue),
            ...["aria-label", "placeholder", "alt", "title"].map((name) => each.getAttribute(name)),
            ...[":before", ":after"].map((at) => getComputedStyle(each, at).content.match(/".*"/)),
        ]).join(" ")"""
    )


class Page:
    """`own` turns the English name of a thing into this phone's own."""

    def __init__(self, tab, url, own=str):
        self.tab, self.own, self._last = tab, own, ((-99, -99), 0.0)
        self.go(url)

    def go(self, url):
        self.tab.go(url)
        self.tab.run(f"() => {{ {_PROBE} }}")

    def look(self):
        return SimpleNamespace(**self.tab.run("() => probe.look()"))

    def until(self, is_so, what):
        seen = [None]

        def holds():
            seen[0] = self.look()
            return is_so(seen[0]) and seen[0]

        try:
            return until(holds, what)
        except AssertionError as error:
            vars(seen[0]).update(own=None, targets=None)
            raise AssertionError(f"{error}: {seen[0]}") from None

    def stands(self, text):
        return self.until(lambda seen: self.own(text) in seen.status, f"the status {text!r}")

    def says(self, text):
        """To a screen reader."""
        return self.until(lambda seen: text in "".join(seen.announced[-1:]), f"to hear {text!r}")

    def place(self, name, grid=None):
        """The middle of a button, or of a square of the `own` or `target` grid."""
        return self._find(name, grid)[0]

    def _find(self, name, grid):
        name = self.own(name)
        return until(lambda: self.tab.run("(...all) => probe.place(...all)", name, grid), name)

    def _touch(self, *points, views=None):
        """`views` is the number shown so far, if the game is to answer this."""
        where, when = self._last
        if math.dist(where, points[0]) < 34:
            time.sleep(max(0, when + _DELIBERATE - time.monotonic()))
        self.tab.touch(*points)
        if views is not None:
            self.tab.run("(count) => probe.viewAfter(count)", views)
        self._last = points[-1], time.monotonic()

    def tap(self, name, grid=None):
        """And wait for the game's answer."""
        point, views = self._find(name, grid)
        self._touch(point, views=views)

    def double_tap(self, name, grid=None):
        """The second tap is stamped 200 ms after the first, and lands on what that brought up.

        Returns how many of the two the game answered.
        """
        point, views = self._find(name, grid)
        time.sleep(_DELIBERATE)
        began = time.time()
        self.tab.touch(point, at=began)
        self.tab.run("(count) => probe.viewAfter(count)", views)
        time.sleep(max(0, began + 0.2 - time.time()))
        self.tab.touch(point, at=began + 0.2)
        time.sleep(_DELIBERATE)
        return self.look().views - views

    def open(self, name):
        """Tap a button that is the page's own, and of which the game hears nothing."""
        self._touch(self.place(name))

    def drag(self, start, square):
        end, views = self._find(square, "own")
        between = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self._touch(start, between, end, views=views)

    def fill(self, label, text):
        label = self.own(label)
        until(lambda: label in self.tab.run("() => document.body.innerText"), label)
        self.tab.run(
            """(label, text) => {
                const { control } = [...document.querySelectorAll("label")]
                    .find((each) => each.textContent.startsWith(label));
                control.value = text;
                control.dispatchEvent(new Event("input"));
            }""",
            label,
            text,
        )

    def type(self, words):
        self.open("More")
        self.fill("Any command", self.own(words))
        self.tap("Send")

    def faults(self, *, may_scroll=False):
        return self.tab.run("(may) => probe.faults(may)", may_scroll)

    def seas(self):
        return self.tab.run("() => probe.seas()")

    def violations(self, axe):
        if not self.tab.run("() => 'axe' in window"):
            self.tab.run(f"() => {{ {axe} }}")
        return self.tab.run(
            """async () => {
                for (const each of document.getAnimations()) each.finish();
                const options = {rules: {"target-size": {enabled: true}}, preload: false};
                // All squares are built alike, so the first row and any that are marked will do.
                const exclude = ["tbody tr:not(:first-child):not(:has(.latest, .aimed, .called))"];
                const found = await axe.run({exclude}, {...options, resultTypes: ["violations"]});
                return found.violations.map(({id, nodes}) => [id, nodes[0].html]);
            }"""
        )
