"""Run a natural voice, one JSON request a line.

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

from voicebattle.languages.language import Language, table, use
from voicebattle.model_store.descriptions import described
from voicebattle.sound.voices import natural_models
from voicebattle.sound.voices.phonetics import phonemes


class Voice:
    def __init__(self, folder: Path) -> None:
        description = described(table("voices")["natural"]["model"])
        self._model, self._own_rate = (
            natural_models.load(folder, description),
            description["own_rate"],
        )
        self.rate = self._model.rate

    def say(self, text: str, rate: int) -> NDArray[np.int16]:
        sound = self._model.say(phonemes(text), rate / self._own_rate)
        return np.asarray(sound * 30000 / max(float(np.abs(sound).max()), 0.01), np.int16)

    def slowness(self) -> float:
        """Each core's time for a second of speech, so a machine that is only busy still passes."""
        trial = table("voices")["natural"]["speed_trial"]
        began = time.process_time()
        seconds = len(self.say(trial, self._own_rate)) / self.rate
        return (time.process_time() - began) / self._model.threads / seconds


def _store(voice: Voice, lists: "queue.Queue[list[tuple[str, int, str]]]") -> None:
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
                        soundfile.write(file, voice.say(text, rate), voice.rate, format="FLAC")
                    draft.replace(path)
            with contextlib.suppress(OSError):
                draft.unlink()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # We end when the game closes our input.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    lists: queue.Queue[list[tuple[str, int, str]]] = queue.Queue()
    try:
        folders = json.loads(sys.stdin.readline())
        use(Language(Path(folders["language"])))
        voice = Voice(Path(folders["model"]))
        print(json.dumps({"slowness": min(voice.slowness(), voice.slowness())}), file=replies)
        threading.Thread(target=_store, args=(voice, lists), daemon=True).start()
        for request in map(json.loads, sys.stdin):
            if "ahead" in request:
                lists.put(request["ahead"])
            else:
                sound = base64.b64encode(voice.say(request["text"], request["rate"]).tobytes())
                print(json.dumps({"sound": sound.decode(), "rate": voice.rate}), file=replies)
    except Exception as error:  # ONNX Runtime raises bare Exceptions.
        print(json.dumps({"error": str(error)[:100] or type(error).__name__}), file=replies)
    os._exit(0)


if __name__ == "__main__":
    main()
