"""Starting a game with whatever devices there are."""

import pytest
import soundfile

from tests.support.command import run_installed
from tests.support.dialogue import SOLO


@pytest.mark.real_time
def test_with_no_microphone_speaker_model_or_network_it_says_so_and_plays_by_keyboard():
    done = run_installed(lines=[*SOLO, "B3 fire"])
    assert (done.returncode, done.stderr) == (0, "")
    for news in (
        "use a microphone",
        "use a loudspeaker",
        "could not fetch Whisper",
        "could not fetch Vosk",
        "fires at",
    ):
        assert news in done.stdout
    assert run_installed("doctor").returncode == 1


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
