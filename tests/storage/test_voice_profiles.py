"""What is stored of a player's voice."""

import json
from random import Random

import pytest

from tests.support.fuzzing import FORMATS
from voicebattle.storage.voice_profiles import VoiceProfiles, parse
from voicebattle.understanding.voice_profile import STRANGER, STRONGEST, sound_alike


def test_whatever_is_learnt_can_be_stored_and_read_back(tmp_path):
    rng, speaker, store = Random(0), STRANGER, VoiceProfiles(tmp_path, pytest.fail)
    for _ in range(150):
        slip = tuple(rng.sample(rng.choice(("BDE", "159")), 2))
        assert sound_alike(*slip)
        speaker = speaker.misheard(slip) if rng.random() < 0.3 else speaker.heard_rightly(slip[0])
        assert all(0 < strength <= STRONGEST for strength in speaker.lessons.values())
        store.keep("../a name/\ud800", speaker)
        assert (
            VoiceProfiles(tmp_path, pytest.fail).of("../A NAME/\ud800").lessons == speaker.lessons
        )


def test_the_first_format_opens_whole():
    text = (FORMATS / "voice-1.json").read_text()
    speaker = parse(text)
    assert speaker.lessons == {("E", "A"): 9, ("5", "9"): 3}
    assert list(speaker.prints) == list(json.loads(text)["prints"]) != []
