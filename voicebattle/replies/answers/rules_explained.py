"""Explain any set of rules aloud, from its data."""

from voicebattle.game.rules import STANDARD, Announce, Rules, Ship, Turn
from voicebattle.replies.style import Style, counted, in_parts, listed, sentence

_ANNOUNCE = {
    Announce.NAMES: "Each hit names its ship.",
    Announce.SINKINGS: "You hear only hit or miss, and a ship's name when it sinks.",
    Announce.SILENT: "You hear only hit or miss. No ship is named, and no sinking is told.",
    Announce.TOTALS: "You hear only how many shots hit, and the name of any ship that sinks.",
}
WEAPONS = (
    "Each weapon takes your turn, and is lost with its ship.",
    "The Carrier has 2 missiles of 5 squares: cross missile or plus missile.",
    "The Battleship has 1 big missile, 3 by 3.",
    "The Destroyer has 2 of 3 squares in line: row missile or column missile.",
    "The Submarine has 2 torpedoes, which run from an edge to the first ship.",
    "It also has sonar, which reports any contact in 3 by 3.",
    "The Carrier's aircraft look at 4 squares.",
    'Name a weapon and a square, such as "sonar E5" or "torpedo row C". Hear its reach, then say '
    '"fire".',
)
SUMMARIES = {
    "classic": "Only hit or miss, and a ship's name when it sinks.",
    "salvo": "A volley of one shot for each ship afloat, landing together.",
    "salvo-totals": "Salvo, telling only how many shots hit.",
    "salvo-1931": "Salvo, with six shots in every volley.",
    "silent": "Only hit or miss. No sinking is told.",
    "small": "8 by 8.",
    "wide": "8 by 12, with a Submarine of one square.",
    "large": "15 by 15, with six ships.",
    "huge": "26 by 26, with seven long ships.",
    "advanced": "Missiles, torpedoes, sonar and aircraft.",
    "islands": "Find a captive on the islands, and sink the fleet.",
    "shapes": "Ships of any shape, placed square by square.",
    "aliens": "Task Force 2 sails ships of strange shapes.",
    "free-for-all": "Three or four sides, any of them computers.",
}


def title(rules: Rules) -> str:
    return sentence(rules.name.replace("-", " "))


def _turn(rules: Rules) -> str:
    if rules.turn is Turn.FREE:
        return "Either side may fire at any time. Name the side that shoots."
    if rules.turn is Turn.UNTIL_MISS:
        return "You shoot until you miss."
    if rules.turn is Turn.AFLOAT:
        return "Each turn, you have one shot for each of your ships afloat."
    if len(set(rules.shots)) == 1:
        return f"Each turn is {counted(rules.shots[0], 'shot')}."
    each = (f"Task Force {side} has {rules.fixed_shots(side)}" for side in rules.all_sides)
    return f"Shots in a turn: {listed(each)}."


def _ship(ship: Ship) -> str:
    shaped = not ship.free and ship != Ship.straight(ship.name, ship.size)
    return f"{ship.name} {ship.size}{' in its own shape' if shaped else ''}"


def explanation(rules: Rules, style: Style) -> list[str]:
    lines = [_turn(rules)]
    if rules.volley:
        lines.append('Call the whole volley, then say "fire". The shots land together.')
    lines.append(_ANNOUNCE[rules.announce])
    if (rules.rows, rules.columns) != (10, 10):
        corner = style.square(rules.waters(1).squares[-1])
        lines.append(f"The grid has {rules.rows} rows and {rules.columns} columns, up to {corner}.")
    if any(ship.free for ship in rules.fleets[0]):
        lines.append("Ships take any shape whose squares join side to side. Place them by squares.")
    else:
        for side, ships in enumerate(rules.fleets, 1):
            opening = f"Task Force {side} has" if rules.fleets[1:] else "The ships are"
            lines += in_parts(opening, list(map(_ship, ships)), 4) if ships != STANDARD else []
    if rules.islands:
        lines += in_parts("The islands are", list(map(style.square, sorted(rules.islands))), 8)
        lines.append("Each side hides a captive on one. To win, find it and sink the fleet.")
    if rules.sides > 2:
        lines.append('Three or four sides play, and the last afloat wins. For four, say "4 sides".')
        lines.append('Name your target, such as "Task Force 3, B3, fire".')
    if not rules.touching:
        lines.append("Ships may not touch, even at a corner.")
    if rules.equal_rounds:
        lines.append("The last round is played out, so a draw is possible.")
    return [*lines, *(WEAPONS if rules.weapons else ())]
