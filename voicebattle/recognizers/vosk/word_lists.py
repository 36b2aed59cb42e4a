"""The words that Vosk needs beside the grammar's, from the language's `understanding/vosk.toml`."""

from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import nato_words, split, word_rules

_USUAL_GRID = 10


def essential_words() -> list[str]:
    """The game cannot be played with a model that lacks any of these."""
    parts = (*nato_words()[:_USUAL_GRID], *map(str, range(1, _USUAL_GRID + 1)))
    listed = table("understanding/vosk")["essential"]
    return [word for text in (*parts, *listed) for word in split(text)]


def decoys() -> list[str]:
    return list(table("understanding/vosk")["decoys"])


@per_language
def forms() -> dict[str, list[str]]:
    """Each word's other spellings."""
    found: dict[str, list[str]] = {}
    for form, word in word_rules(table("understanding/vosk")["forms"]):
        found.setdefault(word, []).append(form)
    return found
