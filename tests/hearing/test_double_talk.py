"""The filter that keeps a player's voice whole when they talk over the game."""

import numpy as np
import pytest

from tests.support import voices
from voicebattle.hearing.echo.double_talk import STEP, DoubleTalk
from voicebattle.recognizers.recognizer import RATE

GAME = "Task Force two fires at Bravo seven. Hit, your Destroyer. Enter letter, number."


def echo_of(played, seed, delay):
    response = np.pad(voices.room_response(seed, 0.2, 0.7), (int(delay * RATE), 0))
    return voices.convolve(played, response)[: len(played)]


def played_for(seconds):
    return np.resize(voices.speech(GAME, "slt"), seconds * RATE)


def start_of_a_call():
    """That is all it must pass. The game falls silent for a speaker well within this time."""
    return voices.speech("Bravo three fire")[: int(0.8 * RATE)]


def filtered(heard, played):
    """What it passes, and for each sample, whether it saw a voice."""
    filter_ = DoubleTalk()
    hiss = np.random.default_rng(0).normal(0, 3e-4, len(heard)).astype(np.float32)
    steps = zip((heard + hiss).reshape(-1, STEP), played.reshape(-1, STEP), strict=True)
    found = [filter_.voice(*step) for step in steps]
    passed = np.concatenate([np.zeros(STEP) if each is None else each for each in found])
    return passed, np.repeat([each is not None for each in found], STEP)


def decibels(signal, error):
    return 10 * np.log10((signal @ signal) / (error @ error))


@pytest.mark.parametrize("delay", [0.02, 0.09, 0.2])
def test_of_echo_alone_next_to_nothing_is_passed(delay):
    played = played_for(12)
    passed, seen = filtered(echo := echo_of(played, 1, delay), played)
    assert seen.mean() < 0.03
    assert passed @ passed < echo @ echo / 1000


@pytest.mark.parametrize("delay", [0.02, 0.09, 0.2])
def test_a_voice_as_loud_as_the_echo_comes_through_without_it(delay):
    played, call = played_for(12), start_of_a_call()
    heard, during = echo_of(played, 2, delay), slice(9 * RATE, 9 * RATE + len(call))
    assert abs(decibels(call, heard[during])) < 6
    heard[during] += call
    passed, seen = filtered(heard, played)
    assert decibels(call, passed[during] - call) > 12
    assert seen[during.start + RATE // 5 : during.stop].all()


def test_it_learns_the_room_again_when_the_loudspeaker_is_moved():
    played, call = played_for(24), start_of_a_call()
    heard = np.concatenate(
        [echo_of(played, 3, 0.05)[: 8 * RATE], echo_of(played, 4, 0.12)[8 * RATE :]]
    )
    during = slice(21 * RATE, 21 * RATE + len(call))
    heard[during] += call
    passed, seen = filtered(heard, played)
    assert seen[14 * RATE : 21 * RATE].mean() < 0.05
    assert decibels(call, passed[during] - call) > 10
