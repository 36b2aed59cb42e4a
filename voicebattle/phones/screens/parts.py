"""The parts of which every screen is made."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from voicebattle.console.announcements import Prompt
from voicebattle.console.state import PendingInput, State
from voicebattle.game.grid import Square
from voicebattle.game.rules import Shape
from voicebattle.languages.wording import Noun
from voicebattle.replies.style import Style
from voicebattle.understanding.meanings import Meaning


class Unshown(str):
    """Words for a screen reader alone, because the screen shows the same in its own way."""


# What a tap leads to: something for the game, words for the player, or a function that gives more.
Step = Meaning | str | Callable[[], Iterable["Step"] | None]


@dataclass(frozen=True)
class PhoneStyle(Style):
    """On a phone, "you" are that phone's side, however many people play."""

    viewer: int = 0

    def side(self, side: int) -> Noun:
        return super().side(side).having(you="yes" if side == self.viewer else "no")


@dataclass
class Selection:
    """What one phone has opened or picked out. None of it is part of the game."""

    page: str = ""  # Of the first menu.
    sheet: str = ""
    square: Square | None = None  # Whose answer is being changed.
    sunk: tuple[str, ...] = ()  # The ships that are to go with a volley's total.
    ship: str | None = None  # The one that Turn turns.
    moving: bool = False  # That ship was tapped, so a tap on the water moves it.
    turns: int = 0  # Quarter turns, of the ship that is to be placed next.

    def change(self, **values: Any) -> Step:
        return lambda: vars(self).update(values)

    @property
    def close_sheet(self) -> Step:
        return self.change(sheet="", square=None)


@dataclass(frozen=True)
class Viewer:
    """The game, from one side's seat. `style` has that side's own prompt."""

    state: State
    side: int
    style: Style
    selection: Selection

    @property
    def prompt(self) -> Prompt:
        return self.style.prompt

    @property
    def pending(self) -> PendingInput:
        return self.state.pending_of(self.side)


@dataclass(frozen=True)
class Button:
    id: str  # The phone sends this back, so any that are shown together must differ.
    label: str
    steps: Sequence[Step]
    icon: str = ""  # One of those in page/scripts/icons.js.
    detail: str = ""  # A second line, which a screen reader gives too.
    badge: str = ""  # For the eye alone.
    shape: Shape = ()  # A weapon's footprint, or the squares of `ship`.
    ship: str = ""
    pressed: bool | None = None  # For one that is on or off.
    idle: bool = False  # It can do nothing now, and a press only says why.
    repeats: bool = False  # Two quick presses are meant as two.

    def shown(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if value and name != "steps"}
        return fields | ({} if self.pressed is None else {"pressed": self.pressed})


@dataclass(frozen=True)
class Sheet:
    """Lies over the screen until it is dealt with. Its last button is the harmless way out."""

    id: str
    title: str
    buttons: Sequence[Button]

    def shown(self) -> dict[str, Any]:
        return {"id": self.id, "title": self.title, "buttons": [b.shown() for b in self.buttons]}


@dataclass
class Screen:
    mood: str  # The page lays itself out by this.
    status: str
    advice: str = ""  # It stands in for a message, while there is none.
    detail: str = ""  # The rest of a status that is too long for its place.
    front: int | None = None  # The side whose grid matters most now.
    cards: list[Button] = field(default_factory=list)  # A menu's, in place of the grids.
    main: list[Button] = field(default_factory=list)
    tools: list[Button] = field(default_factory=list)
    more: list[Button] = field(default_factory=list)  # These are behind the More button.
    sheet: Sheet | None = None

    @property
    def buttons(self) -> Sequence[Button]:
        """Those that can be pressed now."""
        beneath = [*self.cards, *self.main, *self.tools, *self.more]
        return self.sheet.buttons if self.sheet else beneath
