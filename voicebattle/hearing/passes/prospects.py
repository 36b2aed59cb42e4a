"""What the decision would make of one pass's odds, and so whether another is worth its time."""

from dataclasses import replace

from voicebattle.dialogue.decision import Verdict, decide
from voicebattle.dialogue.evidence import NO_OTHER_WORDS, Heard
from voicebattle.understanding.context import Context


def would_act(heard: Heard, context: Context) -> bool:
    return decide(heard, context).verdict is Verdict.ACT


def would_ask(heard: Heard, context: Context) -> bool:
    return decide(heard, context).verdict is Verdict.ASK


def is_beyond_doubt(heard: Heard, context: Context) -> bool:
    return heard.mass >= NO_OTHER_WORDS and would_act(heard, context)


def without_traces(heard: Heard, context: Context, text: str) -> Heard:
    """Options too faint for any reply must not weigh against what a later pass finds."""
    faint = heard.options and decide(heard, context).verdict is Verdict.IGNORE
    return replace(heard, text=text, options=()) if faint else heard
