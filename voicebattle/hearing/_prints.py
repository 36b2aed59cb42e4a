"""How one player says a word, as a thousand numbers from the encoder. They are not sound."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def describe(features: Floats, span: slice) -> bytes:
    return b""


def typical(prints: Sequence[bytes]) -> bytes:
    return prints[0]


def leaning(odds: Floats, words: Sequence[str], said: bytes, prints: Mapping[str, bytes]) -> Floats:
    return odds
