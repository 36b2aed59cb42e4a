"""`doctor`, in a virtual room."""

import os
import subprocess

import pytest

from tests.support.command import COMMAND
from tests.support.room import Room

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper", "quick_speech")]


def test_doctor_walks_through_it_aloud():
    with Room(noise=True) as room:
        done = subprocess.run(
            [COMMAND, "doctor"], env=os.environ | room.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout
        assert [line.split(":")[0] for line in done.stdout.splitlines()[:7]] == [
            "Loudspeaker", "Voice", "Speech model", "Trained layer", "Echo canceller",
            "Sentence encoder", "Microphone",
        ]  # fmt: skip
        assert len(room.speaker.loud) > 300
