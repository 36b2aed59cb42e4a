"""Inviting and joining, as the two players hear it."""

import sys

import pytest

from tests.support.dialogue import SOLO
from tests.support.remote_games import FOR_TWO
from voicebattle.console.announcements import Phase
from voicebattle.game.versions import VERSIONS
from voicebattle.remote import codes
from voicebattle.replies.friends import digit_by_digit

CODE = "12345674"


def test_nothing_connects_until_asked_and_the_server_is_named_only_the_first_time(town):
    red = town.start("Red")
    red.say("my friends", "help friends", "join a friend", CODE, "cancel", "cancel")
    assert not town.board.links
    first = town.say(red, "invite a friend")
    assert first.index("server 127.0.0.1. It can see") < first.index("Your code is")
    assert "server" not in town.say(red, "cancel", "invite a friend")


def test_the_code_is_said_logged_repeated_and_spelt(town):
    red = town.start("Red")
    assert "No invitation is open" in red.say("repeat the code")
    said, digits = town.say(red, "invite a friend"), red.code.replace("-", "")
    assert codes.is_code(digits) and digit_by_digit(digits) in said
    for words in ("repeat", "repeat the code", "what is the code", "invite a friend"):
        assert digit_by_digit(digits) in red.say(words)
    assert red.say("spell it") == " ".join(f"{digit}." for digit in digits)
    assert len(red.of("invite", "code")) == 1
    assert "your own code" in red.say("join a friend", red.code, "yes")


@pytest.mark.parametrize(
    "lines",
    [
        ["join a friend", "1234-5674"],
        ["join a friend", "one two three", "45", "six, seven, four"],
        ["join a friend", "twelve thirty-four, fifty-six seventy-four"],
        ["join a friend", "99", "no", CODE],
        ["join a friend", "1234", "help", "repeat", "5674"],
        ["join 1234 5674"],
    ],
)
def test_a_code_is_read_back_before_it_is_used(town, lines):
    blue = town.start("Blue")
    assert blue.say(*lines) == "The code is 1, 2, 3, 4. 5, 6, 7, 4. Is that right? Say yes or no."
    assert not town.board.links
    said = town.say(blue, "yes")
    assert "Nobody is waiting with that code" in said and said.endswith("Select game.")
    assert blue.of("heard", "meaning")[-2].split()[0] in ("code", "join")


def test_a_slip_in_the_code_does_not_spend_it(town):
    blue = town.start("Blue")
    assert "a digit must be mistaken" in blue.say("join a friend", "1234-5675")
    blue.say("yes")
    assert "too many digits" in blue.say("1234", "567412")
    assert not town.board.links
    assert blue.say("cancel") == "Cancelled. Select game."


def test_a_code_is_typed_as_a_line_on_the_keypad(town):
    blue = town.start("Blue")
    blue.say("join a friend")
    assert "Is that right?" in blue.keystrokes(*CODE, "\n")
    assert blue.of("sound", "name").count("key-secret") == len(CODE) + 1


@pytest.mark.parametrize("version", [r.name for r in FOR_TWO if r.name in VERSIONS][::4])
def test_the_guest_hears_the_hosts_version_before_placing(town, version):
    red, blue = town.start("Red"), town.start("Blue")
    red.say(version)
    town.meet(red, blue)
    said = blue.news().lower()
    assert said.index("joined red") < said.index(version.split("-")[0]) < said.index("place your")
    assert red.state.rules == blue.state.rules == VERSIONS[version]
    assert (red.state.humans, blue.state.humans) == ([1], [2])


def test_the_host_may_choose_and_place_while_waiting(town):
    red, blue = town.start("Red"), town.start("Blue")
    town.say(red, "invite a friend", "salvo")
    assert "only two sides" in red.say("free for all")
    assert town.say(red, "C8 enter").endswith("Waiting for your friend to join.")
    town.meet(red, blue)
    assert red.news().endswith("Blue has joined. Waiting for Blue to place their ships.")
    assert "Red's ships are placed" in blue.news() and blue.state.rules.name == "salvo"


def test_another_version_after_joining_needs_a_yes(town):
    red, blue = town.battle()
    assert town.say(red, "game three") == "Waiting for Blue to say yes."
    assert "Red would like to play" in blue.news()
    town.say(blue, "no")
    assert red.news() == "Blue said no to a new game. Your turn."
    town.say(red, "game three"), town.say(blue, "yes")
    assert {(each.state.rules.name, each.state.phase) for each in (red, blue)} == {
        ("game 3", Phase.PATTERN)
    }


def test_each_keeps_their_own_language(town):
    red, azul = town.start("Red"), town.start("Azul", tongue="es")
    town.meet(azul, red)
    town.say(red, "C8 enter"), town.say(azul, "C8 intro")
    assert "Esperando a que Red dispare" in town.say(azul, "C1 fuego")
    assert "Hit, your Patrol Boat" in red.news()
    town.say(azul, "dile a Red que buena suerte", "sí")
    assert red.news() == "Azul says: buena suerte."


def test_a_game_under_way_or_on_offer_is_not_lost_to_an_invitation(town):
    red = town.start("Red")
    red.say(*SOLO, "A1 fire")
    assert "A game is under way" in red.say("invite a friend")
    red = town.restart(red)
    town.meet(red, town.start("Blue"))
    town.say(red, "new game")
    red = town.restart(red)
    assert "Continuing" in red.say("yes") and not red.state.friend and red.state.game.moves


def test_without_the_library_it_says_so_and_plays_on(town, monkeypatch):
    red = town.start("Red")
    monkeypatch.setitem(sys.modules, "voicebattle.remote.link", None)
    assert "magic-wormhole, which is not installed" in red.say("invite a friend")
    assert "battle stations" in red.say(*SOLO)


@pytest.mark.parametrize("words", ["play with a friend", "play with my friend"])
def test_a_friend_is_in_the_room_for_a_player_with_no_distant_one(town, words):
    assert "2 players" in town.start("Red").say("game one", words)
    assert town.board.links == []


def test_a_loose_wish_to_play_far_away_connects_only_after_a_yes(town):
    red = town.start("Red")
    assert "Invite a friend" in red.say("my aunt lives in another country, could I play her online")
    assert town.board.links == []
    assert "Your code is" in town.say(red, "yes")
