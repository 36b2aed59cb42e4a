"""The sentences that fitting learns from, and the index of the examples."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np

from training.meanings.mishearing import misheard
from voicebattle.console.announcements import Ask, Phase, Prompt
from voicebattle.console.friend_news import Distant
from voicebattle.game.challenges import Challenge
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.game.versions import VERSIONS
from voicebattle.languages.language import current, rows, table, text_of
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words import fitted
from voicebattle.understanding.free_words.examples import TALK, entries, entries_by_file
from voicebattle.understanding.free_words.fit_sources import digest
from voicebattle.understanding.free_words.tidying import bare, clauses, pick, spelt
from voicebattle.understanding.grammar import expand

_MENTIONED = ("settings", "stopping")  # The files whose examples also make talk.
_MENTIONS, _RETHINKS, _RAMBLINGS = 600, 500, 2000
_COMMON_WORDS = 16000  # The first so many of the encoder's vocabulary.
_HELD_OUT = 12  # One natural sentence in so many is kept back, to set the odds by.


@dataclass(frozen=True)
class Sample:
    label: str
    shape: tuple[str, ...]
    held_out: bool = False


@cache
def _shape(whole: str) -> tuple[str, ...]:
    slots = Context(Prompt(Phase.AIM, Rules())).whole_grammar.slots
    return tuple(pick(bare(whole), slots).shape)


def _lines() -> list[tuple[str, list[str]]]:
    """Each line of examples: its meaning, and its wordings in the standard spelling."""
    listed = {name: entry.examples for name, entry in entries().items()}
    listed[TALK] = text_of(current().folder / "understanding/talk.txt")
    return [
        (name, [spelt(" ".join(words)) for words in expand(row)])
        for name, text in listed.items()
        for row in rows(text)
    ]


def _index(lines, labels: list[str]) -> dict[str, np.ndarray]:
    found = {
        (fitted.key_of(words, polite=polite), labels.index(name))
        for name, wordings in lines
        for whole in wordings
        for words, polite in ((whole.split(), True), (_shape(whole), False))
        if words and (polite or name != TALK)
    }
    keys, owners = zip(*sorted(found), strict=True)
    return {"keys": np.array(keys, np.int64), "owners": np.array(owners, np.uint16)}


def _sentences() -> list[tuple[str, str]]:
    text = text_of(current().folder / "understanding/sentences.tsv")
    return [(name, " ".join(clauses(said))) for name, said in (r.split("\t") for r in rows(text))]


def _is_held_out(whole: str) -> bool:
    """By its checksum, so that no later fit learns from what an earlier encoder never saw."""
    return zlib.crc32(whole.encode()) % _HELD_OUT == 0


def _samples(lines, sentences, vocabulary: str, rng: Random) -> list[Sample]:
    samples = [Sample(name, _shape(whole), _is_held_out(whole)) for name, whole in sentences]
    from_a_line = table("understanding/encoder")["wordings_from_a_line"]
    for name, wordings in lines:
        count = min(len(wordings), 3 * from_a_line if name == TALK else from_a_line)
        samples += [Sample(name, _shape(whole)) for whole in rng.sample(wordings, count)]
    learnt = [(name, whole) for name, whole in sentences if not _is_held_out(whole)]
    samples += [Sample(name, _shape(spelt(text))) for name, text in _made_up(lines, learnt, rng)]
    common = vocabulary.split()[:_COMMON_WORDS]
    slips = misheard([(name, _shape(whole)) for name, whole in learnt], common, rng)
    samples += [Sample(*each) for each in slips]
    loosely = {name: entry.loosely for name, entry in entries().items() if entry.loosely}
    return [replace(s, label=loosely.get(s.label, s.label)) for s in samples if s.shape]


def _made_up(lines, sentences, rng: Random) -> Iterator[tuple[str, str]]:
    """Mentions of a setting are talk, second thoughts mean their second part, and a sentence
    that rambles means what it did."""
    frames = table("understanding/encoder")
    mentioned = {name for file in _MENTIONED for name in entries_by_file().get(file, ())}
    orders = [rng.choice(wordings) for name, wordings in lines if name in mentioned]
    for _ in range(_MENTIONS):
        yield TALK, rng.choice(frames["mentions"]).format(rng.choice(orders))
    short = defaultdict(list)
    for name, whole in sentences:
        if whole.count(" ") < 4 and "{square}" not in _shape(whole):
            short[name].append(whole)
    for _ in range(_RETHINKS):
        first, second = rng.sample(rng.choice(frames["alternatives"]), 2)
        parts = rng.choice(short[first]), rng.choice(short[second])
        yield second, rng.choice(frames["rethinks"]).format(*parts)
    for name, whole in rng.sample(sentences, min(len(sentences), _RAMBLINGS)):
        if ramblings := frames["ramblings"]:
            yield name, rng.choice(ramblings).format(whole)


def _situations() -> list[frozenset[str]]:
    """Every kind of prompt, so that a meaning learns to beat only those that it can meet."""
    solo, square = frozenset({2}), Square(1, 1)
    prompts = [Prompt(phase, Rules(), computers=solo) for phase in Phase]
    aim = Prompt(Phase.AIM, Rules(), computers=solo, fired=frozenset({square}))
    table_ = replace(aim, computers=frozenset(), companion=True)
    prompts += [aim, table_, replace(table_, waiting=square), replace(aim, computers=frozenset())]
    prompts += [replace(aim, entered=square), replace(aim, hinted=True), replace(aim, ask=Ask.QUIT)]
    prompts += [
        replace(aim, rules=VERSIONS[name]) for name in ("salvo", "advanced", "free-for-all")
    ]
    prompts += [replace(aim, fired=frozenset()), replace(aim, challenge=Challenge(mission=1))]
    prompts += [replace(prompts[0], ask=Ask.CONTINUE), Prompt(Phase.SHIP, Rules(), entered=square)]
    prompts.append(Prompt(Phase.PATTERN, Rules(), computers=solo, friend=Distant(2)))
    return [Context(p).situation for p in prompts] + [Context(aim, not_listening=True).situation]


def _rivals(samples: list[Sample], labels: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Which labels apply in each situation, and which have a place for each sample's squares."""
    applies = [[n == TALK or entries()[n].applies(s) for n in labels] for s in _situations()]

    @cache
    def takes(count: int) -> list[bool]:
        return [
            name == TALK or entries()[name].spare or entries()[name].corrects
            or any(says.count("{square}") == count for says in entries()[name].says)
            for name in labels
        ]  # fmt: skip

    return np.array(applies), np.array([takes(each.shape.count("{square}")) for each in samples])


