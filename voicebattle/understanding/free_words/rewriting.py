"""Apply a language's rewriting rules. Its `understanding/tidying.toml` explains their form."""

import re
from collections.abc import Callable

from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import word_rules

_NEEDS_ITS_OWN_GROUPS = re.compile(r"\\\d|\(\?[P(]")  # It names a group, or refers back to one.


@per_language
def pattern(text: str) -> str:
    """A regular expression, with each %set% of `tidying.toml` written out."""
    return re.sub(
        r"%(\w+)%",
        lambda name: f"(?:{pattern(table('understanding/tidying')['sets'][name[1]])})",
        text,
    )


def _whole_words(expression: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{expression})(?![\w'])", re.I)


@per_language
def rewriter(file: str, step: str) -> Callable[[str], str]:
    """A function that applies one list of rules, in order."""
    listed = [(pattern(old), new) for old, new in word_rules(table(f"understanding/{file}")[step])]
    rules = [(_whole_words(old), new) for old, new in listed]
    # Most texts match no rule, and one search finds that out faster than a search for each.
    alone = [old for old, _ in listed if _NEEDS_ITS_OWN_GROUPS.search(old)]
    together = "|".join(f"(?:{old})" for old, _ in listed if old not in alone)
    searches = [_whole_words(each).search for each in (together, *alone)]

    def rewrite(text: str) -> str:
        if not any(search(text) for search in searches):
            return text
        for old, new in rules:
            text, count = old.subn(new, text)
            text = " ".join(text.split()) if count else text
        return text

    return rewrite
