""" "Yes" answers the last question that a seat heard, and no other."""

from contextlib import closing

import pytest

from tests.support.dialogue import C8, DUEL, SOLO
from tests.support.phones import Phone
from voicebattle.console.announcements import Phase
from voicebattle.phones import lobby

ALLOW = "Allow it? Say yes or no."


@pytest.fixture(autouse=True)
def no_wait_between_claims(monkeypatch):
    monkeypatch.setattr(lobby, "_BETWEEN_CLAIMS", 0)


@pytest.fixture
def claimed(table):
    """Side 1 has a phone, and a second one has asked the room for side 2."""
    game = table("game one", "two players")
    one = game.phone(1)
    game.say("C8 enter", "C8 enter")
    return game, one, game.phone(2)


@pytest.mark.parametrize("first", ["my ships", "new game", "quit", "I give up"])
def test_a_phones_request_waits_for_the_rooms_own_question(table, first):
    game = table("game one", *DUEL, first)
    spare = game.phone(2)
    assert spare.room_heard == "" and spare.view["said"][1].startswith("Please wait.")
    assert game.say("no").endswith(ALLOW) and spare.view["screen"] == "waiting"
    game.say("yes")
    assert spare.view["screen"] == "console" and game.state.phase is Phase.AIM
    assert "Carrier" not in game.screen.getvalue()


@pytest.mark.parametrize("between", ["repeat", "help", "score", "faster", "xyzzy"])
def test_a_question_outlasts_what_only_tells_and_is_said_last(claimed, between):
    game, _, spare = claimed
    reply = game.say(between)
    assert reply.endswith(ALLOW) and reply.count(ALLOW) == 1
    game.say("yes")
    assert spare.view["screen"] == "console"


def test_a_question_outlasts_another_seats_shot_and_is_said_last(claimed):
    game, one, spare = claimed
    one.shoot("A1")
    assert one.room_heard.endswith(ALLOW)
    game.say("yes")
    assert spare.view["screen"] == "console"


def test_a_newer_question_is_answered_first_and_the_older_comes_back(claimed):
    game, _, spare = claimed
    assert game.say("phones off").startswith("Turn phones off?")
    assert game.say("no").endswith(ALLOW) and spare.view["screen"] == "waiting"


def test_a_question_whose_phone_has_gone_is_ended_aloud(claimed):
    game, _, spare = claimed
    spare.drop()
    assert "has gone" in game.wait(5)  # Until then, it may only be reloading.
    assert game.say("yes").startswith("There is no question")


def test_a_warning_about_a_secret_lapses_aloud(play):
    game = play("game one", *DUEL, "my ships")
    assert "dropped" in game.wait(31)
    assert "Carrier" not in game.say("yes")


def test_when_a_question_ends_a_prompt_that_takes_yes_is_said_again(play):
    game = play("companion", "two players", "B3")
    game.doubt("score")
    assert game.wait(31).endswith("hit or miss?")


@pytest.mark.parametrize(
    ("words", "admitted"),
    [
        ("allow it", True), ("let it in", True), ("yes, let them in please", True),
        ("leave it", False), ("don't allow it", False), ("keep them out", False),
    ],
)  # fmt: skip
def test_a_phone_is_answered_in_the_questions_own_words(claimed, words, admitted):
    game, _, spare = claimed
    game.say(words)
    assert spare.view["screen"] == ("console" if admitted else "sides")


@pytest.mark.parametrize(
    ("asked", "words", "reply"),
    [
        ("new game", "leave it", "Prepare for battle."),
        ("new game", "keep playing", "Cancelled."),
        ("quit", "leave it", "Cancelled."),
        ("my ships", "say it aloud", "Carrier"),
        ("my ships", "don't say it", "Cancelled."),
        ("I give up", "give up", "gives up"),
    ],
)
def test_the_consoles_questions_are_answered_in_their_own_words(play, asked, words, reply):
    assert reply in play("game one", *DUEL, asked).say(words)


@pytest.mark.parametrize(("words", "side"), [("the first one", 2), ("the last one", 3)])
def test_a_side_is_picked_by_its_place_in_the_question(play, words, side):
    game = play("free for all", "one player", "beginner", "random")
    assert game.say("B3 fire").startswith("Which target")
    game.say(words)
    assert game.of("shot", "at")[0] == side


@pytest.mark.parametrize("late", [False, True])
def test_speech_cannot_answer_a_question_that_came_after_it_began(play, late):
    game = play(*SOLO)
    before = game.seat.narrator.clock()
    game.say("quit")
    reply = game.spoken("yes", began=game.seat.narrator.clock() if late else before)
    assert game.seat.finished == late
    assert late or (reply.endswith("Quit now? Say yes or no.") and "before my question" in reply)


def test_a_tap_cannot_answer_a_later_question(table):
    game = table(*SOLO[:3])
    one = game.phone(1)
    one.get_ready()
    one.type("quit")
    stale = one.message(choice="yes")
    one.type("I give up")
    one.send(**stale | {"number": one.view["taken"] + 1})
    assert game.state.phase is Phase.AIM and not game.seat.finished


def test_no_to_a_guess_goes_on_with_the_game(play):
    game = play(*SOLO)
    assert game.say("make it harder") == "Change the computer to expert level?"
    assert game.say("no") == "Then I have done nothing. Enter letter, number."


@pytest.mark.parametrize("lapses", [False, True])
def test_a_doubt_that_is_not_answered_leaves_the_aim(play, lapses):
    game = play(*SOLO, "C4")
    game.doubt("A8")
    if lapses:
        game.wait(31)
    else:
        assert game.say("fire") == "Fire at Charlie 4?"
    game.say("fire")
    assert game.shots(1) == ["C4"]


@pytest.mark.parametrize(("answer", "phase"), [("yes", Phase.PATTERN), ("no", Phase.OVER)])
def test_names_given_on_phones_do_not_take_the_answer_to_a_rematch(table, answer, phase):
    game = table("game two", "two players")
    one, two = game.phone(1, "Jack"), game.phone(2, "Jake")
    one.get_ready("C8 enter")
    two.get_ready("C8 enter")
    for square in C8:
        one.shoot(square)
    game.say(answer)
    assert (game.state.phase, game.seat.preferences.settings.names) == (phase, ("Jack", "Jake"))


@pytest.mark.parametrize("tap", [{"key": 1}, {"words": "no"}, {"words": "campaign"}])
def test_one_phone_cannot_put_aside_a_saved_game_of_two(table, tap):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    one.get_ready()
    two.get_ready()
    game = game.restarted()
    with closing(game):
        one = Phone(game, one.key)
        assert one.choices == ["Continue", "Give up this seat"] and "whole table" in one.tap(**tap)
        stranger = game.phone(2)  # Its owner's phone is asleep.
        assert stranger.view["screen"] == "waiting" and stranger.room_heard.endswith(ALLOW)
        game.say("no", "yes")
        assert Phone(game, two.key).view["screen"] == "console" and game.state.phase is Phase.AIM
