"""How this player likes things said, and the small pieces that all wording shares."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from voicebattle.console.announcements import Prompt
from voicebattle.game.grid import Square
from voicebattle.languages.language import line, noun, series, together
from voicebattle.languages.wording import Noun
from voicebattle.languages.words import nato_word
from voicebattle.replies.cues import Play
from voicebattle.replies.names import friend_name, side_name

# Seconds for which each effect is heard before what follows comes in over it, and for which it
# lasts. In terse a square may come next, and nothing may lie beneath a square.
_OVERLAPS = {
    "missile": ((0.13, 0.33), (0.08, 0.14)),
    "incoming": ((0.12, None), (0.12, 0.12)),
    "splash": ((0.13, None), (0.13, 0.22)),
    "explosion": ((0.22, None), (0.13, 0.5)),
    "sinking": ((0.2, None), (0.1, 0.8)),
}


def runs(numbers: Iterable[int]) -> list[list[int]]:
    """Group numbers that follow one another."""
    steps = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    return [[number for _, number in run] for _, run in steps]


def in_parts(
    opening: str,
    items: Sequence[str],
    size: int,
    last: Callable[[Sequence[str]], str] = together,
    /,
    **values: object,
) -> list[str]:
    """A list as sentences of a few items each, so that a page can end between them.

    The message `opening` is given the first few as `$items`. `last` joins the last few.
    """
    parts = [items[start : start + size] for start in range(0, len(items), size)]
    first, *rest = *map(series, parts[:-1]), last(parts[-1])
    return [
        line(opening, items=first, **values),
        *(line("list_goes_on", items=each) for each in rest),
    ]


@dataclass(frozen=True)
class Style:
    prompt: Prompt
    verbosity: str = "normal"
    nato: bool = False
    pegs: bool = False
    coach: bool = False  # Follow each prompt with what to say.
    names: tuple[str, ...] = ()
    brisk: bool = False  # The player knows the routine, so a cue stands in for the prompt.
    banter: bool = False
    effects: bool = True  # They can be heard, so one may take the place of a word.
    read_out: bool = False  # By a screen reader, whose words keep no time with the effects.
    games_played: int = 0
    quick_fire: bool = False  # The player expects a square alone to shoot.
    by_touch: bool = False  # For a phone, whose player does not speak.
    just_named: bool = False  # The sentence before has said whose turn it is.
    told_apart: tuple[int, ...] = ()  # Sides that get this news in another language.

    @property
    def original(self) -> bool:
        return self.verbosity == "original"

    @property
    def terse(self) -> bool:
        return self.verbosity in ("terse", "original")

    @property
    def full(self) -> bool:
        return self.verbosity == "full"

    @property
    def for_a_child(self) -> bool:
        return self.prompt.challenge.short

    def letter(self, row: int) -> str:
        return nato_word(row) if self.nato else Square(row, 1).letter

    def square(self, square: Square) -> str:
        return f"{self.letter(square.row)} {square.column}" if self.nato else str(square)

    def squares(self, squares: Iterable[Square]) -> str:
        return together(map(self.square, squares))

    def span(self, squares: Sequence[Square]) -> str:
        """A straight line or a full rectangle by its ends; anything else square by square."""
        first, last = min(squares), max(squares)
        rows, columns = last.row - first.row + 1, last.column - first.column + 1
        inside = all(first.column <= square.column <= last.column for square in squares)
        if len(squares) < 2 or rows * columns != len(squares) or not inside:
            return self.squares(squares)
        if rows > 1 and columns > 1:
            return line("block", first=self.square(first), last=self.square(last))
        first, last = (last, first) if squares[0] == last else (first, last)
        return line("from_to", first=self.square(first), last=self.square(last))

    def player(self, side: int) -> str:
        """The name that this side's player has given, if any."""
        names = () if self.prompt.crew else self.names
        return dict(zip(self.prompt.humans, names, strict=False)).get(side, "")

    def member(self, place: int) -> Noun:
        """One of several people who share a side, from 0."""
        name = "".join(self.names[place : place + 1])
        return noun("player_name", name=name) if name else noun("sailor", number=place + 1)

    def shooter(self) -> Noun:
        """Whoever the prompt is for."""
        return self.member(self.prompt.up) if self.prompt.crew else self.side(self.prompt.side)

    @property
    def side_names(self) -> tuple[str, ...]:
        """What a command may call each side."""
        return tuple(side_name(side, self.player(side)) for side in self.prompt.rules.all_sides)

    @property
    def crew(self) -> tuple[str, ...]:
        return tuple(filter(None, self.names[: self.prompt.crew]))

    def side(self, side: int) -> Noun:
        name, you = side_name(side, self.player(side)), side == self.prompt.solo
        if self.for_a_child and not self.player(side):
            name = noun("childs_side" if you else "childs_enemy")
        if (friend := self.prompt.friend) and side == friend.side and side in self.prompt.computers:
            name = friend_name(friend.name)
        return name.having(you="yes" if you else "no")

    def short_side(self, side: int) -> Noun:
        return self.side(side) if self.player(side) else noun("player_number", number=side)

    def sound(self, name: str, square: Square | None = None) -> Play:
        rules, overlaps = self.prompt.rules, name in _OVERLAPS and not self.original
        alone, lasts = _OVERLAPS[name][self.terse] if overlaps else (None, None)
        if not square:
            return Play(name, alone=alone, lasts=lasts)
        across = (square.column - 1) / max(1, rules.columns - 1)
        return Play(name, across, (square.row - 1) / max(1, rules.rows - 1), alone, lasts)
