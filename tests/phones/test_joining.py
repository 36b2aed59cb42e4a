"""From the joining code to a seat, and back to it after a sleep or a restart."""

import json
import shutil
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import zxingcpp
from hypothesis import given
from hypothesis import strategies as st

from tests.support.dialogue import DUEL, SOLO, Dialogue, is_only_text
from tests.support.fuzzing import FORMATS
from tests.support.phones import Phone, Table
from voicebattle.phones import hosting, lobby
from voicebattle.phones.serving import limits


@pytest.fixture(autouse=True)
def no_wait_between_claims(monkeypatch):
    monkeypatch.setattr(lobby, "_BETWEEN_CLAIMS", 0)


def test_the_invitation_is_a_qr_code_and_words_that_can_be_repeated(table):
    game = table()
    rows = [row for row in game.screen.getvalue().splitlines() if "\u2588" in row]
    light = [[c in half for c in row] for row in rows for half in ("\u2588\u2580", "\u2588\u2584")]
    picture = np.kron(light, np.full((4, 4), 255)).astype(np.uint8)
    assert zxingcpp.read_barcode(picture).text == f"http://{game.address}/#{game.code}"
    said = game.say("repeat")
    assert "1, 2, 7, dot, 0, dot, 0, dot, 1, colon" in said and ", ".join(game.code) in said
    assert game.say("what is the joining code") == said


def test_a_screen_reader_is_spared_the_picture(table, home):
    (home / "settings.toml").write_text('screen_reader = "lines"')
    assert "\u2588" not in table().screen.getvalue()


def test_the_room_hears_who_joined_and_no_key_is_told_logged_or_stored(table, home):
    game = table()
    one = game.phone(1, "<b>Red{0}")
    assert one.room_heard.endswith("<b>Red{0} has joined on a phone.")
    assert len(one.key) >= 43 and one.view["name"] == "<b>Red{0}"
    game.say(*DUEL)
    stored = "".join(path.read_text() for path in home.rglob("*") if path.is_file())
    assert one.key not in stored + json.dumps(game.events) + game.screen.getvalue()


def test_nothing_can_be_done_or_seen_without_the_code(table):
    game = table("game one", *DUEL)
    stranger = Phone(game, key="a guess")
    stranger.send(do="sit", side=1, name="")
    stranger.send(do="tap", number=1, moment="0 0  0", words="A1 fire")
    game.say("A2 fire")
    assert game.shots() == ["A2"] and [set(view) for view in stranger.received] == [
        {"screen", "said", "words"}
    ]
    stranger.send(do="sit", side="one")
    assert stranger.ended


def test_wrong_codes_are_slowed_down_and_the_right_one_is_then_not_looked_at(table):
    game, now = table(), [0.0]
    game.seat.phones.lobby._wrong_codes = limits.WrongCodes(lambda: now[0])
    guesser, tries = Phone(game, peer="192.168.1.9"), 0
    while now[0] < 600:
        guesser.send(do="code", code="wrong")
        tries += "not the code" in guesser.view["said"][1]
        guesser.send(do="code", code=game.code)
        assert guesser.view["screen"] == "code" and "Try again in" in guesser.view["said"][1]
        now[0] += 1
    assert tries < 16
    now[0] += 60
    assert game.phone(1).view["screen"] == "console"


def test_many_addresses_gain_a_guesser_little():
    now, tries = [0.0], 0
    guesses = limits.WrongCodes(lambda: now[0])
    for address in range(6000):
        now[0] += 0.1
        if not guesses.wait(str(address)):
            guesses.wrong(str(address))
            tries += 1
    assert tries < 30


@pytest.mark.parametrize("answer", ["no", "leave it", "A1 fire", None])
def test_a_side_with_ships_needs_a_yes_from_the_room_and_nothing_else_will_do(table, answer):
    game = table("game one", "two players")
    one = game.phone(1)
    game.say("C8 enter", "C8 enter")
    two = game.phone(2)
    assert two.room_heard.startswith("A phone asks to play Task Force 2, and would see")
    one.type("yes")
    assert "That phone stays out." in (game.say(answer) if answer else game.wait(31))
    game.say("yes")
    assert two.view["screen"] == "sides" and "Carrier" not in json.dumps(two.received)
    two.send(do="sit", side=2, name="")
    assert game.say("yes") == "Task Force 2 has joined on a phone."
    assert "D9, Carrier" in two.names(own=True)


