"""What the enemy's captains say."""

from voicebattle.console.announcements import Remark
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.turning_points import Moment, most_in_a_game
from voicebattle.languages.language import table
from voicebattle.replies.cues import Say


def lines_for(skill: Skill, moment: Moment) -> list[Say]:
    captain = table("replies/captains")["captains"][skill - 1]
    return [Say(text, speaker=captain["name"], pitch=captain["pitch"]) for text in captain[moment]]


def wording(remark: Remark, games_played: int) -> Say:
    """It is not vital, so a player who speaks cuts it off for good."""
    lines = lines_for(remark.skill, remark.moment)
    return lines[(games_played * most_in_a_game(remark.moment) + remark.earlier) % len(lines)]
