"""The command line's contract."""

import json

import pytest
import soundfile

from tests.support.command import TEXT, run_installed
from voicebattle.game.versions import VERSIONS


def test_patterns_simulate_rules_and_model():
    assert json.loads(run_installed("patterns", "--json").stdout)["C8"]["Carrier"] == [
        "D9",
        "E9",
        "F9",
        "G9",
        "H9",
    ]
    figures = json.loads(
        run_installed(
            "simulate", "--skill", 2, "--games", 5, "--seed", 1, "--rules", "Salvo"
        ).stdout
    )
    assert 17 <= figures["mean"] <= figures["max"] >= figures["median"]
    assert [line.split(":")[0] for line in run_installed("rules").stdout.splitlines()] == list(
        VERSIONS
    )
    assert run_installed("model").stdout.count("not fetched") == 3


@pytest.mark.parametrize(
    ("arguments", "code", "named"),
    [
        (["dance"], 2, "dance"),
        (["simulate", "--skill", "4"], 2, "from 1 to 3"),
        (["simulate", "--games", "0"], 2, "--games"),
        (["play", "--input", "nothing.wav"], 2, "nothing.wav"),
        (["hear", __file__], 2, "not a recording"),
        (["play", *TEXT, "--rules", "slavo"], 2, "Did you mean salvo"),
        (["play", *TEXT, "--log", "/no/such/folder/log"], 2, "/no/such/folder/log"),
        (["play", *TEXT, "--cards"], 2, "print cards"),
        (["play", *TEXT, "--name", "x" * 99], 2, "30 characters"),
        (["play", "--input", "text", "--output", "notes.txt"], 2, ".wav"),
        (["play", "--output", "none", "--model", "nowhere"], 1, "nowhere"),
        (["play", "--microphone", "Gramophone"], 1, "Gramophone"),
    ],
)
def test_bad_usage_gets_one_clear_message(run, arguments, code, named):
    done = run(*arguments)
    assert done.returncode == code
    assert named in done.stderr and len(done.stderr.splitlines()) == 1


def test_an_error_is_spoken_too(run, tmp_path):
    assert run("play", "--rules", "slavo", "--output", tmp_path / "out.wav").returncode == 2
    assert soundfile.info(tmp_path / "out.wav").duration > 3
