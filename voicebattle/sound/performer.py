"""Turn cues into clips, ahead of the audio callback, and keep common phrases ready."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicebattle import resampling
from voicebattle.errors import DeviceError, reason
from voicebattle.languages.language import Language, current, line, speaking
from voicebattle.replies.cues import Care, Cue, Play, Say
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip, Mixer
from voicebattle.sound.voices import diction
from voicebattle.sound.voices.natural_voice import NaturalVoice, is_only_for_other_languages
from voicebattle.sound.voices.phonetics import is_sayable
from voicebattle.sound.voices.system_voice import BREATH, SystemVoice

_UNITY = 70  # The volume at which a clip keeps its own level. At 100 its peaks are at full scale.
_RETRY, _RAREST_RETRY = 3.0, 60.0  # Seconds between attempts to get a lost voice back.


@dataclass(frozen=True)
class Levels:
    rate: int = 180
    voice: str = ""
    speech_volume: int = _UNITY
    effects_volume: int = _UNITY
    mono: bool = False
    natural: bool = False


def _pitched(samples: effects.Samples, pitch: float) -> effects.Samples:
    if pitch == 1:
        return samples
    return resampling.whole(samples, round(effects.RATE * pitch), effects.RATE)


class Performer:
    """`room` is the loudspeaker's mixer, and `private` that of the private device."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.room, self.private = Mixer(), Mixer()
        self.voice = SystemVoice()
        self._naturals: dict[Language, NaturalVoice] = {}
        self.models: Path | None = None  # Where the natural voice is, if anywhere.
        self._levels = Levels()
        self.has_voice = True
        self._tell = tell
        self._ahead: deque[tuple[Language, diction.Part]] = deque()
        self._work = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._checked_voice = self._no_voice_message = ""
        # Rendered while the voice works, to be played if it fails.
        self._voice_lost: dict[Language, effects.Samples | None] = {}
        self._spoken_with_an_accent: set[Language] = set()
        self._retry_at = 0.0

    @property
    def _voice_lost_sound(self) -> effects.Samples | None:
        return self._voice_lost.get(current())

    @property
    def levels(self) -> Levels:
        return self._levels

    @levels.setter
    def levels(self, levels: Levels) -> None:
        self._levels = levels
        if not levels.natural:
            self._close_naturals()

    @property
    def natural(self) -> NaturalVoice | None:
        """For the language in play, if it is wanted."""
        if not (self.levels.natural and self.models) or self._closed:
            return None
        if natural := self._naturals.get(current()):
            return natural
        if is_only_for_other_languages(self.models):
            return None
        return self._naturals.setdefault(current(), NaturalVoice(self.models))

    @property
    def natural_failure(self) -> str:
        """In any language."""
        return next((each.failure for each in self._naturals.copy().values() if each.failure), "")

    def _close_naturals(self) -> None:
        naturals, self._naturals = self._naturals, {}
        for each in naturals.values():
            each.close()

    def play(self, cue: Cue) -> None:
        """Queue a cue, to be rendered in the background."""
        (self.private if isinstance(cue, Say) and cue.private else self.room).add(Clip(cue))
        self._wake()

    def prepare(self, texts: Iterable[str]) -> None:
        natural, rate = self.natural, self.levels.rate
        parts = (
            part
            for text in texts
            for care in Care
            for part in diction.parts(text, natural=bool(natural), care=care)
        )
        if natural:
            natural.prerender(dict.fromkeys(parts), rate)
            return
        likely = list(dict.fromkeys(parts))
        self.voice.keep([part.text for part in likely], rate, self.levels.voice)
        others = [each for each in self._ahead.copy() if each[0] is not current()]
        self._ahead = deque([*others, *((current(), part) for part in likely)])
        self._wake()

    def _wake(self) -> None:
        if not self._thread.ident:
            self._thread.start()
        self._work.set()

    def _run(self) -> None:
        while not self._closed:
            self._work.wait(None if self.has_voice else _RETRY)
            self._work.clear()
            while not self._closed:
                if clip := self.room.unrendered() or self.private.unrendered():
                    self.render(clip)
                elif self.has_voice and self.voice.voices and self._voice_lost_sound is None:
                    self._voice_lost[current()] = self._attempt(line("voice_lost"))
                elif self.has_voice and self._ahead:
                    language, part = self._ahead.popleft()
                    with speaking(language):
                        self._attempt(part.text, part.rate(self.levels.rate))
                else:
                    break
            if not (self.has_voice or self._closed):
                self._attempt(f"{line('voice_back')} {time.monotonic_ns()}")  # Never a cached one.

    def render(self, clip: Clip) -> Clip:
        cue, levels = clip.cue, self.levels
        if isinstance(cue, Play):
            gain = levels.effects_volume / _UNITY
            # The two sides always add up alike, so a mono loudspeaker hears every column as loud.
            lean = 0.0 if levels.mono or cue.across is None else 0.8 * (2 * cue.across - 1)
            samples = effects.render(cue.name, cue.down)
            samples = effects.shortened(samples, cue.lasts) if cue.lasts else samples
            gain = min(gain, 0.98 / (1 + abs(lean)) / float(np.abs(samples).max()))
            clip.gains = gain * (1 - lean), gain * (1 + lean)
            clip.samples = samples
        else:
            gain = min(levels.speech_volume / _UNITY, 1.39)
            clip.gains = gain, gain
            with speaking(cue.language):
                self._speak(clip, cue)
        return clip

    def _speak(self, clip: Clip, cue: Say) -> None:
        """The clip can be heard as soon as its first part is ready."""
        if cue.text == self._no_voice_message:  # These words were made ready beforehand.
            ready = self._voice_lost_sound
            clip.samples = effects.render("refusal", None) if ready is None else ready
            return
        natural = self.natural
        natural = natural if natural and not natural.failure and is_sayable(cue.text) else None
        parts = diction.parts(cue.text, natural=bool(natural), care=cue.care)
        spelt = any(part.text.strip(".,!?") not in cue.text for part in parts)
        clip.words, clip.growing = " ".join(part.text for part in parts) * spelt, True
        # A captain is rendered slower or faster, to come out at the player's speed.
        sound, rate = np.zeros(0, dtype=np.float32), round(self.levels.rate / cue.pitch)
        for part in parts:
            samples = natural.render(part, rate) if natural else None
            samples = self._attempt(part.text, part.rate(rate)) if samples is None else samples
            if samples is not None:
                samples = _pitched(diction.shaped(samples, part), cue.pitch)
                clip.samples = sound = np.concatenate([sound, samples])
        clip.breath = int(BREATH * effects.RATE / cue.pitch) - effects.RATE // 100
        clip.samples, clip.growing = sound, False

    def _attempt(self, text: str, rate: int = 0) -> effects.Samples | None:
        rate, name, began = rate or self.levels.rate, self.levels.voice, time.monotonic()
        if not self.has_voice and (ready := self.voice.cached(text, rate, name)) is not None:
            return ready
        if not self.has_voice and began < self._retry_at:
            return None
        try:
            samples = self.voice.render(text, rate, name)
        except DeviceError as error:
            # Failing takes time, and must not hold up every other sound.
            now = time.monotonic()
            self._retry_at = now + min(20 * (now - began), _RAREST_RETRY)
            if self.has_voice and not self._closed:
                self.has_voice = False
                self._no_voice_message = line("no_voice", why=reason(error))
                self._tell(self._no_voice_message)
            return None
        if not self.has_voice:
            self.has_voice = True
            self._tell(line("voice_back"))
        if name and name != self._checked_voice and not self.voice.exists(name):
            self._tell(line("unknown_voice", name=name))
        self._checked_voice = name
        if self.voice.is_foreign and current() not in self._spoken_with_an_accent:
            self._spoken_with_an_accent.add(current())
            self._tell(line("no_voice_for_language"))
        return samples

    def close(self) -> None:
        self._closed = True
        self._work.set()
        self.voice.close()
        self._close_naturals()
        if self._thread.ident:
            self._thread.join(2)
