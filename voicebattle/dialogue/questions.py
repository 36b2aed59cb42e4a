"""The words with which the game asks what a player meant."""

from collections.abc import Sequence

from voicebattle.console.inputs import Key, Request
from voicebattle.dialogue.interpreter import Option
from voicebattle.game.grid import Square
from voicebattle.languages.language import line
from voicebattle.languages.words import Words, nato_word
from voicebattle.replies.style import listed
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import is_call


def not_understood(text: str) -> str:
    shown = text if len(text) <= 40 else f"{text[:40]}..."
    return line("not_understood", text=shown)


def unfinished(words: Words, context: Context) -> str:
    if context.grammar.has(words, "letter"):
        return "Number?"
    return "Letter?" if context.grammar.has(words, "digit") else "Go on."


def _nato(square: Square) -> str:
    return f"{nato_word(square.row)} {square.column}"


def question(options: Sequence[Option]) -> str:
    first = options[0].meaning
    said = " ".join(word.upper() if len(word) == 1 else word for word in options[0].words)
    if options[0].question:
        return options[0].question
    if not (isinstance(first, Request) and first.squares):
        return line("did_you_mean", command=said)
    squares = [o.meaning.squares[0] for o in options if isinstance(o.meaning, Request)]
    if len(options) > 1:
        return f"{listed(map(_nato, squares), 'or')}?"
    if not is_call(first):
        return line("did_you_mean", command=said)
    called = listed(map(_nato, first.squares))
    heading = f" {first.heading.name.lower()}" if first.heading else ""
    return f"{'Fire at ' if first.then is Key.FIRE else ''}{called}{heading}?"


def teach(row: int) -> str:
    return (
        f"I hear {nato_word(row)} better than the letter {Square(row, 1).letter}. Try it next time."
    )
