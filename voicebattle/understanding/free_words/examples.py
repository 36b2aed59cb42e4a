"""The examples of each meaning, and of talk, from the language's `meanings/` and `talk.txt`."""

import re
import threading
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import fmean

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Rules
from voicebattle.languages.language import current, per_language, rows, table
from voicebattle.languages.words import Words
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.lexicon import Lexicon, stem_of
from voicebattle.understanding.free_words.similarity import TALK, Labelled, Likeness
from voicebattle.understanding.free_words.tidying import Picked, bare, pick, spelt
from voicebattle.understanding.grammar import Slots, expand

_SLOT = re.compile(r"\{(\w+)\}")
_TAILORED = 24  # Lines.
_CHOICE = re.compile(r"([(\[][^()\[\]]*[)\]])")


def holds(tags: str, situation: frozenset[str]) -> bool:
    return all((tag.lstrip("-") in situation) != tag.startswith("-") for tag in tags.split())


@dataclass(frozen=True)
class Entry:
    """One table of `meanings/`, which says what these are."""

    says: Sequence[str]
    examples: str
    where: Sequence[str] = ("listening",)
    expected: Sequence[str] = ()
    care: str = ""
    loosely: str = ""
    question: str = ""
    advice: str = ""
    spare: bool = False
    alone: bool = False
    calls: bool = False

    def wording(self, picked: Picked, situation: frozenset[str]) -> Words | None:
        """The first of its commands that has a place for what was picked out."""
        for each in self.says:
            tags, _, template = each.rpartition(":")
            wanted = _SLOT.findall(template)
            values = {slot: list(found) for slot, found in picked.values.items()}
            values["heading"] = values.get("heading", [])[-1:]
            enough = all(wanted.count(slot) <= len(values.get(slot, ())) for slot in wanted)
            no_more = self.spare or wanted.count("square") == len(values.get("square", ()))
            if enough and no_more and holds(tags, situation):
                for slot in wanted:
                    template = template.replace(f"{{{slot}}}", values[slot].pop(0), 1)
                return tuple(template.split())
        return None


@per_language
def _read(text: str) -> tuple[str, Words]:
    """An example with its politeness, and its shape without."""
    whole = spelt(text)
    return whole, tuple(pick(bare(whole), _slots()).shape)


@per_language
def _slots() -> Slots:
    return Context(Prompt(Phase.AIM, Rules())).whole_grammar.slots


@dataclass(eq=False)
class _Line:
    name: str
    label: str  # What words that are merely like it mean.
    text: str

    @cached_property
    def _choices(self) -> list[list[str]]:
        return [
            part[1:-1].split("|") + [""] * part.startswith("[") if index % 2 else [part]
            for index, part in enumerate(_CHOICE.split(self.text))
        ]

    def some_wordings(self) -> Iterator[str]:
        """Few enough to load quickly, but between them they have each of the line's choices."""
        for turn in range(max(map(len, self._choices))):
            yield " ".join(group[-1 - turn % len(group)] for group in self._choices)

    def wording_like(self, stems: set[str]) -> Words:
        def fit(choice: str) -> float:
            return sum(1 if stem_of(word) in stems else -0.5 for word in _read(choice)[1])

        return _read(" ".join(max(group, key=fit) for group in self._choices))[1]

    @cached_property
    def _shortest(self) -> tuple[str, Words]:
        return _read(
            " ".join(
                min(group, key=lambda each: len(spelt(each).split())) for group in self._choices
            )
        )

    def is_too_long_for(self, words: Sequence[str], *, polite: bool) -> bool:
        whole, shape = self._shortest
        return len(whole.split() if polite else shape) > len(words)

    @cached_property
    def wordings(self) -> dict[str, Words]:
        return dict(_read(" ".join(words)) for words in expand(self.text))


@dataclass(frozen=True)
class Fit:
    """How much of a sentence the examples account for."""

    stray_words: int  # Those that the meaning's examples have nothing like.
    own_pairs: float  # The share of its pairs of words that those examples have.
    any_pairs: float  # The share that any command's examples have.


def _pairs_in(shape: Sequence[str]) -> Iterator[tuple[str, str]]:
    return pairwise(("^", *map(stem_of, shape), "$"))


