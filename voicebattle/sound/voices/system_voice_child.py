"""Render speech to files with pyttsx3, one JSON request a line.

    system_voice_child.py LOCALE [PREFERRED_VOICE ...]

This runs as a child process because an engine can hang, must own its main thread on macOS, and
prints to standard output. It imports nothing of ours, so that it starts quickly.
"""

import contextlib
import json
import locale
import os
import signal
import sys
import threading
import time
from typing import Any, NamedTuple

_LANGUAGE_BITS = 0x3FF  # Of a Windows language code. The rest give the country.
_MOST_TRIED = 4


class _Voice(NamedTuple):
    name: str
    id: str
    speaks_language: bool | None  # None if it does not say.


def _windows_voices(engine: Any, language: str) -> list[_Voice]:
    """pyttsx3's own list fails whole on one voice with two languages, or with no age."""
    names = locale.windows_locale
    wanted = {code & _LANGUAGE_BITS for code in names if names[code].split("_")[0] == language}
    voices = []
    for token in engine.proxy._driver._tts.GetVoices():
        speaks = None
        with contextlib.suppress(Exception):
            codes = token.GetAttribute("Language").strip("; ").split(";")
            speaks = any(int(code, 16) & _LANGUAGE_BITS in wanted for code in codes)
        with contextlib.suppress(Exception):
            voices.append(_Voice(token.GetDescription(), token.Id, speaks))
    return voices


def _voices(engine: Any, language: str) -> list[_Voice]:
    """With no list, the default voice can still speak."""
    with contextlib.suppress(Exception):
        if sys.platform == "win32":
            return _windows_voices(engine, language)
        return [
            _Voice(voice.name, voice.id, _speaks(voice, language))
            for voice in engine.getProperty("voices")
            if voice.name and voice.id and not voice.id.startswith("mb/")
        ]
    return []


def _speaks(voice: Any, language: str) -> bool | None:
    tags = [str(tag).lower() for tag in voice.languages or () if tag]
    return any(tag.startswith(language) for tag in tags) if tags else None


def _in_order_of_choice(
    engine: Any, voices: list[_Voice], preferred: list[str]
) -> list[str | None]:
    """The system's own voice, which is None, unless it is known to be of another language."""
    usual = engine.getProperty("voice")
    suitable = sorted(
        (v for v in voices if v.speaks_language), key=lambda v: v.name not in preferred
    )
    others = [voice.id for voice in suitable if voice.id != usual]
    foreign = any(voice.id == usual and voice.speaks_language is False for voice in voices)
    return [*others, None] if foreign else [None, *others]


def _settle(engine: Any) -> None:
    """espeak works through its commands on a thread, and pyttsx3 cancels any that are left."""
    if sys.platform == "linux":
        from pyttsx3.drivers import _espeak

        while _espeak.IsPlaying():
            time.sleep(0.001)
        engine.proxy.setBusy(False)  # So that a setting goes to espeak at once.


def _render(engine: Any, request: dict[str, Any], voice: str | None) -> Exception | None:
    """Returns the engine's complaint, which pyttsx3 gives only to a callback."""
    _settle(engine)
    done, errors = threading.Event(), []
    tokens = (
        engine.connect("finished-utterance", lambda **_: done.set()),
        engine.connect("error", lambda exception, **_: errors.append(exception)),
    )
    if voice:
        engine.setProperty("voice", voice)
    engine.setProperty("rate", min(request["rate"], 449))  # At 450, espeak can ignore the rate.
    _settle(engine)
    engine.save_to_file(request["text"], request["path"])
    engine.runAndWait()
    if sys.platform == "linux" and not errors:  # Only espeak returns before its file is written.
        done.wait(10)
    for token in tokens:
        engine.disconnect(token)
    return errors[0] if errors else None


def _speak(engine: Any, request: dict[str, Any], choices: list[str | None]) -> None:
    """A voice can be listed and yet not speak, as one that was half removed is."""
    failure = None
    asked = [request["voice"]] if request["voice"] else []
    for voice in list(dict.fromkeys([*asked, *choices]))[:_MOST_TRIED]:
        if sys.platform != "linux":  # Elsewhere, an engine may speak only its first utterance.
            engine = type(engine)()
        if not (error := _render(engine, request, voice)):
            return
        failure = failure or error
    assert failure
    raise failure


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # We end when the game closes our input.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        import pyttsx3

        engine = pyttsx3.init()
        wanted_locale, *preferred = sys.argv[1:]
        voices = _voices(engine, wanted_locale.split("-")[0])
        choices = _in_order_of_choice(engine, voices, preferred)
        own = {voice.name: voice.id for voice in voices if voice.speaks_language is not False}
        others = {voice.name: voice.id for voice in voices if voice.speaks_language is False}
        print(json.dumps({"voices": own, "others": others}), file=replies)
        for line in sys.stdin:
            _speak(engine, json.loads(line), choices)
            print("{}", file=replies)
    except Exception as error:
        why = str(error).split(" (")[0] or type(error).__name__  # Without an import's whole path.
        print(json.dumps({"error": why}), file=replies)


if __name__ == "__main__":
    main()
