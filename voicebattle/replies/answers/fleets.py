"""Answers about ships, weapons and the score."""

from collections.abc import Sequence
from itertools import groupby

from voicebattle.console.announcements import EnemyShip, FleetRead, Phase, Score, Stocks
from voicebattle.game.grid import Square
from voicebattle.game.rules import Ship
from voicebattle.languages.language import either, line
from voicebattle.replies.names import ship_name, weapon_name
from voicebattle.replies.style import Style, in_parts, runs

_FEW_PLACES = 4


def fleet(news: FleetRead, style: Style) -> list[str]:
    said = [line("fleet_of", side=style.side(news.side))] if news.side else []
    for ship, squares in news.fleet.items():
        hits = [square for square in squares if square in news.hits]
        damaged = "ship_lies_sunk" if len(hits) == len(squares) else "ship_lies_hit"
        said.append(
            line(
                damaged if hits else "ship_lies",
                ship=ship_name(ship),
                where=style.span(squares),
                hits=style.squares(hits),
            )
        )
    return said


def enemy_ship(news: EnemyShip, style: Style) -> list[str]:
    ship, places = ship_name(news.ship.name), news.places
    if news.sunk and len(news.hits) == news.ship.size:
        return [line("enemy_sunk_at", ship=ship, where=style.span(news.hits))]
    if news.sunk:
        return [line("enemy_sunk", ship=ship)]
    if places is None:
        name = "enemy_hit_at" if news.hits else "enemy_unhit"
        return [line(name, ship=ship, size=news.ship.size, hits=style.squares(news.hits))]
    if not places:
        return [line("enemy_fits_nowhere", ship=ship)]
    if len(places) <= _FEW_PLACES:
        name = "enemy_can_be" if places[1:] else "enemy_must_be"
        return in_parts(name, list(map(style.span, places)), 2, either, ship=ship)
    said = [line("enemy_fits", ship=ship, count=len(places), where=style.span(places[0]))]
    if news.ship != Ship.straight(news.ship.name, news.ship.size):
        return said + _within("enemy_within", places, style)
    across = [place for place in places if place[0].row == place[-1].row]
    down = [place for place in places if place not in across]
    return [
        *said,
        *_within("enemy_across_within", across, style),
        *_within("enemy_down_within", down, style, down=True),
    ]


def _within(
    opening: str, places: Sequence[Sequence[Square]], style: Style, *, down: bool = False
) -> list[str]:
    """The stretches of each row, or of each column, that these places cover."""
    pairs = sorted(
        {square[::-1] if down else tuple(square) for place in places for square in place}
    )
    stretches = [
        style.span([Square(each, fixed) if down else Square(fixed, each) for each in run])
        for fixed, group in groupby(pairs, key=lambda pair: pair[0])
        for run in runs(position for _, position in group)
    ]
    return in_parts(opening, stretches, 3) if stretches else []


def score(each: Score, style: Style, *, final: bool = False) -> str:
    """Shots that were taken back count at the end, and all through a game with a goal."""
    challenge = style.prompt.challenge
    shots = each.shots + (each.taken_back if final or challenge.day or challenge.mission else 0)
    figures = {"side": style.side(each.side), "shots": shots, "hits": each.hits}
    if final and shots and not style.prompt.rules.weapons:
        return line("score_with_accuracy", percent=round(100 * each.hits / shots), **figures)
    return line("score" if each.sunk is None else "score_with_sinkings", sunk=each.sunk, **figures)


def leader(scores: Sequence[Score], style: Style) -> list[str]:
    if len(scores) < 2 or style.terse or style.prompt.phase is Phase.OVER:
        return []
    standing = {each.side: (each.sunk or 0, each.hits) for each in scores}
    first, *level = (side for side in standing if standing[side] == max(standing.values()))
    return [line("score_level") if level else line("score_leader", side=style.side(first))]


def stocks(news: Stocks) -> list[str]:
    held = [
        weapon_name(weapon) if left is None else line(f"stock_{weapon}", count=left)
        for weapon, left in news.left
        if left != 0
    ]
    return in_parts("weapons_held", held, 3) if held else [line("no_weapons_held")]
