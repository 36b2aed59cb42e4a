"""The words that answer questions about the board, as short as a person's."""

from collections.abc import Sequence
from itertools import groupby

from voicebattle.console.announcements import (
    Charted,
    EnemyShip,
    FleetRead,
    Mark,
    Score,
    Seen,
    Stocks,
    View,
)
from voicebattle.game.grid import Direction, Square
from voicebattle.game.rules import CAPTIVE, Ship
from voicebattle.game.weapons import Weapon
from voicebattle.replies.style import WEAPON_NAMES, Style, counted, in_parts, listed, runs, sentence

_SEEN = {
    Seen.UNTRIED: "not tried",
    Seen.ISLAND: "island",
    Seen.MISS: "miss",
    Seen.HIT: "hit",
    Seen.SUNK: "sunk",
    Seen.UNTOLD: "fired, result not told",
    Seen.CONTACT: "contact",
    Seen.CLEAR: "seen clear",
    Seen.SHIP: "",
    Seen.WATER: "open water",
}
_BLANK = (Seen.UNTRIED, Seen.WATER)
_FEW_PLACES = 4


def state_of(mark: Mark) -> str:
    if mark.ship == CAPTIVE.name and mark.seen is Seen.SUNK:
        return "Captive found"
    return f"{mark.ship or ''} {_SEEN[mark.seen]}".strip()


def positions(numbers: Sequence[int], lettered: bool, style: Style) -> str:
    label = style.letter if lettered else str
    return listed(
        part
        for run in runs(numbers)
        for part in ([f"{label(run[0])} to {label(run[-1])}"] if run[2:] else map(label, run))
    )


def line_of(title: str, kinds: dict[str, list[int]], lettered: bool, style: Style) -> list[str]:
    plurals = {"miss": "misses", "hit": "hits", "red": "red", "island": "islands"}
    parts = [
        f"{plurals.get(kind, kind) if at[1:] else kind} at {positions(at, lettered, style)}"
        for kind, at in kinds.items()
    ]
    groups = [", ".join(parts[start : start + 3]) for start in range(0, len(parts), 3)]
    return [sentence(f"{title}: {groups[0]}"), *map(sentence, groups[1:])]


def _row_or_column(news: Charted, style: Style) -> list[str]:
    down, first = news.view is View.COLUMN, news.marks[0].square
    title = f"column {first.column}" if down else f"row {style.letter(first.row)}"
    title = f"your {title}" if news.own else title
    kinds: dict[str, list[int]] = {}
    for mark in news.marks:
        if mark.seen not in _BLANK:
            kinds.setdefault(state_of(mark), []).append(mark.square[0 if down else 1])
    if not kinds:
        return [sentence(f"{title}: {state_of(news.marks[0])}")]
    return line_of(title, kinds, down, style)


def peg_rows(news: Charted, style: Style) -> list[str]:
    """One line for each row that has pegs."""
    lines = []
    for row, marks in groupby(news.marks, key=lambda mark: mark.square.row):
        kinds: dict[str, list[int]] = {}
        for mark in (mark for mark in marks if mark.fired):
            colour = "red" if mark.seen in (Seen.HIT, Seen.SUNK) else "white"
            if colour == "red" or not news.own:
                kinds.setdefault(colour, []).append(mark.square.column)
        lines += line_of(f"row {style.letter(row)}", kinds, False, style) if kinds else []
    grid = sentence(f"{style.whose(news.side)} ocean grid" if news.own else "target grid")
    if not lines:
        return [f"{grid} No pegs yet."]
    lines[0] = f"{grid} {lines[0]}"
    lines[-1] += " No other row has pegs."
    return lines


def charted(news: Charted, style: Style) -> list[str]:
    if news.view in (View.ROW, View.COLUMN):
        return _row_or_column(news, style)
    if news.view is View.HITS:
        ships = dict.fromkeys(mark.ship for mark in news.marks)
        return [
            line
            for ship in ships
            for line in in_parts(
                f"{ship} hit at" if ship else "Hit at",
                [style.square(mark.square) for mark in news.marks if mark.ship == ship],
                6,
            )
        ] or ["No hits on ships still afloat."]
    centre, *around = news.marks
    lines = [f"{'Your ' if news.own else ''}{style.square(centre.square)}: {state_of(centre)}."]
    for mark in around:
        way = next(way for way in Direction if centre.square.step(way) == mark.square)
        lines.append(f"{way.name.title()}, {style.square(mark.square)}: {state_of(mark)}.")
    return lines


def fleet(news: FleetRead, style: Style) -> list[str]:
    lines = [sentence(f"{style.whose(news.side)} fleet")] if news.side else []
    for name, squares in news.fleet.items():
        hits = [square for square in squares if square in news.hits]
        damage = ", sunk" if len(hits) == len(squares) else f", hit at {style.squares(hits)}"
        lines.append(f"{name}, {style.span(squares)}{damage if hits else ''}.")
    return lines


def enemy_ship(news: EnemyShip, style: Style) -> list[str]:
    name, places = news.ship.name, news.places
    if news.sunk:
        known = len(news.hits) == news.ship.size
        return [f"The {name} is sunk{f', at {style.span(news.hits)}' if known else ''}."]
    if places is None:
        hits = f"hit at {style.squares(news.hits)}" if news.hits else "no hit named"
        return [f"{name}, {counted(news.ship.size, 'hole')}: {hits}."]
    if not places:
        return [f"The answers so far leave no place for the {name}."]
    if len(places) <= _FEW_PLACES:
        spans = list(map(style.span, places))
        return in_parts(f"The {name} {'can' if places[1:] else 'must'} be at", spans, 2, "or")
    lines = [f"The {name} fits in {len(places)} places. The likeliest is {style.span(places[0])}."]
    if news.ship != Ship.straight(name, news.ship.size):
        squares = sorted({square for place in places for square in place})
        return [*lines, *in_parts("It lies within", _stretches(squares, style), 3)]
    across = [place for place in places if place[0].row == place[-1].row]
    down = [place for place in places if place not in across]
    for title, chosen, turned in (("Across, within", across, False), ("Down, within", down, True)):
        if squares := sorted({square for place in chosen for square in place}):
            lines += in_parts(title, _stretches(squares, style, down=turned), 3)
    return lines


def _stretches(squares: Sequence[Square], style: Style, *, down: bool = False) -> list[str]:
    pairs = sorted(square[::-1] if down else tuple(square) for square in squares)
    return [
        style.span([Square(each, line) if down else Square(line, each) for each in run])
        for line, group in groupby(pairs, key=lambda pair: pair[0])
        for run in runs(position for _, position in group)
    ]


def score(each: Score, style: Style, *, accuracy: bool = False) -> str:
    who = "You" if each.side == style.prompt.solo else style.side(each.side)
    parts = [counted(each.shots, "shot"), counted(each.hits, "hit")]
    if accuracy and each.shots and not style.prompt.rules.weapons:
        parts.append(f"accuracy {round(100 * each.hits / each.shots)} percent")
    elif each.sunk is not None:
        parts.append(f"{counted(each.sunk, 'ship')} sunk")
    return f"{who}: {', '.join(parts)}."


def stocks(news: Stocks) -> list[str]:
    kinds = {Weapon.CROSS: "cross or plus missile", Weapon.ACROSS: "row or column missile"}
    held = [
        WEAPON_NAMES[weapon]
        if left is None
        else counted(left, kinds.get(weapon, WEAPON_NAMES[weapon]))
        for weapon, left in news.left
        if left != 0
    ]
    return in_parts("You have", held, 3) if held else ["You have only ordinary shots."]