def test_the_question_waits_until_a_yes_could_mean_nothing_else_and_is_not_put_twice(
    table, monkeypatch
):
    monkeypatch.setattr(lobby, "_BETWEEN_CLAIMS", 60)
    game = table("game one", *DUEL)
    game.doubt("B2 fire")
    two = game.phone(2)
    assert two.room_heard == "" and two.view["said"][1].startswith("Please wait.")
    assert game.say("yes").endswith("Allow it? Say yes or no.")
    assert game.shots() == ["B2"] and two.view["said"][1].startswith("The room is being asked.")
    game.say("no")
    game.wait(0)
    two.send(do="sit", side=2, name="")
    assert two.room_heard == "" and "just asked" in two.view["said"][1]


def test_a_lost_phones_seat_is_taken_over_and_its_key_is_then_worthless(table):
    game = table("game one", "two players")
    lost = game.phone(1)
    spare = game.phone(1)
    assert "take over from Task Force 1's phone" in spare.room_heard
    game.say("yes")
    spare.get_ready()
    assert lost.view["screen"] == Phone(game, lost.key).view["screen"] == "code"
    assert "Carrier" not in json.dumps(lost.received)


def test_a_phone_that_slept_finds_its_aim_and_the_news_and_a_tap_sent_twice_fires_once(table):
    game = table("game three", "two players")
    one = game.phone(1)
    game.say("C8 enter", "C8 enter")
    one.touch("A1")
    one.drop()
    woken = Phone(game, one.key)
    assert "A1, not tried, aimed" in woken.names(own=False) and woken.room_heard == ""
    for tap in ({"key": "FIRE"}, {"words": "any square"}, {"key": "FIRE"}, {"words": "undo"}):
        message = woken.message(**tap)
        woken.send(**message)
        woken.send(**message)
    assert len(game.shots()) == 2 and len(game.state.game.moves) == 1
    late = woken.message(words="J1 fire")
    game.say("A2 fire")
    woken.send(**late)
    assert "moved on" in woken.view["said"][1] and "J1" not in game.shots()
    assert Phone(game, one.key).view["screen"] == "console" and woken.view["screen"] == "elsewhere"


def test_a_restart_serves_the_page_again_and_gives_each_phone_its_seat(table, home, play):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    game.say("C8 enter", "C8 enter")
    shot = one.message(words="A1 fire")
    one.send(**shot)
    game.close()
    (home / "settings.toml").unlink()
    again = play()
    assert "Phones are on again" in again.opening
    assert str(again.seat.phones._server.address) == game.address
    one, two = Phone(again, one.key), Phone(again, two.key)
    assert two.room_heard == "Task Force 2's phone is back."
    two.choose("Continue")
    one.send(**shot)
    two.shoot("D9")
    assert again.shots() == ["D9"] and "D9, hit, Carrier" in one.names(own=True)


def test_an_old_game_is_not_shown_to_a_phone_that_never_played_it(table, home):
    Dialogue(home, "game one", *DUEL).close()
    game = table()
    two = game.phone(2)
    assert "A phone asks to play Task Force 2" in two.room_heard
    assert "Continue it?" in game.say("allow it") and "Carrier" not in json.dumps(two.received)
    game.say("yes")
    assert "D9, Carrier" in two.names(own=True)


def test_yesterdays_phone_keeps_nobody_out(table):
    game = table()
    old = game.phone(1)
    game.close()
    game = table()
    assert game.phone(1).view["screen"] == "console"
    assert Phone(game, old.key).view["screen"] == "code"


def test_phones_are_off_unless_asked_for_and_phones_off_is_for_good(table, play, home):
    game = table(*SOLO[:3])
    one = game.phone(1)
    one.get_ready()
    assert game.say("phones off", "no") == "Phones stay on."
    assert game.say("phones off", "yes") == "Phones are off." and one.view["screen"] == "off"
    assert "Carrier" in game.say("my carrier")
    game.close()
    assert play().seat.phones.lobby is None and not (home / "phones.json").exists()


@pytest.mark.parametrize("text", ["", "{", '{"version": 1, "address": 3}'])
def test_a_spoiled_file_of_seats_is_named_and_set_aside(play, home, text):
    (home / "phones.json").write_text(text)
    assert "must join again" in play().opening and list(home.glob("phones-*.damaged"))


def test_the_first_format_of_seats_opens(table, home):
    shutil.copy(FORMATS / "phones-1.json", home / "phones.json")
    assert Phone(table(), "sample key").view["name"] == "Task Force 2"


