"""Speech as samples, from a synthesiser in a child process."""

import errno
import re
import sys
import tempfile
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import soundfile

from voicebattle import resampling
from voicebattle.errors import DeviceError, reason
from voicebattle.languages.language import current, line, table
from voicebattle.sound.child_process import Child
from voicebattle.sound.effects import RATE, Samples, level_speech

_TIMEOUT = 12.0
_CACHE_SECONDS = 150  # Of speech, kept in memory only: a phrase may hold a secret fleet.
_BYTES_A_LETTER = 6000  # Of the engine's file, at the slowest rate.
_NO_ROOM = (errno.ENOSPC, errno.EFBIG)
BREATH = 0.12  # Seconds after each phrase.

_Key = tuple[str, int, str, str]  # The text, the rate, the voice's name and the locale.


def speakable(text: str, *, espeak: bool = sys.platform == "linux") -> str:
    """Text that every engine reads as it stands."""
    text = re.sub(r'[<>\[\]{}\\"\x00-\x1f]', " ", text)  # Their markup.
    words = table("voices")["system"]
    text = text.replace("&", f" {words['ampersand']} ")
    for misread in words["espeak"] if espeak else ():
        text = re.sub(misread["pattern"], misread["say"], text)
    return " ".join(text.split())


def _key(text: str, rate: int, name: str) -> _Key:
    return speakable(text), rate, name, current().locale


def finished(samples: Samples, rate: int, quiet: float = 0.002) -> Samples:
    """An engine's speech at our rate and level, with no silence but a breath at its end."""
    silence = np.zeros(int(BREATH * RATE), dtype=np.float32)
    loud = np.flatnonzero(np.abs(samples) > quiet)
    if not len(loud):
        return silence
    speech = resampling.whole(samples[max(0, loud[0] - 40) : loud[-1] + 1], rate, RATE)
    return np.concatenate([level_speech(speech), silence])


def _found(name: str, voices: dict[str, str]) -> str | None:
    wanted = name.casefold()
    exact = (n for n, id_ in voices.items() if wanted in (n.casefold(), id_.casefold()))
    return next(exact, None) or next((n for n in voices if wanted in n.casefold()), None)


@dataclass
class _Speaker:
    """What speaks one language. Each list of voices gives their identifiers by name."""

    child: Child | None = None
    voices: dict[str, str] = field(default_factory=dict)
    of_other_languages: dict[str, str] = field(default_factory=dict)
    is_foreign: bool = False
    kept: set[_Key] = field(default_factory=set)

    def stop(self) -> None:
        child, self.child = self.child, None
        if child:
            child.stop()


class SystemVoice:
    """It speaks the language in play. Each language has a child, started when it is first used."""

    def __init__(self) -> None:
        self._speakers: dict[str, _Speaker] = defaultdict(_Speaker)
        self._cache: OrderedDict[_Key, Samples] = OrderedDict()
        self._lock = threading.RLock()
        self._closed = False

    @property
    def _speaker(self) -> _Speaker:
        return self._speakers[current().locale]

    @property
    def voices(self) -> dict[str, str]:
        return self._speaker.voices

    @property
    def is_foreign(self) -> bool:
        """Whether the system has only voices of other languages."""
        return self._speaker.is_foreign

    def start(self) -> None:
        with self._lock:
            if self._closed:
                raise DeviceError(line("game_is_closing"))
            if (speaker := self._speaker).child:
                return
            preferred = table("voices")["system"]["preferred"]
            script = Path(__file__).with_name("system_voice_child.py")
            child = speaker.child = Child(script, "synthesiser", current().locale, *preferred)
            try:
                found = self._reply(child)
            except DeviceError as error:
                raise DeviceError(
                    line("synthesiser_will_not_start", why=reason(error), system=sys.platform)
                ) from error
            own, others = found["voices"], found["others"]
            speaker.voices, speaker.of_other_languages = own or others, others
            speaker.is_foreign = bool(others and not own)

    def _reply(self, child: Child) -> dict[str, Any]:
        try:
            return child.reply(_TIMEOUT)
        except DeviceError:
            self._speaker.stop()
            raise

    def find(self, name: str) -> str | None:
        """The listed voice that a name, or part of one, stands for."""
        return _found(name, self.voices)

    def exists(self, name: str) -> bool:
        """In any language. A voice that was chosen for one is passed over in another."""
        return bool(_found(name, self.voices | self._speaker.of_other_languages))

    def cached(self, text: str, rate: int, name: str = "") -> Samples | None:
        return self._cache.get(_key(text, rate, name))

    def keep(self, texts: Iterable[str], rate: int, name: str = "") -> None:
        """Once rendered, these stay ready however much else is said."""
        self._speaker.kept = {_key(text, rate, name) for text in texts}

    def render(self, text: str, rate: int, name: str = "") -> Samples:
        key = _key(text, rate, name)
        with self._lock:
            if key not in self._cache:
                try:
                    self._cache[key] = self._synthesise(*key[:3])
                except DeviceError:  # One more try, with a fresh child.
                    self._cache[key] = self._synthesise(*key[:3])
            self._cache.move_to_end(key)
            samples = self._cache[key]
            spare = [each for each in self._cache if each not in self._speakers[each[-1]].kept]
            while sum(len(self._cache[each]) for each in spare) > _CACHE_SECONDS * RATE:
                del self._cache[spare.pop(0)]
            return samples

    def _synthesise(self, text: str, rate: int, name: str) -> Samples:
        if not any(character.isalnum() for character in text):
            return finished(np.zeros(0, dtype=np.float32), RATE)
        try:
            self.start()
            if not (child := self._speaker.child):
                raise DeviceError(line("game_is_closing"))
            voice = self.voices.get((name and self.find(name)) or "")
            with tempfile.TemporaryDirectory(
                prefix="voicebattle-", ignore_cleanup_errors=True
            ) as at:
                path = str(Path(at, "speech.aiff" if sys.platform == "darwin" else "speech.wav"))
                # An engine that finds the disk full hangs, or leaves half a sentence.
                Path(path).write_bytes(bytes(_BYTES_A_LETTER * (len(text) + 10)))
                Path(path).unlink()
                child.send({"text": text, "rate": rate, "voice": voice, "path": path})
                self._reply(child)
                samples, own_rate = soundfile.read(path, dtype="float32", always_2d=True)
        except (OSError, RuntimeError, ValueError) as error:
            if getattr(error, "errno", None) not in _NO_ROOM:
                self._speaker.stop()
            raise DeviceError(reason(error)) from error
        return finished(samples[:, 0], own_rate)

    def close(self) -> None:
        self._closed = True
        for speaker in list(self._speakers.values()):
            speaker.stop()
