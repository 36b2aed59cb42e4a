"""A stand-in for Prism. As with JAWS, only the main thread may call it.

FAKE_VOICES lists the screen readers that are running. As Prism's manual says, the routes to
VoiceOver and Narrator fail with no window, and Apple's voice can block for two minutes.
"""

import enum
import json
import os
import threading
import time
from types import SimpleNamespace

BackendId = enum.IntEnum("BackendId", "SAPI ONE_CORE AV_SPEECH UIA VOICE_OVER JAWS NVDA")


def on_the_main_thread():
    assert threading.current_thread() is threading.main_thread()


class Context:
    backends_count = len(BackendId)

    def id_of(self, index):
        return BackendId(index + 1)

    def priority_of(self, route):
        return route.value

    def create(self, route):
        on_the_main_thread()
        running = route.name in json.loads(os.environ["FAKE_VOICES"])
        if route == BackendId.AV_SPEECH:
            time.sleep(120)
        if route.name in ("UIA", "VOICE_OVER") or (route == BackendId.NVDA and not running):
            raise RuntimeError("Backend not available")
        return Reader(running or route.name in ("SAPI", "ONE_CORE"))


class Reader:
    def __init__(self, running):
        self.features = SimpleNamespace(is_supported_at_runtime=running)

    def output(self, text):
        on_the_main_thread()
        self.text = text
        if text == "Hang.":
            time.sleep(600)
        if text == "Crash.":
            os._exit(3)
        with open(os.environ["FAKE_LOG"], "a") as log:
            print(text, file=log)

    @property
    def speaking(self):
        on_the_main_thread()
        return self.text == "Drone."