ANY = (
    st.none()
    | st.booleans()
    | st.integers(-1, 30)
    | st.floats()
    | st.lists(st.integers(), max_size=1)
)
WORDS = st.text(st.characters(), max_size=12) | st.sampled_from(
    ["A1", "Z99", "A0", "K11", "FIRE", "turn", "shuffle", "Carrier"]
)
TAPS = st.one_of(
    *(st.fixed_dictionaries({name: ANY | WORDS}) for name in ("words", "choice", "key", "number")),
    st.fixed_dictionaries({"grid": st.integers(0, 5), "square": WORDS}),
    st.fixed_dictionaries(
        {"ship": WORDS, "row": st.integers(-30, 60), "column": st.integers(0, 9)}
    ),
)


@given(WORDS, st.lists(TAPS, min_size=1, max_size=8), st.booleans())
def test_whatever_a_page_sends_is_answered_or_ends_its_connection(
    tmp_path_factory, name, taps, begun
):
    with closing(Table(tmp_path_factory.mktemp("home"), "game one", "two players")) as game:
        phone = game.phone(1, name)
        game.say(*["random", "random"] * begun)
        for tap in taps:
            taken, phone.ended = phone.view["taken"], False
            phone.tap(**tap)
            assert phone.ended or phone.view["taken"] == taken + 1
        assert is_only_text(game.screen.getvalue())


def test_a_phone_is_asked_before_it_leaves_and_then_gives_up_its_key(table):
    game = table("game one", "two players")
    one = game.phone(1)
    assert one.choose("Give up this seat").startswith("Give up this seat?")
    one.choose("No")
    assert one.view["screen"] == "console" and 1 in game.seat.table.seats
    one.choose("Give up this seat")
    one.send(**one.message(choice="yes"))
    assert one.view["screen"] == "sides" and "has left" in one.room_heard
    assert Phone(game, one.key).view["screen"] == "code"


def test_a_tap_sent_twice_counts_once_even_if_the_game_has_not_moved_on(table):
    game = table("game one", "two players")
    one = game.phone(1)
    message = one.message(words="faster")
    one.send(**message)
    one.send(**message)
    assert game.seat.preferences.settings.rate == 210


def test_a_reload_returns_to_the_choice_of_sides_and_to_the_wait_for_the_room(table):
    game = table("game one", *DUEL)
    phone = Phone(game)
    phone.send(do="code", code=game.code)
    phone.drop()
    assert Phone(game, visit="a guess").view["screen"] == "code"
    phone = Phone(game, visit=phone.visit)
    assert phone.view["screen"] == "sides"
    phone.send(do="sit", side=2, name="")
    phone.drop()
    assert game.wait(2) == ""
    phone = Phone(game, visit=phone.visit)
    assert phone.view["screen"] == "waiting" and phone.room_heard == ""
    phone.drop()
    game.say("yes")
    phone = Phone(game, visit=phone.visit)
    assert "D9, Carrier" in phone.names(own=True)
    visit = phone.visit
    phone.type("score")
    assert Phone(game, visit=visit).view["screen"] == "code"  # From now on, only the key will do.


def test_a_request_to_the_room_is_withdrawn_when_its_phone_does_not_come_back(table):
    game = table("game one", *DUEL)
    phone = game.phone(2)
    phone.drop()
    assert game.wait(5).startswith("The phone that asked has gone")
    game.say("yes")
    assert Phone(game, visit=phone.visit).view["screen"] == "sides"


def test_a_visit_is_worthless_once_its_seat_has_been_taken_over(table):
    game = table("game one", "two players")
    lost = game.phone(1)
    lost.drop()
    game.phone(1)
    game.say("yes")
    assert Phone(game, lost.key, visit=lost.visit).view["screen"] == "code"


def test_a_phone_is_told_when_the_game_ends(table):
    game = table()
    one = game.phone(1)
    game.close()
    assert one.view["screen"] == "ended" and "was closed" in one.view["said"][1]


@pytest.mark.parametrize(
    ("system", "advice"), [("win32", "Allow an app"), ("darwin", "Mac"), ("linux", "firewall")]
)
def test_after_a_minute_with_no_phone_the_room_hears_once_what_usually_blocks_one(
    table, monkeypatch, system, advice
):
    game = table()
    monkeypatch.setattr(hosting, "sys", SimpleNamespace(platform=system))
    assert "guest" not in game.wait(59)
    said = game.wait(1)
    assert "guest network" in said and advice in said
    assert "guest" not in game.wait(120)


def test_that_advice_waits_for_an_open_question_and_is_spared_once_a_phone_has_come(table):
    game = table(*SOLO, "new game")
    game.seat.preferences.keep("doubt_lasts", 0)
    assert "guest" not in game.wait(61)
    game.say("no")
    assert "guest" in game.wait(1)
    game.say("phones on")
    Phone(game)
    assert "guest" not in game.wait(61)
