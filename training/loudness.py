"""Where in a recording the speech is, by its loudness alone."""

import numpy as np
from numpy.typing import NDArray

from voicebattle.recognizers.recognizer import RATE, Audio

STEP = RATE // 100


def powers(audio: Audio) -> Audio:
    return np.asarray(audio[: len(audio) // STEP * STEP].reshape(-1, STEP).var(axis=1))


def spoken(audio: Audio) -> NDArray[np.bool_]:
    """For each step, whether it is within 26 dB of the loudest."""
    each = powers(audio)
    return np.asarray(each >= each.max() / 400)


def start_of(speech: Audio) -> int:
    return int(spoken(speech).argmax()) * STEP
