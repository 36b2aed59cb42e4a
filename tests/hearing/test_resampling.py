"""Resampling where soxr cannot run."""

import numpy as np
import pytest

from voicebattle import resampling


@pytest.mark.parametrize(
    ("rate", "wanted"),
    [(48000, 16000), (44100, 16000), (8000, 16000), (22050, 48000), (44101, 16000)],
)
def test_plain_resampling_keeps_a_tone_however_it_is_cut_and_drops_what_will_not_fit(rate, wanted):
    def tones(rate):
        return np.sin(
            np.outer(np.arange(rate) / rate, [2000 * np.pi, 14000 * np.pi / 3]), dtype="f8"
        )

    too_high = np.sin(np.arange(rate) / rate * 2 * np.pi * 11000)[:, None] * (rate > 2 * wanted)
    cuts = np.sort(np.random.default_rng(rate).integers(0, rate, 200))
    resampler, blocks = resampling.Sinc(rate, wanted, 2), np.split(tones(rate) + too_high, cuts)
    parts = [resampler.resample_chunk(b.astype("f4"), b is blocks[-1]) for b in blocks]
    assert np.abs(np.concatenate(parts) - tones(wanted))[200:-200].max() < 0.005
