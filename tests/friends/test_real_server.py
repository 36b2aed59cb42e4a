"""Over the real meeting server and the real library, on loopback."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import SOLO
from tests.support.friends import Command, Town
from tests.support.mailbox import Mailbox
from tests.support.room import until
from voicebattle.remote import codes, link, messages

pytestmark = pytest.mark.real_time


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with Mailbox(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def town(tmp_path, shared_server):
    made = Town(tmp_path, shared_server.url)
    yield made
    made.close()


def test_a_whole_game_of_which_the_server_can_read_nothing(town, shared_server):
    red, blue = town.battle()
    red.say("tell them marmalade", "yes")
    town.hears(blue, "marmalade")
    town.win(blue, red)
    assert "The game was fair" in red.news() and "The game was fair" in blue.news()
    held = shared_server.database.read_bytes()
    assert len(held) > 50_000
    for text in (b"marmalade", b"Patrol Boat", b'"Blue"', red.friend.secret.encode()):
        assert text not in held and text.hex().encode() not in held
    red.say("quit")
    town.stop(red)
    town.hears(blue, "Red has left")


def test_a_wrong_code_gets_one_try_and_the_right_one_has_then_expired(town):
    red, blue = town.start("Red"), town.start("Blue")
    red.say("salvo", "invite a friend")
    town.hears(red, "Your code is")
    tries = (codes.new_code(int(red.code[:2]) - 10) for _ in range(9))
    blue.say(f"join {next(c for c in tries if codes.written(c) != red.code)}", "yes")
    town.hears(blue, "That code is wrong, and a code gets only one try")
    town.hears(red, "Somebody tried a wrong code")
    blue.say(f"join {red.code}", "yes")
    town.hears(blue, "Nobody is waiting with that code")
    town.meet(red, blue)
    assert blue.state.rules.name == "salvo"


def test_a_release_that_does_not_match(town, monkeypatch):
    red, blue = town.start("Red"), town.start("Blue")
    red.say("invite a friend")
    town.hears(red, "Your code is")
    monkeypatch.setattr(messages, "PROTOCOL", messages.PROTOCOL + 1)
    blue.say(f"join {red.code}", "yes")
    for player in (red, blue):
        town.hears(player, "does not match this one")


@pytest.mark.parametrize("listens", [False, True], ids=["refuses", "never answers"])
def test_a_server_that_cannot_be_reached(tmp_path, listens):
    with socket.socket() as mute:
        mute.bind(("127.0.0.1", 0))
        if listens:
            mute.listen()
        town = Town(tmp_path, f"ws://127.0.0.1:{mute.getsockname()[1]}/v1")
        (red := town.start("Red")).say("invite a friend")
        said = town.hears(red, "cannot reach the server 127.0.0.1. Check your internet")
        assert said.endswith("Select game.") and "battle stations" in red.say(*SOLO)
        town.close()


def test_a_server_that_is_restarted_with_or_without_its_memory(tmp_path):
    with Mailbox(tmp_path) as server:
        town = Town(tmp_path, server.url)
        (red := town.start("Red")).say("invite a friend")
        town.hears(red, "Your code is")
        server.kill()
        town.hears(red, "I have lost the server")
        server.start()
        town.hears(red, "your code still works")
        blue = town.start("Blue")
        blue.say(f"join {red.code}", "yes")
        town.hears(blue, "You have joined Red"), town.hears(red, "Blue has joined")
        red.say("random"), blue.say("random")
        town.fire(red, "A1")
        server.kill()
        blue.say("B2 fire")
        town.hears(red, "cannot reach the server"), town.hears(blue, "cannot reach the server")
        server.database.unlink()
        server.start()
        town.hears(red, "Blue fires at B2", 30)
        town.fire(red, "C3")
        assert red.shots() == blue.shots() == ["A1", "B2", "C3"]
        town.close()


def test_the_flags_and_a_real_kill(tmp_path, shared_server, run):
    relay = ("--relay", shared_server.url)
    games = [host := Command(tmp_path / "host", "--invite", *relay)]
    try:
        (code,) = until(lambda: host.of("invite", "code"), "the code")
        games.append(guest := Command(tmp_path / "guest", "--join", code, *relay))
        host.type("C8 enter"), guest.type("C8 enter")
        host.hears("Your turn.")
        host.type("C1 fire")
        guest.hears("Your turn.")
        guest.kill()
        host.hears("I have lost the connection")
        games.append(guest := Command(tmp_path / "guest"))
        guest.type("yes", "A1 fire")
        host.hears("fires at A1")
        assert list(zip(host.of("shot", "by"), host.of("shot", "square"), strict=True)) == [
            (1, "C1"),
            (2, "A1"),
        ]
        assert guest.finish() == 0
        host.hears("has left")
        assert host.finish() == 0
        assert [(tmp_path / each / "stderr").read_text() for each in ("host", "guest")] == ["", ""]
    finally:
        for game in games:
            game.kill()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--join", "1234-5675"], "That code is wrong"),
        (["--join", ""], "That code is wrong"),
        (["--invite", "--join", "1234-5674"], "--invite"),
        (["--invite", "--rules", "free-for-all"], "only two sides"),
        *((["--invite", "--relay", url], "ws://") for url in ("127.0.0.1", "ws://127.0.0.1:99999")),
    ],
)
def test_bad_flags_are_refused_before_any_connection(run, flags, said):
    done = run("play", *TEXT, *flags)
    assert done.returncode == 2 and said in done.stderr and "Traceback" not in done.stderr


def test_every_wait_ends_within_fifteen_seconds():
    assert link.TO_CONNECT + 2 * link.TO_ANSWER < 15 and link.SILENCE < link.TO_TURN_UP < 15


def test_a_game_with_no_friend_loads_no_networking_library():
    command = [sys.executable, "-X", "importtime", "-m", "voicebattle", "play", *TEXT]
    lines = "\n".join((*SOLO, "A1 fire", "my friends"))
    shown = os.environ | {"VOICEBATTLE_DEBUG": "1"}
    done = subprocess.run(command, input=lines, capture_output=True, text=True, env=shown)
    assert "no friends stored" in done.stdout and "remote.friend_files" in done.stderr
    assert "twisted" not in done.stderr and "wormhole" not in done.stderr
