"""Run Whisper on a short utterance: features, a thinned window, and a tree of tokens."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voicebattle.recognizers.whisper import onnx_file

Floats = NDArray[np.float32]

FULL_WINDOW = 1500  # Encoder frames in Whisper's 30 seconds.
FRAME = 320  # Samples in one encoder frame.
_TAPS = ["middle", "top"]
_LAYER_PADDING = 12


@cache
def _mel_filters() -> Floats:
    """Eighty triangles on the Slaney scale, which is linear below 1 kHz (15 mel)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / step, 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.linspace(0, 8000, 201)
    rising = (hertz - edges[:-2]) / (edges[1:-1] - edges[:-2])
    falling = (edges[2:] - hertz) / (edges[2:] - edges[1:-1])
    filters = np.maximum(0, np.minimum(rising, falling)) * 2 / (edges[2:] - edges[:-2])
    return np.asarray(filters, dtype=np.float32)


def log_mel(audio: Floats, frames: int) -> Floats:
    """Whisper's features for 16 kHz audio, padded with silence to so many encoder frames."""
    padded = np.zeros(frames * FRAME + 400, dtype=np.float32)
    kept = audio[: frames * FRAME]
    padded[200 : 200 + len(kept)] = kept
    windows = np.lib.stride_tricks.sliding_window_view(padded, 400)[::160][: frames * 2]
    power = np.abs(np.fft.rfft(windows * np.hanning(401)[:-1])).astype(np.float32) ** 2
    # Not a matrix product: that would wake the BLAS threads, which then spin against our own.
    mel = np.log10(np.maximum(np.einsum("mf,tf->mt", _mel_filters(), power), 1e-10))
    return np.asarray((np.maximum(mel, mel.max() - 8) + 4) / 4, dtype=np.float32)


def _tapped(path: Path) -> tuple[bytes, str]:
    """The encoder, also giving its state two thirds of the way up and at the top; and a digest.

    This is done on loading, so that a model converted by any release will serve. The digest is of
    weights that conversion leaves as they are, so it names the published model.
    """
    model = onnx_file.read(path)
    norms = [node.input for node in model.graph.node if node.op_type == "LayerNormalization"]
    for name, (state, *_) in zip(_TAPS, (norms[len(norms) // 3 * 2], norms[-1]), strict=True):
        model.graph.node.add(op_type="Identity", input=[state], output=[name])
        model.graph.output.add(name=name)
    scales = {inputs[1] for inputs in norms}
    weights = b"".join(each.raw_data for each in model.graph.initializer if each.name in scales)
    return model.SerializeToString(), hashlib.sha256(weights).hexdigest()


class Network:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or min(4, os.cpu_count() or 1)
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # Shapes differ on every run.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        onnxruntime.disable_telemetry_events()
        encoder, self.digest = _tapped(folder / "encoder.onnx")
        self.encoder, self.decoder = (
            onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            for model in (encoder, str(folder / "decoder.onnx"))
        )
        self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
        self.tokens: list[str] = json.loads((folder / "tokens.json").read_text(encoding="utf-8"))
        self.ids = {token: i for i, token in enumerate(self.tokens)}

    def encode(self, audio: Floats, padding: int) -> dict[str, Floats]:
        """Encode the audio, with `padding` frames standing for the rest of the 30 seconds.

        Whisper was trained on full windows, and hears worse and repeats itself on cut ones.
        Silent frames are nearly alike, so we keep a few, spread to the end of the window, and
        weight each in attention by the number that it stands for.
        """
        feed = _window(audio, padding)
        names = [each.name for each in self.encoder.get_outputs() if each.name not in _TAPS]
        return dict(zip(names, self.encoder.run(names, feed), strict=True)) | {"bias": feed["bias"]}

    def features(self, audio: Floats) -> Floats:
        """What the trained layer is given: a row for each 40 ms."""
        states = np.stack(self.encoder.run(_TAPS, _window(levelled(audio), _LAYER_PADDING)), axis=1)
        states = states[: (len(states) - _LAYER_PADDING - 4) // 2 * 2]
        states = (states - states.mean(2, keepdims=True)) / states.std(2, keepdims=True)
        return np.asarray(states.reshape(len(states) // 2, 2, -1).mean(axis=1))


def levelled(audio: Floats) -> Floats:
    return audio * np.float32(0.5 / max(float(np.abs(audio).max()), 1e-6))


def _window(audio: Floats, padding: int) -> dict[str, NDArray[Any]]:
    dense = min(len(audio) // FRAME + 10, FULL_WINDOW - padding)
    edges = np.linspace(dense, FULL_WINDOW, padding + 1)
    places = np.concatenate([np.arange(dense), (edges[:-1] + edges[1:]) // 2]).astype(np.int64)
    return {
        "mel": log_mel(audio, dense + 4)[None],
        "frames": np.minimum(places, dense + 1),
        "places": places,
        "bias": np.concatenate([np.zeros(dense), np.log(np.diff(edges))]).astype(np.float32),
    }


class Tree:
    """Token sequences that share beginnings, decoded together against one encoded utterance."""

    def __init__(self, network: Network, encoded: dict[str, Floats]) -> None:
        self._network = network
        self._feed = dict(encoded)
        heads, width, _ = encoded["audio_k0"].shape
        self._past = [name.replace("audio", "past") for name in encoded if name != "bias"]
        for name in self._past:
            shape = (heads, width, 0) if "_k" in name else (heads, 0, width)
            self._feed[name] = np.zeros(shape, dtype=np.float32)
        self._paths: list[list[int]] = []

    def __len__(self) -> int:
        return len(self._paths)

    def grow(self, nodes: Sequence[tuple[int, int]], *, scored: int) -> Floats:
        """Add (parent, token) nodes, numbered on from `len(self)`; the root's parent is -1.

        Returns the log probability of every next token for the last `scored` of them.
        """
        mask = np.full((len(nodes), len(self) + len(nodes)), -1e9, dtype=np.float32)
        for row, (parent, _) in enumerate(nodes):
            self._paths.append([*(self._paths[parent] if parent >= 0 else ()), len(self)])
            mask[row, self._paths[-1]] = 0
        step = {
            "embedded": self._network.embeddings[[token for _, token in nodes]].astype(np.float32),
            "places": np.array([len(p) - 1 for p in self._paths[-len(nodes) :]], dtype=np.int64),
            "wanted": np.arange(len(nodes) - scored, len(nodes), dtype=np.int64),
            "mask": mask,
        }
        *past, scores = self._network.decoder.run(None, self._feed | step)
        self._feed.update(zip(self._past, past, strict=True))
        return np.asarray(scores)
