"""Synthetic speakers, a synthetic kitchen, and a room's reverberation."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicebattle.languages.language import table
from voicebattle.languages.words import nato_word, number_words, spelt_letter
from voicebattle.model_store.store import ModelStore
from voicebattle.recognizers.recognizer import RATE
from voicebattle.sound.voices import natural_voice as _natural
from voicebattle.sound.voices.system_voice import speakable
from voicebattle.storage.files import Home

FLITE = ("slt", "rms", "awb", "kal16")


@cache
def speech(text, voice="rms"):
    """A Flite voice by its name, Pico's Spanish as "pico", or else a voice of eSpeak NG."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "speech.wav")
        if voice in FLITE:
            command = ["flite", "-voice", voice, "-t", text, "-o", path]
        elif voice == "pico":
            command = ["pico2wave", "-l", "es-ES", "-w", path, text]
        else:
            command = ["espeak-ng", "-v", voice, "-s", "150", "-w", path, speakable(text)]
        subprocess.run(command, check=True, capture_output=True)
        samples, rate = soundfile.read(path, dtype="float32")
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    samples = soxr.resample(samples[max(0, loud[0] - rate // 50) : loud[-1] + 1], rate, RATE)
    return samples * np.float32(0.5 / np.abs(samples).max())


def silence(seconds):
    return np.zeros(int(seconds * RATE), dtype=np.float32)


def script(*parts, voice="rms", gap=0.0):
    """Texts are spoken, numbers are seconds of silence, and samples stay as they are."""
    clips = [silence(0.5)]
    for part in parts:
        if isinstance(part, str):
            clips += [speech(part, voice), silence(gap)]
        else:
            clips.append(part if isinstance(part, np.ndarray) else silence(part))
    return np.concatenate([*clips, silence(0.5)])


def nato(square):
    return f"{nato_word(square.row)} {' '.join(number_words(square.column))}"


def by_name(square):
    """For a language that writes its letters' names: "hache 3"."""
    letter = square.letter.lower()
    return (
        f"{table('pronunciation')['sounds']['letters'].get(letter, letter + ',')} {square.column}"
    )


def spelt(square):
    return f"{spelt_letter(square.row)}, {square.column}"


def kitchen(seconds, seed=0):
    """An extractor fan, mains hum, and the odd clink of crockery."""
    rng, count = np.random.default_rng(seed), int(seconds * RATE)
    spectrum = np.fft.rfft(rng.normal(size=count)) / np.sqrt(50 + np.fft.rfftfreq(count, 1 / RATE))
    noise = np.fft.irfft(spectrum, count)
    noise = noise / noise.std() + 0.3 * np.sin(2 * np.pi * 100 * np.arange(count) / RATE)
    ring = np.arange(RATE // 5) / RATE
    for start in rng.integers(0, count - len(ring), int(seconds)):
        partials = sum(np.sin(2 * np.pi * hertz * ring) for hertz in rng.uniform(1500, 6000, 3))
        noise[start : start + len(ring)] += rng.uniform(1, 3) * partials * np.exp(-35 * ring)
    return (0.008 * noise).astype(np.float32)


def write(path, samples, rate=RATE):
    soundfile.write(path, samples, rate)
    return path


def room_response(seed, seconds=0.5, direct_share=0.5):
    """A direct path, and a diffuse tail that falls by 60 dB in so many seconds."""
    times = np.arange(int(seconds * RATE)) / RATE
    tail = np.random.default_rng(seed).normal(size=len(times)) * 10 ** (-3 * times / seconds)
    tail[: RATE // 200] = 0
    tail *= np.sqrt((1 - direct_share) / (tail @ tail))
    tail[0] = np.sqrt(direct_share)
    return tail.astype(np.float32)


def convolve(audio, response):
    length = len(audio) + len(response) - 1
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(audio, size) * np.fft.rfft(response, size)
    return np.fft.irfft(spectrum)[:length].astype(np.float32)


def natural_voice(models=None):
    """The real folder of models, with the game's natural voice in it."""
    models = models or Home.find().models
    if not _natural.is_stored(models):
        _natural.fetch(ModelStore(models, print))
    return models
