"""How the page behaves, in real Chromium, against the installed command."""

import socket
import time
from contextlib import ExitStack, closing
from itertools import pairwise

import pytest

from tests.support.dialogue import C8
from tests.support.page import Page, served, words_on
from tests.support.page_tour import LOOKS, faults_in_other_looks, tour
from tests.support.room import until
from tests.support.spanish import english_in, on_a_spanish_phone

SALVO_AT_A_BOARD = ("companion", "play salvo", "two players", "task force two goes first")
SALVO_AT_A_BOARD += ("A1 A2 A3 A4 A5 fire",)


@pytest.fixture
def seated(browser, home):
    """A phone at one side, and its table, at which `lines` have then been typed."""
    with ExitStack() as stack:

        def start(*lines, side=1, size=(390, 664), first=lambda tab: None, **options):
            table = stack.enter_context(served(home, "play"))
            tab = stack.enter_context(closing(browser(*size, **options)))
            first(tab)
            page = Page(tab, table.link)
            page.tap(f"Task Force {side}")
            table.type(*lines)
            return page, table

        yield start


def against_c8(game):
    return game, "two players", "C8 enter", "C8 enter"


def test_every_screen_is_sound_on_the_smallest_phone_and_some_in_every_other_look(
    browser, axe, home
):
    names, others = [], ("first menu", "footprint", "answer")
    for name, page in tour(browser, home, (320, 454)):
        assert (name, page.faults(), page.violations(axe)) == (name, [], [])
        if name in others:
            assert (name, faults_in_other_looks(page, axe, LOOKS[:3])) == (name, [])
        assert {url.split("/")[2].partition(":")[0] for url in page.tab.requests} == {"127.0.0.1"}
        names.append(name)
    assert len(names) > 30 and set(others) <= set(names)


def test_every_screen_of_a_spanish_browser_is_in_spanish_and_fits_either_way_up(browser, home):
    names = []
    for name, page in tour(browser, home, (320, 454), on_a_spanish_phone, locale="es-MX"):
        assert (name, english_in(words_on(page))) == (name, set())
        assert page.tab.run("() => document.documentElement.lang") == "es"
        for size in ((454, 320), (320, 454)):
            page.tab.resize(*size)
            assert (name, size, page.faults()) == (name, size, [])
        names.append(name)
    assert len(names) > 30


def test_a_second_tap_never_acts_on_what_the_first_brought_up(seated):
    page, table = seated("game one", "one player")
    assert page.double_tap("Expert") == 1 and "Place your Patrol Boat" in page.look().status
    assert page.double_tap("E5", "own") == 1 and "Place your Destroyer" in page.look().status
    assert page.double_tap("Shuffle") == 2
    assert page.double_tap("Ready") == 1
    table.type("new game", "yes", *SALVO_AT_A_BOARD)
    page.stands("A1: hit or miss?")
    assert page.double_tap("Miss") == 1 and page.look().status == "A2: hit or miss?"
    page.tap("Miss")
    assert page.double_tap("Change my answer") == 1 and page.look().dialog.startswith("For A2")


def test_a_drag_shows_why_a_place_does_not_fit_before_the_ship_is_let_go(seated):
    page, _ = seated("game one", "one player", "expert")
    page.tap("B2", "own")
    tab, start = page.tab, page.place("Destroyer")
    tab.finger("touchStart", start)
    for square, why in (
        ("B3", "would overlap the Patrol Boat"),
        ("F10", "off the grid"),
        ("F5", ""),
    ):
        tab.finger("touchMove", page.place(square, "own"))
        page.until(
            lambda seen, why=why: why in seen.warning and bool(why) == bool(seen.warning), why
        )
    tab.finger("touchEnd")
    page.until(lambda seen: "F4, Destroyer" in seen.own["squares"], "the ship")
    page.drag(page.place("F4", "own"), "B3")
    seen = page.look()
    assert "would overlap" in seen.message and "F4, Destroyer" in seen.own["squares"]


