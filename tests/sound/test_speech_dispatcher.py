"""A real Speech Dispatcher, in real time."""

import os
import signal
import subprocess

import pytest

from tests.support.room import Room, until
from voicebattle.languages.language import line

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper", "quick_speech")]


def test_speech_dispatcher_speaks_and_nothing_is_spoken_twice(home, tmp_path):
    with Room(echo=True) as room:
        env = {
            "HOME": str(tmp_path),
            "XDG_RUNTIME_DIR": str(room.folder),
            "SPEECHD_ADDRESS": f"unix_socket:{room.folder}/speechd",
        }
        options = ["--run-single", "--timeout", "0", "--socket-path", f"{room.folder}/speechd"]
        server = subprocess.Popen(
            ["speech-dispatcher", *options],
            env=room.env | env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        try:
            until((room.folder / "speechd").exists, "Speech Dispatcher")
            (home / "settings.toml").write_text("tunes = false\neffects_volume = 0\n")
            game = room.play("play", "--screen-reader", "direct", env=env)
            game.type("quick game", "B3", "tutorial")
            until(lambda: len(room.speaker.loud) > 500, "the reader's voice")
            game.settle(2)
            assert game.screen.read_text() == line("reader_is_a_voice") + "\n"
            assert len(game.answered()) == 3
        finally:
            os.killpg(server.pid, signal.SIGKILL)  # Left behind, one of its modules takes a core.
            server.wait()
