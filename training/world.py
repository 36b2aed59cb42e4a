"""Send an utterance through another throat, room and microphone."""

from collections.abc import Sequence
from random import Random

import numpy as np
import parselmouth
import soxr
from scipy.signal import fftconvolve

from training.blur import blurred
from training.loudness import STEP, spoken, start_of
from training.script import grid
from training.takes import Take
from voicebattle.languages.words import Words
from voicebattle.recognizers.recognizer import RATE, Audio


def _power(audio: Audio) -> float:
    """Over the speech alone: its 20 ms frames within 30 dB of the loudest."""
    frames = np.square(audio[: len(audio) // 320 * 320]).reshape(-1, 320).mean(axis=1)
    return float(frames[frames >= frames.max() / 1000].mean()) + 1e-12


def _without_pauses(talk: Audio) -> Audio:
    kept = np.repeat(np.convolve(spoken(talk), np.ones(20), "same") > 0, STEP)
    return talk[: len(kept)][kept]


class World:
    def __init__(self, takes: Sequence[Take], rng: Random) -> None:
        """`takes` are all of one part, and hold the noises too."""
        self._rng, self._numbers = rng, np.random.default_rng(rng.getrandbits(32))
        parselmouth.praat.run(
            f"random_initializeWithSeedUnsafelyButPredictably ({rng.getrandbits(30)})"
        )
        self._sounds = {
            kind: [take.audio for take in takes if take.kind == kind]
            for kind in ("noise", "household", "espeak")
        }
        talkers = (take.audio for take in takes if take.kind in ("talk", "child-talk"))
        self._sounds["talk"] = [_without_pauses(each) for each in talkers]

    def __call__(self, speech: Audio, words: Words | None) -> Audio:
        rng = self._rng
        speech = self._throat(speech / (np.abs(speech).max() + 1e-9))
        if rng.random() < 0.27:
            speech = blurred(speech, rng)
        if rng.random() < 0.05:  # A headset's noise gate opens slowly.
            speech = speech * np.minimum(1, np.arange(len(speech)) / rng.uniform(300, 1100)) ** 2
        return self.around(speech, words)

    def around(self, speech: Audio, words: Words | None) -> Audio:
        """The room, the noise and the microphone, with the voice left as it is.

        If its `words` are a call, it may also stammer or start late.
        """
        rng = self._rng
        is_a_call = bool(
            words and words[0] in grid().rows and words[1:] and words[1] in grid().columns
        )
        mishap = rng.choices(("", "stammer", "late"), (80, 10 * is_a_call, 10 * is_a_call))[0]
        start = start_of(speech)
        if mishap == "stammer":
            speech = self._stammered(speech, start)
        lead, tail = (int(RATE * rng.uniform(*span)) for span in ((0.03, 0.62), (0.03, 0.36)))
        audio = np.pad(speech, (lead, tail))
        if rng.random() < 0.08:
            audio = self._over_the_game(audio, lead)
        if rng.random() < 0.3:
            audio = self._room(audio)
        if rng.random() < 0.76:
            noise = self._noise(len(audio), _power(audio))
            if rng.random() < 0.15:  # A recording that begins and ends with the words.
                noise[: rng.randint(0, lead)] = noise[len(audio) - rng.randint(0, tail) :] = 0
            audio = audio + noise
        audio = np.array(self._microphone(audio), dtype=np.float32)
        if mishap == "late":  # The microphone wakes during the first letter, or only just in time.
            audio[: lead + start + int(RATE * rng.uniform(-0.04, 0.13))] = 0
        return audio

    def _stammered(self, speech: Audio, start: int) -> Audio:
        """The first sound is begun and broken off, up to three times, and never twice alike."""
        rng, parts = self._rng, []
        for _ in range(rng.choices((1, 2, 3), (4, 5, 1))[0]):
            attempt = speech[: start + int(RATE * rng.uniform(0.07, 0.19))]
            attempt = soxr.resample(attempt, RATE * rng.uniform(0.95, 1.05), RATE)
            fade = np.minimum(1, np.arange(len(attempt))[::-1] / rng.uniform(200, 700))
            pause = np.zeros(int(RATE * rng.uniform(0.04, 0.22)))
            parts += [attempt * fade * rng.uniform(0.6, 1.1), pause]
        return np.concatenate([*parts, speech])

    def _throat(self, speech: Audio) -> Audio:
        rng = self._rng
        how = rng.choices(("same", "speed", "adult", "child"), (25, 25, 35, 15))[0]
        if how == "speed":
            return np.asarray(soxr.resample(speech, RATE * rng.uniform(0.85, 1.2), RATE))
        if how == "same" or len(speech) < RATE // 8:
            return speech
        tract, pitch = (rng.uniform(*span) for span in ((0.87, 1.15), (85, 240)))
        if how == "child":
            tract, pitch = rng.triangular(1.1, 1.6, 1.2), rng.uniform(200, 360)
        sound = parselmouth.Sound(speech.astype(float), RATE)
        try:
            changed = parselmouth.praat.call(
                sound, "Change gender", 75, 500, tract, pitch, rng.uniform(0.6, 1.4),
                rng.uniform(0.75, 1.4),
            )  # fmt: skip
        except parselmouth.PraatError:  # Nothing in it has a pitch.
            return speech
        return np.asarray(changed.values[0], dtype=np.float32)

    def _over_the_game(self, audio: Audio, lead: int) -> Audio:
        """What the canceller leaves of the game's voice, and takes of the player's."""
        rng, stops = self._rng, min(len(audio), lead + int(self._rng.uniform(0.1, 0.3) * RATE))
        if not self._sounds["espeak"]:
            return audio
        echo = np.resize(rng.choice(self._sounds["espeak"]), stops)
        echo = echo * np.interp(
            np.arange(stops), np.linspace(0, stops, 12), self._numbers.random(12) ** 2
        )
        gain = np.sqrt(_power(audio) / _power(echo) / 10 ** rng.uniform(1.2, 3))
        audio[:stops] = audio[:stops] * rng.uniform(0.3, 1) + echo * gain
        return audio

    def _room(self, audio: Audio) -> Audio:
        seconds, direct = self._rng.uniform(0.15, 0.8), self._rng.uniform(0.3, 0.95)
        times = np.arange(int(seconds * RATE)) / RATE
        response = self._numbers.normal(size=len(times)) * 10 ** (-3 * times / seconds)
        response[: self._rng.randint(30, 200)] = 0
        response *= np.sqrt((1 - direct) / (response @ response))
        response[0] = np.sqrt(direct)
        return np.asarray(fftconvolve(audio, response)[: len(audio)])

    def _noise(self, size: int, speech: float) -> Audio:
        rng = self._rng
        # How often each kind comes, and its range in decibels below the speech.
        kinds = {
            "noise": (40, 3, 22),
            "household": (14, 6, 25),
            "talk": (20, 11, 24),
            "": (30, 6, 45),
        }
        kind = rng.choices(list(kinds), [each[0] for each in kinds.values()])[0]
        if self._sounds.get(kind):
            source = rng.choice(self._sounds[kind])
            stretch = rng.uniform(0.75, 1.3)
            piece = np.resize(np.roll(source, rng.randrange(len(source))), int(size * stretch) + 9)
            noise = np.resize(soxr.resample(piece, RATE * stretch, RATE), size)
        else:
            slope = (50 + np.fft.rfftfreq(size, 1 / RATE)) ** -rng.uniform(0, 1.1)
            noise = np.fft.irfft(np.fft.rfft(self._numbers.normal(size=size)) * slope, size)
        power = float(np.square(noise).mean()) + 1e-12 if kind == "noise" else _power(noise)
        return np.asarray(
            noise * np.sqrt(speech / power / 10 ** (rng.uniform(*kinds[kind][1:]) / 10))
        )

    def _microphone(self, audio: Audio) -> Audio:
        rng, size = self._rng, 1 << len(audio).bit_length()
        if rng.random() < 0.3:
            return audio
        hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
        colour = np.interp(np.log(hertz), np.linspace(4, 9, 8), self._numbers.normal(0, 4, 8))
        low, high = rng.uniform(20, 200), rng.choice((8000, 8000, rng.uniform(4500, 8000)))
        if rng.random() < 0.22:  # A telephone, or a Bluetooth headset.
            low, high = rng.uniform(100, 350), rng.uniform(3300, 3900)
        gain = 10 ** (colour / 20) / (1 + (low / hertz) ** 4) / (1 + (hertz / high) ** 60)
        audio = np.fft.irfft(np.fft.rfft(audio, size) * gain)[: len(audio)]
        if rng.random() < 0.08:
            audio = np.tanh(audio * rng.uniform(1.5, 5) / (np.abs(audio).max() + 1e-9))
        return audio