def test_a_large_grid_pans_with_its_edges_pinned_and_shows_a_hinted_or_struck_square(seated):
    page, table = seated("play huge", "two players", "random", "random", size=(844, 390))
    in_view = """(name, grid) => {
        const board = document.querySelector(`.board.${grid}`);
        const row = board.querySelector(`[aria-label^="${name},"]`).closest("tr");
        const column = Number(name.slice(1));
        const parts = [row.children[column].firstChild, row.firstChild];
        return [...parts, board.querySelector("thead tr").children[column]].every((part) => {
            const { left, top, width, height } = part.getBoundingClientRect();
            return document.elementFromPoint(left + width / 2, top + height / 2) === part;
        });
    }"""
    page.tap("Hint")
    (hinted,) = (name for name in page.look().targets[0]["squares"] if name.endswith("aimed"))
    assert page.tab.run(in_view, hinted.split(",")[0], "target")
    assert not page.tab.run(in_view, "Z26", "own")
    page.tap("FIRE")
    table.type("Z26 fire")
    page.says("Z26")
    assert page.tab.run(in_view, "Z26", "own") and not page.tab.run(in_view, "A1", "own")


def test_every_result_is_announced_once_and_whole_even_when_its_words_repeat(seated):
    page, table = seated(*against_c8("game three"))
    page.says("5 shots left")
    for _ in range(2):
        count = len(page.look().announced)
        page.tap("FIRE")
        page.until(lambda seen, count=count: len(seen.announced) > count, "the refusal")
    assert page.look().announced[-2:] == ["No square is aimed at. Tap one first."] * 2
    page.open("More")
    page.open("Let my screen reader announce other players\N{RIGHT SINGLE QUOTATION MARK} shots")
    page.open("Close")
    table.type(*(f"{square} fire" for square in ("C1", "D1", "A3", "A4", "A5", "A6")))
    page.stands("Waiting")
    until(lambda: len(table.shots()) == 6, "the shots")
    page.type("my submarine")
    heard = " ".join(page.says("Submarine").announced)
    results = ("C1, hit the Patrol Boat.", "D1, sank the Patrol Boat.", "A3, miss.", "A5, miss.")
    assert [heard.count(f"You: {each}") for each in results] == [1] * 4 and "A6" not in heard
    changes = page.tab.run("() => probe.announced")
    for (emptied, before), (filled, text) in pairwise(changes):
        assert not text or (before == "" and filled - emptied >= 100)
    regions = "[aria-live], [role=status], [role=alert], [role=log]"
    labels = "(all) => [...document.querySelectorAll(all)].map((each) => each.ariaLabel)"
    assert page.tab.run(labels, regions) == [None]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_pegs_drop_hits_buzz_and_a_sinking_is_an_event_unless_motion_is_reduced(seated, motion):
    page, table = seated(*against_c8("game two"), side=2, size=(844, 390), reduced_motion=motion)
    page.stands("Waiting")
    page.tab.run(
        """() => {
            window.felt = [];
            navigator.vibrate = (pattern) => felt.push(`buzz ${pattern.length}`);
            addEventListener("animationstart", ({ animationName }) => felt.push(animationName));
            new MutationObserver(([{ target }]) => felt.push(target.textContent))
                .observe(document.querySelector("#event"), { childList: true });
        }"""
    )
    wanted = {"drop", "flash", "buzz 1"} if motion != "reduce" else set()
    for square, more in (("C1", set()), ("D1", {"Your Patrol Boat is sunk!"})):
        table.type(f"{square} fire")
        page.says(square)
        wanted |= more
        until(lambda: wanted <= set(page.tab.run("() => felt")), lambda: wanted)  # noqa: B023
    felt = set(page.tab.run("() => felt")) - {""}
    assert felt == wanted if motion == "reduce" else {"sink", "buzz 5"} <= felt


