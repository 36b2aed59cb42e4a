"""The page in real Chromium, against the installed command."""

import json
import socket
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.browser import Page
from tests.support.command import COMMAND, TEXT
from tests.support.dialogue import C8, WATER
from tests.support.phones import LOOPBACK, invitation
from tests.support.room import Room, until

TOO_SMALL = """() => [...document.querySelectorAll("button, input:not([type=checkbox]), .switch")]
    .filter((each) => each.getClientRects().length)
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < (it.closest("td") ? 28 : 44))
    .map((each) => each.outerHTML)"""


@contextmanager
def served(home, *arguments):
    """Yields the page's address, the joining code, a way to type at the table, and its log."""
    screen, log = home / "screen.txt", home / "log.jsonl"
    quietly = (*TEXT, "--phones-address", LOOPBACK, "--log", log)
    with screen.open("w") as output:
        game = subprocess.Popen(
            [COMMAND, *arguments, *quietly], stdin=subprocess.PIPE, stdout=output, text=True
        )
    with game:
        until(lambda: "Joining code" in screen.read_text(), "the invitation")
        address, code = invitation(screen.read_text())

        def shots():
            events = map(json.loads, log.read_text().split("\n")[:-1])
            return [event["square"] for event in events if event["event"] == "shot"]

        yield (
            f"http://{address}/",
            code,
            lambda *lines: print(*lines, sep="\n", file=game.stdin, flush=True),
            shots,
        )


def is_sound(phone, axe):
    assert phone.violations(axe) == [] and phone.faults == []
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert phone.page.evaluate(TOO_SMALL) == []
    assert phone.page.locator("[aria-live], [role=status], [role=alert], [role=log]").count() == 1


def test_every_state_is_sound_in_light_and_in_the_dark_at_320_pixels_and_zoomed(browser, axe, home):
    with served(home, "play") as (url, code, type_, _):
        light = Page(browser, url)
        dark = Page(browser, url, 320, 568, color_scheme="dark", reduced_motion="reduce")

        def both_are_sound():
            is_sound(light, axe)
            is_sound(dark, axe)

        dark.says("joining code")
        light.enter_code(code)
        light.says("earphones")
        both_are_sound()
        light.sit(1, "<img src=x>Red")
        expect(light.page.get_by_role("heading", level=1)).to_have_text("<img src=x>Red")
        dark.enter_code(code)
        dark.sit(1)
        dark.stands("Asking the room")
        both_are_sound()
        type_("no")
        dark.says("did not say yes")
        dark.sit(2)
        light.button("Game 2").click()
        light.button("2 players").click()
        light.stands("Place your ships")
        light.square("A1", "ocean").click()
        light.says("A1 east")
        dark.type("C8 enter")
        dark.stands("Your fleet is ready")
        both_are_sound()
        light.button("ENTER").click()
        light.says("Patrol Boat, A1 to A2")
        light.button("Place the rest").click()
        light.stands("Your turn")
        light.type("C1 fire")
        light.says("C1, hit")
        for square in ("D1", "D9", "A1"):
            light.square(square).click()
            light.button("FIRE").click()
        dark.stands("Your turn")
        dark.square("B2").click()
        dark.says("B2")
        expect(light.button("D9, hit, Carrier")).to_be_visible()
        both_are_sound()
        assert dark.page.evaluate("document.querySelector('.sea').scrollWidth") <= 320
        dark.page.set_viewport_size({"width": 160, "height": 284})  # As at 200%.
        dark.type("I give up")
        dark.stands("give up this game?")
        is_sound(dark, axe)
        dark.button("Yes").click()
        light.stands("You win!")
        both_are_sound()
        assert (
            dark.page.evaluate(
                "getComputedStyle(document.querySelector('.latest span')).animationName"
            )
            == "none"
        )
        window = light.context.new_page()
        window.goto(url)
        light.stands("Open elsewhere")
        type_("phones off", "yes")
        dark.stands("Phones are off")
        both_are_sound()
        assert all(each.startswith(url) for each in light.requests + dark.requests)


def test_a_physical_board_a_weapon_and_a_large_grid_are_sound_too(browser, axe, home):
    with served(home, "companion", "--rules", "advanced") as (url, code, type_, shots):
        one, two = (
            Page(browser, f"{url}#{code}"),
            Page(browser, f"{url}#{code}", color_scheme="dark"),
        )
        one.sit(1)
        two.sit(2)
        type_("two players")
        one.page.get_by_role("button", name="Row missile").click()
        one.square("E5").click()
        one.says("E4 to E6")
        is_sound(one, axe)
        one.button("FIRE").click()
        for square, answer in (("E4", "Miss"), ("E5", "Hit"), ("E6", "Miss")):
            two.stands(square)
            two.button(answer).click()
        two.stands("Your turn")
        assert shots() == ["E4", "E5", "E6"]
        two.square("A1").click()
        two.button("FIRE").click()
        one.stands("hit or miss")
        is_sound(one, axe)
        type_("new game", "yes", "back", "companion off", "play large", "two players")
        two.stands("Place your ships")
        is_sound(two, axe)
    two.says("Not connected")
    is_sound(two, axe)


