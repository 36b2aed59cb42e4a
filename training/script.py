"""The layer's words, and what the synthetic voices say, from the language's `training` folder."""

import re
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase
from typing import Any

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.console.inputs import YELLOW_KEYS
from voicebattle.game.grid import MAX_SIDE
from voicebattle.game.rules import Rules
from voicebattle.languages.language import current, per_language, rows, table
from voicebattle.languages.words import (
    Words,
    accented,
    nato_words,
    number_words,
    same_sounds,
    split,
)
from voicebattle.understanding.commands import phrasings
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.grammar import expand

OTHER = "*"
_SLOT = re.compile(r"\{(\w+)[^}]*\}")
_QUOTED = re.compile(r"""["«“]([^\W\d_]+)["»”]""")


def listed(name: str) -> Any:
    return table("training/script")[name]


@dataclass(frozen=True)
class Grid:
    """The spoken words for a standard grid's rows and columns, and for those beyond it."""

    rows: Words
    nato: Words
    columns: Words
    letters: Words
    far_rows: Words
    far_columns: Words


@per_language
def grid() -> Grid:
    letters, nato = ([" ".join(split(w)) for w in each] for each in (ascii_lowercase, nato_words()))
    numbers = [" ".join(number_words(n)) for n in (*range(1, MAX_SIDE + 1), 0)]
    near, far = slice(YELLOW_KEYS), slice(YELLOW_KEYS, None)
    parts = letters[near], nato[near], numbers[near], letters, letters[far] + nato[far]
    return Grid(*map(tuple, (*parts, numbers[far])))


@per_language
def suggested() -> Words:
    """Each command of one word that a reply puts in quotation marks."""
    files = [p for each in ("replies", "session") for p in (current().folder / each).glob("*.ftl")]
    text = " ".join(row for path in files for row in rows(path.read_text("utf-8")))
    command = Context(Prompt(Phase.AIM, Rules())).command
    quoted = {word.lower() for word in _QUOTED.findall(text)}
    return tuple(sorted({w for w in quoted if command(split(w))} | {*listed("slots")["alone"]}))


@per_language
def classes() -> Words:
    """What the layer can write. Class 0 is CTC's blank."""
    names = grid()
    said = [*names.letters, *names.nato, *names.columns, *names.far_rows, *names.far_columns]
    said += [
        word for each in listed("commands") for words in sorted(expand(each)) for word in words
    ]
    said += [text for each in listed("slots").values() for text in each]
    said += [same_sounds().get(word, word) for word in suggested()]
    return ("", OTHER, *dict.fromkeys(split(_SLOT.sub("", " ".join(said)))))


def labels(text: str) -> Words:
    """The classes in a text. In a sentence, a capital marks a letter: "a" and "i" are words."""
    found: list[str] = []
    for token in re.findall(r"(?:[^\W\d_]|')+", text):
        for word in split(token):
            word = same_sounds().get(word, word)
            found.append(word if word in classes() and token not in grid().letters else OTHER)
    return tuple(found)


def written(words: str) -> str:
    """Spoken words, with their letters in capitals."""
    return " ".join(word.upper() if len(word) == 1 else word for word in words.split())


def square(rng: Random) -> str:
    names = grid()
    plain = (*names.rows, *listed("hard_letters"))
    letters = rng.choices((plain, names.nato, names.far_rows), (10, 7, 2))[0]
    columns = names.far_columns if rng.random() < 0.08 else names.columns
    return written(f"{rng.choice(letters)} {rng.choice(columns)}")


def _filled(words: Words, rng: Random) -> str:
    names, slots = grid(), listed("slots")
    rare = (*slots["rare"], *names.far_rows, *names.far_columns, *names.nato)
    fillers = slots | {"rare": rare, "square": [square(rng)]}
    fillers |= dict.fromkeys(("letter", "row"), names.rows)
    fillers |= dict.fromkeys(("digit", "number"), names.columns)
    text = " ".join(map(accented, words))  # Or a voice would stress the wrong syllable.
    return _SLOT.sub(lambda slot: written(rng.choice(fillers.get(slot[1], [""]))), text)


def command(rng: Random) -> str:
    """Something that the layer should know every word of."""
    commands = listed("commands")
    template = rng.choices(list(commands), list(commands.values()))[0]
    return _filled(rng.choice(sorted(expand(template))), rng)


@per_language
def _sentences() -> list[list[Words]]:
    talk = (current().folder / "understanding/talk.txt").read_text(encoding="utf-8")
    examples = [entry.examples for entry in entries().values()]
    lines = [line for text in (talk, *examples) for line in rows(text)]
    lines += [template for _, template in phrasings() if "letter:next" not in template]
    short = (sorted(s for s in expand(line) if 0 < len(s) <= 5) for line in lines)
    return [each for each in short if each]


def other(rng: Random) -> str:
    """Something with a word that the layer does not know, often beside some that it does."""
    if listed("near_calls") and rng.random() < 0.2:
        return _filled(rng.choice(expand(rng.choice(listed("near_calls")))), rng)
    if rng.random() < 0.5:
        word = rng.choice(listed("near_misses").split())
        shapes = (word, f"{square(rng)} {word}", f"{word} {rng.choice(grid().columns)}")
        return rng.choices(shapes, (4, 1, 1))[0]
    while True:
        text = _filled(rng.choice(rng.choice(_sentences())), rng)
        text = re.sub(r"\b[A-Za-z]\d+\b", lambda _: square(rng), text)
        if OTHER in labels(text) and not re.search(r"[^\w' ]|[\d_]", text):
            return " ".join(text.split())


def lines(rng: Random, *, few: bool) -> list[str]:
    """For one voice: each row alone and in a call, and a sample of all the rest.

    A voice that is slow to synthesise says `few`.
    """
    names, endings = grid(), (listed("fire"), listed("enter"))
    columns, words, commands, others = (4, 7, 10, 5) if few else (10, 20, 45, 35)
    pairs = zip(names.rows, rng.sample(names.columns, YELLOW_KEYS), strict=True)
    calls = [f"{row} {column} {rng.choice(('', endings[0]))}" for row, column in pairs]
    alone = (*rng.sample(names.columns, columns), *rng.sample(suggested(), words))
    said = [written(each) for each in (*names.rows, *endings, *calls, *alone)]
    said += [command(rng) for _ in range(commands)] + [other(rng) for _ in range(others)]
    return rng.sample(said, len(said))
