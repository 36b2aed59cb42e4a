"""Apply a language's rewriting rules. Its `understanding/tidying.toml` explains their form."""

import re
from collections.abc import Callable

from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import word_rules


@per_language
def pattern(text: str) -> str:
    """A regular expression, with each %set% of `tidying.toml` written out."""
    return re.sub(
        r"%(\w+)%",
        lambda name: f"(?:{pattern(table('understanding/tidying')['sets'][name[1]])})",
        text,
    )


@per_language
def rewriter(file: str, step: str) -> Callable[[str], str]:
    """A function that applies one list of rules, in order."""
    rules = [
        (re.compile(rf"(?<![\w'])(?:{pattern(old)})(?![\w'])", re.I), new)
        for old, new in word_rules(table(f"understanding/{file}")[step])
    ]

    def rewrite(text: str) -> str:
        for old, new in rules:
            text, count = old.subn(new, text)
            text = " ".join(text.split()) if count else text
        return text

    return rewrite
