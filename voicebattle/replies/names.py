"""What ships, weapons, sides and versions are called aloud.

Saves, records and the log hold identifiers, such as "Patrol Boat". Only what is said changes with
the language.
"""

import re

from voicebattle.game.ai.opponent import Skill
from voicebattle.game.challenges import DAILY_RULES, SHORT_RULES
from voicebattle.game.grid import Direction
from voicebattle.game.rules import Rules
from voicebattle.game.versions import GAMES, SHIP_NAMES, UNNAMED_RULES, VERSIONS
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import Language, codes, current, line, named, noun, per_language
from voicebattle.languages.wording import Noun

_VERSION_NAMES = {
    UNNAMED_RULES,
    *VERSIONS,
    *(rules.name for rules in (*GAMES.values(), DAILY_RULES, SHORT_RULES)),
}


def _key(identifier: str) -> str:
    return re.sub(r"\W", "_", identifier.lower())


@per_language
def ship_name(ship: str) -> Noun:
    """A ship from house rules keeps the name that its author gave it."""
    if ship in SHIP_NAMES:
        return noun(f"ship_{_key(ship)}")
    return noun("house_ship", name=ship)


@per_language
def weapon_name(weapon: Weapon) -> Noun:
    return noun(f"weapon_{weapon}")


@per_language
def direction_name(direction: Direction) -> Noun:
    return noun(f"direction_{direction.name.lower()}")


@per_language
def skill_name(skill: Skill) -> Noun:
    return noun(f"skill_{skill.name.lower()}")


@per_language
def side_name(side: int, player: str = "") -> Noun:
    """By its player's name, if they have given one."""
    return noun("player_name", name=player) if player else noun("task_force", number=side)


def friend_name(name: str) -> Noun:
    return noun("player_name", name=name) if name else noun("friend_unnamed")


def version_name(rules: Rules) -> Noun:
    if rules.name in _VERSION_NAMES:
        return noun(f"version_{_key(rules.name)}")
    return noun("house_version", name=rules.name.replace("-", " "))


def other_languages() -> list[Language]:
    return [named(code) for code in codes() if code != current().code]


def language_name(language: Language) -> str:
    return line("language_name", code=language.code, own=language.own_name)
