"""What training is fed, and whose voices it may hear. The fitting needs PyTorch, and is not run."""

import shutil
from collections import Counter
from random import Random

import numpy as np
import onnx
import pytest

from tests.support import voices
from training import script, speakers, takes
from training.clips import Composer
from training.speakers import Part
from voicebattle.languages import language
from voicebattle.languages.language import ENGLISH
from voicebattle.recognizers.recognizer import RATE
from voicebattle.recognizers.whisper import trained_layer


@pytest.mark.parametrize("code", language.codes())
def test_the_shipped_layer_knows_every_word_of_the_scripts_commands(code):
    language.use(language.named(code))
    notes = {p.key: p.value for p in onnx.load(trained_layer.place()).metadata_props}
    rng = Random(0)
    said = {word for _ in range(2000) for word in script.labels(script.command(rng))}
    suggested = {"en": {"hint", "score", "pause"}, "es": {"pista", "marcador", "pausa"}}[code]
    assert said | suggested <= set(notes["words"].split())


def test_a_word_that_a_reply_suggests_is_taken_from_the_languages_folder(tmp_path, monkeypatch):
    shutil.copytree(ENGLISH, tmp_path / "xx")
    assert {"hint", "why", "score"} <= set(script.suggested())
    assert "stereo" not in script.classes()
    (tmp_path / "xx/replies/extra.ftl").write_text('extra = Say "stereo", and not "zebra".\n')
    monkeypatch.setattr(language, "_usual", language.Language(tmp_path / "xx"))
    assert script.labels("stereo zebra") == ("stereo", script.OTHER)


def test_speakers_for_measuring_are_never_trained_on():
    assert {speakers.part_of_synthetic(voice) for voice in ("slt", "awb", "john")} == {Part.TEST}
    names = [f"speaker {n}" for n in range(2000)]
    assert {speakers.part_of(name, "accents") for name in names} == {Part.TEST}
    parts = Counter(speakers.part_of(name, "calls") for name in names)
    assert [parts[part] / 2000 for part in Part] == pytest.approx([0.65, 0.15, 0.2], abs=0.03)
    assert all(speakers.part_of(name, "calls") is speakers.part_of(name, "runs") for name in names)
    stretches = [speakers.stretch_of(np.arange(100), part) for part in Part]
    assert np.array_equal(np.concatenate(stretches), np.arange(100))


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("A two fire", "a two fire"),
        ("a fine day", "* * *"),
        ("I two", "i two"),
        ("i want to", "* * two"),
        ("don't fire", "don't fire"),
    ],
)
def test_a_line_is_labelled_by_its_sound(text, classes):
    assert script.labels(text) == tuple(classes.split())


def test_commands_have_only_known_words_and_other_lines_do_not():
    rng = Random(0)
    assert not any(script.OTHER in script.labels(script.command(rng)) for _ in range(300))
    for line in (script.other(rng) for _ in range(300)):
        ours_by_sound = "before" in line.split()
        assert script.OTHER in script.labels(line) or ours_by_sound


def test_a_folder_of_recordings_gives_clips_with_a_real_speakers_fire(tmp_path):
    words = ("b", "three", "five", "enter")
    said = [np.resize(voices.speech(word.upper()), RATE // 2) for word in words]
    voices.write(tmp_path / "run.wav", np.concatenate(said))
    (tmp_path / "index.tsv").write_text(
        "\ufefffile\twords\tspeaker\tseconds\r\n\r\n"
        f"run.wav\t{' '.join(words)}\tone\t0-0.5 0.5-1 1-1.5 1.5-2\r\n",
        encoding="utf-8",
    )
    found = list(takes.recorded(tmp_path))
    assert [take.words for take in found] == [words, *((word,) for word in words)]
    composer = Composer(found, Random(0))
    clips = [composer.clip() for _ in range(200)]
    assert {("b", "three"), ("b", "three", "fire"), ("b", "three", "five")} <= {w for _, w in clips}
    assert all(np.isfinite(audio).all() and len(audio) <= 4 * RATE for audio, _ in clips)


def test_of_another_languages_words_only_those_that_sound_like_ours_are_taken(tmp_path):
    voices.write(tmp_path / "run.wav", np.resize(voices.speech("E B C"), 3 * RATE // 2))
    (tmp_path / "index.tsv").write_text(
        "file\twords\tspeaker\tseconds\nrun.wav\te b c\tone\t0-0.5 0.5-1 1-1.25\n"
    )
    language.use(language.named("es"))
    found = [(take.words, len(take.audio) / RATE) for take in takes.recorded(tmp_path)]
    assert found == [(("i",), 0.5), (("si",), 0.25)]
