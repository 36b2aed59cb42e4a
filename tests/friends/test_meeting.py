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
    ann = town.start("Ann")
    ann.say("my friends", "help friends", "join a friend", CODE, "cancel", "cancel")
    assert not town.board.links
    first = town.say(ann, "invite a friend")
    assert first.index("server 127.0.0.1. It can see") < first.index("Your code is")
    assert "server" not in town.say(ann, "cancel", "invite a friend")


def test_the_code_is_said_logged_repeated_and_spelt(town):
    ann = town.start("Ann")
    assert "No invitation is open" in ann.say("repeat the code")
    said, digits = town.say(ann, "invite a friend"), ann.code.replace("-", "")
    assert codes.is_code(digits) and digit_by_digit(digits) in said
    for words in ("repeat", "repeat the code", "what is the code", "invite a friend"):
        assert digit_by_digit(digits) in ann.say(words)
    assert ann.say("spell it") == " ".join(f"{digit}." for digit in digits)
    assert len(ann.of("invite", "code")) == 1
    assert "your own code" in ann.say("join a friend", ann.code, "yes")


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
    ben = town.start("Ben")
    assert ben.say(*lines) == "The code is 1, 2, 3, 4. 5, 6, 7, 4. Is that right? Say yes or no."
    assert not town.board.links
    said = town.say(ben, "yes")
    assert "Nobody is waiting with that code" in said and said.endswith("Select game.")
    assert ben.of("heard", "meaning")[-2].split()[0] in ("code", "join")


def test_a_slip_in_the_code_does_not_spend_it(town):
    ben = town.start("Ben")
    assert "a digit must be mistaken" in ben.say("join a friend", "1234-5675")
    ben.say("yes")
    assert "too many digits" in ben.say("1234", "567412")
    assert not town.board.links
    assert ben.say("cancel") == "Cancelled. Select game."


def test_a_code_is_typed_as_a_line_on_the_keypad(town):
    ben = town.start("Ben")
    ben.say("join a friend")
    assert "Is that right?" in ben.keystrokes(*CODE, "\n")


@pytest.mark.parametrize("version", [r.name for r in FOR_TWO if r.name in VERSIONS][::4])
def test_the_guest_hears_the_hosts_version_before_placing(town, version):
    ann, ben = town.start("Ann"), town.start("Ben")
    ann.say(version)
    town.meet(ann, ben)
    said = ben.news().lower()
    assert said.index("joined ann") < said.index(version.split("-")[0]) < said.index("place your")
    assert ann.state.rules == ben.state.rules == VERSIONS[version]
    assert (ann.state.humans, ben.state.humans) == ([1], [2])


def test_the_host_may_choose_and_place_while_waiting(town):
    ann, ben = town.start("Ann"), town.start("Ben")
    town.say(ann, "invite a friend", "salvo")
    assert "only two sides" in ann.say("free for all")
    assert town.say(ann, "C8 enter").endswith("Waiting for your friend to join.")
    town.meet(ann, ben)
    assert ann.news().endswith("Ben has joined. Waiting for Ben to place their ships.")
    assert "Ann's ships are placed" in ben.news() and ben.state.rules.name == "salvo"


def test_another_version_after_joining_needs_a_yes(town):
    ann, ben = town.battle()
    assert town.say(ann, "game three") == "Waiting for Ben to say yes."
    assert "Ann would like to play" in ben.news()
    town.say(ben, "no")
    assert ann.news() == "Ben said no to a new game. Your turn."
    town.say(ann, "game three"), town.say(ben, "yes")
    assert {(each.state.rules.name, each.state.phase) for each in (ann, ben)} == {
        ("game 3", Phase.PATTERN)
    }


def test_each_keeps_their_own_language(town):
    ann, beto = town.start("Ann"), town.start("Beto", tongue="es")
    town.meet(beto, ann)
    town.say(ann, "C8 enter"), town.say(beto, "C8 intro")
    assert "Esperando a que Ann dispare" in town.say(beto, "C1 fuego")
    assert "Hit, your Patrol Boat" in ann.news()
    town.say(beto, "dile a Ann que buena suerte", "sí")
    assert ann.news() == "Beto says: buena suerte."


def test_a_game_under_way_or_on_offer_is_not_lost_to_an_invitation(town):
    ann = town.start("Ann")
    ann.say(*SOLO, "A1 fire")
    assert "A game is under way" in ann.say("invite a friend")
    ann = town.restart(ann)
    town.meet(ann, town.start("Ben"))
    town.say(ann, "new game")
    ann = town.restart(ann)
    assert "Continuing" in ann.say("yes") and not ann.state.friend and ann.state.game.moves


def test_without_the_library_it_says_so_and_plays_on(town, monkeypatch):
    ann = town.start("Ann")
    monkeypatch.setitem(sys.modules, "voicebattle.remote.link", None)
    assert "magic-wormhole, which is not installed" in ann.say("invite a friend")
    assert "battle stations" in ann.say(*SOLO)
