"""The trained layer, on synthetic voices."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import groupby, product

import numpy as np
import pytest

from tests.support import voices
from tests.support.dialogue import SOLO
from voicebattle.cli.commands.hear import described, utterances
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.data_files import data_file
from voicebattle.game.grid import Square
from voicebattle.game.rules import Rules
from voicebattle.recognizers.whisper import trained_layer as network_layer
from voicebattle.session.voice_learning.lesson import CALLS
from voicebattle.understanding.context import Context
from voicebattle.understanding.pauses import Pause, pause_after
from voicebattle.understanding.voice_profile import VoiceProfile

AIM = Context(Prompt(Phase.AIM, Rules()))


def keys(recognizer, audio, context=AIM):
    return [described(each, context)["keys"] for each in utterances(recognizer, [audio], context)]


def test_it_ships_small_and_with_its_card(whisper):
    assert whisper.layer
    assert data_file("models", "ears.onnx").stat().st_size <= 5_000_000
    assert "Limits" in data_file("models", "ears.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("voice", ["slt", "rms"])
@pytest.mark.parametrize(
    ("text", "pressed"), [("F seven fire", ["6", "7", "FIRE"]), ("H six", ["8", "6"])]
)
def test_a_sure_call_never_reaches_the_decoder(whisper, monkeypatch, voice, text, pressed):
    monkeypatch.setattr(whisper, "read", lambda *_: pytest.fail("The decoder was run."))
    assert keys(whisper, voices.script(text, voice=voice)) == [pressed]


def test_another_whisper_model_is_heard_by_its_decoder_alone(whisper, monkeypatch):
    monkeypatch.setattr(whisper.network, "digest", "of other weights")
    monkeypatch.setattr(whisper, "_layers", {})
    assert whisper.layer is None
    assert keys(whisper, voices.script("Bravo three fire")) == [["2", "3", "FIRE"]]


def test_a_damaged_layer_is_done_without(whisper, monkeypatch, tmp_path):
    (tmp_path / "ears.onnx").write_bytes(data_file("models", "ears.onnx").read_bytes()[:9999])
    monkeypatch.setattr(network_layer, "data_file", lambda _, name: tmp_path / name)
    assert network_layer.shipped(whisper.network) is None


@pytest.mark.parametrize("pause", [0.1, 0.2, 0.25, 0.3, 0.4, 0.8, 1.5])
def test_a_pause_before_fire_loses_nothing(whisper, play, pause):
    game = play(*SOLO)
    words = voices.speech("C seven", "slt"), voices.silence(pause), voices.speech("fire", "slt")
    assert "?" not in game.hear(whisper, voices.script(np.concatenate(words)))
    assert game.shots(1) == ["C7"]


def test_a_heard_correction_is_asked_about_in_the_next_sitting(whisper, play):
    game = play(*SOLO)
    assert game.hear(whisper, voices.script("H six", voice="slt")) == "H6."
    game.say("no J6")
    game.close()
    game = play("yes")
    assert game.hear(whisper, voices.script("H two fire", voice="rms")) == "Hotel 2 or Juliet 2?"
    assert not game.shots()


@pytest.mark.parametrize("size", [0, 3, 256, 1024, 2048])
def test_prints_from_another_layer_or_a_damaged_file_do_no_harm(whisper, size):
    rng = np.random.default_rng(size)
    prints = {word: rng.bytes(size) for word in ("f", "s", "seven", "fire", "no such word")}
    context = replace(AIM, profile=VoiceProfile({}, prints))
    assert keys(whisper, voices.script("F seven fire", voice="slt"), context) == [
        ["6", "7", "FIRE"]
    ]


def test_a_lesson_teaches_it_a_way_of_speaking_despite_one_bad_take(whisper, play):
    def call(letter, column, fires=False):
        # This player's J is everyone else's K.
        text = f"{letter.replace('J', 'K')}-{column}{' fire' * fires}"
        return voices.script(text, voice="rms")

    game = play(*SOLO)
    assert ["10", "5"] not in keys(whisper, call("J", 5))
    game.say("learn my voice")
    for square in CALLS:
        audio = call("G" if square == Square(10, 3) else square.letter, square.column)
        if "Once more" in game.hear(whisper, audio):
            game.hear(whisper, audio)
    assert not game.shots()
    taught = replace(AIM, profile=replace(game.seat.context.profile, lessons={}))
    assert keys(whisper, call("J", 5), taught) == [["10", "5"]]
    assert keys(whisper, call("G", 5, fires=True), taught) == [["7", "5", "FIRE"]]
    for word in ("higher", "fine", "five"):
        heard = keys(whisper, voices.script(f"G-5 {word}", voice="rms"), taught)
        assert not any("FIRE" in (each or ()) for each in heard)


@pytest.mark.parametrize("seed", range(8))
def test_the_search_adds_up_every_way_of_spelling_a_reading(seed):
    odds, words = np.random.default_rng(seed).dirichlet([2, 1, 1], 4), ("", "b", "three")
    exact = defaultdict(float)
    for path in product(range(3), repeat=4):
        reading = tuple(words[index] for index, _ in groupby(path) if index)
        exact[reading] += math.prod(odds[range(4), path])
    found = network_layer.readings(odds, words)
    assert {each: found.get(each, 0) for each in exact} == pytest.approx(exact, abs=1e-4)


@pytest.mark.parametrize("word", ["higher", "fine"])
@pytest.mark.parametrize("voice", ["slt", "awb"])
def test_a_word_that_is_only_like_fire_never_shoots(whisper, word, voice):
    heard = keys(whisper, voices.script(f"G-5 {word}", voice=voice))
    assert not any("FIRE" in (each or ()) for each in heard)


def test_a_yes_that_answers_nothing_waits_in_case_it_was_a_letter():
    assert pause_after(("yes",), AIM) is Pause.LONG
    assert pause_after(("yes",), replace(AIM, question="quit")) is not Pause.LONG
