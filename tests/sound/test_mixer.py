"""What plays when, and how loudly."""

from contextlib import closing

import numpy as np
import pytest

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Rules
from voicebattle.replies import shots
from voicebattle.replies.cues import Play, Say
from voicebattle.replies.style import Style
from voicebattle.sound.mixer import Clip, Mixer
from voicebattle.sound.performer import Performer


def test_a_held_sentence_starts_again_and_a_cut_one_does_not():
    mixer, ramp = Mixer(), np.linspace(0.1, 0.5, 9000, dtype=np.float32)
    mixer.add(Clip(Say("Miss."), ramp))
    first = mixer.read(3000)
    assert mixer.hold() == "Miss."
    assert not mixer.read(3000)[300:].any()
    mixer.release()
    assert np.array_equal(mixer.read(3000), first)
    mixer.cut(lambda cue: False)
    assert not mixer.read(3000)[300:].any()


def test_a_keys_tone_holds_nothing_up():
    mixer, speech = Mixer(), np.full(9600, 0.3, dtype=np.float32)
    tone = np.full(4800, 0.5, dtype=np.float32)
    for clip in (Clip(Play("key-2"), tone), Clip(Play("key-3"), tone), Clip(Say("B3."), speech)):
        mixer.add(clip)
    assert mixer.read(9600) == pytest.approx(0.3 + 0.5 / 5)
    assert not mixer.busy
    mixer.add(Clip(Play("key-2"), tone))
    assert mixer.read(4800) == pytest.approx(0.5)


def test_an_effect_has_its_moment_and_then_ducks_beneath_the_words():
    mixer = Mixer()
    mixer.add(Clip(Play("explosion", alone=0.1), np.full(48000, 0.5, dtype=np.float32)))
    mixer.add(Clip(Say("Carrier hit."), np.full(9600, 0.3, dtype=np.float32)))
    sound = np.concatenate([mixer.read(480) for _ in range(100)])[:, 0]
    assert sound[:4800] == pytest.approx(0.5)
    assert sound[5280:14400] == pytest.approx(0.3 + 0.5 / 5)
    assert sound[-1] == pytest.approx(0.5) and not mixer.busy


def test_a_voice_silences_an_effect_that_runs_beneath():
    mixer = Mixer()
    mixer.add(Clip(Play("splash", alone=0), np.full(48000, 0.5, dtype=np.float32)))
    assert mixer.read(480).all()
    assert mixer.hold() == "splash"
    assert not mixer.read(3000)[300:].any() and not mixer.busy


def test_a_sentence_begins_before_its_end_is_rendered_and_waits_for_it():
    mixer, words = Mixer(), np.linspace(0.1, 0.5, 2000, dtype=np.float32)
    mixer.add(clip := Clip(Say("Incoming: B3."), words[:1000], growing=True))
    mixer.add(Clip(Say("Miss."), np.ones(500, dtype=np.float32)))
    first = mixer.read(1500)[:, 0]
    clip.samples, clip.growing = words, False
    assert np.array_equal(first[:1000], words[:1000]) and not first[1000:].any()
    assert np.array_equal(mixer.read(1000)[:, 0], words[1000:])


@pytest.mark.parametrize("verbosity", ["normal", "terse"])
@pytest.mark.parametrize("result", Result)
def test_no_effect_lies_beneath_the_enemys_square(verbosity, result):
    style = Style(Prompt(Phase.AIM, Rules(), computers=frozenset({2})), verbosity, brisk=True)
    shot, mixer = Shot(Square(4, 5), result, "Carrier"), Mixer()
    cues = [cue for by in (1, 2) for cue in shots.fired(Move(by, 3 - by, (shot,)), False, style)[0]]
    with closing(Performer(print)) as performer:
        clips = [performer.render(Clip(cue)) for cue in cues]
        square = len(performer.render(Clip(Say("D5."))).samples)
    theirs = [clip for clip in clips if "D5" in getattr(clip.cue, "text", "")][1]
    for clip in clips:
        clip.gains = (0, 0) if isinstance(clip.cue, Say) else clip.gains
        mixer.add(clip)
    end, loudest = len(theirs.samples), []
    while theirs.position < end - theirs.breath - 480:
        block = mixer.read(480)
        loudest += [np.abs(block).max()] * bool(theirs.position > end - square + 480)
    assert len(loudest) > 20 and max(loudest) < 0.02
