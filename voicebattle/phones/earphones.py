"""Render a phone's private answers in the game's voice, away from the play loop."""

import io
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

import numpy as np
import soundfile

from voicebattle import resampling
from voicebattle.languages.language import Language, current
from voicebattle.replies.cues import Say
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip
from voicebattle.sound.performer import Performer

if TYPE_CHECKING:
    from voicebattle.phones.serving.links import Link

_RATE = 24000


class Earphones:
    def __init__(self, performer: Performer) -> None:
        self._performer, self._worker = performer, ThreadPoolExecutor(1)
        self._wanted: dict[Link, str] = {}
        self._lock = threading.Lock()

    def say(self, link: "Link", text: str) -> None:
        """Speak on that phone, in place of any speech that has not yet been sent to it."""
        with self._lock:
            self._wanted[link] = text
        self._worker.submit(self._render, link, text, current())

    def _render(self, link: "Link", text: str, language: Language) -> None:
        parts = [np.zeros(0, dtype=np.float32)]
        for sentence in re.split(r"(?<=[.?!]) ", text):  # So the room waits one sentence at most.
            if self._wanted.get(link) is not text:
                return
            cue = Say(sentence, private=True, language=language)
            samples = self._performer.render(Clip(cue)).samples
            parts += [] if samples is None else [samples]
        with self._lock:
            if self._wanted.get(link) is not text:
                return
            del self._wanted[link]
        sound, file = resampling.whole(np.concatenate(parts), effects.RATE, _RATE), io.BytesIO()
        soundfile.write(file, sound, _RATE, "PCM_16", format="WAV")
        link.play(file.getvalue())

    def close(self) -> None:
        self._wanted = {}
        self._worker.shutdown(wait=False, cancel_futures=True)
