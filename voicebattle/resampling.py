"""Change the sampling rate: with soxr, or in plain numpy on a machine that cannot have it."""

from functools import cache
from math import ceil, gcd
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_ZEROS = 12  # Of the sinc function, on each side.
_PASSED = 0.9  # Of the band that the lower rate can hold.
_MOST_PHASES = 512


class Resampler(Protocol):
    def resample_chunk(self, block: Floats, last: bool = False, /) -> Floats:
        """The next part of the stream. `last` gives up what is still held."""


@cache
def _soxr() -> Any:
    try:
        import soxr
    except (ImportError, OSError):
        return None
    return soxr


def stream(rate: float, wanted: float, channels: int) -> Resampler | None:
    """None if the rates are the same. One channel has no axis of its own."""
    if rate == wanted:
        return None
    if not _soxr():
        return Sinc(round(rate), round(wanted), channels)
    resampler: Resampler = _soxr().ResampleStream(rate, wanted, channels, quality="LQ")
    return resampler


def whole(mono: Floats, rate: int, wanted: int) -> Floats:
    if _soxr():
        return np.asarray(_soxr().resample(mono, rate, wanted))
    return Sinc(rate, wanted, 1).resample_chunk(mono, True)


class Sinc:
    """A windowed sinc filter, worked out beforehand for each place between two samples."""

    def __init__(self, rate: int, wanted: int, channels: int) -> None:
        self._rate, self._wanted = rate, wanted
        band = _PASSED * min(1.0, wanted / rate)
        self._reach = reach = ceil(_ZEROS / band)
        phases = min(wanted // gcd(rate, wanted), _MOST_PHASES)
        away = np.arange(1 - reach, reach + 1) - np.arange(phases)[:, None] / phases
        taps = np.sinc(band * away) * np.i0(7 * np.sqrt(1 - (away / reach) ** 2))
        self._taps = (taps / taps.sum(axis=1, keepdims=True)).astype(np.float32)
        self._silence = np.zeros((reach, channels) if channels > 1 else reach, dtype=np.float32)
        self._held = self._silence[1:]
        self._due = 0  # Where in `_held` the next output's filter starts, times `_wanted`.

    def resample_chunk(self, block: Floats, last: bool = False, /) -> Floats:
        held = np.concatenate([self._held, block, self._silence[: self._reach * last]])
        end = (len(held) - 2 * self._reach + 1) * self._wanted
        due = np.arange(self._due, end, self._rate, dtype=np.int64)
        starts, parts = np.divmod(due, self._wanted)
        spans = held[starts[:, None] + np.arange(2 * self._reach)]
        taps = self._taps[parts * len(self._taps) // self._wanted]
        used, self._due = divmod(self._due + len(due) * self._rate, self._wanted)
        self._held = held[used:]
        return np.asarray(np.einsum("ot...,ot->o...", spans, taps), dtype=np.float32)
