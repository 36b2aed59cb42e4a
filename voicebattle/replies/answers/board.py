"""Answers about a square, a row, a column, the hits so far and the pegs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from voicebattle.console.announcements import Charted, Mark, Seen, View
from voicebattle.game.grid import Direction
from voicebattle.game.rules import CAPTIVE
from voicebattle.languages.language import line, noun, series
from voicebattle.languages.wording import Noun
from voicebattle.replies.names import direction_name, ship_name
from voicebattle.replies.style import Style, in_parts, runs

BLANK = (Seen.UNTRIED, Seen.WATER)


def state_of(mark: Mark) -> str:
    seen = mark.seen.name.lower()
    if mark.ship == CAPTIVE.name and mark.seen is Seen.SUNK:
        return line("mark_captive_found")
    if mark.ship:
        return line("mark_of_ship", seen=seen, ship=ship_name(mark.ship))
    return line("mark", seen=seen)


def positions(numbers: Sequence[int], lettered: bool, style: Style) -> Noun:
    """Rows or columns, with each run of three or more given by its ends."""
    label, parts, found = style.letter if lettered else str, [], runs(numbers)
    for run in found:
        parts += (
            [line("run_of_places", first=label(run[0]), last=label(run[-1]), lettered=lettered)]
            if run[2:]
            else list(map(label, run))
        )
    return noun("places", places=parts, opens_with_a_run=len(found[0]) > 2)


def along(marks: Iterable[Mark], style: Style, *, down: bool = False) -> list[str]:
    """A phrase for each kind of mark in one row or column, with where it is."""
    kinds: dict[tuple[Seen, str | None], list[Mark]] = defaultdict(list)
    for mark in marks:
        kinds[mark.seen, mark.ship].append(mark)
    return [
        line(
            "ship_marks_at" if ship else "marks_at",
            seen=seen.name.lower(),
            state=state_of(alike[0]),
            count=len(alike),
            places=positions([mark.square[0 if down else 1] for mark in alike], down, style),
        )
        for (seen, ship), alike in kinds.items()
    ]


def row_has(row: int, phrases: Sequence[str], style: Style, *, own: bool = False) -> list[str]:
    return in_parts("row_has", phrases, 3, series, letter=style.letter(row), own=own)


def _row_or_column(news: Charted, style: Style) -> list[str]:
    down, first = news.view is View.COLUMN, news.marks[0]
    marked = (mark for mark in news.marks if mark.seen not in BLANK)
    phrases = along(marked, style, down=down) or [state_of(first)]
    if down:
        return in_parts("column_has", phrases, 3, series, number=first.square.column, own=news.own)
    return row_has(first.square.row, phrases, style, own=news.own)


def peg_rows(news: Charted, style: Style) -> list[str]:
    """One line for each row that has pegs."""
    said = []
    for row, marks in groupby(news.marks, key=lambda mark: mark.square.row):
        colours: dict[str, list[int]] = defaultdict(list)
        for mark in (mark for mark in marks if mark.fired):
            red = mark.seen in (Seen.HIT, Seen.SUNK)
            if red or not news.own:
                colours["red_pegs_at" if red else "white_pegs_at"].append(mark.square.column)
        phrases = [line(name, places=positions(at, False, style)) for name, at in colours.items()]
        said += row_has(row, phrases, style) if phrases else []
    grid = line(
        "pegs_of_ocean_grid" if news.own else "pegs_of_target_grid", side=style.side(news.side)
    )
    if not said:
        return [f"{grid} {line('no_pegs_yet')}"]
    said[0] = f"{grid} {said[0]}"
    said[-1] = f"{said[-1]} {line('no_other_pegs')}"
    return said


def _hits(news: Charted, style: Style) -> list[str]:
    said = []
    for ship in dict.fromkeys(mark.ship for mark in news.marks):
        squares = [style.square(mark.square) for mark in news.marks if mark.ship == ship]
        said += in_parts(
            "hits_on_ship" if ship else "hits_on_unnamed", squares, 6, ship=ship_name(ship or "")
        )
    return said or [line("no_open_hits")]


def charted(news: Charted, style: Style) -> list[str]:
    if news.view in (View.ROW, View.COLUMN):
        return _row_or_column(news, style)
    if news.view is View.HITS:
        return _hits(news, style)
    centre, *around = news.marks
    said = [
        line("square_is", own=news.own, square=style.square(centre.square), state=state_of(centre))
    ]
    for mark in around:
        way = direction_name(
            next(way for way in Direction if centre.square.step(way) == mark.square)
        )
        said.append(
            line(
                "neighbour_is",
                direction=way,
                square=style.square(mark.square),
                state=state_of(mark),
            )
        )
    return said
