"""Starting a game with whatever devices there are."""

import pytest
import soundfile

from tests.support.command import Forked, run_installed
from tests.support.dialogue import SOLO
from tests.support.room import until


@pytest.fixture
def microphone(tmp_path):
    """ALSA's own device that gives silence."""
    (tmp_path / "asound.conf").write_text("pcm.default { type null }")


def test_with_no_microphone_or_speaker_it_plays_by_keyboard_and_wants_no_model(home):
    done = run_installed(lines=[*SOLO, "B3 fire", "save and quit"])
    assert (done.returncode, done.stderr) == (0, "")
    for news in ("use a microphone", "use a loudspeaker", "fires at"):
        assert news in done.stdout
    assert "Goodbye" in done.stdout.splitlines()[-1]
    assert "model" not in done.stdout and not list(home.rglob(".lock"))
    assert run_installed("doctor").returncode == 1


@pytest.mark.real_time
def test_with_a_microphone_but_no_network_it_says_so_and_plays_by_keyboard(microphone, tmp_path):
    game, screen = Forked(["play", "--output", "none"], tmp_path), tmp_path / "stdout"
    until(lambda: screen.exists() and "could not fetch Vosk" in screen.read_text(), "the news")
    game.type(*SOLO, "B3 fire")
    assert game.finish() == 0
    assert "could not fetch Whisper" in screen.read_text() and "fires at" in screen.read_text()


def test_nothing_is_said_of_a_model_after_the_goodbye(run, microphone):
    done = run("play", "--output", "none", lines=["quick game", "save and quit"])
    assert "use a microphone" not in done.stdout and "Goodbye" in done.stdout.splitlines()[-1]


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
