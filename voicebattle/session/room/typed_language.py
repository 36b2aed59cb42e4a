"""Which language a typed line is in. Unlike a spoken letter, a typed one is the same in each."""

from collections.abc import Callable

from voicebattle.dialogue import typed_words
from voicebattle.languages.language import Language, codes, named, speaking
from voicebattle.languages.words import pieces, plain, split
from voicebattle.session.table_languages import TableLanguages
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, verb


def of(written: str, languages: TableLanguages, context: Callable[[], Context]) -> Language:
    """The turn's own, unless the line is another player's command, or asks for a language in it."""
    text, now = plain(written[: typed_words.LONGEST_LINE]), languages.now
    asked_for = [each for each in map(named, codes()) if _is_named(each, now, text)]
    if {*languages.in_play, *asked_for} <= {now}:
        return now
    for language in (now, *languages.in_play):
        with speaking(language):
            if context().command(split(text)):
                return language
    for language in asked_for:
        with speaking(language):
            meaning = typed_words.read(text, (), context()).meaning
            if meaning and verb(meaning) is Action.LANGUAGE:
                return language
    return now


def _is_named(language: Language, now: Language, text: str) -> bool:
    """By its own name, or by its word for the one in play, as in "no hablo inglés"."""
    theirs = language.table("understanding/slots")["languages"].get(now.code, [])[:1]
    with speaking(language):
        return any(set(pieces(name)) <= set(pieces(text)) for name in (language.own_name, *theirs))
