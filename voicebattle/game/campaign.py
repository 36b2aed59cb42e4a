"""The campaign's missions. Their titles and briefings are in each language's `challenges.ftl`."""

from typing import NamedTuple

from voicebattle.game.ai.opponent import Skill
from voicebattle.game.rules import Rules
from voicebattle.game.versions import GAMES, VERSIONS


class Mission(NamedTuple):
    rules: Rules
    skill: Skill


# A player's progress is stored by each mission's number, so add only at the end.
MISSIONS = {
    1: Mission(VERSIONS["small"], Skill.BEGINNER),
    2: Mission(GAMES[2], Skill.BEGINNER),
    3: Mission(VERSIONS["classic"], Skill.BEGINNER),
    4: Mission(VERSIONS["islands"], Skill.BEGINNER),
    5: Mission(VERSIONS["salvo"], Skill.INTERMEDIATE),
    6: Mission(VERSIONS["advanced"], Skill.INTERMEDIATE),
    7: Mission(VERSIONS["aliens"], Skill.INTERMEDIATE),
    8: Mission(GAMES[1], Skill.EXPERT),
}
