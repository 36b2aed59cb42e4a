"""The word lists that fill a template's slots, from the language's `understanding/slots.toml`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from string import ascii_uppercase
from typing import Any, TypeVar

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.game import referee
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.grid import MAX_SIDE, Direction
from voicebattle.game.regions import REGIONS
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import codes, line, named, per_language, table
from voicebattle.languages.words import (
    Words,
    childs_word,
    everyday_word,
    nato_word,
    nato_words,
    number_words,
    sound_alikes,
    spelt_letter,
    split,
    word_rules,
)
from voicebattle.understanding.grammar import Slots
from voicebattle.understanding.keywords import keywords

HELP_TOPICS = ("questions", "settings", "listening", "keys", "weapons")

_T = TypeVar("_T")


def _listed(name: str) -> Any:
    return table("understanding/slots")[name]


def _entries(name: str, values: Mapping[str, _T]) -> dict[Words, _T]:
    """One table's phrases, each with the value for its key. Other keys are left out."""
    listed = _listed(name)
    return {split(text): values[key] for key in listed if key in values for text in listed[key]}


def _numbers(values: range) -> dict[Words, int]:
    entries = {number_words(value): value for value in values}
    return entries | _entries("numbers", {str(value): value for value in values})


def _counts(values: range) -> dict[Words, int]:
    return _numbers(values) | _entries("counting", {str(value): value for value in values})


@per_language
def _amounts() -> dict[Words, int]:
    """Every number below a thousand in each of its usual wordings, and round ones above."""
    entries = _numbers(range(1000)) | {split(str(n)): n for n in range(1000, 10001, 50)}
    for pattern, meant in word_rules(_listed("amounts")):
        for words, number in _numbers(range(1000)).items():
            if found := re.fullmatch(pattern, " ".join(words)):
                entries[tuple(found.expand(meant).split())] = number
    return entries | _entries("thousands", {key: int(key) for key in _listed("thousands")})


def _childs_letters(rows: int) -> dict[Words, int]:
    words = {row: word for row in range(1, rows + 1) if (word := childs_word(row))}
    return {
        split(text): row
        for row, word in words.items()
        for text in (word, line("childs_letter", letter=ascii_uppercase[row - 1], word=word))
    }


def _letters(rows: int) -> dict[Words, int]:
    by_letter = {letter: row for row, letter in enumerate(ascii_uppercase[:rows], 1)}
    entries = {split(letter): row for letter, row in by_letter.items()}
    for word_for in (nato_word, everyday_word, spelt_letter):
        entries |= {split(word_for(row)): row for row in by_letter.values()}
    return entries | _entries("letters", by_letter)


def _digits(columns: int) -> dict[Words, int]:
    entries = _numbers(range(int(columns <= MAX_SIDE), columns + 1))
    alike = {word: int(meant) for word, meant in sound_alikes().items() if meant.isdecimal()}
    return entries | {(word,): number for word, number in alike.items() if number <= columns}


def _directions(name: str) -> dict[Words, Direction]:
    return _entries(name, {way.name.lower(): way for way in Direction})


@per_language
def compass_words() -> dict[str, str]:
    """Every word for a direction, with the word that a command has for it."""
    return {
        word: _listed("compass")[way.name.lower()][0]
        for name in ("compass", "directions", "lies", "free_directions")
        for (word,), way in _directions(name).items()
    }


def side_words(side: int) -> list[Words]:
    """The ways to name a side by its number."""
    return [split(text.format(number=side)) for text in _listed("sides")]


def _sides(names: tuple[tuple[int, str], ...]) -> dict[Words, int]:
    # A name that is only a letter, or has a number in it, could be taken for part of a square.
    entries = {
        words: side
        for side, name in names
        if (words := split(name)) and reserved_words().isdisjoint(words)
    }
    for text in _listed("sides"):
        entries |= {split(text.format(number=side)): side for side in range(1, 5)}
    return entries


