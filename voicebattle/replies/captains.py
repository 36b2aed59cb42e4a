"""What the enemy's captains say."""

from voicebattle.console.announcements import Remark
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.turning_points import Moment, most_in_a_game
from voicebattle.languages.language import table
from voicebattle.replies.cues import Say

# The log has these names in every language. What they are called aloud is in `names.ftl`.
_CAPTAINS = {Skill.BEGINNER: "Puddle", Skill.INTERMEDIATE: "Barnacle", Skill.EXPERT: "Frost"}


def lines_for(skill: Skill, moment: Moment) -> list[Say]:
    name = _CAPTAINS[skill]
    captain = table("replies/captains")[name]
    return [Say(text, speaker=name, pitch=captain["pitch"]) for text in captain[moment]]


def wording(remark: Remark, games_played: int) -> Say:
    """It is not vital, so a player who speaks cuts it off for good."""
    lines = lines_for(remark.skill, remark.moment)
    return lines[(games_played * most_in_a_game(remark.moment) + remark.earlier) % len(lines)]
