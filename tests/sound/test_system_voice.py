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
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Rules
from voicebattle.replies import shots
from voicebattle.replies.cues import Play, Say
from voicebattle.replies.style import Style
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip, Mixer
from voicebattle.sound.performer import Levels, Performer
from voicebattle.sound.voices import diction
from voicebattle.sound.voices.system_voice import SystemVoice, speakable


@pytest.fixture(scope="module")
def voice():
    yield (made := SystemVoice())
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
        with closing(SystemVoice()) as own:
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
    monkeypatch.setattr("voicebattle.sound.voices.system_voice._CACHE_SECONDS", 1)
    voice.keep(["B3."], 180)
    for text in ("B3.", "B4.", "B5."):
        voice.render(text, 180)
    assert voice.cached("B3.", 180) is not None
    assert voice.cached("B4.", 180) is None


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


@pytest.mark.parametrize(
    ("text", "natural", "expected"),
    [
        ("Incoming: D5.", False, ["Incoming:", "D.", "5!"]),
        ("Carrier, A1 to B1.", False, ["Carrier,", "Alpha,", "1!", "to", "Bravo,", "1!"]),
        ("Fire at Delta 10? Say yes.", False, ["Fire at", "Delta.", "10?", "Say yes."]),
        ("Incoming: B9.", True, ["Incoming:", "Bravo, 9."]),
        ("Task Force 2 is sunk.", True, ["Task Force 2 is sunk."]),
    ],
)
def test_a_square_is_a_part_of_its_own_with_a_breath_before_it(text, natural, expected):
    assert [part.text for part in diction.parts(text, natural=natural)] == expected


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