def _languages() -> dict[Words, str]:
    own = {split(named(code).own_name): code for code in codes()}
    return own | _entries("languages", {code: code for code in codes()})


def heard_name(ship: str) -> str:
    """What a ship is called in a command. One from house rules keeps the name that it was given."""
    return str(_listed("ships").get(ship, [ship])[0])


@lru_cache(maxsize=24)
def numbered_ships(rules: Rules, every_set: bool) -> tuple[tuple[str, int], ...]:
    """Each name, with its number in its fleet, or 0 if an earlier fleet has taken the numbers."""
    numbered = {ship.name: i for i, ship in enumerate(rules.waters(2).ships, 1)}
    for side in rules.all_sides:
        for waters in referee.namings(rules, side) if every_set else [rules.waters(side)]:
            numbered = dict.fromkeys((ship.name for ship in waters.ships), 0) | numbered
    if len(rules.fleets) > 1:
        numbered = {name: i for i, name in enumerate(numbered, 1)}
    return tuple(numbered.items())


def ship_numbers(rules: Rules) -> dict[str, int]:
    """Every ship can also be called "ship" and its number, whatever a recogniser knows."""
    return dict(numbered_ships(rules, False))


def _ships(ships: tuple[tuple[str, int], ...]) -> dict[Words, str]:
    by_number = _listed("ship_by_number")
    entries = {split(by_number.format(number=number)): ship for ship, number in ships if number}
    for ship, _ in ships:
        entries |= {split(nickname): ship for nickname in _listed("ships").get(ship, [])[1:]}
    return entries | {words: ship for ship, _ in ships if (words := split(heard_name(ship)))}


def slots(
    rows: int,
    columns: int,
    ships: tuple[tuple[str, int], ...],
    names: tuple[tuple[int, str], ...],
    wake: str,
    *,
    child: bool = False,
) -> Slots:
    """`names` has each one's side. Only the widest grid, for free words, has every amount."""
    letters = _letters(rows) | (_childs_letters(rows) if child else {})
    next_letters = {
        (*split(link), *words): row
        for link in _listed("before_next_square")
        for words, row in letters.items()
    }
    return {
        "letter": letters,
        "letter:next": letters | next_letters,
        "row": letters,
        "digit": _digits(columns),
        "number:column": _counts(range(1, columns + 1)),
        "number:any": _amounts() if columns > MAX_SIDE else _numbers(range(100)),
        "number:menu": _counts(range(1, 11)),
        "number:count": _counts(range(13)) | {split(text): 0 for text in _listed("none")},
        "number:skill": _entries("skills", {skill.name.lower(): skill.value for skill in Skill}),
        "number:rate": _numbers(range(80, 451, 10)),
        "number:percent": _numbers(range(0, 101, 10)),
        "number:minutes": _counts(range(1, 61)),
        "heading": _directions("compass") | _directions("directions"),
        "heading:lie": _directions("directions") | _directions("lies"),
        "heading:line": _directions("lies"),
        "side": _sides(names),
        "number:side": _sides(names),
        "name:language": _languages(),
        "ship": _ships(ships),
        "name:version": _entries("versions", {name: name for name in VERSIONS}),
        "name:topic": _entries("topics", {topic: topic for topic in HELP_TOPICS}),
        "name:setting": _entries("settings", {name: name for name in _listed("settings")}),
        "name:region": _entries("regions", {name: name for name in REGIONS}),
        "unused:age": _numbers(range(2, 13)),
        "wake": {split(wake): True} if split(wake) else {},
        "unused:misses": _numbers(range(13)),
    }


@per_language
def reserved_words() -> frozenset[str]:
    """Words of a call or an answer, which a name must not be taken for."""
    parts = (*ascii_uppercase, *nato_words()[:YELLOW_KEYS], *map(str, range(MAX_SIDE + 1)))
    return frozenset(word for text in (*parts, *keywords().reserved) for word in split(text))
