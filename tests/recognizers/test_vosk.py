"""The real Vosk library, with a Korean model and stand-in words. This says nothing of English."""

import json
import shutil
import zipfile

import pytest
import vosk

from tests.support import voices
from tests.support.dialogue import SOLO
from tests.support.room import Room, until
from voicebattle.cli.commands.hear import context_at, utterances
from voicebattle.dialogue.decision import decide
from voicebattle.game.rules import Rules
from voicebattle.languages.language import named, speaking
from voicebattle.recognizers.models import load
from voicebattle.recognizers.vosk.engine import OWN_FORMS
from voicebattle.recognizers.vosk.word_lists import essential_words
from voicebattle.settings.settings import Settings

# The first three are ones that this model hears well from eSpeak NG.
STAND_INS = {"bravo": "라디오", "three": "아버지", "fire": "카메라"}
OTHERS = (
    "사과 학교 사람 나라 하늘 바다 우리 이름 나무 이야기 겨울 "
    "마음 사랑 내일 한국 미국 음식 서울 노래 여름 오늘"
)


@pytest.fixture
def model(korean_model, tmp_path):
    folder = shutil.copytree(korean_model, tmp_path / "mod\u00e8le")
    rest = [word for word in essential_words() if word not in STAND_INS]
    forms = STAND_INS | dict(zip(rest, OTHERS.split(), strict=True))
    lines = (f'{word} = "{form}"\n' for word, form in forms.items())
    (folder / OWN_FORMS).write_text("".join(lines), encoding="utf-8")
    return folder


def spoken(*words):
    return voices.script(*(STAND_INS[word] for word in words), voice="ko", gap=0.1)


def test_a_model_without_our_words_is_named(run, korean_model, tmp_path):
    done = run("hear", "--model", korean_model, voices.write(tmp_path / "call.wav", spoken("fire")))
    assert done.returncode == 1
    assert "lacks words" in done.stderr and str(korean_model) in done.stderr


def test_an_archive_is_heard_through_vosk(run, model, tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "model.zip", "w") as zipped:
        for path in sorted(model.rglob("*")):
            small = path.stat().st_size < 1_000_000  # Compressing the rest would take a long time.
            how = zipfile.ZIP_DEFLATED if small else zipfile.ZIP_STORED
            zipped.write(path, path.relative_to(model.parent), how)
    call = voices.write(tmp_path / "call.wav", spoken("bravo", "three", "fire"))
    done = run("hear", "--recognizer", "vosk", "--model", archive, call)
    assert (json.loads(done.stdout)["keys"], done.stderr) == (["2", "3", "FIRE"], "")


@pytest.mark.room
def test_a_shot_is_fired_through_vosk_and_unknown_ships_get_numbers(model, home):
    (home / "settings.toml").write_text("rate = 440\n")
    with Room() as room:
        game = room.play("play", "--model", model)
        game.hears("does not know the name Carrier. Call it: ship 5.")
        game.type(*SOLO, "stop")
        game.say(spoken("bravo", "three", "fire"))
        assert until(lambda: game.events("shot"), "the shot")[0]["square"] == "B3"


@pytest.mark.room
def test_another_language_gets_a_model_that_hears_it_and_vosk_keeps_its_own(
    model, with_whisper, quick_speech
):
    with Room() as room:
        game = room.play("play", "--model", model)
        game.hears("Call it: ship 5.")
        game.type(*SOLO, "español")
        game.hears("Este modelo de Vosk no oye español")
        game.hears("Ya te escucho.")
        game.type("silencio")
        assert game.say("marcador", "es-419")["meaning"] == "score"
        game.type("English", "stop")
        game.say(spoken("bravo", "three", "fire"))
        assert until(lambda: game.events("shot"), "the shot")[0]["square"] == "B3"


def test_a_spanish_model_is_stored_beside_the_english_one(run, model, home):
    """Its stand-in words are those that Spanish needs."""
    assert run("model", model, "--output", "none").returncode == 0
    spanish = ("--language", "es", "--output", "none")
    assert "le faltan" in run("model", model, *spanish).stderr
    with speaking(named("es")):
        forms = zip(essential_words(), [*STAND_INS.values(), *OTHERS.split()], strict=False)
        (model / OWN_FORMS).write_text("".join(f'{a} = "{b}"\n' for a, b in forms), "utf-8")
    assert run("model", model, *spanish).returncode == 0
    assert len(list(home.glob(f"models/vosk-*/{OWN_FORMS}"))) == 2


def test_a_call_is_decoded_while_it_is_said_at_any_level(model, monkeypatch):
    recognizer, late = load("vosk", model), []
    accept, read = vosk.KaldiRecognizer.AcceptWaveform, recognizer.read

    def counted(decoder, data):
        late.append(len(data))
        return accept(decoder, data)

    def reading(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(vosk.KaldiRecognizer, "AcceptWaveform", counted)
            return read(*arguments)

    recognizer.read = reading
    call = spoken("bravo", "three", "fire")
    context = context_at("aim", Rules(), Settings())
    heard = utterances(recognizer, [call / 10, voices.silence(1), call], context)
    assert [(each.text, decide(each, context).verdict) for each in heard] == [
        ("bravo three fire", "act")
    ] * 2
    assert late and sum(late) == 0
