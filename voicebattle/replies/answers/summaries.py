"""The words for a whole grid: its misses, what is unexplored, and the damage."""

from collections.abc import Sequence
from itertools import groupby, product

from voicebattle.console.announcements import Charted, Mark, Seen, View
from voicebattle.game.grid import Square
from voicebattle.languages.language import line
from voicebattle.replies.answers.board import BLANK, along, positions, row_has
from voicebattle.replies.names import ship_name
from voicebattle.replies.style import Style

VIEWS = (View.MISSES, View.SHOTS, View.UNEXPLORED, View.DAMAGE, View.ROWS)
_FEW = 8  # Squares that are quicker to list than to describe.


def wording(news: Charted, style: Style) -> list[str]:
    if news.view is View.UNEXPLORED:
        return _unexplored(news, style)
    if news.view is View.DAMAGE:
        return _damage(news, style)
    if news.view is View.ROWS:
        return _every_row(news, style)
    if news.view is View.MISSES:
        marks = [mark for mark in news.marks if mark.seen is Seen.MISS]
        opening = line("misses" if marks else "no_misses", count=len(marks))
    else:
        marks, side = [mark for mark in news.marks if mark.fired], style.side(news.side)
        opening = line("shots_at" if marks else "no_shots_at", side=side, count=len(marks))
    return [opening, *_by_row(marks, style)]


def _by_row(marks: Sequence[Mark], style: Style) -> list[str]:
    rows = groupby(marks, key=lambda mark: mark.square.row)
    return [text for row, in_row in rows for text in row_has(row, along(in_row, style), style)]


def _every_row(news: Charted, style: Style) -> list[str]:
    marks = [mark for mark in news.marks if mark.seen not in BLANK]
    blank = sorted({m.square.row for m in news.marks} - {m.square.row for m in marks})
    said = [line("rows_of_grid", own=news.own), *_by_row(marks, style)]
    rows = positions(blank, True, style) if blank else ""
    return [*said, line("blank_rows", count=len(blank), rows=rows)] if blank else said


def _halves(size: int) -> list[range]:
    return [half for half in (range(1, size // 2 + 1), range(size // 2 + 1, size + 1)) if half]


def _unexplored(news: Charted, style: Style) -> list[str]:
    free = {mark.square for mark in news.marks if not mark.fired}
    fired = [mark.square for mark in news.marks if mark.fired]
    lines = [line("untried", count=len(free))]
    if not free or not fired:
        return lines
    if len(free) <= _FEW:
        return [*lines, line("untried_are", squares=style.squares(sorted(free)))]
    last = news.marks[-1].square
    quarters = [
        [Square(*each) for each in product(rows, columns)]
        for rows, columns in product(_halves(last.row), _halves(last.column))
    ]
    emptiest = max(quarters, key=lambda quarter: len(free.intersection(quarter)))
    lines.append(line("most_room", block=style.span(emptiest)))
    if rows := sorted({s.row for s in free} - {s.row for s in fired}):
        lines.append(line("untried_rows", rows=positions(rows, True, style)))
    if columns := sorted({s.column for s in free} - {s.column for s in fired}):
        lines.append(line("untried_columns", columns=positions(columns, False, style)))
    return lines


def _damage(news: Charted, style: Style) -> list[str]:
    struck = [mark for mark in news.marks if mark.seen in (Seen.HIT, Seen.SUNK)]
    lines = []
    for ship in dict.fromkeys(mark.ship for mark in struck):
        marks = [mark for mark in struck if mark.ship == ship]
        sunk = any(mark.seen is Seen.SUNK for mark in marks)
        name = "unnamed_hits" if not ship else "ship_sunk" if sunk else "ship_hit"
        lines.append(
            line(
                name,
                ship=ship_name(ship or ""),
                squares=style.squares(mark.square for mark in marks),
            )
        )
    if untold := sum(mark.seen is Seen.UNTOLD for mark in news.marks):
        lines.append(line("untold_shots", count=untold))
    return [line("damage" if lines else "no_damage", side=style.side(news.side)), *lines]
