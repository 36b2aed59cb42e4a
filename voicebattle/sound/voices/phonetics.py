"""Text as the phonetic signs that a natural voice takes.

Piper's own library gets these from eSpeak NG, and both are under the GPL. This gets them from the
CMU Pronouncing Dictionary and the language's `pronunciation.toml`, so it needs neither. A language
whose file has `[sounds]` needs no dictionary: see `sound_rules`.
"""

import gzip
import re
import unicodedata
from functools import cache

from voicebattle.data_files import data_file
from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import number_words, word_rules
from voicebattle.sound.voices import sound_rules

_TOKEN = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?|\d+|[.,:;?!](?!\w)")
_STRESS = {"1": "\u02c8", "2": "\u02cc"}
_SHORTEST_PART = 4  # Letters, of a compound.
Phones = list[str]


def _unaccented(text: str) -> str:
    text = text.translate(str.maketrans(table("pronunciation").get("plain_letters", {})))
    text = unicodedata.normalize("NFKD", text)
    return "".join(c for c in text if not unicodedata.combining(c))


def is_sayable(text: str) -> bool:
    """False if it has letters of another alphabet."""
    return all(c.isascii() or not c.isalnum() for c in _unaccented(text))


@cache
def _dictionary() -> str:
    return gzip.decompress(data_file("models", "cmudict.dict.gz").read_bytes()).decode()


def _listed(word: str) -> Phones | None:
    if word in table("pronunciation")["words"]:
        return str(table("pronunciation")["words"][word]).split()
    at = _dictionary().find(f"\n{word} ")
    if at < 0:
        return None
    return _dictionary()[at + 1 : _dictionary().find("\n", at + 1)].partition("#")[0].split()[1:]


def _spelt(word: str) -> Phones:
    spelling = table("pronunciation")["spelling"]
    rules = word_rules(spelling["rules"])
    word, phones, at = re.sub(spelling["silent"], r"\1", word), [], 0
    while at < len(word):
        for pattern, sound in (*rules, (".", word[at].upper())):
            if match := re.compile(pattern).match(word, at):
                phones += sound.split()
                at = match.end()
                break
    vowels = [index for index, phone in enumerate(phones) if phone[0] in "AEIOU"]
    if not vowels:  # Initials.
        return [phone for letter in word for phone in _listed(f"{letter}.") or ()]
    stressed = vowels[-2:][0]
    return [p + str(int(i == stressed)) * (i in vowels) for i, p in enumerate(phones)]


@per_language
def _phones(word: str) -> Phones:
    if found := _listed(word):
        return found
    for ending, sound in table("pronunciation")["spelling"]["endings"].items():
        stem = word.removesuffix(ending)
        if stem != word and stem and (found := _phones(stem) if "'" in ending else _listed(stem)):
            return [*found, *sound.split()]
    for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        if (first := _listed(word[:cut])) and (second := _listed(word[cut:])):
            return [*first, *(phone.replace("1", "2") for phone in second)]
    return _spelt(word)


def _signs(phones: Phones) -> str:
    """As in British English, an R is sounded only before a vowel."""
    signs, before_r, said = table("pronunciation")["signs"], table("pronunciation")["before_r"], ""
    is_vowel = [phone[-1].isdigit() for phone in phones] + [False, False]
    for at, phone in enumerate(phones):
        bare, after = phone.rstrip("012"), phones[at + 1 : at + 2]
        sign = signs.get(phone) or signs.get(bare) or bare.lower()
        if after == ["R"] and is_vowel[at] and not is_vowel[at + 2]:
            sign = before_r.get(bare, sign)
        elif bare == "ER" and is_vowel[at + 1]:
            sign += signs["R"]
        elif phone == "R" and not is_vowel[at + 1]:
            continue
        said += _STRESS.get(phone[-1], "") + sign
    return said


def _words(token: str) -> tuple[str, ...]:
    if not token.isdecimal():
        return (token,)
    parts = [token] if len(token) <= 3 else list(token)
    return tuple(word for part in parts for word in number_words(int(part)))


def phonemes(text: str) -> str:
    return sound_rules.phonemes(text) if "sounds" in table("pronunciation") else _looked_up(text)


def _looked_up(text: str) -> str:
    sounds, said = table("pronunciation"), ""
    tokens = [each for token in _TOKEN.findall(_unaccented(text)) for each in _words(token)]
    numbers = {word for number in range(100) for word in number_words(number)}
    for at, token in enumerate(tokens):
        word, after = token.lower(), "".join(tokens[at + 1 : at + 2])
        if not word[0].isalpha():
            said += word
            continue
        goes_on = after[:1].isalpha()
        mid_sentence = at > 0 and tokens[at - 1][0].isalpha()
        is_a_row = after in numbers or (mid_sentence and token in sounds["rows"]["by_capital"])
        if word in sounds["in_passing"] and goes_on and not (len(word) == 1 and is_a_row):
            said += f" {sounds['in_passing'][word]}"
        else:
            phones = _listed(f"{word}.") if len(word) == 1 else _phones(word)
            said += f" {sounds['always'].get(word) or _signs(phones or [])}"
    return said.strip()
