"""Time a Whisper model on this machine, once."""

import time
from pathlib import Path

import numpy as np

from voicebattle.model_store.machine_facts import machine_facts
from voicebattle.recognizers.recognizer import RATE, Recognizer

# Seconds to encode a call. A doubt costs about five times that, and two seconds is a long silence.
TOO_SLOW = 0.4
_TRIES = 4  # The first may only be warming up.


def _model(folder: Path) -> str:
    return repr([file.stat().st_size for file in folder.glob("encoder.onnx")])


def recalled(folder: Path) -> float | None:
    return machine_facts.recall("whisper seconds", _model(folder))


def measured(recognizer: Recognizer, folder: Path) -> float:
    """The best of a few tries. Time in which other programs had the processor does not count."""
    from voicebattle.recognizers.whisper.search import Whisper

    if not isinstance(recognizer, Whisper):
        return 0.0
    call = np.random.default_rng(0).uniform(-0.5, 0.5, 2 * RATE).astype(np.float32)
    best = float("inf")
    for tried in range(_TRIES):
        began, used = time.perf_counter(), time.process_time()
        recognizer.network.features(call)
        best = min(best, time.perf_counter() - began, time.process_time() - used)
        if tried and not TOO_SLOW / 2 < best < TOO_SLOW * 2:
            break
    machine_facts.note("whisper seconds", best, _model(folder))
    return best
