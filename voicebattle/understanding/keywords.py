"""Single words that the code looks for. The language's `keywords.toml` explains each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import unaccented


@dataclass(frozen=True)
class Keywords:
    please: str
    at: str
    aim: str
    me: str
    enter: str
    row: str
    column: str
    articles: Sequence[str]
    optional_endings: Sequence[str]
    reserved: Sequence[str]
    negations: Sequence[str]
    reporting: Sequence[str]
    speakers: Sequence[str]


@per_language
def keywords() -> Keywords:
    listed: dict[str, Any] = {
        name: unaccented(words) if isinstance(words, str) else [*map(unaccented, words)]
        for name, words in table("understanding/keywords").items()
    }
    return Keywords(**listed)
