"""Devices that are lost, moved and found, on a real sound server and in real time."""

import os
import signal
import time

import pytest

from tests.support import voices
from tests.support.room import Room, Tap, fire, shots, until
from voicebattle.game.grid import Square

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper", "quick_speech")]


PRIVATELY = ("play", "--input", "text", "--private-speaker", "headphones")
HEADPHONES = "module-null-sink sink_name=headphones"


def armed_with_headphones(room):
    game = room.play(*PRIVATELY)
    game.type("game one", "two players", "C8 enter", "C8 enter")
    until(lambda: room.speaker.loud, "the set-up's replies")  # Or it would seem to be over.
    game.settle()
    return game


def test_secrets_go_to_the_private_device_alone():
    with Room() as room:
        game = armed_with_headphones(room)
        start = time.monotonic()
        game.type("my ships")
        until(lambda: len(room.headphones.between(start)) > 150, "the headphones")
        assert len(room.speaker.between(start)) < 150
        assert "Carrier" not in game.screen.read_text()


def test_a_private_device_that_has_gone_is_noticed_before_a_word_and_taken_back():
    with Room() as room:
        game = armed_with_headphones(room)
        room.unplug(HEADPHONES)
        since = len(game.said())
        game.type("my ships")
        game.hears("Careful", since)
        game.hears("The private device is not working", since)
        assert "" not in game.said()[since:]  # A secret is logged with no text.
        game.type("no")
        room.plug(HEADPHONES)
        game.hears("The private device is working", since)
        game.type("my ships")
        game.hears("That went to the private device", since)


def test_a_secret_stops_when_its_stream_is_moved_to_the_room(home):
    (home / "settings.toml").write_text("rate = 120\ntunes = false\n")
    with Room() as room:
        game = room.play(*PRIVATELY)
        game.type("game one", "two players", "C8 enter", "C8 enter", "stop", "my ships")
        until(lambda: len(room.headphones.loud) > 100, game.story("the headphones"))
        room.plug("module-null-sink sink_name=hall norewinds=1")
        hall = Tap(room, "hall.monitor")
        room.say(voices.silence(0.2), sinks=("hall",))
        until(lambda: room.headphones.quiet_for() < 0.05, "more of the fleet")
        room.move_streams("headphones", "hall")
        game.hears("The private device is not working")
        assert len(hall.loud) < 25  # Hundredths of a second: what was already on its way.
        hall.close()


def test_a_microphone_that_the_server_swaps_for_a_loudspeaker_is_lost_and_found():
    with Room(noise=True) as room:
        game = room.play("play")
        game.type("quick game")
        room.unplug(microphone := "module-remap-source source_name=mic master=room.monitor")
        game.hears("The microphone has stopped")
        time.sleep(4)
        assert "The microphone is working" not in " ".join(game.said())
        room.plug(microphone)
        game.hears("The microphone is working")
        game.type("stop")
        time.sleep(1)  # The room's own tap on the loudspeaker was moved too, so it cannot tell us.
        room.say("Whose turn is it?")
        game.hears("It is your turn")


def test_a_missing_device_leaves_the_others_alone_until_it_comes():
    with Room(noise=True) as room:
        room.unplug(HEADPHONES)
        game = room.play("play", "--private-speaker", "headphones")
        game.hears("The private device is not working")
        streams = room.streams_of(game)
        time.sleep(12)  # It has looked for the device by now.
        assert len(streams) == 2 and room.streams_of(game) == streams
        room.plug(HEADPHONES)
        game.hears("The private device is working")
        assert "stopped" not in " ".join(game.said())


def test_lost_stalled_and_silent_devices_are_announced_and_play_goes_on():
    with Room(microphone_rate=96000, microphone_channels=2) as room:
        game = room.play("play")
        game.hears("gives only silence")
        game.type("quick game")
        os.kill(room.server.pid, signal.SIGSTOP)
        game.hears("The microphone has stopped")
        game.type("A1 fire")
        room.stop()
        since = len(game.said())
        room.start()
        game.hears("The loudspeaker is working", since)
        game.hears("The microphone is working", since)
        fire(game, Square(2, 3))
        assert shots(game, 1) == ["A1", "B3"]
