"""Just enough of macOS's speech for pyttsx3's real nsss driver, in the voice's process alone.

FAKE_VOICES is JSON: each voice's locale by its name, the default first. As on a Mac, the file is
an AIFF, and is written only as the run loop turns.
"""

import json
import os
import sys
import types

QUEUED, STOPPERS = [], []


def locales():
    return json.loads(os.environ["FAKE_VOICES"])


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Synthesizer(NSObject):
    availableVoices = staticmethod(lambda: list(locales()))

    @staticmethod
    def attributesForVoice_(name):
        locale = locales()[name]
        return {"VoiceIdentifier": name, "VoiceName": name, "VoiceLocaleIdentifier": locale}

    def initWithVoice_(self, _):
        self.name = next(iter(locales()))
        return self

    def voice(self):
        return self.name

    def setVoice_(self, name):
        self.name = name

    def setDelegate_(self, delegate):
        self.delegate = delegate

    def __getattr__(self, _rate_or_volume):
        return lambda *_: 1

    def startSpeakingString_toURL_(self, text, path):
        def finish():
            soundfile.write(path, [0.3, -0.3] * 2000, 22050, format="AIFF")
            with open(os.environ["FAKE_LOG"], "a") as log:
                print(f"{self.name}: {text}", file=log)
            self.delegate.speechSynthesizer_didFinishSpeaking_(self, True)

        QUEUED.append(finish)


class Stopper(NSObject):
    addRunLoopStopper_toRunLoop_ = staticmethod(lambda stopper, _: STOPPERS.append(stopper))
    removeRunLoopStopperFromRunLoop_ = staticmethod(lambda _: STOPPERS.pop())

    def shouldRun(self):
        return not self.shouldStop


class RunLoop:
    def limitDateForMode_(self, _):
        return None

    def runMode_beforeDate_(self, *_):
        QUEUED.pop(0)()
        return True


def schedule(_seconds, target, selector, *_):
    QUEUED.append(lambda: getattr(target, selector.replace(":", "_"))(None))


def module(name, **members):
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)
    return sys.modules[name]


if any(word.endswith("voice_child.py") for word in sys.orig_argv):
    import pyttsx3  # noqa: F401 - with the real platform, for the sake of what it imports.
    import soundfile

    having = types.SimpleNamespace
    module("objc", python_method=lambda method: method, super=super)
    module("AppKit", NSSpeechSynthesizer=Synthesizer)
    module(
        "Foundation",
        NSObject=NSObject,
        NSDefaultRunLoopMode=0,
        NSURL=having(fileURLWithPath_=str),
        NSDate=having(dateWithTimeIntervalSinceNow_=float),
        NSRunLoop=having(currentRunLoop=RunLoop),
        NSTimer=having(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule),
    )
    helper = module(
        "PyObjCTools.AppHelper",
        PyObjCAppHelperRunLoopStopper=Stopper,
        stopEventLoop=lambda: STOPPERS[-1].stop(),
    )
    module("PyObjCTools", AppHelper=helper)
    sys.platform = "darwin"
