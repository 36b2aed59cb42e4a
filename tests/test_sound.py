"""The real synthesiser, and the sounds that we make."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import soundfile

from tests.support.dialogue import SOLO
from voicebattle.language.cues import Play, Say
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip, Mixer
from voicebattle.sound.performer import Levels, Performer
from voicebattle.sound.voice import Voice, speakable


@pytest.fixture(scope="module")
def voice():
    yield (made := Voice())
    made.close()


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples)))


def pitch(samples):
    return np.abs(np.fft.rfft(samples, effects.RATE)).argmax()


def test_levels_match_and_nothing_clips(voice):
    for samples in (
        *map(effects.render, effects.names()),
        voice.render("Man your battle stations!", 180),
    ):
        assert decibels(samples) == pytest.approx(effects.LOUDNESS, abs=2)
        assert np.abs(samples).max() < 0.72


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


@pytest.mark.parametrize(
    "text",
    ["A3.", "Hit at A1.", "fires at A10", "misses at A to C.", "Row A: open water.", "at A and B"],
)
def test_the_letter_a_is_said_as_a_letter(text):
    sounds = subprocess.run(
        ["espeak-ng", "-qx", speakable(text)], capture_output=True, text=True
    ).stdout
    assert "'eI" in sounds


def test_markup_in_a_name_is_not_obeyed():
    assert (
        speakable('<silence msec="9"/> [[slnc 9]] A & B', espeak=False)
        == "silence msec= 9 / slnc 9 A and B"
    )


def test_speed_and_voice_change_the_speech(voice):
    text = "Task Force 1, enter letter, number."
    assert len(voice.render(text, 450)) < 0.6 * len(voice.render(text, 180))
    assert not np.array_equal(
        voice.render(text, 180, "America"), voice.render(text, 180, "Scotland")
    )


def test_a_synthesiser_that_dies_is_replaced(voice):
    voice.start()
    os.kill(voice._child.pid, signal.SIGKILL)
    assert len(voice.render("Still here.", 180)) > effects.RATE / 3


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


def test_the_sound_file_holds_every_response(run, tmp_path, voice):
    done = run(
        "play", "--input", "text", "--output", tmp_path / "out.wav", lines=[*SOLO, "nonsense"]
    )
    sound = soundfile.read(tmp_path / "out.wav")[0]
    spoken = sum(len(voice.render(line, 180)) for line in done.stdout.splitlines())
    assert "did not understand" in done.stdout
    assert len(sound) > 0.97 * spoken + len(effects.render("anchors-aweigh")) + len(
        effects.render("whoops")
    )
    assert np.abs(sound).max() < 0.9


def test_with_no_voice_the_game_says_so_and_goes_on_in_text(run, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run(
        "play", "--input", "text", "--output", tmp_path / "out.wav", lines=[*SOLO, "B3 fire"]
    )
    assert done.returncode == 0
    assert done.stdout.count("sudo apt install espeak-ng") == 1
    assert "fires at" in done.stdout


def test_no_phrase_is_cut_short_on_a_busy_machine():
    def lengths(_):
        with closing(Voice()) as own:
            return tuple(len(own.render(f"Task Force 2 fires at D{n}.", 180)) for n in range(1, 11))

    with ThreadPoolExecutor(6) as pool:
        (alike,) = set(pool.map(lengths, range(6)))
    assert min(alike) > 1.5 * effects.RATE


def test_a_keys_tone_holds_nothing_up():
    mixer, speech = Mixer(), np.full(9600, 0.3, dtype=np.float32)
    tone = np.full(4800, 0.5, dtype=np.float32)
    for clip in (Clip(Play("key-2"), tone), Clip(Play("key-3"), tone), Clip(Say("B3."), speech)):
        mixer.add(clip)
    assert mixer.read(9600) == pytest.approx(0.3 + 0.5 / 5)
    assert not mixer.busy
    mixer.add(Clip(Play("key-2"), tone))
    assert mixer.read(4800) == pytest.approx(0.5)


def test_likely_replies_stay_ready_however_much_else_is_said(voice, monkeypatch):
    monkeypatch.setattr("voicebattle.sound.voice._CACHE_SECONDS", 1)
    voice.keep(["B3."], 180)
    for text in ("B3.", "B4.", "B5."):
        voice.render(text, 180)
    assert voice.cached("B3.", 180) is not None
    assert voice.cached("B4.", 180) is None
