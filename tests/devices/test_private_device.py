"""Headphones that vanish, on stand-ins for Windows, macOS, and Linux with no sound server."""

import time
from contextlib import ExitStack
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.room import until
from tests.support.sound_systems import Alsa, Mac, Windows
from voicebattle.console.state import Options
from voicebattle.devices import core_audio, device_names, monitor, sound_cards, streams, wiring
from voicebattle.replies.cues import Say
from voicebattle.settings.settings import Settings
from voicebattle.sound.effects import RATE
from voicebattle.sound.mixer import Clip, Mixer

EVERYWHERE = pytest.mark.parametrize("machine", [Windows, Mac, Alsa], indirect=True)
WITH_SOCKETS = pytest.mark.parametrize("machine", [Mac, Alsa], indirect=True)
SYLLABLE = 6  # Blocks that may be on their way before a change is seen.


@pytest.fixture
def machine(request, tmp_path, monkeypatch):
    machine = Alsa(tmp_path) if request.param is Alsa else request.param()

    def would_open(kind, name, or_default):
        return or_default or any(name.lower() in each.name.lower() for each in machine.plugged)

    monkeypatch.setattr(streams, "portaudio", lambda: machine)
    monkeypatch.setattr(streams, "would_open", would_open)
    monkeypatch.setattr(streams, "_STALLED", 0.5)
    monkeypatch.setattr(core_audio, "_framework", lambda _: machine)
    monkeypatch.setattr(sound_cards, "_alsa", lambda: machine)
    monkeypatch.setattr(sound_cards, "_CARDS", tmp_path)
    monkeypatch.setattr(monitor, "sys", machine)
    for name in ("_LOOK", "_RETRY", "_RESCAN"):
        monkeypatch.setattr(monitor, name, 0.03)
    machine.speakers = machine.plug("Speakers")
    return machine


@pytest.fixture
def start(machine):
    def start(private="phones", speaker=""):
        machine.rescan()
        mixers = SimpleNamespace(room=Mixer(), private=Mixer())
        settings, output = Settings(speaker=speaker, private_speaker=private), SimpleNamespace()
        output.performer, options, told = mixers, Options(), []
        room = wiring.loudspeaker(settings, output, None)
        device = wiring.private_speaker(settings, output, options, room)
        devices = monitor.Devices([room, device], told.append, lambda: True)
        stack.callback(devices.close)
        devices.start()

        def hears(words):
            until(lambda: any(words in each for each in told), lambda: f"{words} in {told}", 15)

        def secret():
            mixers.private.add(Clip(Say("A1."), np.full(60 * RATE, 0.5, dtype=np.float32)))

        return SimpleNamespace(
            device=device, room=room, options=options, told=told, hears=hears, secret=secret,
            queue=mixers.private,
        )  # fmt: skip

    with ExitStack() as stack:
        yield start


@EVERYWHERE
def test_no_secret_reaches_a_loudspeaker_that_takes_the_headphones_place(machine, start):
    ears = machine.plug("Headphones")
    game = start()
    assert game.device.is_as_chosen() and game.options.private_device and not game.told
    with machine.lock:
        machine.unplug(ears)
        other = machine.plug("Speakerphones")  # It has their number, and fits the name given.
    assert not game.device.is_as_chosen()
    game.hears("The private device is not working")
    until(lambda: any(each["device"] is other for each in machine.listed), "a rescan")
    game.secret()
    time.sleep(0.3)
    assert not (other.played or machine.speakers.played or game.options.private_device)
    assert game.room.works and not any("is working" in each for each in game.told)


@EVERYWHERE
def test_a_secret_is_dropped_with_its_device_which_is_taken_back(machine, start):
    ears = machine.plug("Headphones")
    game = start()
    game.secret()
    until(lambda: ears.played, "the secret")
    machine.unplug(ears)
    game.hears("The private device is not working")
    until(lambda: not game.queue.busy, "the secret to be dropped")
    television, ears = machine.plug("Television"), machine.plug("Headphones")
    game.hears("The private device is working")
    game.secret()
    until(lambda: ears.played, "the next secret")
    assert len(machine.speakers.played) <= SYLLABLE and not television.played


@WITH_SOCKETS
def test_a_device_that_switches_to_its_own_loudspeaker_is_absent(machine, start):
    laptop = machine.plug("Laptop", socket=True)
    game = start("laptop")
    laptop.socket = False
    assert not game.device.is_as_chosen()
    game.secret()
    game.hears("The private device is not working")
    laptop.socket = True
    game.hears("The private device is working")
    game.secret()
    until(lambda: laptop.played, "the secret")
    assert all(laptop.played)


@WITH_SOCKETS
def test_an_empty_socket_is_refused_from_the_start(machine, start):
    machine.plug("Laptop", socket=False)
    game = start("laptop")
    game.hears("the computer's own loudspeaker")
    assert not game.options.private_device


@pytest.mark.parametrize("machine", [Mac], indirect=True)
@pytest.mark.parametrize("doubt", ["it came straight back", "the system does not say"])
def test_on_a_mac_a_device_that_cannot_be_shown_to_be_playing_is_absent(machine, start, doubt):
    ears = machine.plug("Headphones")
    game = start()
    if doubt == "it came straight back":  # And the stream has stayed on the loudspeaker.
        machine.unplug(ears)
        machine.plugged.append(ears)
    else:
        machine.answers = False
    game.secret()
    game.hears("The private device is not working")
    assert not (machine.speakers.played or ears.played)


@EVERYWHERE
def test_a_device_that_cannot_be_followed_is_refused(machine, start, monkeypatch):
    machine.plug("Headphones")
    machine.answers, machine.systems = False, machine.systems[:1]  # A mute Mac, and only MME.
    monkeypatch.setattr(machine, "open_file", lambda _: None)  # An ALSA plug-in with no card.
    game = start()
    game.hears("I cannot tell where the private device's sound goes")
    assert not game.options.private_device


@pytest.mark.parametrize("machine", [Windows], indirect=True)
def test_on_windows_no_device_is_opened_again_by_its_old_number(machine, start):
    hall, ears = machine.plug("Hall"), machine.plug("Headphones")
    game = start(speaker="hall")
    assert game.device.stream.system == device_names.WASAPI
    machine.unplug(hall)
    game.hears("Using Speakers instead")
    until(lambda: game.device.traced, "the headphones")
    assert [each.device for each in machine.streams if each.open] == [machine.speakers, ears]


def test_the_real_alsa_library_has_what_we_call_and_refuses_a_missing_card():
    for name in vars(Alsa):
        assert not name.startswith("snd_") or hasattr(sound_cards._alsa(), name)
    with pytest.raises(OSError):
        sound_cards._sockets("no such card")