class Examples:
    def __init__(self) -> None:
        files = sorted((current().folder / "understanding/meanings").glob("*.toml"))
        tables = (table(f"understanding/meanings/{path.stem}") for path in files)
        self.entries = {name: Entry(**fields) for each in tables for name, fields in each.items()}
        listed = {name: entry.examples for name, entry in self.entries.items()}
        listed[TALK] = (current().folder / "understanding/talk.txt").read_text(encoding="utf-8")
        loosely = {name: entry.loosely for name, entry in self.entries.items()}
        self._lines = [
            _Line(name, loosely.get(name) or name, row)
            for name, text in listed.items()
            for row in rows(text)
        ]
        self._having: dict[str, set[int]] = defaultdict(set)
        self._samples: list[tuple[_Line, Words]] = []
        self._runs: set[tuple[str, str]] = set()
        for index, line in enumerate(self._lines):
            for whole, shape in map(_read, line.some_wordings()):
                for word in (*whole.split(), *shape):
                    self._having[word].add(index)
                self._samples += [(line, shape)] if shape else []
                self._runs.update(pairwise(("", *whole.split())) if line.name != TALK else ())
        labelled = [(line.label, shape) for line, shape in self._samples]
        self.lexicon = Lexicon(
            (word for label, shape in labelled if label != TALK for word in shape),
            (word for label, shape in labelled if label == TALK for word in shape),
        )
        self._likeness = Likeness(labelled, self.lexicon)
        self._words: dict[str, set[str]] = defaultdict(set)
        self._pairs: dict[tuple[str, str], set[str]] = defaultdict(set)
        for label, shape in (each for each in labelled if each[0] != TALK):
            self._words[label].update(each for word in shape for each in self._senses(word))
            for pair in _pairs_in(shape):
                self._pairs[pair].add(label)

    def _senses(self, word: str) -> Words:
        return stem_of(word), *self.lexicon.kinds_of(word)

    def fit(self, shape: Sequence[str], label: str) -> Fit:
        shape = self.lexicon.respelt(shape)
        nearby = {pair for _, each in self._near(shape, [label]) for pair in _pairs_in(each)}
        having = [
            {label} if pair in nearby else self._pairs.get(pair, set()) for pair in _pairs_in(shape)
        ]
        return Fit(
            sum(self._words[label].isdisjoint(self._senses(word)) for word in shape),
            fmean(label in labels for labels in having),
            fmean(map(bool, having)),
        )

    def scores(self, shape: Sequence[str], labels: Collection[str]) -> dict[str, float]:
        """How like each of these meanings it is. The nearest lines are worded to suit it."""
        shape = self.lexicon.respelt(shape)
        return self._likeness.scores(shape, self._near(shape, labels))

    def _near(self, shape: Words, labels: Collection[str]) -> list[Labelled]:
        near = [self._samples[place] for place in self._likeness.nearest(shape, labels)]
        stems = set(map(stem_of, shape))
        lines = list(dict.fromkeys(line for line, _ in near))[:_TAILORED]
        near += [(line, line.wording_like(stems)) for line in lines]
        return [(line.label, each) for line, each in near if each]

    def oddness(self, text: str) -> float:
        """How unlike a command these words run: nothing for each pair that an example has."""
        words = spelt(text).split()
        unseen = [pair[1] for pair in pairwise(("", *words)) if pair not in self._runs]
        strange = [word for word in unseen if len(word) > 1 and not self.lexicon.is_ours(word)]
        return len(unseen) + 2 * len(strange)

    def _lines_with(self, words: Sequence[str], *, polite: bool) -> list[_Line]:
        """Writing a line out in full is slow, so it is done only for those that could match."""
        having = [self._having.get(word, set()) for word in words]
        lines = (self._lines[index] for index in sorted(set.intersection(*having or [set()])))
        return [line for line in lines if not line.is_too_long_for(words, polite=polite)]

    def saying(self, whole: str) -> list[str]:
        """The meanings with exactly this example, politeness and all."""
        lines = self._lines_with(whole.split(), polite=True)
        return [line.name for line in lines if whole in line.wordings]

    def shaped(self, shape: Sequence[str]) -> list[str]:
        """The same for any square or ship, and with no politeness. "Oh no" is talk; "no" is not."""
        lines = (line for line in self._lines_with(shape, polite=False) if line.name != TALK)
        return [line.name for line in lines if tuple(shape) in line.wordings.values()]


_LOADING = threading.Lock()


@per_language
def _loaded() -> Examples:
    return Examples()


def examples() -> Examples:
    """They take a moment to read, so a game that listens asks for them as it starts."""
    with _LOADING:
        return _loaded()
