"""Choose the help for a topic or a prompt."""

from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.console.friend_news import Awaited
from voicebattle.game.rules import Announce
from voicebattle.game.weapons import Weapon
from voicebattle.languages.language import line, lines
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.replies.names import language_name, other_languages
from voicebattle.replies.prompts import coaching
from voicebattle.settings.keymap import Keymap

_SOUNDS = {
    "sound_key": Play("key-3"),
    "sound_missile": Play("missile"),
    "sound_incoming": Play("incoming"),
    "sound_splash": Play("splash"),
    "sound_explosion": Play("explosion"),
    "sound_sinking": Play("sinking"),
    "sound_your_turn": Play("your-turn"),
    "sound_heartbeat": Play("heartbeat"),
    "sound_drums": Play("drums"),
    "sound_refusal": Play("refusal"),
    "sound_question": Play("question"),
    "sound_top_left": Play("position", 0, 0),
    "sound_bottom_right": Play("position", 1, 1),
    "sound_edge": Play("edge"),
    "sound_sonar": Play("sonar"),
    "sound_whoops": Play("whoops"),
}


def on_topic(topic: str, keys: Keymap) -> list[str]:
    """With the player's own keys."""
    if topic == "keys":
        return list(keys.help())
    return [*lines(f"help_{topic}", **keys.names), *_on_languages() * (topic == "settings")]


def language_offers() -> list[str]:
    """Each by its own name, which whoever speaks it will catch in any sentence."""
    return [
        line("language_offer", language=language_name(each), own=each.own_name)
        for each in other_languages()
    ]


def _on_languages() -> list[str]:
    sides = [line("help_side_language", language=language_name(each)) for each in other_languages()]
    return [*language_offers(), *sides[:1]]


def sounds() -> list[Cue]:
    return [cue for name, sound in _SOUNDS.items() for cue in (Say(line(name)), sound)]


def _aiming(prompt: Prompt) -> list[str]:
    applies = {
        "help_volley": prompt.rules.volley,
        "help_target": prompt.rules.sides > 2,
        "help_stock": prompt.rules.weapons,
        "help_aim": True,
        "help_correct": prompt.companion,
        "help_pace": True,
        "ask_anything": True,
    }
    return [coaching(prompt), *(text for name in applies if applies[name] for text in lines(name))]


def _answering(prompt: Prompt) -> list[str]:
    weapon = prompt.call.weapon if prompt.call else Weapon.SHELL
    if weapon.looks:
        return lines("help_answer_look")
    totals = prompt.rules.announce is Announce.TOTALS and weapon is Weapon.SHELL
    return lines("help_answer_totals" if totals else "help_answer_shot")


def for_prompt(prompt: Prompt) -> list[str]:
    if prompt.ask is Ask.WHICH_SHIP:
        return lines("help_which_ship")
    if prompt.ask in (Ask.WHOSE_GRID, Ask.WHICH_TARGET):
        return lines("help_which_side")
    if prompt.ask and prompt.ask is not Ask.WHICH_SQUARE:
        return lines("help_yes_or_no")
    if prompt.phase in (Phase.AIM, Phase.ANSWER):
        said = (_answering if prompt.call or prompt.waiting else _aiming)(prompt)
    else:
        said = lines(
            f"help_at_{prompt.phase.name.lower()}", free=bool(prompt.ship and prompt.ship.free)
        )
    inviting = prompt.friend and prompt.friend.awaited is Awaited.JOINING
    company = lines("friend_invitation_help" if inviting else "friend_help") * bool(prompt.friend)
    said = [*company, *said] if prompt.is_waiting else [*said, *company]
    return [*said, *lines("help_at_any_time"), *language_offers()]
