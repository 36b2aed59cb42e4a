"""Lay a document out as large-print HTML, or as 40-column text for braille."""

import textwrap
from collections.abc import Collection
from html import escape

from voicebattle.game.grid import Square
from voicebattle.languages.language import current, line
from voicebattle.printouts.pages import Document, Section
from voicebattle.replies.names import ship_name

COLUMNS = 40

# The content fits the part of the page that A4 and Letter have in common.
_STYLE = """
@page { margin: 12mm; }
html { font: 18pt/1.25 Arial, Helvetica, sans-serif; color: #000; background: #fff; }
body { max-width: 184mm; margin: 0 auto; overflow-wrap: anywhere; }
h1 { font-size: 26pt; margin: 0 0 2mm; }
h2 { font-size: 20pt; margin: 0 0 1mm; }
p { margin: 0 0 3mm; }
ul { list-style: none; margin: 0; padding: 0; }
section { break-inside: avoid; padding: 1.5mm 0; }
table { border-collapse: collapse; line-height: 1; overflow-wrap: normal; }
th, td { width: var(--cell); height: var(--cell); padding: 0; text-align: center; }
th { font-weight: normal; }
td { border: 1px solid #000; font-weight: bold; }
.pattern { --cell: 6.8mm; display: flex; flex-wrap: wrap; gap: 0 6mm; border-top: 2px solid; }
.pattern div { flex: 1 1 90mm; }
.pattern td:not(:empty) { border-width: 3px; }
.commands { columns: 2 80mm; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
"""


def _initial(name: str, taken: Collection[str]) -> str:
    """The first letter of its name that no other ship has."""
    letters = name.upper().replace(" ", "")
    return next((letter for letter in letters if letter not in taken), letters[0])


def _rows(section: Section) -> list[tuple[str, list[str]]]:
    rules = section.grid
    assert rules
    marks = dict.fromkeys(rules.islands, "^")
    for ship, squares in (section.fleet or {}).items():
        marks |= dict.fromkeys(squares, _initial(ship_name(ship), marks.values()))
    columns = range(1, rules.columns + 1)
    return [
        (Square(row, 1).letter, [marks.get(Square(row, column), "") for column in columns])
        for row in range(1, rules.rows + 1)
    ]


def _table(section: Section) -> str:
    rows = _rows(section)
    count = len(rows[0][1])
    head = "".join(f'<th scope="col">{column}</th>' for column in range(1, count + 1))
    body = "".join(
        f'<tr><th scope="row">{letter}</th>{"".join(f"<td>{escape(c)}</td>" for c in cells)}</tr>'
        for letter, cells in rows
    )
    # A pattern's list says all that its picture does, so a screen reader is spared the picture.
    cell = min(180 / (count + 1), 8.3 if len(rows) <= 10 else 200 / (len(rows) + 1), 12)
    size = f"--cell: {cell:.1f}mm; font-size: {min(18, cell * 2):.0f}pt"
    label = (
        'aria-hidden="true"'
        if section.fleet
        else f'aria-label="{escape(section.heading)}" style="{size}"'
    )
    corner = f'<th><span class="unseen">{escape(line("printout_row"))}</span></th>'
    return f"<table {label}><tr>{corner}{head}</tr>{body}</table>"


def as_html(document: Document) -> str:
    parts = []
    for section in document.sections:
        items = "".join(f"<li>{escape(item)}</li>" for item in section.lines)
        words = (
            f"<div><h2>{escape(section.heading)}</h2>{f'<ul>{items}</ul>' if items else ''}</div>"
        )
        kind = ' class="pattern"' if section.fleet else ""
        parts.append(f"<section{kind}>{words}{_table(section) if section.grid else ''}</section>")
    sections = "\n".join(parts)
    return (
        f'<!doctype html>\n<html lang="{current().code}">\n<head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(document.title)}</title><style>{_STYLE}</style></head>\n<body><main>"
        f"<h1>{escape(document.title)}</h1><p>{escape(document.introduction)}</p>\n"
        f'<div class="{document.name}">{sections}</div></main></body>\n</html>\n'
    )


def _text_grid(section: Section) -> list[str]:
    """A wide grid is cut into strips that each fit the line."""
    rows, lines, strip = _rows(section), [], (COLUMNS - 1) // 3
    for start in range(0, len(rows[0][1]), strip):
        numbers = range(start + 1, min(start + strip, len(rows[0][1])) + 1)
        lines.append(" " + "".join(f"{number:>3}" for number in numbers))
        lines += [
            row + "".join(f"{cells[n - 1] or '-':>3}" for n in numbers) for row, cells in rows
        ]
    return lines


def as_text(document: Document) -> str:
    lines = [
        *textwrap.wrap(document.title, COLUMNS),
        "",
        *textwrap.wrap(document.introduction, COLUMNS),
    ]
    for section in document.sections:
        lines.append("")
        for text in (section.heading, *section.lines):
            lines += textwrap.wrap(text, COLUMNS, subsequent_indent="  ")
        if section.grid and not section.fleet:
            lines += _text_grid(section)
    return "\n".join(lines) + "\n"
