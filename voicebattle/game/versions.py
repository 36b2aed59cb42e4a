"""The console's four games, and the named versions."""

from dataclasses import replace

from voicebattle.game.grid import Square
from voicebattle.game.rules import CAPTIVE, STANDARD, Announce, Rules, Ship, Turn, straight_fleet

GAMES = {
    1: Rules("game 1"),
    2: Rules("game 2", turn=Turn.UNTIL_MISS),
    3: Rules("game 3", turn=Turn.AFLOAT),
    4: Rules("game 4", turn=Turn.FREE),
}

_WIDE = straight_fleet(
    {"Submarine": 1, "Patrol Boat": 2, "Destroyer": 3, "Battleship": 4, "Carrier": 5}
)
_LARGE = straight_fleet(
    {"Patrol Boat": 2, "Destroyer": 3, "Submarine": 3, "Cruiser": 4, "Battleship": 5, "Carrier": 6}
)
_HUGE = straight_fleet(
    {"Patrol Boat": 4, "Destroyer": 5, "Submarine": 5, "Frigate": 6}
    | {"Cruiser": 7, "Battleship": 8, "Carrier": 10}
)
_ALIENS = (
    Ship.straight("Scout", 2),
    Ship("Raider", ((0, 0), (0, 1), (1, 1))),
    Ship.straight("Needle", 3),
    Ship("Saucer", ((0, 0), (0, 1), (1, 0), (1, 1))),
    Ship("Mother Ship", ((0, 0), (0, 1), (-1, 1), (1, 1), (0, 2))),
)
_ISLANDS = frozenset(map(Square.parse, ("B5", "B6", "E3", "F3", "F6", "F7", "I4", "I5")))

VERSIONS = {
    rules.name: rules
    for rules in (
        Rules("classic", announce=Announce.SINKINGS),
        Rules("salvo", turn=Turn.AFLOAT, volley=True),
        Rules("salvo-totals", turn=Turn.AFLOAT, volley=True, announce=Announce.TOTALS),
        Rules("salvo-1931", shots=(6,), volley=True),
        Rules("silent", announce=Announce.SILENT),
        Rules("small", rows=8, columns=8),
        Rules("wide", rows=8, columns=12, fleets=(_WIDE,)),
        Rules("large", rows=15, columns=15, fleets=(_LARGE,)),
        Rules("huge", rows=26, columns=26, fleets=(_HUGE,)),
        Rules("advanced", weapons=True),
        Rules("islands", islands=_ISLANDS),
        Rules("shapes", fleets=(tuple(replace(s, free=True) for s in STANDARD),)),
        Rules("aliens", fleets=(STANDARD, _ALIENS)),
        Rules("free-for-all", sides=3),
    )
}

UNNAMED_RULES = "house rules"  # The name of a file of rules that gives none.

# Plastic sets name the same five sizes in different ways.
SETS = (
    STANDARD,
    straight_fleet({"Destroyer": 2, "Cruiser": 3, "Submarine": 3, "Battleship": 4, "Carrier": 5}),
    straight_fleet({"Patrol Boat": 2, "Cruiser": 3, "Submarine": 3, "Battleship": 4, "Carrier": 5}),
)

# Every ship that comes with the game. These names are identifiers: each language has its own.
SHIP_NAMES = frozenset(
    ship.name
    for fleet in (*SETS, (CAPTIVE,), *(f for rules in VERSIONS.values() for f in rules.fleets))
    for ship in fleet
)
