"""The evidence in a typed line, which may finish a command that an earlier line began."""

from dataclasses import replace

from voicebattle.dialogue.evidence import Heard
from voicebattle.languages.words import Words, plain, split
from voicebattle.understanding import friend_words
from voicebattle.understanding.commands import fire_words
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.sentence import respelt
from voicebattle.understanding.free_words.tidying import is_hesitation
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import Option, squares_in

LONGEST_LINE = 300  # Characters.
_MOST_WORDS = 60


def read(written: str, begun: Words, context: Context) -> Heard:
    return replace(_evidence(written, begun, context), typed=True)


def _evidence(written: str, begun: Words, context: Context) -> Heard:
    text = plain(written[: LONGEST_LINE + 1])
    words = split(text)
    if not words or len(words) > _MOST_WORDS or len(written) > LONGEST_LINE:
        return Heard(written[: LONGEST_LINE + 1] if written[LONGEST_LINE:] else text, for_game=True)
    if option := friend_words.option_in(written, context):
        return Heard(text, (option,))
    if begun and is_hesitation(text):
        return Heard(text, unfinished=begun)
    sounds_alike = respelt(text, context) != text
    heard = None if sounds_alike else _as_a_command(text, begun, context)
    return heard or _freely(text, begun, context)


def _as_a_command(text: str, begun: Words, context: Context) -> Heard | None:
    words = split(text)
    # A lone "fire" was refused, and only "at" shows that the sentence is still going.
    goes_on = begun and (begun[-1] not in fire_words() or words[0] == keywords().at)
    tries = [begun + words, words] if goes_on else [words]
    for each in tries:
        if (meaning := context.grammar.parse(each)) is not None:
            return Heard(text, (Option(each, meaning),))
    start = next((each for each in tries if context.grammar.begins(each)), ())
    # "What" starts a command, and "hit B five" is one elsewhere, but here each is an example.
    spells = context.grammar.has(start, "letter")
    if not spells and understand(" ".join(start or words), context, typed=True).exact:
        return None
    if start:
        return Heard(text, unfinished=start)
    for each in tries:
        if (meaning := context.whole_grammar.parse(each)) is not None:
            return Heard(text, (Option(each, meaning),))
    return None


def _freely(text: str, begun: Words, context: Context) -> Heard:
    found = understand(text, context, typed=True)
    if begun and begun[-1] not in fire_words():
        joined = understand(" ".join((*begun, text)), context, typed=True)
        if squares_in(joined.meaning) and not squares_in(found.meaning):
            found = joined
    if found.option:
        return Heard(text, (found.option,))
    return Heard(text, unfinished=found.begun, for_game=True, advice=found.advice)
