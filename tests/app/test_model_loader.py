"""The wait for a speech model, in real time."""

import sys

import pytest

from tests.support.room import Room

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper", "quick_speech")]
SLOW_TO_LOAD = """
import os, time
from voicebattle.cli import run
from voicebattle.recognizers import models
load = models.load
def slowly(*what):
    while not os.path.exists(os.environ["LOAD_WHEN"]):
        time.sleep(0.05)
    return load(*what)
models.load = slowly
run()
"""


def test_a_model_that_is_slow_to_load_is_explained_and_then_announced(tmp_path):
    with Room() as room:
        command, go = (sys.executable, "-c", SLOW_TO_LOAD), tmp_path / "go"
        game = room.play("play", command=command, env={"LOAD_WHEN": str(go)})
        game.hears("still loading")
        go.touch()
        game.hears("Ready to listen")
        assert " ".join(game.said()).count("still loading") == 1
