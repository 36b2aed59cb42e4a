"""The cue that stands in for a prompt which the player has by heart, and the few words it needs."""

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Turn
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.replies.style import Style

_LOW = 2  # Ships.


def can_stand_in(prompt: Prompt) -> bool:
    """Only for the prompts that come every turn."""
    if prompt.ask or prompt.friend or prompt.weapon is not Weapon.SHELL:
        return False
    if prompt.phase is Phase.ANSWER and prompt.call:
        return prompt.call.weapon is Weapon.SHELL and not prompt.rules.volley
    return prompt.phase is Phase.AIM and not prompt.waiting and prompt.target is not None


def _cue(prompt: Prompt) -> Play:
    """A heartbeat for a fleet that runs low, and drums for a lone player's quarry."""
    own = [prompt.unsunk[side - 1] for side in prompt.humans if prompt.unsunk[side - 1 :]]
    fewest = min(filter(None, own), default=_LOW + 1)
    if fewest <= _LOW:
        return Play("heartbeat" if fewest > 1 else "racing-heart", alone=0)
    cornered = prompt.target and prompt.unsunk[prompt.target - 1 : prompt.target] == (1,)
    return Play("drums" if cornered else "your-turn", alone=0)


def up_next(prompt: Prompt, style: Style) -> str:
    """Two people who shoot turn about know who is next, but like to hear their own names."""
    rules = prompt.rules
    if prompt.call or (rules.volley and prompt.squares_left < (prompt.shots_left or 1)):
        return ""
    if prompt.crew:
        return style.shooter()
    turn_about = rules.sides == 2 and rules.turn is Turn.FIXED and set(rules.shots) == {1}
    worth_it = not turn_about or (any(style.names) and not style.terse)
    takes_turns = not prompt.solo and rules.turn is not Turn.FREE
    return style.short_side(prompt.side) if takes_turns and worth_it else ""


def stand_in(prompt: Prompt, style: Style) -> list[Cue]:
    if call := prompt.call:
        square = style.square(call.squares[0])
        if call.by not in prompt.computers:
            return [Say(line("cue_square", square=square)), Play("question")]
        name = line(
            "cue_incoming" if prompt.rules.sides == 2 else "cue_incoming_at",
            square=square,
            side=style.side(call.at),
        )
        return [Say(name), Play("question")]
    rules, lines = prompt.rules, []
    if rules.volley and prompt.squares_left < (prompt.shots_left or 1):
        lines.append(
            line(
                "cue_more" if prompt.squares_left else "cue_volley_ready", count=prompt.squares_left
            )
        )
    else:
        if name := up_next(prompt, style):
            lines.append(line("cue_up_next", side=name))
        if prompt.shots_left:
            lines.append(line("cue_shots", count=prompt.shots_left))
    return [*map(Say, lines), _cue(prompt)]
