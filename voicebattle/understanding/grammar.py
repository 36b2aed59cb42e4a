"""Compile phrase templates into a tree that parses words and tells which may come next.

In a template, `(a|b)` is a choice, `[a]` is optional and `{slot}` takes one entry of a word list.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

from voicebattle.console.inputs import Request
from voicebattle.game.grid import Square
from voicebattle.languages.words import Words
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import Meaning

Slots = dict[str, dict[Words, Any]]
_Captures = tuple[tuple[str, Any], ...]


@cache
def expand(template: str) -> tuple[Words, ...]:
    """Every sequence of words and slots that a template stands for."""
    group = re.search(r"[(\[]([^()\[\]]*)[)\]]", template)
    if not group:
        return (tuple(template.split()),)
    choices = group[1].split("|") + ([""] if group[0].startswith("[") else [])
    before, after = template[: group.start()], template[group.end() :]
    return tuple(dict.fromkeys(s for c in choices for s in expand(f"{before} {c} {after}")))


@dataclass(eq=False)
class _Node:
    after: dict[str, "_Node"] = field(default_factory=dict)
    meaning: Meaning | None = None
    rank: int = 0  # Where two templates fit the same words, the earlier one wins.


_Place = tuple[_Node, str, Words, _Captures]  # A node, and how far into a slot that leaves it.


def _filled(meaning: Meaning, captures: _Captures) -> Meaning:
    values: dict[str, Any] = {}
    lists: dict[str, list[Any]] = {"letter": [], "digit": [], "ship": []}
    for slot, value in captures:
        name = slot.split(":")[0]
        if name in lists:
            lists[name].append(value)
        elif name not in ("wake", "unused"):
            values[name] = value
    if lists["letter"]:
        values["squares"] = tuple(map(Square, lists["letter"], lists["digit"]))
    if lists["ship"] and isinstance(meaning, Request):
        values["ships"] = tuple(lists["ship"])
    return replace(meaning, **values)


class Grammar:
    """A slot is named for the field that it fills, with an optional `:kind` after it."""

    def __init__(self, templates: Sequence[tuple[str, Meaning]], slots: Slots) -> None:
        self.slots = slots
        self.please = tuple(keywords().please.split())
        self.sequences: list[Words] = []
        self._root = _Node()
        self._follow: dict[str, dict[Words, set[str]]] = {}
        self._known: dict[Words, list[_Place]] = {}
        for slot, entries in slots.items():
            follow = self._follow[slot] = {}
            for words in entries:
                for cut, word in enumerate(words):
                    follow.setdefault(words[:cut], set()).add(word)
        for rank, (template, meaning) in enumerate(templates):
            for sequence in expand(template):
                node = self._root
                for symbol in sequence:
                    node = node.after.setdefault(symbol, _Node())
                if node.meaning is None:
                    node.meaning, node.rank = meaning, rank
                    self.sequences.append(sequence)
        self._root.after["{wake}"] = _Node(dict(self._root.after))

    def _places(self, words: Words) -> list[_Place]:
        if not words:
            return [(self._root, "", (), ())]
        if words not in self._known:
            if len(self._known) > 5000:
                self._known = {}
            earlier = self._places(words[:-1])
            self._known[words] = [new for old in earlier for new in self._step(old, words[-1])]
        return self._known[words]

    def _step(self, place: _Place, word: str) -> Iterator[_Place]:
        node, slot, said, captures = place
        if not slot and word in node.after:
            yield node.after[word], "", (), captures
        if not slot and word == self.please[0] and node.meaning:
            polite = _Node({}, node.meaning, node.rank)
            for later in reversed(self.please[1:]):
                polite = _Node({later: polite})
            yield polite, "", (), captures
        said = (*said, word)
        for name in [slot] if slot else _slots_after(node):
            if said in self.slots[name]:
                yield node.after[f"{{{name}}}"], "", (), (*captures, (name, self.slots[name][said]))
            if said in self._follow[name]:
                yield node, name, said, captures

    def parse(self, words: Words) -> Meaning | None:
        """All or nothing: half a command could waste a shot."""
        ends = [(node, got) for node, slot, _, got in self._places(words) if not slot]
        node, captures = min(ends, key=lambda e: (not e[0].meaning, e[0].rank), default=(None, ()))
        return _filled(node.meaning, captures) if node and node.meaning else None

    def begins(self, words: Words) -> bool:
        """Whether these words are a command, or the start of one."""
        return bool(self._places(words))

    def has(self, words: Words, slot: str) -> bool:
        return any(name == slot for *_, captures in self._places(words) for name, _ in captures)

    def next_words(self, words: Words) -> set[str]:
        found: set[str] = set()
        for node, slot, said, _ in self._places(words):
            if not slot:
                found.update(symbol for symbol in node.after if not symbol.startswith("{"))
                found.update(self.please[:1] if node.meaning else ())
            for name in [slot] if slot else _slots_after(node):
                found.update(self._follow[name].get(said, ()))
        return found

    def phrases(self) -> Iterator[Words]:
        """Whole commands that between them hold every template and every slot entry."""
        for sequence in self.sequences:
            lists = [list(self.slots[s[1:-1]]) if s[0] == "{" else [(s,)] for s in sequence]
            if all(lists):
                for turn in range(max(map(len, lists))):
                    yield tuple(word for each in lists for word in each[turn % len(each)])

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        symbols = {symbol for sequence in self.sequences for symbol in sequence} | {"{wake}"}
        lists = (self.slots[s[1:-1]] if s[0] == "{" else [(s,)] for s in symbols)
        return frozenset(
            {*self.please, *(word for each in lists for words in each for word in words)}
        )


def _slots_after(node: _Node) -> list[str]:
    return [symbol[1:-1] for symbol in node.after if symbol.startswith("{")]
