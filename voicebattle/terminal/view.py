"""The optional terminal view: both grids, captions, what was heard, and the microphone's level.

Every state has a symbol of its own, so colour only repeats it. The terminal's own foreground and
background are kept, because the player has already chosen them for contrast.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import TextIO

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.table import Table
from rich.text import Text

from voicebattle.console import charts
from voicebattle.console.announcements import Mark, Seen
from voicebattle.console.state import State
from voicebattle.game.grid import Square
from voicebattle.languages.language import line, per_language
from voicebattle.replies.cues import Play
from voicebattle.replies.style import Style
from voicebattle.session.screen import OutputClosed
from voicebattle.terminal.transcript import Transcript

_SYMBOLS = {
    Seen.UNTRIED: (".", ""),
    Seen.WATER: (".", ""),
    Seen.MISS: ("o", "bold"),
    Seen.HIT: ("X", "bold color(231) on color(124)"),
    Seen.SUNK: ("#", "bold color(16) on color(220)"),
    Seen.ISLAND: ("^", "bold"),
    Seen.UNTOLD: ("?", "bold"),
    Seen.CONTACT: ("!", "bold"),
    Seen.CLEAR: ("-", ""),
}
_LEGEND = (
    Seen.MISS, Seen.HIT, Seen.SUNK, Seen.SHIP, Seen.ISLAND, Seen.UNTOLD, Seen.CONTACT, Seen.CLEAR,
)  # fmt: skip
_CAPTIONED = (
    "missile", "incoming", "splash", "explosion", "sinking", "sonar", "whoops", "taps",
    "anchors-aweigh", "heartbeat", "racing-heart", "drums",
)  # fmt: skip
_OTHER_LINES = 10  # Lines that are needed besides the grids' rows, with two for captions.
_QR_CODE_SECONDS = 60.0
PULSE, BETWEEN_PULSES = 0.9, 2.0  # Seconds: far below three flashes a second.


class View(Transcript):
    def __init__(
        self, stream: TextIO, style: Callable[[], Style], flash: Callable[[], bool]
    ) -> None:
        super().__init__(stream)
        self._style, self._flash = style, flash
        self._console = Console(file=stream, highlight=False)
        self._live = Live(console=self._console, auto_refresh=False, screen=True)
        self._captions: deque[str] = deque(maxlen=40)
        self._heard = self._decision = ""
        self._pulsed = -math.inf
        self._version = 0
        self._drawn: object = None
        self._qr_code: list[Text] = []
        self._qr_code_until = 0.0

    def say(self, text: str) -> None:
        self._captions.append(text)
        self._version += 1

    def show_qr_code(self, picture: list[str], caption: str) -> None:
        """It takes the place of the grids for a minute, or until a shot."""
        self._qr_code = [*(Text(row, "bright_white on black") for row in picture), Text(caption)]
        self._qr_code_until = time.monotonic() + _QR_CODE_SECONDS
        self.say(caption)

    def sound(self, cue: Play) -> None:
        if cue.name in ("missile", "incoming"):
            self._qr_code_until = 0.0
        if cue.name in _CAPTIONED:
            self.say(line(f"caption_{cue.name.replace('-', '_')}"))
        now = time.monotonic()
        if cue.name == "explosion" and self._flash() and now - self._pulsed > BETWEEN_PULSES:
            self._pulsed = now

    def heard(self, text: str, decision: str) -> None:
        if not text:  # A clatter should not push out the last words.
            return
        self._heard, self._decision = text, decision
        self._version += 1

    def typing(self, line: str, *, entered: bool = False) -> None:
        self._typing = "" if entered else line
        self._version += 1

    def refresh(self, state: State, level: float | None) -> None:
        bars = None if level is None else max(0, min(10, round(12 + 4 * math.log10(level + 1e-9))))
        lit = time.monotonic() - self._pulsed < PULSE
        inviting = time.monotonic() < self._qr_code_until
        frame = (self._version, bars, lit, inviting, self._console.size)
        if frame != self._drawn:
            self._drawn = frame
            try:
                self._live.start()
                shown = Group(*self._qr_code) if inviting else self.picture(state, bars, lit)
                self._live.update(shown, refresh=True)
            except OSError as error:
                raise OutputClosed from error

    def picture(self, state: State, bars: int | None, lit: bool) -> RenderableType:
        style, me = self._style(), state.active
        target = (state.target(me) or state.game.enemies(me)[0]) if state.battle else me % 2 + 1
        hidden = len(state.humans) > 1 or state.secret or me in state.computers
        own = charts.public_chart(state, me) if hidden else charts.own_chart(state, me)
        theirs = charts.public_chart(state, target)
        cell = 3 if 2 * (3 * state.rules.columns + 6) <= self._console.width else 2
        aim = state.pending.aim.square if state.pending.aim else None
        rows = min(state.rules.rows, max(1, self._console.height - _OTHER_LINES))
        rows = max(1, rows - (rows < state.rules.rows))
        columns = min(state.rules.columns, max(1, ((self._console.width - 4) // 2 - 1) // cell))
        grids = Table.grid(padding=(0, 4))
        grids.add_row(
            _grid(
                lambda first: line("view_target", side=style.side(target), first_column=first),
                _part(theirs, aim or _last_shot(state, target), rows, columns),
                aim,
                cell,
            ),
            _grid(
                lambda first: line("view_ocean", side=style.side(me), first_column=first),
                _part(own, _last_shot(state, me), rows, columns),
                None,
                cell,
            ),
        )
        cropped = []
        if (rows, columns) != (state.rules.rows, state.rules.columns):
            width, height = 4 * state.rules.columns + 6, state.rules.rows + _OTHER_LINES
            cropped = [Text(line("view_cropped", width=width, height=height), no_wrap=True)]
        present = {mark.seen for mark in (*own.values(), *theirs.values())} | {Seen.MISS, Seen.HIT}
        legend = [
            f"{_symbol(seen)[0]} " + line(f"view_legend_{seen.name.lower()}")
            for seen in _LEGEND
            if seen in present
        ]
        heard = line("view_heard", words=self._heard, decision=self._decision)
        title = [line("view_title"), *([line("view_flash")] if lit else [])]
        room = max(2, self._console.height - rows - len(cropped) - 8)
        captions = [
            row
            for text in self._captions
            for row in Text(text).wrap(self._console, self._console.width)
        ]
        return Group(
            Text("   ".join(title), "bold reverse" if lit else "bold"),
            grids,
            *cropped,
            Text("  ".join([*legend, "> " + line("view_legend_aim")]), no_wrap=True),
            Text(),
            *captions[-room:],
            Text(),
            Text(f"{_microphone(bars)}  {heard}", "bold", no_wrap=True),
            Text(line("view_typing", words=self._typing), "bold", no_wrap=True),
        )

    def close(self) -> None:
        self._live.stop()
        for caption in list(self._captions)[-3:]:
            super().say(caption)


@per_language
def _symbol(seen: Seen) -> tuple[str, str]:
    """A square's character, and its style."""
    return (line("view_ship_symbol"), "bold reverse") if seen is Seen.SHIP else _SYMBOLS[seen]


