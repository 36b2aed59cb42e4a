"""Tidy free words, and pick out the squares, ships, sides, directions and numbers in them."""

import re
import unicodedata
from dataclasses import dataclass, field

from voicebattle.languages.words import Words, as_written, number_words
from voicebattle.understanding.free_words.rewriting import pattern, rewriter
from voicebattle.understanding.grammar import Slots
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.player_names import same_name
from voicebattle.understanding.slots import compass_words, side_words

_LONGEST = 5  # Words in one name or number.


@dataclass
class Picked:
    """A sentence with `{square}` and the like in place of its values, and each value's words."""

    shape: list[str] = field(default_factory=list)
    values: dict[str, list[str]] = field(default_factory=dict)

    @property
    def counts(self) -> bool:
        """Whether it has a number that can only be one. "Put one on B5" has not."""
        numbers = self.values.get("number", [])
        return bool(numbers) and (numbers != [*number_words(1)] or self.shape[-1] in numbers)

    def note(self, slot: str, words: str) -> None:
        if words not in self.values.setdefault(slot, []):
            self.values[slot].append(words)


def _read(text: str) -> str:
    """With what its commas and accents tell put into words, before they are dropped."""
    return rewriter("tidying", "punctuated")(unicodedata.normalize("NFC", text))


def spelt(text: str) -> str:
    """The words in a standard spelling, with hesitations dropped."""
    return rewriter("tidying", "spelling")(" ".join(as_written(_read(text))))


def is_hesitation(text: str) -> bool:
    return bool(as_written(text)) and not spelt(text)


def has_a_number(text: str) -> bool:
    return any(re.fullmatch(pattern("%number%"), word) for word in as_written(text))


def is_a_string_of_digits(text: str) -> bool:
    return bool(re.fullmatch(pattern("(?:%digit% ){3,}"), " ".join((*as_written(text), ""))))


def clauses(text: str) -> list[str]:
    """Each clause in a standard spelling, but for those such as "well" that say nothing."""
    parts = re.split(pattern("%clause_break%"), _read(text), flags=re.I)
    found = [each for each in map(spelt, parts) if each]
    found = [each for each in found if not re.fullmatch(pattern("%aside%"), each)] or found
    return found[:-1] if found[1:] and re.fullmatch(pattern("%tag%"), found[-1]) else found


def bare(spelt_text: str) -> str:
    """The same with squares in their plain form, and with no politeness."""
    return rewriter("tidying", "manners")(rewriter("tidying", "squares")(spelt_text))


def is_direction(word: str) -> bool:
    return word in compass_words()


def _longest(words: Words, at: int, entries: dict[Words, object]) -> Words:
    ends = range(min(len(words), at + _LONGEST), at, -1)
    return next((words[at:end] for end in ends if words[at:end] in entries), ())


def pick(text: str, slots: Slots, names: Words = ()) -> Picked:
    """Squares come first, so "Charlie three" is one even if Charlie is playing."""
    words, picked, at = tuple(text.split()), Picked(), 0
    while at < len(words):
        slot, said, value = _value_at(words, at, slots, names)
        if slot:
            picked.note(slot, value)
        # A number or a direction is often no value at all: "one player", "ships left".
        picked.shape += said if slot in ("", "number", "heading") else [f"{{{slot}}}"]
        at += len(said)
    # Its words stay in the shape too, since "the middle" and "left" are often no region.
    regions = [_longest(words, start, slots["name:region"]) for start in range(len(words))]
    if region := max(reversed(regions), key=len, default=()):
        picked.note("region", " ".join(region))
        after = words[len(words) - regions[::-1].index(region) - 1 + len(region) :]
        for word in filter(is_direction, after[-1:]):  # "In the top right corner, going down."
            picked.note("way", compass_words()[word])
    return picked


def _value_at(words: Words, at: int, slots: Slots, names: Words) -> tuple[str, Words, str]:
    numbers = slots["number:any"]
    letter = _longest(words, at, slots["letter"])
    if letter and (number := _longest(words, at + len(letter), numbers)):
        return "square", letter + number, " ".join(letter + number)
    lines = ("row", keywords().row, slots["letter"]), ("column", keywords().column, numbers)
    for slot, word, values in lines:
        if words[at] == word and (value := _longest(words, at + 1, values)):
            return slot, (word, *value), " ".join(value)
    for slot in ("side", "ship", "name:version", "name:language"):
        if said := _longest(words, at, slots[slot]):
            return slot.removeprefix("name:"), said, " ".join(said)
    for side, name in enumerate(names, 1):
        if len(words[at]) > 2 and same_name(words[at], name):
            return "side", words[at : at + 1], " ".join(side_words(side)[-1])
    if said := _longest(words, at, numbers):
        return "number", said, " ".join(said)
    way = compass_words().get(words[at], "")
    return "heading" if way else "", words[at : at + 1], way
