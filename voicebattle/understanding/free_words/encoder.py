"""A sentence as a vector, from a small transformer that runs offline in ONNX Runtime."""

import hashlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from voicebattle.data_files import data_file
from voicebattle.languages.language import line
from voicebattle.model_store import native_libraries
from voicebattle.model_store.descriptions import described

Vector = NDArray[np.float32]
_MOST_PIECES = 120


class Encoder:
    def __init__(self, model: bytes, vocabulary: str) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.enable_mem_pattern = 1, False
        options.log_severity_level = 4
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self.vocabulary = Vocabulary(vocabulary)

    def __call__(self, text: str) -> Vector:
        """Of length 1."""
        pieces = np.array([self.vocabulary(text)], dtype=np.int64)
        return np.asarray(self._session.run(None, {"pieces": pieces})[0][0], dtype=np.float32)


class Vocabulary:
    def __init__(self, listed: str) -> None:
        self._numbers = {piece: number for number, piece in enumerate(listed.split("\n"))}

    def __contains__(self, word: str) -> bool:
        return word in self._numbers

    def __call__(self, text: str) -> list[int]:
        """The text is tidied words, with spaces between them."""
        pieces = [piece for word in text.split() for piece in self._pieces(word)]
        return [self._numbers[piece] for piece in ("[CLS]", *pieces[:_MOST_PIECES], "[SEP]")]

    def _pieces(self, word: str) -> Iterator[str]:
        """WordPiece: the longest piece that the vocabulary has, and so on through the word."""
        mark = ""
        while word:
            size = next((n for n in range(len(word), 0, -1) if mark + word[:n] in self._numbers), 0)
            yield mark + word[:size] if size else "[UNK]"
            word, mark = word[size:] if size else "", "##"


def fault(name: str) -> str:
    """Why this encoder cannot be used here, as a whole sentence. Empty if it can."""
    return native_libraries.fault("whisper") or ("" if _files(name) else line("encoder_damaged"))


def _files(name: str) -> dict[str, bytes]:
    """Empty unless every file is as its description says."""
    digests = described(name)["sha256"]
    try:
        files = {file: data_file("models", f"{name}/{file}").read_bytes() for file in digests}
    except OSError:
        return {}
    return files if all(hashlib.sha256(files[f]).hexdigest() == digests[f] for f in files) else {}


def load(name: str) -> Encoder | None:
    """None where it cannot be used. `voicebattle doctor` tells why."""
    files = {} if native_libraries.fault("whisper") else _files(name)
    return Encoder(files["model.onnx"], files["vocab.txt"].decode()) if files else None
