"""Players' names: given in a sentence, and known again under another spelling."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicebattle.languages.language import per_language, rows, table
from voicebattle.languages.words import PIECE, number_words
from voicebattle.understanding.free_words.rewriting import pattern, rewriter

_MOST_WORDS = 3


@dataclass(frozen=True)
class Introduction:
    names: tuple[tuple[int | None, str], ...]  # Each with its side, where that was said.
    sure: bool  # The sentence can be nothing else.


@per_language
def _sound(name: str) -> str:
    return rewriter("player_names", "sounds")(name.casefold())


def same_name(one: str, other: str) -> bool:
    return _sound(one) == _sound(other)


def known_as(name: str, known: Iterable[str]) -> str:
    """The spelling that this player already has, if any."""
    alike = [each for each in known if each and same_name(each, name)]
    return min(alike, key=lambda each: each.casefold() != name.casefold(), default=name)


@per_language
def _patterns(kind: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern(row)) for row in rows(table("understanding/player_names")[kind])]


def introductions(words: str, text: str) -> Iterator[Introduction]:
    """Each way to read tidied `words` as giving names. `text` has their spelling and capitals."""
    written = {word.casefold(): word for word in PIECE.findall(text)}
    written |= {word.replace("'", ""): as_given for word, as_given in written.items()}
    for kind in ("sure", "likely"):
        for match in sorted(
            filter(None, (each.fullmatch(words) for each in _patterns(kind))),
            key=lambda match: -len(list(filter(None, match.groups()))),
        ):
            parts = match.groupdict()
            number = (parts.get("side") or "").split()[-1:]
            side = next((n for n in range(1, 10) if list(number_words(n)) == number), None)
            given = [(side, parts.get("name")), ((side or 1) % 2 + 1, parts.get("other"))]
            if parts.get("name") and parts.get("other"):
                given[0] = side or 1, parts["name"]
            names = [(at, name.split()) for at, name in given if name]
            if all(len(name) <= _MOST_WORDS for _, name in names):
                spelt = ((at, " ".join(written.get(w, w) for w in name)) for at, name in names)
                yield Introduction(tuple(spelt), kind == "sure")
