"""The words with which the game asks what a player meant."""

from collections.abc import Sequence

from voicebattle.console.inputs import Key, Request
from voicebattle.dialogue.interpreter import Option
from voicebattle.game.grid import Square
from voicebattle.languages.language import either, line
from voicebattle.languages.words import Words, nato_word
from voicebattle.replies.names import direction_name
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import is_call


def not_understood(text: str) -> str:
    shown = text if len(text) <= 40 else f"{text[:40]}..."
    return line("not_understood", text=shown)


def unfinished(words: Words, context: Context) -> str:
    if context.grammar.has(words, "letter"):
        return line("ask_number")
    return line("ask_letter" if context.grammar.has(words, "digit") else "ask_for_the_rest")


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
        return line("which_square", squares=either(map(_nato, squares)))
    if not is_call(first):
        return line("did_you_mean", command=said)
    return line(
        "confirm_call_with_direction" if first.heading else "confirm_call",
        fires=first.then is Key.FIRE,
        squares=list(map(_nato, first.squares)),
        direction=direction_name(first.heading) if first.heading else "",
    )


def teach(row: int) -> str:
    return line("teach_nato", word=nato_word(row), letter=Square(row, 1).letter)
