"""Quick fire makes a bare call into a shot before it is weighed, so it has a shot's stakes."""

from dataclasses import replace

from voicebattle.console.announcements import Phase
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.weapons import Weapon
from voicebattle.languages.words import split
from voicebattle.understanding.context import DOUBT, Context
from voicebattle.understanding.free_words.rewriting import rewriter
from voicebattle.understanding.free_words.tidying import spelt
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import Option, squares_in


def as_a_shot(heard: Heard, context: Context) -> Heard:
    """Looser words, such as "how about B three", and "aim at B three" itself, still only aim."""
    if not (context.quick_fire and heard.options and _takes_a_lone_shot(context)):
        return heard
    # "B three, please" is a square alone.
    forms = (split(heard.text), split(rewriter("tidying", "manners")(spelt(heard.text))))
    as_typed = any(heard.words[-len(form) :] == form for form in forms)
    reworded = heard.loose or (heard.typed and not as_typed)
    if reworded or keywords().aim in heard.words:
        return heard
    return replace(heard, options=tuple(map(_fired, heard.options)))


def _takes_a_lone_shot(context: Context) -> bool:
    prompt = context.prompt
    if prompt.phase is not Phase.AIM or prompt.rules.volley or prompt.weapon is not Weapon.SHELL:
        return False
    if prompt.companion:  # A physical board is called on with no "fire" as it is.
        return prompt.target in prompt.computers and not context.question
    return context.question in ("", DOUBT)


def _fired(option: Option) -> Option:
    call = option.meaning
    aim = Request(Do.CALL, squares_in(call)[:1], side=getattr(call, "side", None))
    return replace(option, meaning=replace(aim, then=Key.FIRE)) if call == aim else option
