"""Mend what a faulty microphone or cable does to sound. Other sound is left as it is."""

from collections import deque

import numpy as np

from voicebattle.recognizers.recognizer import Audio

_PIECE = 0.03  # Seconds.
_PIECES = 160  # Enough to hold some pause between words.
_REMEMBERS = 0.9  # Of each block's evidence about the channels' signs, at the next block.
_OPPOSED = -0.5  # The correlation below which a channel is turned over.


class Offset:
    """Takes away the level at which each channel rests, if that is more than its noise."""

    def __init__(self, rate: float) -> None:
        self._size = round(rate * _PIECE)
        self._pieces: deque[tuple[float, Audio]] = deque(maxlen=_PIECES)  # Spread, and means.

    def remove(self, channels: Audio) -> Audio:
        for at in range(0, channels.shape[1] - self._size // 2, self._size):
            piece = channels[:, at : at + self._size]
            if piece.any():  # A closed noise gate says nothing of the microphone behind it.
                self._pieces.append((float(piece.std(axis=1).max()), piece.mean(axis=1)))
        if not self._pieces:
            return channels
        spread, rest = min(self._pieces, key=lambda each: each[0])
        if np.abs(rest).max() <= 2 * spread or not channels.any():
            return channels
        return channels - rest[:, None]


class Polarity:
    """Adds channels up, turning over any that would cancel the first."""

    def __init__(self) -> None:
        self._products: Audio = np.zeros((0, 0), dtype=np.float32)
        self._signs: Audio = np.zeros(0, dtype=np.float32)

    def mix(self, channels: Audio) -> Audio:
        count = len(channels)
        if count == 1:
            return np.asarray(channels[0])
        if count != len(self._signs):
            self._products = np.zeros((count, count), dtype=np.float32)
            self._signs = np.ones(count, dtype=np.float32)
        # Not a matrix product, which would wake the BLAS threads.
        self._products = _REMEMBERS * self._products + np.einsum("at,bt->ab", channels, channels)
        levels = np.sqrt(self._products.diagonal())
        self._signs[self._products[0] < _OPPOSED * levels[0] * levels] = -1
        self._signs[self._products[0] > 0] = 1
        return np.asarray(np.einsum("a,at->t", self._signs, channels) / count)
