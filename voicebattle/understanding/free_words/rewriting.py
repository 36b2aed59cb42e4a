"""The regular expressions of the language's `understanding/words.toml`."""

import re
from collections.abc import Callable

from voicebattle.languages.language import per_language, rows, table


@per_language
def pattern(text: str) -> str:
    """A regular expression from `words.toml`, with its sets written out."""
    return re.sub(
        r"%(\w+)%",
        lambda name: f"(?:{pattern(table('understanding/words')['sets'][name[1]])})",
        text,
    )


@per_language
def rewriter(step: str) -> Callable[[str], str]:
    """One step of `words.toml`: its rules, applied in order."""
    rules = [
        (re.compile(rf"(?<![\w'])(?:{pattern(old.strip())})(?![\w'])", re.I), new.strip())
        for old, new in (
            row.split("=>") for row in rows(table("understanding/words")["steps"][step])
        )
    ]

    def rewrite(text: str) -> str:
        for old, new in rules:
            text, count = old.subn(new, text)
            text = " ".join(text.split()) if count else text
        return text

    return rewrite