def _microphone(bars: int | None) -> str:
    if bars is None:
        return line("view_microphone_off")
    return line("view_microphone", meter=f"[{'=' * bars:<10}]")


def _last_shot(state: State, side: int) -> Square:
    return next(reversed(state.battle.fired[side] if state.battle else {}), Square(1, 1))


def _part(chart: dict[Square, Mark], centre: Square, rows: int, columns: int) -> dict[Square, Mark]:
    """As much of a grid as there is room for, around the square that matters most."""
    last = max(chart)
    top = max(1, min(centre.row - rows // 2, last.row - rows + 1))
    left = max(1, min(centre.column - columns // 2, last.column - columns + 1))
    return {
        square: mark
        for square, mark in chart.items()
        if 0 <= square.row - top < rows and 0 <= square.column - left < columns
    }


def _grid(
    title: Callable[[int], str], chart: dict[Square, Mark], aim: Square | None, cell: int
) -> Text:
    """`title` is given the number of the first column that is shown."""
    first, last = min(chart), max(chart)
    columns = range(first.column, last.column + 1)
    numbers = "".join(f"{n if cell > 2 else n % 10:>{cell}}" for n in columns)
    text = Text(no_wrap=True).append(f"{title(first.column)}\n {numbers}", "bold")
    for square, mark in chart.items():
        if square.column == first.column:
            text.append(f"\n{square.letter}", "bold")
        text.append(f"{'>' if square == aim else '':>{cell - 1}}", "bold")
        text.append(*_symbol(mark.seen))
    return text
