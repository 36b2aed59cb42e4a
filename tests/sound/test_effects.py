"""The sounds that the game makes itself."""

import numpy as np
import pytest

from voicebattle.replies.cues import Play
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip
from voicebattle.sound.performer import Levels, Performer


def pitch(samples):
    return np.abs(np.fft.rfft(samples, effects.RATE)).argmax()


def test_taps_opens_on_its_fourth_and_every_key_has_its_own_tone():
    taps = effects.render("taps")
    assert (pitch(taps[:12000]), pitch(taps[30000:60000])) == pytest.approx((392, 523), abs=3)
    assert len({pitch(effects.render(f"key-{n}")) for n in range(1, 11)}) == 10


@pytest.mark.parametrize("name", ["position", "missile"])
def test_column_is_left_to_right_and_row_is_pitch(name):
    performer = Performer(print)
    performer.levels = Levels(effects_volume=100)
    west, east = (performer.render(Clip(Play(name, each, each))) for each in (0.0, 1.0))
    assert west.gains[0] > 4 * west.gains[1] and east.gains[1] > 4 * east.gains[0]
    assert pitch(west.samples[:4800]) > 3 * pitch(east.samples[:4800])
    assert np.abs(west.samples).max() * max(west.gains) < 1
    performer.levels = Levels(mono=True)
    assert len(set(performer.render(Clip(Play(name, 0.0, 0.0))).gains)) == 1
