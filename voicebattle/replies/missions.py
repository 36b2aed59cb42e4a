"""The missions, as `english/campaign.toml` gives them."""

from dataclasses import dataclass
from functools import cache

from voicebattle.game.ai.opponent import Skill
from voicebattle.game.rules import Rules
from voicebattle.game.versions import GAMES, VERSIONS
from voicebattle.languages.language import table


@dataclass(frozen=True)
class Mission:
    title: str
    rules: Rules
    skill: Skill
    briefing: tuple[str, ...]


@cache
def missions() -> dict[int, Mission]:
    named = VERSIONS | {rules.name: rules for rules in GAMES.values()}
    return {
        number: Mission(
            each["title"], named[each["rules"]], Skill(each["skill"]), tuple(each["briefing"])
        )
        for number, each in enumerate(table("campaign")["missions"], 1)
    }
