"""Answer one question about the rules, for the rules in play."""

from voicebattle.console.inputs import WEAPON_TOPICS
from voicebattle.game.rules import Rules, Ship, Turn
from voicebattle.languages.language import line
from voicebattle.replies.answers import rules_explained
from voicebattle.replies.style import Style


def answer(topic: str, rules: Rules, style: Style) -> list[str]:
    if topic == "win":
        return _winning(rules, style)
    if topic == "shots":
        return _shooting(rules, style)
    ships, prompt = [ship for fleet in rules.fleets for ship in fleet], style.prompt
    bent = any(ship != Ship.straight(ship.name, ship.size) for ship in ships)
    said = line(
        f"about_{topic}",
        touching=rules.touching,
        shapes="free" if any(ship.free for ship in ships) else "own" if bent else "straight",
        announce=rules.announce,
        turn=rules.turn,
        volley=rules.volley,
        board="table" if prompt.companion else "alone" if prompt.solo else "shared",
    )
    if topic == "game":
        return [said, *_winning(rules, style)]
    return [said, *[line("no_weapons_here")] * (topic in WEAPON_TOPICS and not rules.weapons)]


def all_of_them(rules: Rules, style: Style) -> list[str]:
    """Whoever asks aloud may never have played, so they hear the goal too."""
    return [*rules_explained.explanation(rules, style), _winning(rules, style)[0]]


def _winning(rules: Rules, style: Style) -> list[str]:
    if style.prompt.challenge.day:
        return [line("win_daily")]
    enemy = next(side for side in rules.all_sides if side != style.prompt.side)
    count = sum(not ship.ashore for ship in rules.waters(enemy).ships)
    name = "win_among_many" if rules.sides > 2 else "win_on_islands" if rules.islands else "win"
    return [line(name, count=count), *[line("rule_equal_rounds")] * rules.equal_rounds]


def _shooting(rules: Rules, style: Style) -> list[str]:
    if style.prompt.challenge.day:
        return [line("shots_daily")]
    if rules.volley:
        return [rules_explained.turn(rules), line("rule_volley")]
    counted = rules.turn in (Turn.FIXED, Turn.AFLOAT)
    return [rules_explained.turn(rules), *[line("no_extra_shot")] * counted]
