"""The natural voice, with the real model."""

import json
import os
import re
import shutil
import signal
import threading
from contextlib import closing
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import SOLO
from tests.support.room import until
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.campaign import MISSIONS
from voicebattle.game.turning_points import Moment
from voicebattle.languages.language import line
from voicebattle.model_store import download
from voicebattle.model_store.descriptions import described
from voicebattle.replies.captains import lines_for
from voicebattle.replies.cues import Say
from voicebattle.sound.mixer import Clip
from voicebattle.sound.outputs import FileOutput
from voicebattle.sound.performer import Levels, Performer
from voicebattle.sound.voices import natural_voice, phonetics

OFFER = 'For a more human voice, say "natural voice" at any time.'
SENTENCE = "Task Force 1, enter letter, number."


@pytest.fixture
def fetched(home, natural_models):
    return shutil.copytree(
        natural_voice.place(natural_models), natural_voice.place(home / "models")
    )


@pytest.fixture
def site(natural_models, monkeypatch):
    """A hub on loopback, with the real files."""

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, path):
            server.asked.append(path)
            return str(
                natural_voice.place(natural_models) / (server.instead or path.split("/")[-1])
            )

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.instead = [], None
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setattr(download, "FIRST_WAIT", 0.01)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def performer(fetched):
    with closing(Performer(pytest.fail)) as made:
        made.models, made.levels = fetched.parent, Levels(natural=True)
        yield made


def sound_of(performer, text):
    return performer.render(Clip(Say(text))).samples


def test_it_is_offered_once_in_one_sentence_that_needs_no_answer(play):
    game = play(first_run=True)
    assert OFFER in game.opening and "?" not in game.opening
    assert "?" not in "".join(game.say(line) for line in ("game one", "one player", "beginner"))
    game.close()
    assert OFFER not in play(first_run=True).opening


def test_it_asks_first_fetches_while_play_goes_on_and_remembers(play, site, home):
    game = play(*SOLO)
    assert game.say("natural voice") == (
        "The natural voice is a download of 64 megabytes. Fetch it? Say yes or no."
    )
    assert game.say("no") == "I will keep this voice." and not site.asked
    assert "Fetching" in game.say("natural voice", "yes")
    assert game.say("B3 fire").startswith("B3.")
    until(lambda: "This is the natural voice" in game.wait(0), "the fetch")
    assert "50 percent." in game.of("say", "text")
    assert "natural_voice = true" in (home / "settings.toml").read_text().splitlines()
    site.asked.clear()
    assert "Natural voice off" in game.say("system voice")
    assert "This is the natural voice" in game.say("natural voice") and not site.asked


def test_its_question_is_no_way_to_fire(play):
    game = play(*SOLO, "B3", "natural voice", "no")
    assert game.shots() == []
    game.say("natural voice", "C4 fire", "yes")
    assert game.shots(1) == ["C4"] and "Fetching" not in game.screen.getvalue()


def test_a_download_that_is_not_the_voice_is_refused_and_leaves_nothing(play, site, home):
    site.instead = "checks.json"
    game = play("natural voice", "yes")
    assert 'To try again, say "natural voice".' in until(lambda: game.wait(0), "the failure")
    assert not natural_voice.place(home / "models").exists()
    assert not game.seat.preferences.settings.natural_voice


def test_the_command_line_fetches_it_unless_downloads_are_off(run, site):
    quietly = ("--output", "none")
    refused = run("play", "--input", "text", "--no-download", *quietly, lines=["natural voice"])
    assert "downloads are turned off" in refused.stdout
    assert run("model", "voice", "--no-download", *quietly).returncode == 1 and not site.asked
    assert "The natural voice is ready" in run("model", "voice", *quietly).stdout
    assert "voice: Piper ljspeech, ready" in run("model").stdout


def test_speed_volume_and_names_work_and_another_alphabet_goes_to_the_system_voice(performer):
    usual = performer.render(Clip(Say(SENTENCE)))
    names = [sound_of(performer, f"{name}.") for name in ("Zo\u00eb", "Xqwyzzik", "R2 <b>")]
    assert all(np.abs(name).max() > 0.1 for name in names) and len(set(map(len, names))) == 3
    performer.levels = Levels(rate=360, speech_volume=35, natural=True)
    fast = performer.render(Clip(Say(SENTENCE)))
    assert len(fast.samples) < 0.7 * len(usual.samples) and fast.gains[0] == usual.gains[0] / 2
    assert not (performer.natural.failure or performer.voice.voices)
    assert np.abs(sound_of(performer, "\u041c\u0430\u0448\u0430.")).max() > 0.1
    assert performer.voice.voices


def test_foreseen_phrases_are_stored_and_then_need_no_engine_and_no_other_is(performer, fetched):
    def stored():
        return list(fetched.parent.rglob("*.flac"))

    fresh = sound_of(performer, "Incoming: B3.")
    assert not stored()
    performer.prepare(["Incoming: B3."])
    until(lambda: len(stored()) == 2, "the phrases", 120)
    performer.natural.close()
    assert np.array_equal(sound_of(performer, "Incoming: B3."), fresh)


def test_an_engine_that_dies_is_replaced(performer):
    first = sound_of(performer, SENTENCE)
    os.kill(performer.natural._child.pid, signal.SIGKILL)
    assert np.array_equal(sound_of(performer, SENTENCE), first)


@pytest.mark.parametrize("fault", ["too slow", "missing or damaged"])
def test_it_falls_back_says_so_and_loses_no_word(play, fetched, home, monkeypatch, fault):
    if fault == "too slow":
        monkeypatch.setitem(described("voice"), "too_slow", 0.001)
    else:
        next(fetched.glob("*.onnx")).write_bytes(b"spoiled")
    game = play(output=FileOutput(Performer(print), home / "out.wav"))
    game.seat.preferences.keep("natural_voice", True)
    before = soundfile.info(home / "out.wav").duration
    game.say("game one")
    assert soundfile.info(home / "out.wav").duration > before + 1
    assert fault in game.wait(0) and game.wait(0) == ""
    assert "natural_voice = false" in (home / "settings.toml").read_text().splitlines()


def test_the_dictionary_has_every_word_of_the_captains_and_the_missions():
    said = [cue.text for skill in Skill for moment in Moment for cue in lines_for(skill, moment)]
    said += [line(f"{part}_of_mission_{n}") for n in MISSIONS for part in ("title", "briefing")]
    texts = " ".join(said)
    words = set(re.findall(r"[a-z]+(?![a-z'])", texts.lower()))
    assert len(words) > 400
    assert [word for word in sorted(words) if not phonetics._listed(word)] == []


@given(st.text(max_size=40) | st.text("abcdehilnoqrstuxyz'019 .,-", max_size=20))
def test_any_name_becomes_signs_that_the_voice_knows(natural_models, text):
    config = next(natural_voice.place(natural_models).glob("*.onnx.json"))
    known = json.loads(config.read_text())["phoneme_id_map"]
    assert set(phonetics.phonemes(text)) <= known.keys() or not phonetics.is_sayable(text)


def test_the_letters_a_and_i_are_told_from_the_words():
    row, article = phonetics.phonemes("A 3"), phonetics.phonemes("A game")
    assert row.startswith("\u02c8e\u026a") and not article.startswith("\u02c8e\u026a")
    assert phonetics.phonemes("I 3").startswith("\u02c8a\u026a")
