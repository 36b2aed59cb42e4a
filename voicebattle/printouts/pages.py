"""What the printed pages hold, apart from how they look."""

from dataclasses import dataclass

from voicebattle.game.grid import Square
from voicebattle.game.rules import Fleet, Rules
from voicebattle.languages.language import line, lines, series
from voicebattle.replies.names import ship_name, side_name
from voicebattle.settings.keymap import Keymap


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...] = ()
    grid: Rules | None = None
    fleet: Fleet | None = None


@dataclass(frozen=True)
class Document:
    name: str  # Of its files, in every language.
    title: str
    introduction: str
    sections: tuple[Section, ...]


def _pattern(code: Square, fleet: Fleet) -> Section:
    positions = tuple(
        line("printout_ship_position", ship=ship_name(ship), first=min(at), last=max(at))
        for ship, at in fleet.items()
    )
    return Section(line("printout_pattern", code=code), positions, Rules(), fleet)


def book(patterns: dict[Square, Fleet], own: bool) -> Document:
    introduction = line("printout_book_introduction", own=own)
    sections = tuple(_pattern(*each) for each in sorted(patterns.items()))
    return Document("book", line("printout_book"), introduction, sections)


def card(
    side: int, name: str, codes: dict[Square, Square], patterns: dict[Square, Fleet]
) -> Document:
    if name:
        title = line("printout_named_card", side=side_name(side), player=name)
    else:
        title = line("printout_card", side=side_name(side))
    sections = tuple(_pattern(code, patterns[meant]) for code, meant in sorted(codes.items()))
    return Document(f"card-{side}", title, line("printout_card_introduction"), sections)


def grids(rules: Rules) -> Document:
    ships = series(
        line("printout_ship_size", ship=ship_name(ship.name), squares=ship.size)
        for ship in rules.waters(1).ships
    )
    introduction = line("printout_grids_introduction", ships=ships)
    sections = (
        Section(line("printout_target_grid"), grid=rules),
        Section(line("printout_ocean_grid"), grid=rules),
    )
    return Document("grids", line("printout_grids"), introduction, sections)


def commands(keys: Keymap) -> Document:
    examples = (
        lines("printout_commands_start"),
        lines("printout_commands_place"),
        lines("printout_commands_shoot"),
        lines("printout_commands_answer"),
        lines("printout_commands_ask"),
        lines("printout_commands_any_time"),
    )
    sections = (
        *(Section(heading, tuple(items)) for heading, *items in examples),
        Section(line("printout_keys"), keys.help()),
    )
    introduction = line("printout_commands_introduction")
    return Document("commands", line("printout_commands"), introduction, sections)
