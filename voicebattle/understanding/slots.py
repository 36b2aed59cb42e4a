"""The word lists that fill a template's slots: letters, numbers, ships, sides and versions."""

from functools import lru_cache
from string import ascii_lowercase

from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.game import referee
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.grid import MAX_SIDE, Direction
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import Words, nato_words, number_words, split
from voicebattle.understanding.grammar import Slots

HELP_TOPICS = ("questions", "settings", "listening", "keys", "weapons")

_ALSO_CALLED = {
    "Carrier": ("aircraft carrier",),
    "Battleship": ("battle ship",),
    "Submarine": ("sub",),
    "Patrol Boat": ("patrol", "p t boat"),
}
_VERSION_NAMES = {
    "salvo-1931": ("salvo nineteen thirty one", "old salvo", "salvo 1931"),
    "free-for-all": ("free for all",),
}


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


def _numbers(values: range) -> dict[Words, int]:
    entries = {number_words(value): value for value in values}
    return entries | ({("niner",): 9} if 9 in values else {})


def slots(
    rows: int, columns: int, ships: tuple[tuple[str, int], ...], names: Words, wake: str
) -> Slots:
    letters: dict[Words, int] = {(ascii_lowercase[i],): i + 1 for i in range(rows)}
    letters |= {split(nato_words()[i]): i + 1 for i in range(rows)}
    letters |= {("fox", "trot"): 6} if rows >= 6 else {}
    digits = _numbers(range(int(columns <= MAX_SIDE), columns + 1))
    digits |= {(word,): n for word, n in (("to", 2), ("free", 3), ("for", 4)) if n <= columns}
    sides = {
        (*title, *words): side
        for title in (("task", "force"), ("player",))
        for words, side in _numbers(range(1, 5)).items()
    }
    called = {("ship", *number_words(number)): name for name, number in ships if number}
    for name, _ in ships:
        called |= {split(words): name for words in _ALSO_CALLED.get(name, ())}
    called |= {split(name): name for name, _ in ships if split(name)}
    plain_ways, lies = (
        {(word,): Direction[way] for word, way in table("understanding/words")[name].items()}
        for name in ("directions", "lies")
    )
    return {
        "letter": letters,
        "letter:next": letters | {("and", *words): row for words, row in letters.items()},
        "row": letters,
        "digit": digits,
        "number:column": _numbers(range(1, columns + 1)),
        "number:any": _numbers(range(100)),
        "number:menu": _numbers(range(1, 11)),
        "number:count": _numbers(range(13)) | {("no",): 0},
        "number:skill": {(skill.name.lower(),): skill.value for skill in Skill},
        "number:rate": _numbers(range(80, 451, 10)),
        "number:percent": _numbers(range(0, 101, 10)),
        "number:minutes": _numbers(range(1, 61)),
        "heading": {(way.name.lower(),): way for way in Direction} | plain_ways,
        "heading:lie": plain_ways | lies,
        # A name that is only a letter, or has a number in it, could be taken for part of a square.
        "side": {split(n): i for i, n in enumerate(names, 1) if _is_callable(n)} | sides,
        "ship": called,
        "name:version": {split(w): v for v in VERSIONS for w in _VERSION_NAMES.get(v, (v,))},
        "name:topic": {(topic,): topic for topic in HELP_TOPICS},
        "wake": {split(wake): True} if split(wake) else {},
        "wake:misses": _numbers(range(13)),  # Like the wake word, heard but not needed.
    }


def _is_callable(name: str) -> bool:
    words = split(name)
    return bool(words) and reserved_words().isdisjoint(words)


@per_language
def reserved_words() -> frozenset[str]:
    """Words of a call or an answer, which a name must not be taken for."""
    return frozenset(
        {
            *ascii_lowercase,
            *(word for name in nato_words()[:YELLOW_KEYS] for word in split(name)),
            *(word for number in range(27) for word in number_words(number)),
            *("fire", "shoot", "no", "yes", "enter", "hit", "miss"),
        }
    )
