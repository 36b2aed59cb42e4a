"""Whole games on the page, in real browsers, against the installed command.

These are a sample. `python -m benchmarks touch` plays every game at every size in every browser.
"""

import socket

import pytest

from tests.support import touch_games
from tests.support.browser import BROWSERS
from tests.support.dialogue import C8, WATER
from tests.support.page import NO_SOCKET, Page
from tests.support.phones import invitation
from tests.support.room import Room


@pytest.mark.browser
@pytest.mark.parametrize(
    ("name", "game", "sizes"),
    [
        ("Chromium", "board", [(320, 454), (664, 390)]),
        ("Firefox", "salvo", [(454, 320), (768, 1024)]),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_whole_game_by_touch_alone_with_all_in_view_and_nothing_moving(home, name, game, sizes):
    with BROWSERS[name]() as open_tab:
        assert len(touch_games.play(open_tab, home, game, sizes)) > len(C8)


@pytest.mark.room
@pytest.mark.browser
def test_two_phones_play_a_whole_game_with_one_shot_called_aloud_and_one_restart(
    home, with_whisper
):
    (home / "settings.toml").write_text("rate = 400\ntunes = false\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        flags = ("play", "--phones", "--phones-address", f"127.0.0.1:{free.getsockname()[1]}")
    with BROWSERS["Chromium"]() as open_tab, Room(echo=True) as room:
        game = room.play(*flags)
        game.hears("joining code")
        address, code = invitation(game.shown())
        tabs = open_tab(390, 664), open_tab(844, 412)
        tabs[1].page.add_init_script(NO_SOCKET)
        red, blue = (Page(tab, f"http://{address}/#{code}") for tab in tabs)
        for side, (phone, name) in enumerate(((red, "Red"), (blue, "Blue")), 1):
            phone.fill("Your name", name)
            phone.tap(f"Task Force {side}")
        game.hears("Blue has joined on a phone")
        game.type("game two", "two players")
        for phone in (blue, red):
            phone.stands("Place your")
            phone.open("More")
            phone.open("Yellow keys")
            for key in ("C 3 east", "H 8", "ENTER"):
                phone.tap(key)
            phone.open("Close")
            phone.tap("Ready")
        red.stands("Your turn")
        game.type("stop")
        assert game.say("Charlie one fire")["decision"] == "ask" and not game.events("shot")
        game.say("yes, that is right")
        blue.says("Red: C1, hit your Patrol Boat")
        turns = [(red, WATER[0]), (blue, WATER[1]), *((red, square) for square in C8[1:])]
        for phone, square in turns:
            if square == C8[8]:
                game.process.kill()
                blue.stands("Not connected")
                game = room.play(*flags)
                blue.tap("Continue")
            phone.stands("Your turn")
            phone.tap(square, "target")
            phone.tap("FIRE")
        red.stands("You win!")
        blue.stands("Red wins.")
        game.hears("Red wins.")
        assert room.speaker.between(game.started)
        fired = [event["square"] for each in room.games for event in each.events("shot")]
        assert fired == [C8[0], *(square for _, square in turns)]
        assert red.faults() == blue.faults() == []
