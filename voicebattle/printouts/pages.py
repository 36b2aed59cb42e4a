"""What the printed pages hold, apart from how they look."""

from dataclasses import dataclass, replace

from voicebattle.game.grid import Square
from voicebattle.game.rules import Fleet, Rules
from voicebattle.settings.keymap import Keymap


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...] = ()
    grid: Rules | None = None
    fleet: Fleet | None = None


@dataclass(frozen=True)
class Document:
    name: str
    title: str
    introduction: str
    sections: tuple[Section, ...]


def _pattern(code: Square, fleet: Fleet) -> Section:
    lines = tuple(f"{name}: {min(squares)} to {max(squares)}" for name, squares in fleet.items())
    return Section(f"Code {code}", lines, Rules(), fleet)


def book(patterns: dict[Square, Fleet], own: bool) -> Document:
    origin = "" if own else " Only C8 matches the original booklet."
    introduction = f'Place your ships as shown, then say the code and "enter".{origin}'
    sections = tuple(_pattern(*each) for each in sorted(patterns.items()))
    return Document("book", "Location Patterns", introduction, sections)


def card(
    side: int, name: str, codes: dict[Square, Square], patterns: dict[Square, Fleet]
) -> Document:
    introduction = (
        'Keep this card to yourself. Say "use cards", then a code from here and "enter". '
        "Use a code only once: after a game, the other side knows it."
    )
    title = f"Private card for Task Force {side}" + (f": {name}" if name else "")
    sections = tuple(_pattern(code, patterns[meant]) for code, meant in sorted(codes.items()))
    return Document(f"card-{side}", title, introduction, sections)


def grids(rules: Rules) -> Document:
    ships = ", ".join(f"{ship.name} {ship.size}" for ship in rules.waters(1).ships)
    sections = (
        Section("Target grid: your shots", grid=rules),
        Section("Ocean grid: your ships", grid=rules),
    )
    return Document("grids", "Grids", f"Ships: {ships}.", sections)


COMMANDS = Document(
    "commands",
    "What to say",
    'These are examples: your own words work too, said or typed. If you are stuck, say "help".',
    (
        Section("Start", ('"game one"', '"one player"', '"skill two"', '"companion"', '"back"')),
        Section("Place ships", ('"C eight enter"', '"random"', '"A one across"', '"rotate it"')),
        Section(
            "Shoot", ('"B three fire"', '"Bravo three fire"', '"no, D three"', '"cancel"', '"undo"')
        ),
        Section(
            "Answer a shot",
            (
                '"miss" or "hit"',
                '"hit, carrier"',
                '"you sunk my battleship"',
                '"B three was a hit"',
                '"switch turns"',
                '"play on"',
            ),
        ),
        Section(
            "Ask",
            (
                '"what\'s at B three"',
                '"row C"',
                '"my ships"',
                '"ships left"',
                '"score"',
                '"hint"',
                '"check my pegs"',
            ),
        ),
        Section(
            "Any time",
            (
                '"repeat"',
                '"wait" and "next"',
                '"faster" or "slower"',
                '"stop listening"',
                '"start listening"',
                '"new game" or "quit"',
            ),
        ),
    ),
)


def commands(keys: Keymap) -> Document:
    return replace(COMMANDS, sections=(*COMMANDS.sections, Section("Keys", keys.help())))
