"""The system's real synthesiser."""

import contextlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import soundfile

from tests.support.command import run_installed
from tests.support.dialogue import SOLO
from tests.support.disk import files_limited_to
from tests.support.room import until
from voicebattle.replies.cues import Say
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip
from voicebattle.sound.performer import Performer
from voicebattle.sound.voices import diction
from voicebattle.sound.voices.system_voice import SystemVoice, speakable


@pytest.fixture(scope="module")
def voice():
    yield (made := SystemVoice())
    made.close()


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples)))


def test_levels_match_and_nothing_clips(voice):
    for samples in (
        *map(effects.render, effects.names()),
        voice.render("Man your battle stations!", 180),
    ):
        assert decibels(samples) == pytest.approx(effects.LOUDNESS, abs=2)
        assert np.abs(samples).max() < 0.72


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
    os.kill(voice._speaker.child.pid, signal.SIGKILL)
    assert len(voice.render("Still here.", 180)) > effects.RATE / 3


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


def test_with_no_voice_the_game_says_so_and_goes_on_in_text(tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run_installed(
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


def test_likely_replies_stay_ready_however_much_else_is_said(voice, monkeypatch):
    monkeypatch.setattr("voicebattle.sound.voices.system_voice._CACHE_SECONDS", 1)
    voice.keep(["B3."], 180)
    for text in ("B3.", "B4.", "B5."):
        voice.render(text, 180)
    assert voice.cached("B3.", 180) is not None
    assert voice.cached("B4.", 180) is None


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


def test_a_voice_with_no_room_for_its_files_says_so_and_comes_back_by_itself():
    told = []
    with contextlib.closing(Performer(told.append)) as performer:
        performer.play(Say("Miss."))
        until(lambda: performer._voice_lost_sound is not None, "the words that it keeps ready")
        with files_limited_to(1000):
            assert len(performer.render(Clip(Say("Hit, Carrier."))).samples) == 0
            assert told == [
                "I have no voice: File too large. The game goes on in text, and I will keep trying."
            ]
            assert len(performer.render(Clip(Say(told[0]))).samples) > 48000
            assert len(performer.render(Clip(Say("Miss."))).samples) > 0
            performer.play(Say("Hit, Submarine."))
        until(lambda: told[1:], "the voice")
        assert told[1].startswith("My voice is back") and not told[2:]
        assert len(performer.render(Clip(Say("Hit, Carrier."))).samples) > 0


def test_a_synthesiser_that_will_not_start_is_tried_again(monkeypatch):
    told = []
    with contextlib.closing(Performer(told.append)) as performer:
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", "/bin/false")
            performer.play(Say("Miss."))
            until(lambda: told, "the loss")
        until(lambda: told[1:], "the voice")
    assert [text.split(":")[0].split(".")[0] for text in told] == [
        "I have no voice",
        "My voice is back",
    ]
