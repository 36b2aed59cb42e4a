"""What to tell a player whose words were meant for the game, but were not acted on."""

from voicebattle.console.inputs import Do, Request
from voicebattle.languages.language import line
from voicebattle.replies.prompts import advice
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.sentence import Confidence, Understood
from voicebattle.understanding.meanings import Action, Control, squares_in


def not_caught(found: Understood, context: Context) -> str:
    return f"{line('not_caught')} {found.advice or advice(context.prompt)}"


def how_to_wake(found: Understood, context: Context) -> str:
    """A hint for a player who expects to be heard, while the game is ignoring such words."""
    asks = found.meaning == Request(Do.STATUS) and found.confidence is Confidence.SURE
    if not context.not_listening:
        return line("begin_with", word=context.wake_word) if asks else ""
    calls = context.prompt.is_shut_off and squares_in(found.meaning)
    wakes = found.meaning == Control(Action.LISTEN) and found.confidence is Confidence.GUESS
    return line("to_wake") if asks or calls or wakes else ""
