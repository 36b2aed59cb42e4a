"""Reading Whisper's graph without the package whose import stops the sound."""

import subprocess
import sys

import onnx

from voicebattle.recognizers.whisper import network


def test_tapping_the_encoder_adds_two_outputs_and_changes_nothing_else(whisper_folder):
    tapped = onnx.load_from_string(network._tapped(whisper_folder / "encoder.onnx")[0])
    graph = tapped.graph
    assert [(node.op_type, *node.output) for node in graph.node[-2:]] == [
        ("Identity", "middle"),
        ("Identity", "top"),
    ]
    assert [output.name for output in graph.output[-2:]] == ["middle", "top"]
    del graph.node[-2:], graph.output[-2:]
    unchanged = tapped == onnx.load(
        whisper_folder / "encoder.onnx"
    )  # Too large for pytest to show.
    assert unchanged


def test_loading_whisper_does_not_import_onnx(whisper_folder):
    program = (
        "import pathlib, sys; from voicebattle.recognizers import models;"
        "models.load('whisper', pathlib.Path(sys.argv[1])); print(*sys.modules)"
    )
    modules = subprocess.check_output(
        [sys.executable, "-c", program, whisper_folder], text=True
    ).split()
    assert "onnxruntime" in modules
    assert not {"onnx", "ml_dtypes"} & set(modules)
