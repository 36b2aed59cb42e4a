"""Whole games on the phones' page by touch alone: every game, at every size, in every browser.

In each game one phone is upright and the other is on its side. After every tap, nothing may be out
of view, cut, overlapped or too small, and no grid may have moved. WebKit needs Debian's
webkit2gtk-driver and xvfb.
"""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.support import touch_games
from tests.support.browser import BROWSERS, axe_source
from tests.support.page import SIZES
from tests.support.page_tour import faults_in_other_looks, tour
from voicebattle.storage.files import Home


def _fault(open_tab, game, sizes):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, VOICEBATTLE_HOME=home):
        try:
            touch_games.play(open_tab, Path(home), game, sizes)
        except AssertionError as error:
            return str(error) or repr(error)
    return ""


def _screens(report):
    axe, count, faults = axe_source(Home.find().models.parent), 0, []
    report.heading("Every screen in Chromium, with axe-core, in every look")
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, VOICEBATTLE_HOME=home),
        BROWSERS["Chromium"]() as open_tab,
    ):
        for name, page in tour(open_tab, Path(home), SIZES[0]):
            count += 1
            if found := [*page.faults(), *page.violations(axe), *faults_in_other_looks(page, axe)]:
                faults.append(name)
                report.row(name, found)
    report.figure(f"Screens of {count} with a fault", len(faults), most=0)


def run(report, args):
    _screens(report)
    sizes = SIZES[:1] if args.quick else SIZES
    for name, browser in BROWSERS.items():
        report.heading(f"Whole games by touch in {name}")
        faults = []
        with browser() as open_tab:
            for count, game in enumerate(touch_games.GAMES):
                for size in sizes:
                    pair = [size, size[::-1]][
                        :: -1 if count % 2 else 1
                    ]  # The first places by hand.
                    faults.append(_fault(open_tab, game, pair))
                    report.row(game, "{} by {}".format(*size), faults[-1] or "sound")
        report.figure(
            f"Games of {len(faults)} with a fault in {name}", sum(map(bool, faults)), most=0
        )
