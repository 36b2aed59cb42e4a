"""How one player says a word, as a thousand numbers from the encoder. They are not sound."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_AROUND = 2  # Frames on either side of the one at which a word is given out.
_FEWEST = 5  # Prints. With fewer, their mean is too much like each of them.
_ALIKE, _PULL = 0.4, 30.0  # Likeness above the first adds so much to a word's log odds.
_LEAST = 1e-4  # The layer is not trusted when it rules out a word that the player has taught.


def describe(features: Floats, frame: int) -> bytes:
    mean = features[max(0, frame - _AROUND) : frame + _AROUND + 1].mean(axis=0)
    return bytes(np.clip(np.round(mean * 32), -127, 127).astype(np.int8))


def _rows(prints: Sequence[bytes]) -> Floats:
    return np.array([np.frombuffer(each, np.int8) for each in prints], dtype=np.float32)


def typical(prints: Sequence[bytes]) -> bytes:
    """The median, which one bad take in three cannot move far."""
    return bytes(np.median(_rows(prints), axis=0).astype(np.int8))


def leaning(odds: Floats, words: Sequence[str], said: bytes, prints: Mapping[str, bytes]) -> Floats:
    """Each frame's odds of the words, moved towards those whose prints are like what was said.

    Odds move only from letters, taught numbers and unknown words, so "no" is still "no".
    """
    taught = [i for i, word in enumerate(words) if len(prints.get(word, b"")) == len(said)]
    if len(taught) < _FEWEST:
        return odds
    rows = _rows([said, *(prints[words[i]] for i in taught)])
    rows -= rows[1:].mean(axis=0)  # What they share is the voice and the room.
    rows /= np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6
    pull = np.expm1(_PULL * np.maximum(0, (rows[1:] * rows[0]).sum(axis=1) - _ALIKE))
    loose = odds * [len(word) == 1 or word in prints for word in words]
    total, leant = loose.sum(axis=1, keepdims=True), loose.copy()
    leant[:, taught] += (odds[:, taught] + _LEAST * total) * pull
    return np.asarray(odds - loose + leant * total / (leant.sum(axis=1, keepdims=True) + 1e-30))
