"""Text as phonetic signs, for a language whose spelling tells its sounds, as Spanish's does."""

import re
import unicodedata

from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import accented, number_words, word_rules

_TOKEN = re.compile(r"[^\W\d_]+|\d+|[.,:;?!](?!\w)")


@per_language
def _rules() -> list[tuple[re.Pattern[str], str]]:
    rules = word_rules(table("pronunciation")["sounds"]["rules"])
    return [(re.compile(pattern), signs) for pattern, signs in rules]


@per_language
def _signs(word: str) -> str:
    for pattern, signs in _rules():
        word = pattern.sub(signs, word)
    return word


def _words(token: str, before_a_word: bool) -> list[str]:
    """A capital is a letter's name, unless it is also a word and another word follows."""
    sounds, word = table("pronunciation")["sounds"], token.lower()
    if token.isdecimal():
        numbers = [token] if len(token) <= 3 else list(token)
        return [accented(each) for number in numbers for each in number_words(int(number))]
    is_a_word = word in sounds["unstressed"] and (token.islower() or before_a_word)
    if len(token) == 1 and not is_a_word:
        return str(sounds["letters"].get(word, word)).split()
    return str(sounds["respelt"].get(word, word)).split()


def phonemes(text: str) -> str:
    tokens = _TOKEN.findall(unicodedata.normalize("NFC", text))
    unstressed, said = table("pronunciation")["sounds"]["unstressed"], ""
    for token, after in zip(tokens, [*tokens[1:], ""], strict=False):
        if not token.isalnum():
            said += token
            continue
        for word in _words(token, after.isalpha() and len(after) > 1):
            in_passing = token.lower() in unstressed and after.isalnum() and not token.isupper()
            said += " " + _signs(word).replace("\u02c8", "" if in_passing else "\u02c8")
    return said.strip()
