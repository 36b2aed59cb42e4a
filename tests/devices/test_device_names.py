"""One device under several names, as PortAudio lists them on Windows."""

from types import SimpleNamespace

import pytest

from voicebattle.devices import device_names, streams

SPEAKERS, EARS = "Lautsprecher (Realtek High Definition Audio)", "Headphones (USB Audio)"
SYSTEMS = {
    "MME": ["Microsoft Soundmapper - Output", SPEAKERS[:31], EARS],
    "Windows DirectSound": ["Prim\u00e4rer Soundtreiber", SPEAKERS, EARS],
    "Windows WASAPI": [EARS, SPEAKERS],
    "Windows WDM-KS": ["Speakers (Realtek HD Audio output)"],
}


@pytest.fixture(autouse=True)
def windows(monkeypatch):
    names = [(name, system) for system, each in enumerate(SYSTEMS.values()) for name in each]
    listed = [
        {"name": name, "hostapi": system, "index": index, "max_output_channels": 2}
        for index, (name, system) in enumerate(names)
    ]
    defaults = zip(SYSTEMS, (0, 3, 7, 8), strict=True)  # The first two are only aliases.
    systems = [{"name": name, "default_output_device": index} for name, index in defaults]
    library = SimpleNamespace(query_hostapis=lambda: systems, query_devices=lambda: listed)
    monkeypatch.setattr(streams, "portaudio", lambda: library)


def test_each_device_is_offered_once_by_its_whole_name():
    assert device_names.distinct(streams.devices("output")) == [SPEAKERS, EARS]


@pytest.mark.parametrize("name", {name: 0 for each in SYSTEMS.values() for name in each})
def test_only_the_headphones_are_apart_from_the_rooms_loudspeaker(name):
    for room in (SPEAKERS, SPEAKERS[:31], "Microsoft Soundmapper - Output"):
        assert streams.may_be_one(name, room) == (name != EARS)


def test_the_aliases_are_known_in_any_language():
    aliases = [each["index"] for each in streams.devices("output") if each["alias"]]
    assert aliases == [0, 3]


def test_part_of_a_name_finds_a_device_that_others_can_share():
    assert [streams.find("output", part)["index"] for part in ("realtek", "audio)")] == [1, 2]
