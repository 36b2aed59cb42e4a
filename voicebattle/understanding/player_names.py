"""Players' names: given in a sentence, and known again under another spelling."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from voicebattle.languages.language import per_language, rows, table
from voicebattle.languages.words import as_written, number_words
from voicebattle.understanding.free_words.rewriting import pattern, rewriter

_MOST_WORDS = 3
# A word as it was typed, up to a space or a break between clauses, less the punctuation around it.
_TYPED_WORD = re.compile(
    r"\w(?:(?:[^\s,;:!?]|(?<=\w)!(?=\w))*"
    r"""[^\s,;:!?."'()\u2018-\u201f\xbb\u0964\u3002\uff01-])?"""
)


@dataclass(frozen=True)
class Introduction:
    names: tuple[tuple[int | None, str], ...]  # Each with its side, where that was said.
    kind: str  # The list in player_names.toml that it matched.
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


def _as_typed(name: str, text: str, before: int) -> tuple[str, int]:
    """The last part of `text[:before]` that spells this tidied name, and where it starts."""
    wanted = name.replace("'", "").split()
    typed = [
        (word.replace("'", ""), found)
        for found in _TYPED_WORD.finditer(text, 0, before)
        for word in as_written(found[0])
    ]
    for at in reversed(range(len(typed))):
        run = typed[at : at + len(wanted)]
        if [word for word, _ in run] == wanted:
            start = run[0][1].start()
            lead = typed[at - 1][1]
            joined = at > 1 and lead[0].istitle() and text[lead.end() : start].isspace()
            if joined and not rewriter("tidying", "spelling")(lead[0].lower()):
                start = lead.start()  # Tidying took the "Ah" of "Ah Ming" for a hesitation.
            return " ".join(re.split(r"[\s,;:?]+", text[start : run[-1][1].end()])), start
    if len(wanted) == 1:
        joined_to_a_verb = re.search(rf"\b{re.escape(name)}(?=['\u2019])", text[:before], re.I)
        return joined_to_a_verb[0] if joined_to_a_verb else name, before
    return " ".join(_as_typed(word, text, before)[0] for word in name.split()), before


def introductions(words: str, text: str) -> Iterator[Introduction]:
    """Each way to read tidied `words` as giving names. Each is spelt just as `text` has it."""
    for kind in ("team", "joins", "leaves", "sure", "likely"):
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
            names: list[tuple[int | None, str]] = []
            before = len(text)
            for at, name in reversed(given):
                if name:
                    typed, before = _as_typed(name, text, before)
                    names.insert(0, (at, typed))
            if all(len(name.split()) <= _MOST_WORDS for _, name in names):
                yield Introduction(tuple(names), kind, kind == "sure" or bool(parts.get("sure")))
