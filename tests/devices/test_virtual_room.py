"""The installed command and its real audio streams, in real time. Whole games are simulated."""

import os
import signal
import subprocess
import sys
import time

import pytest

from tests.support import voices
from tests.support.room import COMMAND, Room, Tap, until
from voicebattle.game.grid import Square

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper")]


@pytest.fixture(autouse=True)
def brisk(home):
    (home / "settings.toml").write_text("rate = 400\n")
    (home / "told").mkdir()
    (home / "told/first-shot").touch()


def shots(game, by):
    return [event["square"] for event in game.events("shot") if event["by"] == by]


def fire(game, square):
    """Said once. Like any player, this one answers the question if the game asks it."""
    if game.say(f"{voices.nato(square)} fire")["decision"] == "ask":
        game.say("yes, that is right")


def test_two_turns_with_echo():
    """Talking over the game depends on the very moment, so it is left to the simulated clock."""
    with Room(echo=True) as room:
        game = room.play("play", "--seed", 3)
        # In hundredths of a second. Loading the model can put a gap in it, which is not its end.
        until(lambda: len(room.speaker.loud) > 370, "the whole tune")
        game.say("quick game")
        fire(game, Square(3, 7))
        fire(game, Square(8, 6))
        assert shots(game, 1) == ["C7", "H6"], game.events("heard")
        game.type("quit", "yes")
        assert game.process.wait(20) == 0


def test_speech_dispatcher_speaks_and_nothing_is_spoken_twice(home, tmp_path):
    with Room(echo=True) as room:
        env = {
            "HOME": str(tmp_path),
            "XDG_RUNTIME_DIR": str(room.folder),
            "SPEECHD_ADDRESS": f"unix_socket:{room.folder}/speechd",
        }
        options = ["--run-single", "--timeout", "0", "--socket-path", f"{room.folder}/speechd"]
        server = subprocess.Popen(
            ["speech-dispatcher", *options],
            env=room.env | env,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            until((room.folder / "speechd").exists, "Speech Dispatcher")
            (home / "settings.toml").write_text("tunes = false\neffects_volume = 0\n")
            game = room.play("play", "--screen-reader", "direct", env=env)
            game.type("quick game", "B3", "tutorial")
            until(lambda: len(room.speaker.loud) > 500, "the reader's voice")
            game.settle(2)
            assert game.screen.read_text() == ""
            assert len(game.answered()) == 3
        finally:
            server.terminate()
            server.wait()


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


def test_a_typed_command_cuts_a_tune_short():
    with Room() as room:
        game = room.play("play", "--input", "text")
        until(lambda: room.speaker.loud, "the tune")
        game.settle()
        start = time.monotonic()
        game.type("on", "back")
        game.settle()
        assert len(room.speaker.between(start)) < 350  # Hundredths of a second: the tune has 370.


def test_doctor_walks_through_it_aloud():
    with Room(noise=True) as room:
        done = subprocess.run(
            [COMMAND, "doctor"], env=os.environ | room.env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout
        assert [line.split(":")[0] for line in done.stdout.splitlines()[:6]] == [
            "Loudspeaker", "Voice", "Speech model", "Trained layer", "Echo canceller", "Microphone",
        ]  # fmt: skip
        assert len(room.speaker.loud) > 300


SLOW_TO_LOAD = """
import os, time
from voicebattle.cli import run
from voicebattle.hearing import models
load = models.load
def slowly(*what):
    while not os.path.exists(os.environ["LOAD_WHEN"]):
        time.sleep(0.05)
    return load(*what)
models.load = slowly
run()
"""


def test_a_model_that_is_slow_to_load_is_explained_and_then_announced(tmp_path):
    with Room() as room:
        command, go = (sys.executable, "-c", SLOW_TO_LOAD), tmp_path / "go"
        game = room.play("play", command=command, env={"LOAD_WHEN": str(go)})
        game.hears("still loading")
        go.touch()
        game.hears("Ready to listen")
        assert " ".join(game.said()).count("still loading") == 1
