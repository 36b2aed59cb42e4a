"""The choice between Whisper and Vosk."""

import re
import socket

import pytest

from voicebattle.errors import ModelError
from voicebattle.model_store import native_libraries, processor
from voicebattle.recognizers import models
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.whisper import timing


@pytest.fixture
def stored(whisper_folder, home):
    (home / "models").mkdir()
    (home / "models/whisper-base").symlink_to(whisper_folder)
    return home / "models"


class Choosing(Models):
    """A fetch makes a folder, and a model is only its name."""

    def __init__(self, folder, monkeypatch, seconds, unreachable=()):
        self.told, self.fetched, self.timed, self._unreachable = [], [], 0, unreachable
        super().__init__(folder, self.told.append)

        def measured(_, place):
            self.timed += 1
            timing.machine_facts.note("whisper seconds", seconds, timing._model(place))
            return seconds

        monkeypatch.setattr(models, "load", lambda kind, _: kind)
        monkeypatch.setattr(timing, "measured", measured)

    def fetch(self, model):
        self.fetched.append(model.kind)
        if model.kind in self._unreachable:
            raise ModelError("No connection.")
        self.place(model.kind).mkdir(parents=True)


@pytest.mark.parametrize(
    ("stored", "seconds", "unreachable", "chosen", "fetched", "told"),
    [
        ((), 0.1, (), "whisper", ["whisper"], ""),
        ((), 2, (), "vosk", ["whisper", "vosk"], "too slow"),
        ((), 2, ("vosk",), "whisper", ["whisper", "vosk"], "Until then I will use Whisper"),
        (("whisper",), 2, (), "whisper", [], "voicebattle model vosk"),
        (("whisper", "vosk"), 2, (), "vosk", [], "too slow"),
        (("whisper", "vosk"), 0.1, (), "whisper", [], ""),
    ],
)
def test_the_recogniser_is_chosen_by_one_timing(
    tmp_path, monkeypatch, stored, seconds, unreachable, chosen, fetched, told
):
    monkeypatch.setattr(native_libraries, "fault", lambda _: "")
    monkeypatch.setattr(processor, "is_slow_at_8_bits", lambda: False)
    for kind in stored:
        (tmp_path / entry(kind).folder).mkdir()
    first = Choosing(tmp_path, monkeypatch, seconds, unreachable)
    assert (first.choose(), first.fetched, first.timed) == (chosen, fetched, 1)
    assert told in " ".join(first.told) and bool(told) == bool(first.told)
    later = Choosing(tmp_path, monkeypatch, seconds, unreachable)
    assert (later.choose(), later.fetched, later.timed, later.told) == (chosen, [], 0, [])


@pytest.mark.parametrize(("features", "chosen"), [("NEON", "vosk"), ("NEON ASIMDDP", "whisper")])
def test_a_pi_4_does_not_fetch_whisper_and_a_pi_5_does(tmp_path, monkeypatch, features, chosen):
    monkeypatch.setattr(native_libraries, "fault", lambda _: "")
    monkeypatch.setattr(processor, "features", lambda: frozenset(features.split()))
    cache = Choosing(tmp_path, monkeypatch, 0.2)
    assert (cache.choose(), cache.fetched) == (chosen, [chosen])


def test_every_file_of_whisper_is_named_by_its_revision():
    assert all(re.search("/resolve/[0-9a-f]{40}/", file.url) for file in entry("whisper").files)


def test_a_cached_model_needs_no_network_and_stands_in_for_one_that_cannot_be_had(
    whisper, real_models, monkeypatch
):
    monkeypatch.setattr(models, "machine_speed", lambda: 0)
    monkeypatch.setattr(
        models.Models,
        "place",
        lambda self, kind: real_models / ("whisper-base" if kind == "whisper" else "none"),
    )
    monkeypatch.setattr(socket, "socket", None)
    told = []
    assert type(Models(real_models, told.append).choose()) is type(whisper)
    assert told == []
    assert type(Models(real_models, told.append, download=False).choose("vosk")) is type(whisper)
    assert "no Vosk speech model" in told[0] and "Trying Whisper instead" in told[0]
