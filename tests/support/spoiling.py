"""What a home does to a call: other talk, a microphone that wakes late, a stammer, bad wiring."""

import numpy as np
import soxr

from training.loudness import STEP, powers, spoken, start_of
from voicebattle.recognizers.recognizer import RATE


def level(audio):
    return np.sqrt(powers(audio)[spoken(audio)].mean())


def running_talk(recordings, longest_pause=0.25):
    """One speaker after another, each at a level of 1, with any longer pause cut short."""
    parts, reach = [], np.ones(round(longest_pause * 100))
    for audio in recordings:
        kept = np.convolve(spoken(audio), reach, "same") > 0
        parts.append(audio[: len(kept) * STEP][np.repeat(kept, STEP)] / level(audio))
    return np.concatenate(parts).astype(np.float32)


def under(talk, call, decibels):
    """The running talk, that much quieter than the call."""
    return talk * np.float32(level(call) / 10 ** (decibels / 20))


def amid(call, talk, decibels, seed=0):
    """The call comes three to six seconds into the talk, which goes on for three more."""
    rng = np.random.default_rng(seed)
    room = np.pad(call, (rng.integers(3 * RATE, 6 * RATE), 3 * RATE))
    stretch = np.resize(np.roll(talk, -rng.integers(len(talk))), len(room))
    return room + under(stretch, call, decibels)


def woken_late(call, seconds=0.1):
    """Nothing at all comes until so far into the call."""
    return call * (np.arange(len(call)) >= start_of(call) + seconds * RATE)


def gated(call):
    """A noise gate that opens in time: digital silence until 10 ms before the call."""
    return woken_late(call, -0.01)


def stammered(call, seed=0):
    """The first 100 to 170 ms are said, and broken off, once or twice before the call."""
    rng, start = np.random.default_rng(seed), start_of(call)
    parts = [call[:start]]
    for _ in range(rng.integers(1, 3)):
        attempt = call[start : start + rng.integers(10, 18) * STEP].copy()
        attempt[-2 * STEP :] *= np.linspace(1, 0, 2 * STEP)
        parts += [attempt, np.resize(call[: max(1, start // 2)], rng.integers(8, 20) * STEP)]
    return np.concatenate([*parts, call[start:]])


def narrow(call):
    """A Bluetooth headset, which carries nothing above 4 kHz."""
    return soxr.resample(soxr.resample(call, RATE, 8000), 8000, RATE)


def offset(call):
    """A quiet microphone whose signal rests well away from zero."""
    return call / 8 + np.float32(0.12)


def opposed(call):
    """Two channels, of which one is wired backwards."""
    return np.stack([call, -call], axis=1)
