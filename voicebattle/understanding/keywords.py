"""Single words that the code looks for. The language's `keywords.toml` explains each."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicebattle.languages.language import per_language, table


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
    return Keywords(**table("understanding/keywords"))
