"""Just enough of Windows's speech for pyttsx3's real sapi5 driver, in the voice's process alone.

FAKE_VOICES is JSON: each voice's attributes by its name, the default first.
"""

import json
import os
import sys
import types
import wave


class Token:
    def __init__(self, name, attributes):
        self.Id, self.attributes = f"token {name}", attributes

    def GetDescription(self):
        if self.attributes.get("nameless"):
            raise OSError("no description")
        return self.Id.removeprefix("token ")

    def GetAttribute(self, name):
        return self.attributes[name]


class FileStream:
    def Open(self, path, _mode):
        self.path = path

    def close(self):
        pass


class SpVoice:
    AudioOutputStream = None

    def __init__(self):
        self.Voice = self.GetVoices()[0]

    def GetVoices(self):
        return [Token(*each) for each in json.loads(os.environ["FAKE_VOICES"]).items()]

    def Speak(self, text, _flags=0):
        if self.Voice.attributes.get("broken"):
            raise OSError("class not registered")
        with wave.open(self.AudioOutputStream.path, "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", ""))
            file.writeframes(b"\x00\x20\x00\xe0" * 2000)
        with open(os.environ["FAKE_LOG"], "a") as log:
            print(f"{self.Voice.GetDescription()}: {text}", file=log)


def module(name, **members):
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)
    return sys.modules[name]


def never(*_):
    raise AssertionError("sapi5 sends no event after saving, so this wait is for nothing")


if any(word.endswith("voice_child.py") for word in sys.orig_argv):
    import threading

    import pyttsx3  # noqa: F401 - with the real platform, for the sake of what it imports.

    kinds = {"sapi.spvoice": SpVoice, "sapi.spfilestream": FileStream}
    client = module(
        "comtypes.client", CreateObject=lambda name: kinds[name.lower()](), GetEvents=lambda *_: 0
    )
    module("comtypes", client=client)
    module("comtypes.gen", SpeechLib=types.SimpleNamespace(SSFMCreateForWrite=3))
    module("pythoncom", PumpWaitingMessages=lambda: None)
    threading.Event.wait = never
    sys.platform = "win32"
