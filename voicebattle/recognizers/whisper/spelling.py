"""Whisper's tokens as text, and those of them that can spell the language in play."""

import re
from collections.abc import Sequence

import numpy as np

from voicebattle.languages.language import codes, named, table

# A token is a run of bytes, each written as one visible character. Those that have none of their
# own take the characters from 256 on.
_VISIBLE = (*range(33, 127), *range(161, 173), *range(174, 256))
_BYTES = {256 + n: byte for n, byte in enumerate(sorted(set(range(256)) - set(_VISIBLE)))}
_LONGEST_TOKEN = 16  # Characters.


def texts_of(tokens: Sequence[str]) -> list[str]:
    return [each.translate(_BYTES).encode("latin-1").decode(errors="replace") for each in tokens]


def opening_marks() -> str:
    return str(table("understanding/priming")["opening_marks"])


class Spelling:
    """A language's letters are those of ASCII, and any others that its word lists have.

    Among those words is each language's name for itself.
    """

    def __init__(self, texts: Sequence[str], vocabulary: int) -> None:
        lists = str([table(name) for name in ("alphabet", "understanding/commands")])
        lists += "".join(named(code).own_name for code in codes())
        own = "".join({c for c in lists.lower() + lists.upper() if c.isalpha() and not c.isascii()})
        openings = "".join(f"| {re.escape(mark)}" for mark in opening_marks())
        token = re.compile(rf" ?[A-Za-z0-9'{own}]+|[.,!?-]{openings}")
        self._foreign = re.compile(rf"[^\x00-\x7f{own}]")
        self.ids = {text: i for i, text in enumerate(texts) if token.fullmatch(text)}
        self.usable = np.zeros(vocabulary, dtype=bool)
        self.usable[list(self.ids.values())] = True

    def without_foreign_signs(self, text: str) -> str:
        return self._foreign.sub("", text)

    def tokens(self, text: str) -> list[int]:
        """Longest match first, which is how Whisper itself writes text as plain as ours."""
        tokens = []
        while text:
            size = next((n for n in range(_LONGEST_TOKEN, 0, -1) if text[:n] in self.ids), 0)
            tokens += [self.ids[text[:size]]] if size else []
            text = text[size or 1 :]
        return tokens
