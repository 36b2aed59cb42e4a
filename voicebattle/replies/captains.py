"""What the enemy's captains say."""

from voicebattle.console.announcements import MENUS, Prompt, Remark
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.turning_points import most_in_a_game
from voicebattle.languages.language import line, table
from voicebattle.replies.cues import Say

# The log has these names in every language. What they are called aloud is in `names.ftl`.
_CAPTAINS = {Skill.BEGINNER: "Puddle", Skill.INTERMEDIATE: "Barnacle", Skill.EXPERT: "Frost"}


def lines_for(skill: Skill, moment: str) -> list[Say]:
    name = _CAPTAINS[skill]
    captain = table("replies/captains")[name]
    return [Say(text, speaker=name, pitch=captain["pitch"]) for text in captain[moment]]


def wording(remark: Remark, games_played: int) -> Say:
    """It is not vital, so a player who speaks cuts it off for good."""
    lines = lines_for(remark.skill, remark.moment)
    return lines[(games_played * most_in_a_game(remark.moment) + remark.earlier) % len(lines)]


def retort(topic: str, earlier: int, skill: Skill, prompt: Prompt, *, banter: bool) -> Say:
    """With no captain in play, or with banter off, the game answers for itself."""
    opposed = prompt.computers and prompt.rules.sides == 2 and not prompt.challenge.day
    if not (banter and opposed) or prompt.friend or prompt.phase in MENUS:
        return Say(line(f"plain_reply_{topic}", turn=earlier % 3))
    lines = lines_for(skill, topic)
    return lines[earlier % len(lines)]
