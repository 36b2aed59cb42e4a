"""Indistinct speech: consonants that run into their vowels, as in a mumble or a poor codec."""

from random import Random

import numpy as np
import parselmouth
from scipy.ndimage import gaussian_filter1d
from scipy.signal import istft, stft

from voicebattle.recognizers.recognizer import RATE, Audio

_FRAME, _STEP = 400, 80  # Samples.
_FRAMING = {"nperseg": _FRAME, "noverlap": _FRAME - _STEP, "nfft": 512}
_HERTZ = np.fft.rfftfreq(512, 1 / RATE)
_FLOOR = 1e-6  # Of the strongest band.


def blurred(speech: Audio, rng: Random) -> Audio:
    """Smooth the spectrum's outline in time and pitch, and sound it with the voice or a buzz."""
    speech = np.pad(speech, _FRAME)
    source = _buzz(speech, rng) if rng.random() < 0.6 else speech
    outline = _outline(_spectra(speech), rng.uniform(50, 110))
    outline = gaussian_filter1d(outline, rng.uniform(0.004, 0.022) * RATE / _STEP, axis=1)
    spectra = _spectra(source)
    gain = np.exp((outline - _outline(spectra, 50)) / 2)
    return np.asarray(istft(spectra * gain, **_FRAMING)[1], dtype=np.float32)


def _spectra(audio: Audio) -> np.ndarray:
    return np.asarray(stft(audio, **_FRAMING)[2])


def _outline(spectra: np.ndarray, width: float) -> np.ndarray:
    """Log power, over bands of so many hertz at the bottom that widen as the ear's do."""
    widths = np.maximum(90, width * (1 + _HERTZ / 1500))[:, None]
    bands = np.exp(-0.5 * np.square((_HERTZ - _HERTZ[:, None]) / widths))
    power = bands / bands.sum(axis=1, keepdims=True) @ np.square(np.abs(spectra))
    return np.asarray(np.log(power + _FLOOR * power.max()))


def _buzz(speech: Audio, rng: Random) -> Audio:
    """A pulse for each beat of the voice, and hiss where there is none."""
    pitch = parselmouth.Sound(speech.astype(float), RATE).to_pitch(0.01, 70, 500)
    times, hertz = np.arange(len(speech)) / RATE, pitch.selected_array["frequency"]
    hiss = np.random.default_rng(rng.getrandbits(32)).normal(size=len(speech))
    if not (voiced := hertz > 0).any():
        return hiss
    beats = np.interp(times, pitch.xs()[voiced], hertz[voiced]) / RATE
    pulses = np.diff(np.cumsum(beats).astype(int), prepend=0) / np.sqrt(beats)
    return np.where(np.interp(times, pitch.xs(), voiced) > 0.5, pulses + 0.05 * hiss, hiss)
