"""Our own layer on Whisper's encoder. It knows the words of every turn: see models/ears.md."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voicebattle.data_files import data_file
from voicebattle.languages.language import table
from voicebattle.languages.words import Words
from voicebattle.recognizers import voiceprints
from voicebattle.recognizers.capabilities import Spotted
from voicebattle.recognizers.recognizer import Audio
from voicebattle.recognizers.whisper.network import Floats, Network

_BEAM = 24
_FLOOR = 2e-5  # Less likely words and readings are dropped.


class Layer:
    def __init__(self, network: Network, model: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_mem_pattern = 1, False
        self._network = network
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        notes = self._session.get_modelmeta().custom_metadata_map
        self.words: Sequence[str] = ("", *notes["words"].split())
        self.weights: Sequence[float] = tuple(map(float, notes["weights"].split()))
        self.fits: bool = notes["encoder"] == network.digest

    def spot(self, audio: Audio, prints: Mapping[str, bytes]) -> Spotted:
        features = self._network.features(audio)
        scores = self._session.run(["scores"], {"features": features[None]})[0][0]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        spans = _spans(odds)
        said = [voiceprints.describe(features, s.start + int(odds[s, 0].argmin())) for s in spans]
        for span, each in zip(spans, said, strict=True):
            if prints:
                odds[span, 1:] = voiceprints.leaning(odds[span, 1:], self.words[1:], each, prints)
        return Spotted(readings(odds, self.words), tuple(said))


def place() -> Path:
    return data_file("models", f"{table('language')['layer']}.onnx")


def shipped(network: Network) -> Layer | None:
    """None for any model but the one that it was trained on. `doctor` tells which."""
    try:
        layer = Layer(network, place().read_bytes())
    except Exception:  # ONNX Runtime's are bare. Fetching Whisper again would not mend this.
        return None
    return layer if layer.fits else None


def _spans(odds: Floats) -> list[slice]:
    """The frames at which each word is given out."""
    sounding = np.concatenate([[False], odds[:, 0] < 0.98, [False]])
    edges = np.flatnonzero(np.diff(sounding)).reshape(-1, 2)
    return [slice(start, end) for start, end in edges if odds[start:end, 0].prod() < 0.5]


def readings(odds: Floats, words: Sequence[str]) -> dict[Words, float]:
    """CTC's prefix search. Word 0 is the blank, and a word that runs on is still one word."""
    # For each reading: its probability ending in a blank, and ending in its last word.
    beam: dict[Words, list[float]] = {(): [1.0, 0.0]}
    for row in odds:
        likely = [(words[i], float(row[i])) for i in np.flatnonzero(row > _FLOOR).tolist() if i]
        grown: dict[Words, list[float]] = defaultdict(lambda: [0.0, 0.0])
        for said, (ended, running) in beam.items():
            grown[said][0] += (ended + running) * float(row[0])
            for word, chance in likely:
                if said[-1:] == (word,):
                    grown[said][1] += running * chance
                    grown[*said, word][1] += ended * chance
                elif (ended + running) * chance > _FLOOR / 10:
                    grown[*said, word][1] += (ended + running) * chance
        beam = dict(sorted(grown.items(), key=lambda item: -sum(item[1]))[:_BEAM])
    return {said: sum(each) for said, each in beam.items() if sum(each) > _FLOOR}
