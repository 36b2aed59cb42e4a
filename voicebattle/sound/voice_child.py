"""Render speech to files with pyttsx3, one JSON request a line.

This runs as a child process because an engine can hang, must own its main thread on macOS, and
prints to standard output. It imports nothing of ours, so that it starts quickly.
"""

import json
import os
import signal
import sys
import threading
import time
from typing import Any


def _is_english(voice: Any) -> bool:
    tags = [str(language) for language in voice.languages or ()]
    return any(tag.lower().startswith("en") for tag in tags or ["en"])


def _settle(engine: Any) -> None:
    """espeak works through its commands on a thread, and pyttsx3 cancels any that are left."""
    if sys.platform == "linux":
        from pyttsx3.drivers import _espeak

        while _espeak.IsPlaying():
            time.sleep(0.001)
        engine.proxy.setBusy(False)  # So that a setting goes to espeak at once.


def _render(engine: Any, request: dict[str, Any]) -> None:
    _settle(engine)
    done = threading.Event()
    token = engine.connect("finished-utterance", lambda **_: done.set())
    if request["voice"]:
        engine.setProperty("voice", request["voice"])
    engine.setProperty("rate", min(request["rate"], 449))  # At 450, espeak can ignore the rate.
    _settle(engine)
    engine.save_to_file(request["text"], request["path"])
    engine.runAndWait()
    done.wait(10 if sys.platform == "linux" else 1)  # espeak returns before its file is written.
    engine.disconnect(token)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # We end when the game closes our input.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        import pyttsx3

        engine = pyttsx3.init()
        voices = engine.getProperty("voices")
        english = [v for v in voices if _is_english(v) and not v.id.startswith("mb/")] or voices
        print(json.dumps({"voices": {voice.name: voice.id for voice in english}}), file=replies)
        for line in sys.stdin:
            if sys.platform != "linux":  # Elsewhere, an engine may speak only its first utterance.
                engine = pyttsx3.Engine()
            _render(engine, json.loads(line))
            print("{}", file=replies)
    except Exception as error:
        print(json.dumps({"error": str(error) or type(error).__name__}), file=replies)


if __name__ == "__main__":
    main()
