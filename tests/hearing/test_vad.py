"""Finding speech where Silero cannot run."""

import numpy as np

from tests.support import voices
from voicebattle.hearing import vad
from voicebattle.hearing.numpy_silero import NumpySilero
from voicebattle.model_store import native_libraries, processor
from voicebattle.recognizers.recognizer import FRAME


def test_without_avx2_silero_gives_the_same_answers_and_is_never_loaded(monkeypatch):
    speech = voices.script("Bravo three fire")
    sound = speech + 0.2 * voices.kitchen(len(speech) / 16000 + 1)[: len(speech)]
    frames = sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME)
    native = list(map(vad.Silero(), frames))
    monkeypatch.setattr(processor, "features", lambda: frozenset({"SSE2", "SSE42"}))
    plain = vad.detector()
    assert isinstance(plain._network, NumpySilero)
    assert native_libraries.fault("silero") == "This processor lacks AVX2."
    assert min(native) < 0.1 and max(native) > 0.9
    assert np.allclose(list(map(plain, frames)), native, atol=0.02)
