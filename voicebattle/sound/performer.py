"""Turn cues into clips, ahead of the audio callback, and keep common phrases ready."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from voicebattle.errors import DeviceError, reason
from voicebattle.language import messages
from voicebattle.language.cues import Cue, Play, Say
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip, Mixer
from voicebattle.sound.voice import Voice

_UNITY = 70  # The volume at which a clip keeps its own level. At 100 its peaks are at full scale.


@dataclass(frozen=True)
class Levels:
    rate: int = 180
    voice: str = ""
    speech_volume: int = _UNITY
    effects_volume: int = _UNITY
    mono: bool = False


class Performer:
    """`room` is the loudspeaker's mixer, and `private` that of the private device."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.room, self.private = Mixer(), Mixer()
        self.voice = Voice()
        self.levels = Levels()
        self.has_voice = True
        self._tell = tell
        self._ahead: deque[str] = deque()
        self._work = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._checked_voice = ""

    def play(self, cue: Cue) -> None:
        """Queue a cue, to be rendered in the background."""
        (self.private if isinstance(cue, Say) and cue.private else self.room).add(Clip(cue))
        self._wake()

    def prepare(self, texts: Iterable[str]) -> None:
        self._ahead = deque(texts)
        self._wake()

    def _wake(self) -> None:
        if not self._thread.ident:
            self._thread.start()
        self._work.set()

    def _run(self) -> None:
        while self._work.wait() and not self._closed:
            self._work.clear()
            while not self._closed:
                if clip := self.room.unrendered() or self.private.unrendered():
                    self.render(clip)
                elif self._ahead:
                    self._speech(self._ahead.popleft())
                else:
                    break

    def render(self, clip: Clip) -> Clip:
        cue, levels = clip.cue, self.levels
        if isinstance(cue, Play):
            gain = levels.effects_volume / _UNITY
            # The two sides always add up alike, so a mono loudspeaker hears every column as loud.
            lean = 0.0 if levels.mono or cue.across is None else 0.8 * (2 * cue.across - 1)
            samples = effects.render(cue.name, cue.down)
            gain = min(gain, 0.98 / (1 + abs(lean)) / float(np.abs(samples).max()))
            clip.gains = gain * (1 - lean), gain * (1 + lean)
        else:
            samples, gain = self._speech(cue.text), min(levels.speech_volume / _UNITY, 1.39)
            clip.gains = gain, gain
        clip.samples = samples
        return clip

    def _speech(self, text: str) -> effects.Samples:
        name = self.levels.voice
        try:
            if self.has_voice:
                samples = self.voice.render(text, self.levels.rate, name)
                if name and name != self._checked_voice and not self.voice.find(name):
                    self._tell(messages.UNKNOWN_VOICE.format(name=name))
                self._checked_voice = name
                return samples
        except DeviceError as error:
            self.has_voice = False
            if not self._closed:
                self._tell(messages.NO_VOICE.format(why=reason(error)))
        return np.zeros(0, dtype=np.float32)

    def close(self) -> None:
        self._closed = True
        self._work.set()
        self.voice.close()
        if self._thread.ident:
            self._thread.join(2)
