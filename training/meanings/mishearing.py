"""Copies of sentences with one word wrong, as a recogniser or a typist gets one wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

Labelled = tuple[str, tuple[str, ...]]

_SHARE = 0.3  # Of the sentences that are long enough.
_FEWEST_WORDS = 4


def _with_a_letter_less(word: str) -> set[str]:
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}


def misheard(
    sentences: Sequence[Labelled], known: Iterable[str], rng: Random
) -> Iterator[Labelled]:
    """The new word is one of `known`, a letter or two away, that is in almost no sentence.

    The word that says most about the meaning is never changed, or "that is a hat" would be a hit.
    """
    anywhere = Counter(word for _, words in sentences for word in set(words))
    with_label = Counter((label, word) for label, words in sentences for word in set(words))
    near = defaultdict(list)
    for word in (each for each in known if each.isalpha() and anywhere[each] < 2):
        for key in _with_a_letter_less(word):
            near[key].append(word)
    for label, words in sentences:
        if len(words) < _FEWEST_WORDS or rng.random() > _SHARE:
            continue
        telling = max(words, key=lambda word: with_label[label, word] ** 2 / anywhere[word])
        at = rng.choice([at for at, word in enumerate(words) if word != telling] or [0])
        if alike := sorted({w for key in _with_a_letter_less(words[at]) for w in near[key]}):
            yield label, (*words[:at], rng.choice(alike), *words[at + 1 :])
