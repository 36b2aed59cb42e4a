"""Starting a game with whatever devices there are."""

import contextlib
import io
import threading

import pytest
import soundfile

from tests.support.command import run_installed
from tests.support.dialogue import SOLO
from tests.support.room import until
from tests.support.sound_systems import Windows
from voicebattle.app.model_loader import ModelLoader
from voicebattle.app.runner import Plan, Runner
from voicebattle.console.state import Options
from voicebattle.devices import streams
from voicebattle.errors import ModelError
from voicebattle.model_store import download
from voicebattle.recognizers.models import Models
from voicebattle.settings.settings import Settings
from voicebattle.storage.files import Home
from voicebattle.storage.player_files.patterns import our_book
from voicebattle.terminal import keystrokes


@pytest.fixture
def listening(monkeypatch):
    """Returns a function that plays a game on a machine with a microphone, and gives the screen.

    It types each line, but waits for words that are given in a tuple.
    """
    machine = Windows()
    machine.plug("Microphone", kind="input")
    machine.rescan()
    monkeypatch.setattr(streams, "portaudio", lambda: machine)
    monkeypatch.setattr(download, "FIRST_WAIT", 0)
    screen = io.StringIO()

    def play(*steps):
        def type_(press):
            try:
                for step in steps:
                    if isinstance(step, str):
                        press([*step, "\n"])
                    else:
                        until(lambda step=step: step[0] in screen.getvalue(), step[0])
            finally:
                press(None)

        def read_keys(press, *_):
            threading.Thread(target=type_, args=[press], daemon=True).start()

        monkeypatch.setattr(keystrokes, "read_keys", read_keys)
        monkeypatch.setattr(keystrokes, "is_absent", lambda: False)
        with contextlib.redirect_stdout(screen):
            Runner(Plan(Home.find(), Settings(), Options(book=our_book()), output="none")).run()
        return screen.getvalue()

    return play


def test_with_no_microphone_or_speaker_it_plays_by_keyboard_and_wants_no_model(home):
    done = run_installed(lines=[*SOLO, "B3 fire", "save and quit"])
    assert (done.returncode, done.stderr) == (0, "")
    for news in ("use a microphone", "use a loudspeaker", "fires at"):
        assert news in done.stdout
    assert "Goodbye" in done.stdout.splitlines()[-1]
    assert "model" not in done.stdout and not list(home.rglob(".lock"))
    assert run_installed("doctor").returncode == 1


def test_with_a_microphone_but_no_network_it_says_so_and_plays_by_keyboard(listening):
    screen = listening(("could not fetch Vosk",), "quick game", "B3 fire")
    assert "could not fetch Whisper" in screen and "fires at" in screen


def test_nothing_is_said_of_a_model_after_the_goodbye(listening, monkeypatch):
    def choose(models, *_):
        models.cancel.wait(40)
        models._tell("Fetching.")
        raise ModelError("Stopped.")

    def cancel_and_wait(loader):
        cancel(loader)
        loader._thread.join()

    cancel = ModelLoader.cancel
    monkeypatch.setattr(Models, "choose", choose)
    monkeypatch.setattr(ModelLoader, "cancel", cancel_and_wait)
    assert "Goodbye" in listening("quick game", "save and quit").splitlines()[-1]


def test_screen_reader_mode_prints_plain_lines_and_speaks_none(run, tmp_path):
    done = run(
        "play",
        "--input",
        "text",
        "--output",
        tmp_path / "out.wav",
        "--screen-reader",
        "--view",
        lines=["help"],
    )
    assert "Select game." in done.stdout and done.stdout.replace("\n", "").isprintable()
    assert soundfile.info(tmp_path / "out.wav").duration < 4  # The tune alone.
