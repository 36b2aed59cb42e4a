"""`hear`, and a recording as the input of a game."""

import json
import os
import struct

import numpy as np
import pytest
import soundfile
import soxr

from tests.support import voices
from tests.support.command import run_installed
from voicebattle.errors import BadInput
from voicebattle.hearing import recordings
from voicebattle.recognizers.recognizer import RATE


def test_recordings_are_heard_whatever_their_names_and_headers_say(run, with_whisper, tmp_path):
    call = voices.script("Bravo three")
    wav = bytearray(voices.write(tmp_path / "a.wav", call).read_bytes())
    flac = bytearray(voices.write(tmp_path / "a.flac", call).read_bytes())
    files = {os.fsdecode(b"caf\xe9.wav"): bytes(wav), "b.raw": bytes(wav)}
    struct.pack_into("<I", wav, wav.index(b"data") + 4, 0)
    struct.pack_into(">I", flac, 22, 0)  # The number of samples, in its first block.
    for name, data in (files := files | {"cut.wav": wav, "stream.flac": flac}).items():
        (tmp_path / name).write_bytes(data)
    assert soundfile.info(tmp_path / "stream.flac").frames != len(call)
    done = run("hear", *(tmp_path / name for name in files))
    assert [json.loads(line)["square"] for line in done.stdout.splitlines()] == ["B3"] * 4
    (tmp_path / "b.raw").write_bytes(call.tobytes())
    with pytest.raises(BadInput, match="WAV or FLAC"):
        recordings.check(tmp_path / "b.raw")


def test_hear_takes_any_rate_level_and_channel_count(with_whisper, tmp_path):
    call = voices.script("Delta seven south enter")
    files = [
        voices.write(tmp_path / "narrow.wav", soxr.resample(call, RATE, 8000), 8000),
        voices.write(
            tmp_path / "wide.flac", np.outer(soxr.resample(call, RATE, 96000), [0, 1]), 96000
        ),
        voices.write(tmp_path / "quiet.wav", call / 60),
        voices.write(tmp_path / "clipped.wav", (call * 8).clip(-1, 1)),
        voices.write(tmp_path / "twice.wav", np.concatenate([call, call])),
        voices.write(tmp_path / "silent.wav", voices.silence(2)),
        voices.write(tmp_path / "empty.wav", voices.silence(0)),
    ]
    lines = list(
        map(json.loads, run_installed("hear", "--prompt", "ship", *files).stdout.splitlines())
    )
    assert [(line["square"], line["keys"]) for line in lines[:6]] == [
        ("D7", ["4", "7", "2", "ENTER"])
    ] * 6
    nothing = {"text": "", "decision": "ignore", "square": None, "keys": [], "offered": []}
    nothing |= {"meaning": None, "reason": "talk"}
    assert lines[6:] == [{"file": str(file)} | nothing for file in files[-2:]]


def test_a_recording_is_played_as_the_microphone_would_be(run, with_whisper, tmp_path):
    lines = ("game one", "one player", "skill three", "Charlie eight enter", "Bravo three fire")
    path = voices.write(tmp_path / "game.flac", voices.script(*lines, gap=1))
    assert "B3.\n" in run("play", "--input", path, "--output", "none").stdout


def test_hear_at_the_table(run, with_whisper, tmp_path):
    said = ("nope", "you got me", "Put the pan in the sink.")
    files = [voices.write(tmp_path / f"{n}.wav", voices.script(s)) for n, s in enumerate(said)]
    lines = map(json.loads, run("hear", "--prompt", "table", *files).stdout.splitlines())
    assert [line["decision"] for line in lines] == ["act", "act", "ignore"]
