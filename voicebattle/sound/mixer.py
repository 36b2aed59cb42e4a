"""The queue of what is to be heard, which an audio callback reads block by block."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.sound.effects import RATE, Samples

_STILL_AUDIBLE = RATE // 2
_BENEATH = 0.2  # The gain of a key's tone under any other sound, and of an effect under words.
_RECOVERY = RATE // 4  # Samples in which an effect would come back from nothing.
_FADE = RATE // 200  # Samples, so that a cut does not click.


@dataclass(eq=False)
class Clip:
    cue: Cue
    samples: Samples | None = None  # None until it has been rendered.
    gains: tuple[float, float] = (1.0, 1.0)
    position: int = 0
    restarted: bool = False
    growing: bool = False  # More of it is being rendered.
    words: str = ""  # As they are pronounced, where that is not as they are written.
    breath: int = 0  # Samples of silence at its end.
    level: float = 1.0  # Of an effect that goes on beneath.


class Mixer:
    def __init__(self) -> None:
        self._clips: deque[Clip] = deque()
        self._tones: deque[Clip] = deque()  # Of keys. They hold nothing up, but sound beneath it.
        self._tone_gain = 0.0
        self._background: list[Clip] = []  # Effects that go on beneath the clips after them.
        self._lock = threading.Lock()
        self._held = False
        self._last_phrase, self._since_phrase = "", 0
        self._tail: Samples | None = None

    @property
    def busy(self) -> bool:
        return bool(self._clips or self._tones or self._background)

    def add(self, clip: Clip) -> None:
        with self._lock:
            self._clips.append(clip)

    def unrendered(self) -> Clip | None:
        with self._lock:
            return next(
                (clip for clip in self._clips if clip.samples is None or clip.growing), None
            )

    def hold(self) -> str:
        """Fall silent. The phrase that was broken off starts again, the first time.

        Returns what may still be echoing: that phrase or the sound's name, and the last phrase.
        """
        with self._lock:
            broken_off = self._last_phrase if self._since_phrase < _STILL_AUDIBLE else ""
            if self._tones:
                broken_off += " key"
                self._tones.clear()
                self._tone_gain = 0.0
            for effect in self._background:
                broken_off += f" {_named(effect)}"
                self._fade_out(effect)
            self._background = []
            if self._clips and not self._held:
                clip = self._clips[0]
                broken_off += f" {_named(clip)}"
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
            for effect in (effect for effect in self._background if not keep(effect.cue)):
                self._fade_out(effect)
            self._background = [effect for effect in self._background if keep(effect.cue)]

    def _fade_out(self, clip: Clip) -> None:
        if clip.position and clip.samples is not None:
            rest = clip.samples[clip.position : clip.position + _FADE]
            if self._tail is None:
                self._tail = np.zeros((_FADE, 2), dtype=np.float32)
            faded = rest * np.linspace(clip.level, 0, len(rest))
            self._tail[: len(rest)] += faded[:, None] * clip.gains

    def read(self, frames: int) -> Samples:
        """The next stereo block. It never waits: what is not ready yet is silence."""
        block, filled = np.zeros((frames, 2), dtype=np.float32), 0
        speaks = False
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
                alone = clip.cue.alone if isinstance(clip.cue, Play) else None
                if alone is not None and clip.position >= alone * RATE:
                    self._background.append(self._clips.popleft())
                    continue
                growing, filled = clip.growing, _copy_into(clip, block, filled)
                speaks |= isinstance(clip.cue, Say)
                if growing:
                    break
                if clip.position >= len(clip.samples) - self._spare_breath():
                    self._clips.popleft()
                    if isinstance(clip.cue, Say):
                        self._last_phrase, self._since_phrase = _named(clip), 0
            self._since_phrase += frames
            if self._background:
                block += self._effects_beneath(frames, _BENEATH if speaks else 1.0)
            if self._tones:
                block += self._key_tones(frames, beneath=bool(filled))
        return np.clip(block, -0.99, 0.99)

    def _spare_breath(self) -> int:
        """An effect that overlaps speech can also take the place of the breath before it."""
        following = self._clips[1].cue if len(self._clips) > 1 else None
        overlaps = isinstance(following, Play) and following.alone is not None
        return self._clips[0].breath if overlaps else 0

    def _effects_beneath(self, frames: int, wanted: float) -> Samples:
        """They duck at once for a word, and come back slowly, so as not to pump between two."""
        mixed = np.zeros((frames, 2), dtype=np.float32)
        for effect in self._background:
            block, start = np.zeros_like(mixed), effect.level if effect.position else wanted
            effect.level = min(wanted, start + frames / _RECOVERY)
            _copy_into(effect, block, 0)
            mixed += block * np.linspace(start, effect.level, frames, dtype=np.float32)[:, None]
        self._background = [
            b for b in self._background if b.samples is not None and b.position < len(b.samples)
        ]
        return mixed

    def _key_tones(self, frames: int, *, beneath: bool) -> Samples:
        block, filled = np.zeros((frames, 2), dtype=np.float32), 0
        while filled < frames and self._tones:
            clip = self._tones[0]
            filled = _copy_into(clip, block, filled)
            if clip.samples is None or clip.position >= len(clip.samples):
                self._tones.popleft()
        gain = _BENEATH if beneath else 1.0
        block *= np.linspace(self._tone_gain or gain, gain, frames, dtype=np.float32)[:, None]
        self._tone_gain = gain if self._tones else 0.0
        return block


def _named(clip: Clip) -> str:
    return f"{clip.cue.text} {clip.words}".strip() if isinstance(clip.cue, Say) else clip.cue.name


def _copy_into(clip: Clip, block: Samples, filled: int) -> int:
    """Copy as much of the clip as the block has room for. Returns how full it now is."""
    assert clip.samples is not None
    part = clip.samples[clip.position : clip.position + len(block) - filled]
    block[filled : filled + len(part)] = part[:, None] * clip.gains
    clip.position += len(part)
    return filled + len(part)