def test_by_keyboard_a_shot_or_an_answer_takes_three_presses_beyond_the_arrows(seated):
    def note_messages(tab):
        tab.page.on("websocket", lambda link: link.on("framesent", lambda data: sent.append(data)))

    sent = []
    page, table = seated(*against_c8("game two"), first=note_messages)
    keyboard = page.tab.page.keyboard

    def press(*keys):
        for key in keys:
            keyboard.press(key)

    page.until(lambda seen: seen.focused == "A1, not tried", "the focus")
    at = (0, 0)
    for count, square in enumerate(C8, 1):
        to = (ord(square[0]) - ord("A"), int(square[1:]) - 1)
        for step, keys in zip(
            (to[0] - at[0], to[1] - at[1]), ("Up Down", "Left Right"), strict=True
        ):
            press(*[f"Arrow{keys.split()[step > 0]}"] * abs(step))
        press("Enter", "Tab", "Enter")
        until(lambda count=count: len(table.shots()) == count, square)
        page.until(lambda seen: seen.focused.startswith((f"{square},", "You win")), "focus")  # noqa: B023
        at = to
    assert table.shots() == list(C8) and page.stands("You win!")
    table.type("new game", *SALVO_AT_A_BOARD)
    for square, keys in (("A1", ["Tab"]), ("A2", ["Tab", "Tab"]), ("A3", [])):
        page.until(lambda seen: square in seen.status and seen.focused == "Miss", square)  # noqa: B023
        time.sleep(0.55 * (not keys))  # Or it would be the same press twice.
        press(*keys, "Enter")
    squares = page.stands("A4").own["squares"]
    assert any('"stir"' in message for message in sent)  # So the table knows a reader may talk.
    assert squares[:3] == ["A1, hit", "A2, sunk", "A3, miss"]


def test_a_tap_whose_answer_is_lost_fires_once_and_a_reload_returns_to_the_same_moment(seated):
    lose = []

    def through(page):
        server = page.connect_to_server()
        server.on_message(
            lambda data: page.close() if lose and data != "{}" and lose.pop() else page.send(data)
        )

    lines = ("play advanced", "one player", "expert", "random")
    page, table = seated(*lines, first=lambda tab: tab.page.route_web_socket("**/socket", through))
    page.tap("A1", "target")
    lose.append(True)
    page.tap("FIRE")
    assert not lose and table.shots(by=1) == ["A1"]
    page.tap("B2", "target")
    page.tap("Weapons")
    before = page.look()
    page.go(table.url)
    after = page.until(lambda seen: seen.dialog, "the tray")
    assert (after.dialog, after.targets) == (before.dialog, before.targets)


def test_a_phone_that_slept_comes_back_as_it_wakes_and_not_before(seated):
    sockets = []

    def through(page):
        sockets.append(page)
        page.connect_to_server()

    def hide(hidden):
        page.tab.run(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def first(tab):
        tab.page.clock.install()
        tab.page.route_web_socket("**/socket", through)

    page, table = seated(*against_c8("game two"), first=first)
    page.tap("B2", "target")
    hide(True)
    sockets[0].close()
    page.tab.page.clock.run_for(60_000)
    table.type("C1 fire")
    assert until(table.shots, "the shot") and len(sockets) == 1
    hide(False)
    assert "C1, hit, Patrol Boat" in page.says("You: C1, hit").targets[0]["squares"]


def test_where_a_websocket_never_connects_plain_requests_carry_the_game(seated):
    script = """window.WebSocket = function () { return { close() {} }; };
        AudioBufferSourceNode.prototype.start = function () { played = this.buffer.duration; };"""
    page, table = seated("quick game", first=lambda tab: tab.page.add_init_script(script))
    page.tap("B2", "target")
    page.tap("FIRE")
    assert table.shots()[0] == "B2" and any("/link/wait" in url for url in page.tab.requests)
    assert "Not connected" not in " ".join(page.look().announced)
    page.open("More")
    page.open("Speak my private answers. Use earphones.")
    page.open("Close")
    page.type("my carrier")
    until(lambda: page.tab.run("() => window.played > 1"), "the game's voice")


def test_a_code_scanned_into_an_open_tab_a_reload_a_second_window_and_a_game_that_has_gone(
    browser, home
):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with closing(browser(390, 664)) as tab:
        tab.page.clock.install()
        with served(home, "play", address=address) as table:
            page = Page(tab, table.url)
            page.stands("Join the game")
            page.go(table.link)
            page.stands("Choose your side")
            page.fill("Your name", "<img src=x>Red")
            page.go(table.url)
            page.tap("Task Force 1")
            assert page.look().message == "Task Force 1 is <img src=x>Red."
            with closing(tab.context.new_page()) as window:
                window.goto(table.url)
                page.tap("Play here")
            page.stands("What shall we play?")
            table.kill()
        page.stands("Not connected")
        tab.page.clock.fast_forward(16_000)
        page.stands("The game is gone")
        with served(home, "play", address=address) as table:
            page.stands("What shall we play?")
            table.type("phones off", "yes")
            page.stands("Phones are off")
