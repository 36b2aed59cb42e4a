"""Explain any set of rules aloud, from its data."""

from voicebattle.game.rules import STANDARD, Rules, Ship, Turn
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import line, lines
from voicebattle.replies.names import ship_name, side_name, version_name
from voicebattle.replies.style import Style, in_parts

_TURNS = {Turn.FREE: "rule_free", Turn.UNTIL_MISS: "rule_until_miss", Turn.AFLOAT: "rule_afloat"}


def title(rules: Rules) -> str:
    return line("rules_title", version=version_name(rules))


def summary(version: str) -> str:
    return line(f"summary_{version.replace('-', '_')}")


def more_games() -> list[str]:
    names = list(map(version_name, VERSIONS.values()))
    return [line("choose_a_version"), *in_parts("versions_are", names, 5), line("challenges")]


def turn(rules: Rules) -> str:
    if rules.turn in _TURNS:
        return line(_TURNS[rules.turn])
    if len(set(rules.shots)) == 1:
        return line("rule_shots", count=rules.shots[0])
    shares = [
        line("side_has_shots", side=side_name(side), count=rules.fixed_shots(side))
        for side in rules.all_sides
    ]
    return line("rule_unequal_shots", shares=shares)


def _ship(ship: Ship) -> str:
    shaped = not ship.free and ship != Ship.straight(ship.name, ship.size)
    return line(
        "shaped_ship" if shaped else "straight_ship", ship=ship_name(ship.name), size=ship.size
    )


def _fleets(rules: Rules) -> list[str]:
    if any(ship.free for ship in rules.fleets[0]):
        return [line("rule_free_shapes")]
    opening = "rule_fleet_of_side" if rules.fleets[1:] else "rule_fleet"
    return [
        text
        for side, ships in enumerate(rules.fleets, 1)
        if ships != STANDARD
        for text in in_parts(opening, list(map(_ship, ships)), 4, side=side_name(side))
    ]


def explanation(rules: Rules, style: Style) -> list[str]:
    said = [turn(rules)]
    if rules.volley:
        said.append(line("rule_volley"))
    said.append(line(f"announce_{rules.announce}"))
    if (rules.rows, rules.columns) != (10, 10):
        corner = style.square(rules.waters(1).squares[-1])
        said.append(line("rule_grid", rows=rules.rows, columns=rules.columns, corner=corner))
    said += _fleets(rules)
    if rules.islands:
        said += in_parts("rule_islands", list(map(style.square, sorted(rules.islands))), 8)
        said.append(line("rule_captive"))
    if rules.sides > 2:
        said += lines("rule_many_sides")
    if not rules.touching:
        said.append(line("rule_no_touching"))
    if rules.equal_rounds:
        said.append(line("rule_equal_rounds"))
    return [*said, *(lines("help_weapons") if rules.weapons else ())]
