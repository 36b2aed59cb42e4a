"""The game as it was released, run from the project's history in a process of its own."""

import atexit
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from voicebattle.console.inputs import Do, Key, Request
from voicebattle.game.grid import Square

COMMIT = "c6e39ff"
_SERVER = """
import json, sys
import numpy as np
from voicebattle.cli.commands.hear import context_at, described, utterances
from voicebattle.game.rules import Rules
from voicebattle.hearing.models import Models
from voicebattle.storage.files import Home
from voicebattle.storage.settings import Settings

whisper = Models(Home.find().models, print, download=False).obtain("whisper")
while line := sys.stdin.buffer.readline():
    prompt, size = json.loads(line)
    context = context_at(prompt, Rules(), Settings())
    audio = np.frombuffer(sys.stdin.buffer.read(size), np.float32)
    found = utterances(whisper, [audio], context)
    print(json.dumps([described(each, context) for each in found]), flush=True)
"""


def listener():
    """Gives a function from a recording and a prompt to the calls acted on, and squares offered."""
    folder = tempfile.TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=Path(__file__).parents[1])
    subprocess.run(["tar", "x"], input=archive, cwd=folder.name, check=True)
    child = subprocess.Popen(
        [sys.executable, "-c", _SERVER],
        cwd=folder.name,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    atexit.register(lambda: (child.communicate(), folder.cleanup()))

    def hear(audio, prompt):
        data = audio.astype("float32").tobytes()
        child.stdin.write(f"{json.dumps([prompt, len(data)])}\n".encode() + data)
        child.stdin.flush()
        found = json.loads(child.stdout.readline())
        calls = [
            Request(
                Do.CALL,
                (Square.parse(each["square"]),),
                then=Key.__members__.get(each["keys"][-1]) if each["keys"] else None,
            )
            for each in found
            if each["square"]
        ]
        return calls, [square for each in found for square in each["offered"]]

    return hear
