"""Taking the game's own sound out of the microphone's."""

import numpy as np
import pytest

from tests.support import voices
from voicebattle.hearing.echo import cancellation
from voicebattle.hearing.recordings import ToMono
from voicebattle.languages.language import line
from voicebattle.recognizers.recognizer import RATE
from voicebattle.sound import effects


def test_without_a_canceller_the_microphone_is_deaf_while_the_game_sounds():
    remover, call = cancellation.EchoRemover(None), voices.speech("Bravo three fire")[:RATE]
    remover.played(call)
    assert not remover.clean(call, playing=True).any()
    remover.clean(voices.silence(1), playing=False)
    assert np.array_equal(remover.clean(call, playing=False), call)


@pytest.mark.parametrize("echoes", [True, False])
def test_while_it_loads_only_a_room_with_echo_is_deaf_under_the_tune(echoes):
    tune = ToMono(effects.RATE)(effects.render("anchors-aweigh", None))[: 3 * RATE]
    call = np.pad(voices.speech("quick game"), (2 * RATE, RATE))[: len(tune)]
    room = voices.convolve(tune, np.pad(voices.room_response(1, 0.2, 0.7), (1600, 0)))
    remover = cancellation.EchoRemover(cancellation.canceller())
    remover.mutes_over_echo = True
    remover.played(tune)
    heard = (call + echoes * room[: len(tune)] + voices.kitchen(3) / 8).astype(np.float32)
    passed = remover.clean(heard, playing=True)[RATE:]
    assert not passed.any() if echoes else passed @ passed > call @ call / 2


@pytest.mark.parametrize("skip", [range(8), range(50, 58)])
def test_the_microphone_does_not_stay_behind_a_loudspeaker_that_skipped(skip):
    remover, block, passed = cancellation.EchoRemover(None), voices.silence(0.02), 0
    for step in range(120):
        if step not in skip:
            remover.played(block + 0.1)
        passed += len(remover.clean(block, playing=True))
    assert passed == 120 * len(block)


def test_streams_that_drift_slowly_are_left_as_the_canceller_knows_them():
    remover, block = cancellation.EchoRemover(None), voices.silence(0.02)
    passed = 0
    for _ in range(400):
        remover.played(block[4:] + 0.1)
        passed += len(remover.clean(block, playing=True))
    assert passed == 400 * len(block[4:])


@pytest.mark.parametrize("seed", range(5))
def test_a_silent_game_delays_nothing_and_no_sample_is_lost_or_doubled(seed):
    rng, remover = np.random.default_rng(seed), cancellation.EchoRemover(None)
    heard, passed = np.arange(1, 6 * RATE, dtype=np.float32), []
    for block in np.split(heard, np.sort(rng.integers(len(heard), size=300))):
        sounds = 2 * RATE < sum(map(len, passed)) < 3 * RATE
        remover.played(np.full(rng.integers(640), 0.1 * sounds, np.float32))
        passed.append(remover.clean(block, playing=True))
        assert sum(map(len, passed)) > 2 * RATE or len(passed[-1]) == len(block)
    whole = np.concatenate(passed)
    assert not whole[int(2.5 * RATE) : 3 * RATE].any()
    assert np.array_equal(heard[whole > 0], whole[whole > 0]) and whole[-1] == heard[-1]


def test_what_was_played_while_the_microphone_was_out_does_not_mute_the_player():
    remover, call = (
        cancellation.EchoRemover(cancellation.canceller()),
        voices.speech("whose turn is it"),
    )
    remover.played(np.concatenate([voices.speech(line("microphone_lost")), voices.silence(1)]))
    remover.gap()
    passed = []
    for block in np.array_split(call, 30):
        remover.played(np.zeros_like(block))
        passed.append(remover.clean(block, playing=True))
    assert np.array_equal(np.concatenate(passed), call)


@pytest.mark.parametrize(("silent", "quiet_for"), [(0, 0), (0.2, 20), (2, 200)])
def test_an_echo_is_still_expected_of_what_was_played_as_the_microphone_came(silent, quiet_for):
    remover = cancellation.EchoRemover(None)
    remover.played(np.concatenate([voices.silence(1) + 0.1, voices.silence(silent)]))
    remover.gap()
    assert remover.quiet_for == quiet_for
