"""A steady offset and opposed channels, from a microphone and from a file."""

import numpy as np
import pytest

from tests.support import spoiling, voices
from voicebattle.hearing import recordings
from voicebattle.hearing.recordings import ToMono
from voicebattle.recognizers.recognizer import FRAME, RATE


@pytest.fixture(scope="module")
def call():
    audio = voices.script("Bravo three fire")
    return audio + np.random.default_rng(0).normal(0, 1e-3, len(audio)).astype(np.float32)


@pytest.fixture(params=["microphone", "file"])
def received(request, tmp_path):
    def by_microphone(audio):
        to_mono = ToMono(RATE)
        return [to_mono(audio[at : at + FRAME]) for at in range(0, len(audio), FRAME)]

    def by_file(audio):
        return list(recordings.blocks(voices.write(tmp_path / "call.wav", audio)))

    way = by_file if request.param == "file" else by_microphone
    return lambda audio: np.concatenate(way(audio))


def test_a_steady_offset_is_removed_from_the_first_block_on(call, received):
    assert np.abs(received(spoiling.offset(call)) - call / 8).max() < 2e-4


def test_opposed_channels_do_not_cancel_even_with_an_offset(call, received):
    assert np.abs(received(spoiling.opposed(call)) - call).max() < 1e-4
    assert np.abs(received(spoiling.opposed(call) + np.float32(0.1)) - call).max() < 1e-3


def test_sound_channels_are_only_averaged(call, received):
    assert np.abs(received(np.stack([call, call / 2], axis=1)) - 0.75 * call).max() < 1e-4
    assert np.abs(received(np.stack([0 * call, call], axis=1)) - call / 2).max() < 1e-4


def test_digital_silence_stays_so(received):
    assert not received(voices.script("Bravo three", 1.0))[-RATE:].any()


def test_the_games_own_sound_is_left_as_it_was_played(call):
    assert not ToMono(RATE, faultless=True)(spoiling.opposed(call)).any()
