"""Our own Whisper graphs, against the numbers of the reference implementation.

`tests/reference/make.py` wrote those, in 32-bit floats. Ours are 8-bit, so they differ a little.
"""

import json
from pathlib import Path

import numpy as np
import pytest
import soundfile

from voicebattle.recognizers.whisper.network import FRAME, FULL_WINDOW, Tree, log_mel

FOLDER = Path(__file__).parents[1] / "reference"
NUMBERS = json.loads((FOLDER / "numbers.json").read_text())
AUDIO = soundfile.read(FOLDER / "call.flac", dtype="float32")[0]
WHOLE = FULL_WINDOW - len(AUDIO) // FRAME - 10  # Padding that leaves no frame of the window out.
STEPS = NUMBERS["steps"]
TOKENS = NUMBERS["start"] + [step["tokens"][0] for step in STEPS[:-1]]


def test_the_features_are_the_same():
    ours = log_mel(AUDIO, FULL_WINDOW)[::8, 10:300:10]
    assert ours.ravel() == pytest.approx(NUMBERS["mel"], abs=0.001)


def scores(whisper, padding):
    network = whisper.network
    nodes = [(index - 1, token) for index, token in enumerate(TOKENS)]
    return Tree(network, network.encode(AUDIO, padding)).grow(nodes, scored=len(STEPS))


@pytest.mark.parametrize(("padding", "most"), [(WHOLE, 0.05), (160, 0.13), (96, 0.17)])
def test_each_words_probability_is_close_on_a_whole_window_and_a_thinned_one(
    whisper, padding, most
):
    ours = scores(whisper, padding)
    assert ours.argmax(axis=1).tolist() == [step["tokens"][0] for step in STEPS]
    for row, step in zip(ours, STEPS, strict=True):
        assert np.exp(row[step["tokens"]]) == pytest.approx(np.exp(step["scores"]), abs=most)


def test_a_token_at_a_time_beside_a_rival_branch_gives_the_same(whisper):
    network = whisper.network
    tree, parent = Tree(network, network.encode(AUDIO, WHOLE)), -1
    rows = []
    for token in TOKENS:
        rows.append(tree.grow([(parent, 13), (parent, token)], scored=1)[0])
        parent = len(tree) - 1
    for row, step in zip(rows[-len(STEPS) :], STEPS, strict=True):
        assert np.exp(row[step["tokens"]]) == pytest.approx(np.exp(step["scores"]), abs=0.05)
