"""A stand-in for Prism. As on macOS and with JAWS, only the main thread may call it."""

import os
import threading
import time


def on_the_main_thread():
    assert threading.current_thread() is threading.main_thread()


class Context:
    def create_best(self):
        on_the_main_thread()
        return Reader()


class Reader:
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
