"""The queue of what is to be heard, which an audio callback reads block by block."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicebattle.language.cues import Cue, Play, Say
from voicebattle.sound.effects import RATE, Samples

_IN_THE_AIR = RATE // 2
_BENEATH = 0.2  # The gain of a key's tone while something else sounds.
_FADE = RATE // 200  # Samples, so that a cut does not click.


@dataclass(eq=False)
class Clip:
    cue: Cue
    samples: Samples | None = None  # None until it has been rendered.
    gains: tuple[float, float] = (1.0, 1.0)
    position: int = 0
    restarted: bool = False


class Mixer:
    def __init__(self) -> None:
        self._clips: deque[Clip] = deque()
        self._tones: deque[Clip] = deque()  # Of keys. They hold nothing up, but sound beneath it.
        self._tone_gain = 0.0
        self._lock = threading.Lock()
        self._held = False
        self._last_phrase, self._since_phrase = "", 0
        self._tail: Samples | None = None

    @property
    def busy(self) -> bool:
        return bool(self._clips or self._tones)

    def add(self, clip: Clip) -> None:
        with self._lock:
            self._clips.append(clip)

    def unrendered(self) -> Clip | None:
        with self._lock:
            return next((clip for clip in self._clips if clip.samples is None), None)

    def hold(self) -> str:
        """Fall silent. The phrase that was broken off starts again, the first time.

        Returns what may still be in the air: that phrase or the sound's name, and the last phrase.
        """
        with self._lock:
            broken_off = self._last_phrase if self._since_phrase < _IN_THE_AIR else ""
            if self._tones:
                broken_off += " key"
                self._tones.clear()
                self._tone_gain = 0.0
            if self._clips and not self._held:
                clip = self._clips[0]
                broken_off += " " + (clip.cue.text if isinstance(clip.cue, Say) else clip.cue.name)
                self._fade_out(clip)
                if not clip.restarted and isinstance(clip.cue, Say):
                    clip.position, clip.restarted = 0, True
            self._held = True
        return broken_off.strip()

    def release(self) -> None:
        self._held = False

    def cut(self, keep: Callable[[Cue], bool]) -> None:
        with self._lock:
            if self._clips and not self._held and not keep(self._clips[0].cue):
                self._fade_out(self._clips[0])
            self._clips = deque(clip for clip in self._clips if keep(clip.cue))
            self._tones = deque(clip for clip in self._tones if keep(clip.cue))

    def _fade_out(self, clip: Clip) -> None:
        if clip.position and clip.samples is not None:
            rest = clip.samples[clip.position : clip.position + _FADE]
            faded = (rest * np.linspace(1, 0, len(rest)))[:, None] * clip.gains
            self._tail = faded.astype(np.float32)

    def read(self, frames: int) -> Samples:
        """The next stereo block. It never waits: what is not ready yet is silence."""
        block, filled = np.zeros((frames, 2), dtype=np.float32), 0
        with self._lock:
            if self._tail is None and not self.busy:
                self._since_phrase += frames
                return block
            if self._tail is not None:
                filled = min(frames, len(self._tail))
                block[:filled], self._tail = self._tail[:filled], None
            while filled < frames and self._clips and not self._held:
                clip = self._clips[0]
                if clip.samples is None:
                    break
                if isinstance(clip.cue, Play) and clip.cue.name.startswith("key-"):
                    self._tones.append(self._clips.popleft())
                    continue
                filled = _pour(clip, block, filled)
                if clip.position >= len(clip.samples):
                    self._clips.popleft()
                    if isinstance(clip.cue, Say):
                        self._last_phrase, self._since_phrase = clip.cue.text, 0
            self._since_phrase += frames
            if self._tones:
                block += self._key_tones(frames, beneath=bool(filled))
        return np.clip(block, -0.99, 0.99)

    def _key_tones(self, frames: int, *, beneath: bool) -> Samples:
        block, filled = np.zeros((frames, 2), dtype=np.float32), 0
        while filled < frames and self._tones:
            clip = self._tones[0]
            filled = _pour(clip, block, filled)
            if clip.samples is None or clip.position >= len(clip.samples):
                self._tones.popleft()
        gain = _BENEATH if beneath else 1.0
        block *= np.linspace(self._tone_gain or gain, gain, frames, dtype=np.float32)[:, None]
        self._tone_gain = gain if self._tones else 0.0
        return block


def _pour(clip: Clip, block: Samples, filled: int) -> int:
    """As much of the clip as the block has room for. Returns how full it now is."""
    assert clip.samples is not None
    part = clip.samples[clip.position : clip.position + len(block) - filled]
    block[filled : filled + len(part)] = part[:, None] * clip.gains
    clip.position += len(part)
    return filled + len(part)
