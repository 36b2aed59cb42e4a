"""Calls as a home spoils them, with the real Whisper and synthetic speech."""

import numpy as np
import pytest
import soxr

from tests.support import spoiling, voices
from tests.support.dialogue import SOLO
from voicebattle.cli.commands.hear import described, utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Rules
from voicebattle.hearing.abrupt_start import starts_abruptly
from voicebattle.recognizers.recognizer import RATE
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()), wake_word="captain")


def replies(recognizer, audio):
    found = [described(heard, AIM) for heard in utterances(recognizer, [audio], AIM)]
    return [each for each in found if each["decision"] != "ignore"]


def squares(recognizer, audio):
    return [each["square"] for each in replies(recognizer, audio)]


@pytest.mark.parametrize("voice", voices.FLITE)
def test_a_cut_is_told_from_a_clean_start_after_digital_silence(voice):
    call = voices.script("E four", voice=voice)
    cut = spoiling.woken_late(call)
    assert starts_abruptly(cut)
    assert starts_abruptly(soxr.resample(soxr.resample(cut, RATE, 44100), 44100, RATE))
    assert not starts_abruptly(call)
    assert not starts_abruptly(spoiling.gated(call))


@pytest.mark.parametrize("trimmed", [False, True])
def test_a_letter_that_lost_its_start_is_offered_and_not_fired_at(whisper, trimmed):
    cut = spoiling.woken_late(voices.script("J four fire"), 0.14)
    (reply,) = replies(whisper, np.trim_zeros(cut, "f") if trimmed else cut)
    assert reply["decision"] == "ask"
    assert {"A4", "J4"} <= set(reply["offered"])


def test_the_doubt_outlasts_a_pause_before_the_number(whisper, play):
    game = play(*SOLO)
    game.hear(whisper, spoiling.woken_late(voices.script("J", 1.5, "four fire"), 0.14))
    assert game.shots(1) == []
    assert "J4" in game.of("heard", "offered")[-1]


def test_a_nato_word_needs_no_first_consonant(whisper):
    assert squares(whisper, spoiling.woken_late(voices.script("Delta five"), 0.05)) == ["D5"]


@pytest.mark.parametrize("square", ["D7", "J2"])
def test_a_stammer_on_the_first_sound(whisper, square):
    assert squares(whisper, spoiling.stammered(voices.script(" ".join(square)))) == [square]
