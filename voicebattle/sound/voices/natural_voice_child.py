"""Run a Piper voice, one JSON request a line.

This is a child process because loading the model would freeze the audio streams, and because a
library may crash. A thread of the lowest priority writes likely phrases to disk.
"""

import base64
import contextlib
import json
import os
import queue
import signal
import sys
import threading
import time
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from voicebattle.languages.language import table
from voicebattle.sound.voices.phonetics import phonemes

_OWN_RATE = 154  # Words a minute, as the system's voices count them.
_NOISE = 0.0  # So a phrase always comes out the same, and what was measured is what is heard.


class Piper:
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        (model,) = folder.glob("*.onnx")
        config = json.loads(model.with_suffix(".onnx.json").read_text(encoding="utf-8"))
        self.rate, self._ids = int(config["audio"]["sample_rate"]), config["phoneme_id_map"]
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        options.enable_cpu_mem_arena = False  # It would keep the room for the longest sentence.
        self._session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])

    def say(self, text: str, rate: int) -> NDArray[np.int16]:
        signs = (sign for sign in f"^{phonemes(text)}" if sign in self._ids)
        ids = [*(i for sign in signs for i in (*self._ids[sign], *self._ids["_"])), *self._ids["$"]]
        feed = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([_NOISE, _OWN_RATE / rate, _NOISE], np.float32),
        }
        sound = self._session.run(None, feed)[0].ravel()
        return np.asarray(sound * 30000 / max(float(np.abs(sound).max()), 0.01), np.int16)

    def slowness(self) -> float:
        """Processor time for each second of speech, so a machine that is only busy still passes."""
        trial = table("voices")["natural"]["speed_trial"]
        began = time.process_time()
        seconds = len(self.say(trial, _OWN_RATE)) / self.rate
        return (time.process_time() - began) / seconds


def _store(piper: Piper, lists: "queue.Queue[list[tuple[str, int, str]]]") -> None:
    if sys.platform == "linux":  # Where each thread has a priority of its own.
        os.nice(19)
    while True:
        for text, rate, name in lists.get():
            if not lists.empty():
                break
            path = Path(name)
            draft = path.with_suffix(f".{os.getpid()}")
            with contextlib.suppress(OSError, RuntimeError):  # It is then rendered when wanted.
                if not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    with draft.open("wb") as file:
                        soundfile.write(file, piper.say(text, rate), piper.rate, format="FLAC")
                    draft.replace(path)
            with contextlib.suppress(OSError):
                draft.unlink()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # We end when the game closes our input.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    lists: queue.Queue[list[tuple[str, int, str]]] = queue.Queue()
    try:
        piper = Piper(Path(json.loads(sys.stdin.readline())["folder"]))
        print(json.dumps({"slowness": min(piper.slowness(), piper.slowness())}), file=replies)
        threading.Thread(target=_store, args=(piper, lists), daemon=True).start()
        for request in map(json.loads, sys.stdin):
            if "ahead" in request:
                lists.put(request["ahead"])
            else:
                sound = base64.b64encode(piper.say(request["text"], request["rate"]).tobytes())
                print(json.dumps({"sound": sound.decode(), "rate": piper.rate}), file=replies)
    except Exception as error:  # ONNX Runtime raises bare Exceptions.
        print(json.dumps({"error": str(error)[:100] or type(error).__name__}), file=replies)
    os._exit(0)


if __name__ == "__main__":
    main()
