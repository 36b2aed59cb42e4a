"""Choose the text that Whisper is told was said just before, from the language's `priming.toml`."""

from enum import Enum, auto

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.game.grid import Square
from voicebattle.game.rules import STANDARD
from voicebattle.languages.language import table
from voicebattle.languages.words import split
from voicebattle.understanding.context import Context
from voicebattle.understanding.slots import heard_name, reserved_words

_MOST_FRIENDS = 6


class DecodingPass(Enum):
    """What a recogniser is to expect of one pass over an utterance."""

    FIRST = auto()
    AGAIN = auto()  # A call, with more care.
    WORDS = auto()  # A command that names no square.
    FREE = auto()  # Anything at all, with no grammar.
    REST = auto()  # The same, for what follows half a command: a number, or only "um".


def priming(context: Context, look: DecodingPass = DecodingPass.FIRST) -> str:
    texts = table("understanding/priming")
    match look:
        case DecodingPass.FIRST:
            return _for_commands(context, texts["first"])
        case DecodingPass.AGAIN:
            return _for_commands(context, texts["first"] | texts["again"])
        case DecodingPass.WORDS:
            return str(texts["lone_words"])
        case DecodingPass.FREE if context.wants_code:
            return str(table("understanding/friends")["code_priming"])
        case DecodingPass.FREE:
            return _for_free_words(context, texts["free"])
        case DecodingPass.REST:
            return str(texts["rest_of_a_command"])


def _for_commands(context: Context, by_tag: dict[str, str]) -> str:
    tags, rules = context.tags, context.prompt.rules
    parts = [examples for tag, examples in by_tag.items() if tag in tags]
    if "aim" in tags and max(rules.rows, rules.columns) > YELLOW_KEYS:
        rows = range(YELLOW_KEYS + 1, rules.rows + 1) if rules.rows > YELLOW_KEYS else (1, 2)
        parts += [f"{Square(row, rules.columns - row % 7)}." for row in rows]
    if "board" in tags and (ships := rules.waters(2).ships) != STANDARD:
        parts.insert(0, ", ".join(heard_name(ship.name) for ship in ships) + ".")
    if context.needs_wake:
        example = table("understanding/priming")["wake_word"]
        parts.append(example.format(word=context.wake_word.title()))
    return " ".join(parts)


def _for_free_words(context: Context, by_tag: dict[str, str]) -> str:
    tags = context.tags
    ships = context.prompt.rules.waters(2).ships if "board" in tags else ()
    unusual = [heard_name(ship.name) for ship in ships if ship not in STANDARD]
    # "Task Force 1" would only prime it with a number.
    names = [name for name in context.names if reserved_words().isdisjoint(split(name)[1:])]
    friends = context.friends[-_MOST_FRIENDS:] if "start" in tags else ()
    parts = [examples for tag, examples in by_tag.items() if tag in tags]
    return " ".join([*(f"{name}." for name in (*names, *friends, *unusual)), *parts])
