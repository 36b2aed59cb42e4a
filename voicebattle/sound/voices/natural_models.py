"""The two kinds of neural voice, each a plain ONNX file that takes phonetic signs."""

import json
import os
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from voicebattle.data_files import data_file

Sound = NDArray[np.float32]
_NOISE = 0.0  # So a phrase always comes out the same, and what was measured is what is heard.


class Model(Protocol):
    rate: int  # Samples in a second.
    threads: int

    def say(self, signs: str, speed: float) -> Sound: ...


def _session(model: Path, threads: int) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 4
    options.enable_cpu_mem_arena = False  # It would keep the room for the longest sentence.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])


class Piper:
    threads = 1

    def __init__(self, folder: Path) -> None:
        (model,) = folder.glob("*.onnx")
        config = json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8"))
        self.rate, self._ids = int(config["audio"]["sample_rate"]), config["phoneme_id_map"]
        self._session = _session(model, self.threads)

    def say(self, signs: str, speed: float) -> Sound:
        known = (sign for sign in f"^{signs}" if sign in self._ids)
        ids = [*(i for sign in known for i in (*self._ids[sign], *self._ids["_"])), *self._ids["$"]]
        feed = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([_NOISE, 1 / speed, _NOISE], np.float32),
        }
        return np.asarray(self._session.run(None, feed)[0].ravel())


class Kokoro:
    """One model serves many speakers. A speaker's file has a style for each length of phrase."""

    rate = 24000
    threads = min(4, os.cpu_count() or 1)

    def __init__(self, folder: Path, speaker: str) -> None:
        tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._ids = tokenizer["model"]["vocab"]
        self._styles = np.load(data_file("models", speaker)).astype(np.float32)
        self._session = _session(folder / "model.onnx", self.threads)

    def say(self, signs: str, speed: float) -> Sound:
        ids, longest = [self._ids[sign] for sign in signs if sign in self._ids], len(self._styles)
        sounds = [np.zeros(1, np.float32)]
        while ids:
            spaces = [at for at, each in enumerate(ids[:longest], 1) if each == self._ids[" "]]
            cut = longest if len(ids) <= longest or not spaces else spaces[-1]
            phrase, ids = ids[:cut], ids[cut:]
            feed = {
                "input_ids": np.array([[0, *phrase, 0]], np.int64),
                "style": self._styles[None, len(phrase) - 1],
                "speed": np.array([speed], np.float32),
            }
            sounds.append(self._session.run(None, feed)[0].ravel())
        return np.concatenate(sounds)


def load(folder: Path, description: dict[str, Any]) -> Model:
    return Kokoro(folder, description["speaker"]) if "speaker" in description else Piper(folder)