def _joined(texts) -> np.ndarray:
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


@dataclass
class Material:
    shapes: list[tuple[str, ...]]
    labels: np.ndarray
    held_out: np.ndarray
    applies: np.ndarray  # Situations by labels.
    takes: np.ndarray  # Samples by labels.
    words: dict[str, int]
    arrays: dict[str, np.ndarray]  # All of the fitted file but its network.

    def rivals(self, rows: np.ndarray, rng: np.random.Generator, anywhere: float) -> np.ndarray:
        """For each sample, the labels of one situation in which its own label applies.

        A share of them, `anywhere`, competes with every label.
        """
        labels, luck = self.labels[rows], rng.random((len(self.applies), len(rows))) / 2
        rivals = self.applies[(self.applies[:, labels] + luck).argmax(0)]
        rivals = (rivals | (rng.random((len(rows), 1)) < anywhere)) & self.takes[rows]
        rivals[np.arange(len(rows)), labels] = True
        return rivals


def gathered(vocabulary: str) -> Material:
    labels, lines, sentences = [*entries(), TALK], _lines(), _sentences()
    samples = _samples(lines, sentences, vocabulary, Random(0))
    counts = Counter(word for shape in {s.shape for s in samples} for word in set(shape))
    words = {word: at for at, word in enumerate(sorted(w for w in counts if counts[w] > 1))}
    commands = [whole for name, wordings in lines if name != TALK for whole in wordings]
    commands += [whole for name, whole in sentences if name != TALK]
    pairs = {" ".join(pair) for whole in commands for pair in pairwise(("^", *whole.split()))}
    texts = {"labels": labels, "words": words, "pairs": sorted(pairs), "digest": [digest()]}
    return Material(
        [each.shape for each in samples],
        np.array([labels.index(each.label) for each in samples]),
        np.array([each.held_out for each in samples]),
        *_rivals(samples, labels),
        words,
        _index(lines, labels) | {name: _joined(each) for name, each in texts.items()},
    )