def test_a_whole_game_by_keyboard_alone_with_focus_that_stays_put(browser, home):
    def tab_to(name, keys="Tab"):
        for _ in range(40):
            if phone.focused().startswith(name):
                return
            keyboard.press(keys)
        pytest.fail(f"{name} cannot be reached")

    with served(home, "play") as (url, code, type_, shots):
        phone = Page(browser, url)
        keyboard = phone.page.keyboard
        phone.says("joining code")
        keyboard.press("Tab")
        keyboard.type(f"{code}\n")
        phone.stands("Choose your side")
        for name, then in (
            ("Task Force 1", "Select game"),
            ("Game 2", "Select players"),
            ("2 players", "Place"),
        ):
            tab_to(name)
            keyboard.press("Enter")
            phone.stands(then)
            assert phone.focused().startswith(then)  # Its button has gone.
        type_("C8 enter")
        tab_to("Random")
        keyboard.press("Enter")
        phone.stands("Your turn")
        tab_to("A1, not tried")
        for square in C8:
            for key in ("Home", *["ArrowUp"] * 9, *["ArrowDown"] * (ord(square[0]) - 65)):
                keyboard.press(key)
            tab_to(f"{square},", "ArrowRight")
            keyboard.press("Space")
            expect(phone.live).to_have_text(f"{square}.")
            assert phone.focused() == f"{square}, not tried, aimed"
            tab_to("FIRE")
            keyboard.press("Enter")
            phone.says(f"Task Force 1: {square}, ")
            assert phone.focused() == "FIRE"
            back_to_the_target(phone)
        phone.stands("You win!")
        assert shots() == list(C8)


def back_to_the_target(phone):
    for _ in range(14):  # Past ENTER, the answer, the yellow keys and the ocean.
        phone.page.keyboard.press("Shift+Tab")


def test_a_tap_whose_answer_is_lost_fires_once_and_a_reload_keeps_the_seat(browser, home):
    with served(home, "play") as (url, code, type_, shots):
        phone, lose = Page(browser, "about:blank"), []

        def through(page):
            server = page.connect_to_server()
            server.on_message(
                lambda data: (
                    page.close() if lose and data != "{}" and lose.pop() else page.send(data)
                )
            )

        phone.page.route_web_socket("**/socket", through)
        phone.page.goto(f"{url}#{code}")
        phone.sit(1)
        phone.stands("Select game")
        type_("game three", "two players", "random", "random")
        phone.stands("5 shots left")
        lose.append(True)
        phone.type("A1 fire")
        phone.stands("4 shots left")
        assert not lose and shots() == ["A1"]
        phone.square("B2").click()
        phone.says("B2")
        phone.page.reload()
        expect(phone.button("B2, not tried, aimed")).to_be_visible()
        phone.page.evaluate(
            "() => { AudioBufferSourceNode.prototype.start = function () "
            "{ window.played = this.buffer.duration; }; }"
        )
        phone.page.get_by_label("Speak my private answers").check()
        phone.type("my carrier")
        until(lambda: phone.page.evaluate("window.played > 1"), "the game's voice")


@pytest.mark.room
def test_two_phones_play_a_whole_game_with_one_shot_called_aloud_and_one_restart(
    browser, home, with_whisper
):
    (home / "settings.toml").write_text("rate = 400\ntunes = false\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        flags = ("play", "--phones", "--phones-address", f"127.0.0.1:{free.getsockname()[1]}")
    with Room(echo=True) as room:
        game = room.play(*flags)
        game.hears("joining code")
        address, code = invitation(game.shown())
        red, blue = (Page(browser, f"http://{address}/#{code}") for _ in range(2))
        red.sit(1, "Red")
        blue.sit(2, "Blue")
        game.hears("Blue has joined on a phone")
        game.type("game one", "two players")
        for phone in (blue, red):
            phone.stands("Place your ships")
            for key in ("C 3 east", "H 8", "ENTER"):
                phone.button(key).click()
        red.stands("Your turn")
        game.type("stop")
        assert game.say("Charlie one fire")["decision"] == "ask" and not game.events("shot")
        game.say("yes, that is right")
        blue.says("Red: C1, hit the Patrol Boat")
        for turn, (miss, hit) in enumerate(zip(WATER, C8[1:], strict=False)):
            if turn == 8:
                game.process.kill()
                blue.says("Not connected")
                game = room.play(*flags)
                blue.button("Yes").click()
            for phone, square in ((blue, miss), (red, hit)):
                phone.stands("Your turn")
                phone.square(square).click()
                phone.button("FIRE").click()
                phone.says(f": {square}, ")
        red.stands("You win!")
        blue.stands("Red wins.")
        game.hears("Red wins.")
        assert room.speaker.between(game.started)
        fired = [event["square"] for each in room.games for event in each.events("shot")]
        assert fired[::2] == list(C8) and fired[1::2] == list(WATER[:16])
        assert red.faults == blue.faults == []
