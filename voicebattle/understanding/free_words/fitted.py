"""What `python -m training.meanings` fitted to a language's examples.

That is an index of the examples themselves, and a small network. The network takes the encoder's
vector with the sentence's own words, and gives a score for each meaning and for talk. It also
learnt to do without the vector, for a machine that cannot run the encoder.
"""

import hashlib
import threading
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicebattle.languages.language import current, per_language, table
from voicebattle.languages.words import Words
from voicebattle.understanding.free_words import encoder
from voicebattle.understanding.free_words.tidying import spelt

PAIR_BUCKETS = 2048
_LOADING = threading.RLock()


def place() -> Path:
    return current().folder / "understanding/fitted.npz"


def key_of(words: Sequence[str], *, polite: bool) -> int:
    """`polite` words are whole. Others have lost their politeness, and have slots for values."""
    digest = hashlib.blake2b(" ".join(words).encode(), digest_size=7, salt=bytes([polite]))
    return int.from_bytes(digest.digest())


def as_shown(shape: Words) -> str:
    """The sentence that the encoder is given."""
    stand_ins = table("understanding/encoder")["stand_ins"]
    return " ".join(stand_ins.get(word, word) for word in shape)


def features_of(shape: Words, numbers: Mapping[str, int]) -> list[int]:
    """The network's inputs for these words and their pairs. `numbers` are those of known words."""
    pairs = (zlib.crc32(" ".join(pair).encode()) for pair in pairwise(("^", *shape, "$")))
    words = {numbers[word] + PAIR_BUCKETS for word in shape if word in numbers}
    return sorted(words | {pair % PAIR_BUCKETS for pair in pairs})


class Fitted:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._arrays = arrays
        self.labels = self._listed("labels")
        self.words = {word: number for number, word in enumerate(self._listed("words"))}
        self.scores = lru_cache(maxsize=512)(self._scores)

    def _listed(self, name: str) -> list[str]:
        return self._arrays[name].tobytes().decode().split("\n")

    def having(self, words: Sequence[str], *, polite: bool) -> list[str]:
        """The meanings that have exactly this example."""
        keys, key = self._arrays["keys"], key_of(words, polite=polite)
        start, end = np.searchsorted(keys, [key, key + 1])
        return [self.labels[label] for label in self._arrays["owners"][start:end]]

    def knows_any(self, shape: Sequence[str]) -> bool:
        """The network scores gibberish too, by the letters that it shares with some word."""
        if any(word in self.words for word in shape):
            return True
        encode = self.load_the_encoder()
        return encode is not None and any(word in encode.vocabulary for word in shape)

    def load_the_encoder(self) -> encoder.Encoder | None:
        with _LOADING:
            return self._encoder

    @cached_property
    def _encoder(self) -> encoder.Encoder | None:
        return encoder.load(table("understanding/encoder")["encoder"])

    def _scores(self, shape: Words) -> dict[str, float]:
        """Log odds, up to a constant."""
        arrays, encode, features = (
            self._arrays,
            self.load_the_encoder(),
            features_of(shape, self.words),
        )
        hidden = arrays["from_words"][features].sum(axis=0, dtype=np.float32) / len(features) ** 0.5
        # A matrix product would wake the BLAS threads, which then spin against the recogniser's.
        if encode:
            hidden += np.einsum("i,ij->j", encode(as_shown(shape)), arrays["from_vector"])
        hidden = np.maximum(0, hidden + arrays["hidden_bias"][int(bool(encode))])
        scores = np.einsum("i,ij->j", hidden, arrays["to_labels"]) + arrays["label_bias"]
        scores /= arrays["temperatures"][int(bool(encode))]
        return dict(zip(self.labels, scores.tolist(), strict=True))

    @cached_property
    def _pairs(self) -> tuple[set[str], set[str]]:
        pairs = set(self._listed("pairs"))
        return pairs, {pair.split()[1] for pair in pairs}

    def oddness(self, text: str) -> float:
        """How unlike a command these words run: nothing for each pair that an example has."""
        pairs, ours = self._pairs
        unseen = [b for a, b in pairwise(("^", *spelt(text).split())) if f"{a} {b}" not in pairs]
        return len(unseen) + 2 * sum(len(word) > 1 and word not in ours for word in unseen)


@per_language
def _loaded() -> Fitted | None:
    if not place().exists():
        return None
    with np.load(place()) as arrays:
        return Fitted(dict(arrays))


def fitted() -> Fitted | None:
    """None for a language that has not been fitted, in which only the exact commands work."""
    with _LOADING:
        return _loaded()
