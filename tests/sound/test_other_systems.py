"""pyttsx3's real Windows and macOS drivers, and the screen reader's bridge, over fakes."""

import json
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.room import until
from voicebattle.errors import DeviceError
from voicebattle.languages import language
from voicebattle.sound import screen_reader
from voicebattle.sound.screen_reader import ScreenReader
from voicebattle.sound.voices.system_voice import SystemVoice

FAKES = Path(__file__).parents[1] / "support/fakes"
WHOLE = {"Gender": "Female", "Age": "Adult"}
ZIRA, HEDDA = {"Language": "409", **WHOLE}, {"Language": "407", **WHOLE}
ODD = {"Two": {"Language": "409;9"}, "Bare": {}, "Nameless": {"nameless": True}}


@pytest.fixture
def fake(monkeypatch, tmp_path):
    """Returns what has been spoken so far."""

    def install(system, voices=None):
        monkeypatch.setenv("PYTHONPATH", str(FAKES / system))
        monkeypatch.setenv("FAKE_VOICES", json.dumps(voices))
        monkeypatch.setenv("FAKE_LOG", str(log := tmp_path / "spoken"))
        log.touch()
        return lambda: log.read_text().splitlines()

    return install


@pytest.mark.parametrize(
    ("system", "voices", "asked", "offered", "speaker"),
    [
        ("windows", {"David": ZIRA, "Zira": ZIRA}, "", ["David", "Zira"], "David"),
        ("windows", {"David": ZIRA, "Zira": ZIRA}, "zira", ["David", "Zira"], "Zira"),
        ("windows", {"Zira": ZIRA, **ODD}, "", ["Zira", "Two", "Bare"], "Zira"),
        ("windows", {"Hedda": HEDDA, **ODD}, "", ["Two", "Bare"], "Two"),
        ("windows", {"Hedda": HEDDA}, "", ["Hedda"], "Hedda"),
        ("windows", {"Gone": ZIRA | {"broken": 1}, "Zira": ZIRA}, "", ["Gone", "Zira"], "Zira"),
        ("windows", {"Zira": ZIRA, "Gone": ZIRA | {"broken": 1}}, "gone", ["Zira", "Gone"], "Zira"),
        ("macos", {"Daniel": "en_GB", "Alex": "en_US"}, "", ["Daniel", "Alex"], "Daniel"),
        ("macos", {"Anna": "de_DE", "Bells": "en_US", "Alex": "en"}, "", ["Bells", "Alex"], "Alex"),
    ],
)
def test_each_sentence_is_spoken_at_once_in_an_english_voice(
    fake, system, voices, asked, offered, speaker
):
    spoken = fake(system, voices)
    with closing(SystemVoice()) as voice:
        for text in ("Miss.", "Hit."):
            assert abs(voice.render(text, 180, asked)).max() > 0.1
        assert list(voice.voices) == offered
    assert spoken() == [f"{speaker}: Miss.", f"{speaker}: Hit."]


@pytest.mark.parametrize(
    ("system", "voices"),
    [
        ("windows", {"Zira": ZIRA, "Helena": {"Language": "c0a", **WHOLE}}),
        ("macos", {"Zira": "en_US", "Helena": "es_ES"}),
    ],
)
def test_the_voice_follows_a_change_of_language(fake, monkeypatch, system, voices):
    spoken, spanish = fake(system, voices), language.Language(language.ENGLISH)
    spanish.table("language")["locale"] = "es-MX"
    with closing(SystemVoice()) as voice:
        voice.render("B3.", 180)
        monkeypatch.setattr(language, "_usual", spanish)
        voice.render("B3.", 180)
    assert spoken() == ["Zira: B3.", "Helena: B3."]


def test_with_no_working_voice_the_cause_is_named(fake):
    fake("windows", {"Gone": ZIRA | {"broken": 1}})
    with closing(SystemVoice()) as voice, pytest.raises(DeviceError, match="class not registered"):
        voice.render("Miss.", 180)


@pytest.fixture
def reader(fake, monkeypatch, request):
    spoken, failed = fake("prism", getattr(request, "param", ["NVDA"])), []
    monkeypatch.setenv("PATH", "")  # So there is no Speech Dispatcher.
    monkeypatch.syspath_prepend(FAKES / "prism")
    monkeypatch.setattr(screen_reader, "_TO_START", 60)
    with closing(ScreenReader(failed.append, failed.append)) as reader:
        reader.spoken, reader.failed = spoken, failed
        yield reader
    assert "prism" not in sys.modules


def test_a_reader_is_called_from_a_main_thread_and_is_not_waited_on_for_ever(reader, monkeypatch):
    monkeypatch.setattr(screen_reader, "_longest", lambda text: 0.2)
    for text in ("Drone.", "Miss."):
        reader.say(text)
    until(lambda: not reader.busy, "the reader")
    assert (reader.spoken(), reader.failed) == (["Drone.", "Miss."], [])


@pytest.mark.parametrize("fault", ["Hang.", "Crash."])
def test_a_reader_that_hangs_or_crashes_gives_its_text_back(reader, monkeypatch, fault):
    monkeypatch.setattr(screen_reader, "_TO_ANSWER", 0.5)
    for text in (fault, "Miss."):
        reader.say(text)
    until(lambda: not reader.busy, "the reader")
    assert (reader.failed, reader.working) == ([fault, "Miss."], False)


@pytest.mark.parametrize(
    ("reader", "reached"),
    [(["JAWS"], True), (["VOICE_OVER"], False), (["UIA"], False), ([], False)],
    indirect=["reader"],
)
def test_a_system_voice_never_stands_in_for_a_reader(reader, reached):
    reader.say("Miss.")
    until(lambda: not reader.busy, "the reader")
    assert (reader.spoken(), reader.failed) == ((["Miss."], []) if reached else ([], ["Miss."]))
