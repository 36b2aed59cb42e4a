"""Make the tones, effects and tunes from the recipes in `audio/`."""

import tomllib
import warnings
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicebattle.data_files import data_file

with warnings.catch_warnings():  # It warns when ffmpeg is missing, which we never use.
    warnings.simplefilter("ignore")
    from pydub import AudioSegment

Samples = NDArray[np.float32]

RATE = 48000
LOUDNESS = -21.0  # Decibels below full scale, for speech and effects alike.
_HIGHEST_PEAK = -3.0
_FADE = RATE // 30  # Samples.
_PENTATONIC = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)  # The ten yellow keys, in semitones.
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def _segment(samples: NDArray[Any]) -> AudioSegment:
    scaled = samples * (8000 / max(float(np.abs(samples).max()), 1e-9))  # Room to overlay.
    return AudioSegment(scaled.astype("<i2").tobytes(), sample_width=2, frame_rate=RATE, channels=1)


def _layer(
    ms: float,
    hertz: Sequence[float] = (),
    noise: float = 0,
    harmonics: Sequence[float] = (1.0,),
    db: float = 0,
    decay: float = 0.15,
) -> AudioSegment:
    count = int(RATE * ms / 1000)
    if noise:
        spectrum = np.fft.rfft(np.random.default_rng(1989).normal(size=count))
        wave = np.fft.irfft(spectrum / (1 + (np.fft.rfftfreq(count, 1 / RATE) / noise) ** 2), count)
    else:
        phase = 2 * np.pi * np.cumsum(np.geomspace(hertz[0], hertz[1], count)) / RATE
        wave = np.sum([each * np.sin(phase * n) for n, each in enumerate(harmonics, 1)], axis=0)
    steps = np.arange(count)
    envelope = np.minimum(1, np.minimum(steps / (0.004 * RATE), (count - steps) / (count * decay)))
    return _segment(wave * envelope).apply_gain(db)


@cache
def _recipes(name: str) -> dict[str, Any]:
    return tomllib.loads(data_file("audio", name).read_text(encoding="utf-8"))


def _effect(layers: list[dict[str, Any]]) -> AudioSegment:
    length = max(layer.get("at", 0) + layer["ms"] for layer in layers)
    whole = AudioSegment.silent(length + 15, RATE)
    for layer in layers:
        made = _layer(**{key: value for key, value in layer.items() if key != "at"})
        whole = whole.overlay(made, position=layer.get("at", 0))
    return whole


def _tune(score: dict[str, Any]) -> AudioSegment:
    whole = AudioSegment.silent(0, RATE)
    for note in score["notes"].split():
        name, beats = note.split(":")
        ms = float(beats) * 60000 / score["beats_per_minute"]
        if name == "-":
            whole += AudioSegment.silent(ms, RATE)
        else:
            hertz = 440 * 2 ** (_SEMITONES[name[0]] / 12 + int(name[1]) - 4)
            whole += _layer(ms, (hertz, hertz), harmonics=score["harmonics"], decay=0.25)
    return whole


def _beep(hertz: float, ms: int) -> AudioSegment:
    return _effect([{"hertz": [hertz, hertz], "ms": ms, "harmonics": [1.0, 0.25], "decay": 0.3}])


def _levelled(sound: AudioSegment) -> Samples:
    sound = sound.apply_gain(min(LOUDNESS - sound.dBFS, _HIGHEST_PEAK - sound.max_dBFS))
    return np.asarray(np.frombuffer(sound.raw_data, dtype="<i2") / 32768, dtype=np.float32)


def level_speech(samples: Samples) -> Samples:
    return _levelled(_segment(samples))


def names() -> list[str]:
    keys = [f"key-{number}" for number in range(1, len(_PENTATONIC) + 1)]
    return [*_recipes("effects.toml"), *_recipes("tunes.toml"), *keys, "position"]


@lru_cache(maxsize=64)
def render(name: str, down: float | None = None) -> Samples:
    """`down` is the row, from 0 to 1. It is heard as pitch, in a tone that leads a missile."""
    if name in _recipes("tunes.toml"):
        return _levelled(_tune(_recipes("tunes.toml")[name]))
    row = _beep(1320 * 2 ** (-2 * (down or 0)), 110)
    if name == "position":
        return _levelled(row)
    if name in _recipes("effects.toml"):
        effect = _effect(_recipes("effects.toml")[name])
        return _levelled(
            row + effect if down is not None and name in ("missile", "incoming") else effect
        )
    return _levelled(_beep(440 * 2 ** (_PENTATONIC[int(name.removeprefix("key-")) - 1] / 12), 60))


def shortened(samples: Samples, seconds: float) -> Samples:
    part = samples[: round(seconds * RATE)]
    return np.asarray(part * np.minimum(1, np.arange(len(part), 0, -1) / _FADE), np.float32)
