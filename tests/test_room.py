"""The installed command, played in real time by synthetic speech, through Whisper."""

import json
import os
import signal
import subprocess
import time

import pytest

from tests.support import voices
from tests.support.dialogue import C8, WATER
from tests.support.room import COMMAND, Room, until
from voicebattle.game.grid import Square

pytestmark = [pytest.mark.room, pytest.mark.usefixtures("with_whisper")]


@pytest.fixture(autouse=True)
def brisk(home):
    (home / "settings.toml").write_text("rate = 400\n")
    (home / "told").mkdir()
    (home / "told/first-shot").touch()


def saved(home):
    (save,) = (home / "saves").glob("*.json")
    return json.loads(save.read_text())


def computers_squares(home):
    return [Square.parse(square) for _, ship in saved(home)["fleets"]["2"] for square in ship]


def shots(game, by):
    return [event["square"] for event in game.events("shot") if event["by"] == by]


def fire(game, square, voice="rms"):
    if "fire" not in game.say(f"{voices.nato(square)} fire", voice)["text"].lower():
        game.say("fire", voice)


def test_a_whole_game_against_the_computer_with_echo(home):
    with Room(echo=True) as room:
        game = room.play("play", "--seed", 3)
        for words in ("game one", "one player", "skill one", "Charlie eight enter"):
            game.say(words)
        targets = computers_squares(home)
        for square in targets:
            fire(game, square)  # `say` also checks that the loudspeaker answers.
        game.hears("Task Force 1 wins.")
        assert shots(game, 1) == list(map(str, targets))
        assert [event["winner"] for event in game.events("over")] == [1]
        assert game.events("sound")[-1]["name"] == "taps"
        game.type("quit")
        assert game.process.wait(20) == 0


def test_two_voices_play_a_refereed_game_in_a_kitchen_with_echo(home):
    sinkings = {
        "D1": "patrol boat",
        "G2": "battleship",
        "D7": "destroyer",
        "J8": "submarine",
        "H9": "carrier",
    }
    with Room(echo=True, noise=True) as room:
        game = room.play("companion")
        game.say("game two")
        game.say("two players", "slt")
        turns = [(WATER[1], "miss", "rms", "slt"), (WATER[5], "miss", "slt", "rms")]
        turns += [(s, "sunk" if s in sinkings else "hit", "rms", "slt") for s in C8]
        meant = [turn[:2] for turn in turns]
        for _ in range(2 * len(turns)):
            if game.events("over"):
                break
            so_far = [
                (m["shots"][0]["square"], m["shots"][0]["result"]) for m in saved(home)["moves"]
            ]
            if so_far != meant[: len(so_far)]:  # As at a table, a slip is taken back.
                game.type("undo")
                continue
            square, result, caller, owner = turns[len(so_far)]
            game.say(voices.nato(Square.parse(square)), caller)
            sunk = f"you sunk my {sinkings.get(square)}"
            game.say({"miss": "miss", "hit": "it's a hit", "sunk": sunk}[result], owner)
        game.hears("Task Force 1 wins.")
        assert len(game.events("undo")) <= 3
        assert shots(game, 1)[-1] == C8[-1]


def test_the_computer_plays_a_whole_game_against_a_spoken_board(home):
    with Room(echo=True) as room:
        game = room.play("companion", "--seed", 5)
        game.type("game one", "one player", "expert")
        game.hears("battle stations")
        for square in computers_squares(home):
            before = len(game.said())
            game.type(f"{square} fire")
            game.hears("?", before)  # "Hit or miss?", or "Rematch?"
            if not game.events("over"):
                called = game.said()[-1].split()[-4].rstrip(".")
                ship = next(
                    (s for s in (C8[:2], C8[2:6], C8[6:9], C8[9:12], C8[12:]) if called in s), None
                )
                sunk = ship and set(ship) <= {*shots(game, 2), called}
                game.say("you sunk my ship" if sunk else "it's a hit" if ship else "miss")
        game.hears("Task Force 2's fleet.")
        answers = [
            (e["square"] in C8) == (e["result"] != "miss")
            for e in game.events("shot")
            if e["by"] == 2
        ]
        assert answers == [True] * 16


def test_salvo_and_weapons_by_voice():
    with Room(echo=True) as room:
        game = room.play("play", "--seed", 1)
        for words in (
            "play salvo",
            "one player",
            "beginner",
            "random",
            "Alpha one, Bravo two, Charlie three",
        ):
            game.say(words)
        game.say("Delta four")
        fire(game, Square(5, 5))
        game.hears("fires at")
        game.type("wait", "new game", "yes", "play advanced", "one player", "beginner", "random")
        for words in ("sonar Echo five", "fire", "cross missile Bravo two", "fire"):
            game.say(words)
        until(lambda: len(shots(game, 1)) == 10, "the missile")
        assert " ".join(shots(game, 1)) == "A1 B2 C3 D4 E5 A1 A3 B2 C1 C3"
        assert len(game.events("look")[0]["squares"]) == 9


def test_its_own_voice_gives_no_command_and_a_player_can_talk_over_it(home):
    (home / "settings.toml").write_text("")
    with Room(echo=True) as room:
        game = room.play("play", "--seed", 1)
        game.settle()
        game.type("quick game", "B3", "tutorial")
        game.settle()
        game.type("help")
        game.settle()
        assert len(game.answered()) == 4 and game.events("shot") == []
        game.type("learn sounds")  # Half a minute of it, unless it is cut short.
        time.sleep(1)
        start = time.monotonic()
        game.say("Delta five", settle=0)
        game.hears("D5.")
        game.settle()
        assert time.monotonic() - start < 20


def test_a_screen_readers_voice_gives_no_command(home):
    (home / "settings.toml").write_text("")
    with Room(echo=True) as room:
        game = room.play("play", "--screen-reader")
        game.type("quick game", "B3")
        for line in ("help", "tutorial"):
            before = len(game.said())
            game.type(line)
            time.sleep(0.3)
            for text in game.said()[before:]:  # The reader is not in the echo canceller's feed.
                for part in (p for p in text.split('"') if any(map(str.isalnum, p))):
                    room.say(part, "en-us", sinks=("speaker",))
        assert len(game.answered()) == 4 and game.events("shot") == []
        until(
            lambda: game.events("sound")[-1]["name"] == "ready", "the tone that says to speak", 90
        )
        room.say("Charlie seven fire")
        (heard,) = until(lambda: game.answered()[4:], "the player's own call")
        assert "C7" in heard["offered"] or until(lambda: shots(game, 1), "the shot") == ["C7"]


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


def test_secrets_go_to_the_private_device_alone():
    with Room() as room:
        game = room.play(
            "play",
            "--input",
            "text",
            "--private-speaker",
            "headphones",
        )
        game.type("game one", "two players", "C8 enter", "C8 enter")
        until(lambda: room.speaker.loud, "the set-up's replies")  # Or it would seem to be over.
        game.settle()
        start = time.monotonic()
        game.type("my ships")
        until(lambda: len(room.headphones.between(start)) > 150, "the headphones")
        assert len(room.speaker.between(start)) < 150
        assert "Carrier" not in game.screen.read_text()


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
        assert [line.split(":")[0] for line in done.stdout.splitlines()[:5]] == [
            "Loudspeaker", "Voice", "Speech model", "Echo canceller", "Microphone",
        ]  # fmt: skip
        assert len(room.speaker.loud) > 300
