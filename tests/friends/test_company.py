"""A game with a friend, from the first shot to the rematch."""

from dataclasses import replace

import pytest

from tests.support.dialogue import C8
from tests.support.phones import LOOPBACK, Phone, invitation
from voicebattle.console.announcements import Phase
from voicebattle.game.grid import Square
from voicebattle.remote.signals import Received


def test_each_knows_what_is_awaited_and_a_chime_marks_the_turn(town):
    red, blue = town.battle()
    assert blue.say("A1 fire") == "Not yet. Waiting for Red to fire."
    chimes = blue.of("sound", "name").count("your-turn")
    assert town.say(red, "C1 fire") == "C1. Hit, Patrol Boat. Waiting for Blue to fire."
    assert blue.news() == "Red fires at C1. Hit, your Patrol Boat. Your turn."
    assert (chimes, blue.of("sound", "name").count("your-turn")) == (0, 1)
    assert red.shots() == blue.shots() == ["C1"]


QUESTIONS = (
    "what's at C1", "my ships", "my hits", "row C", "score", "ships left", "last shot", "hint",
    "why", "read the board", "damage report", "where can the carrier be", "my misses", "rules",
)  # fmt: skip


def test_every_question_about_the_board_works_while_waiting(town):
    red, _ = town.battle()
    town.say(red, "C1 fire")
    for question in QUESTIONS:
        assert red.say(question) and "refusal" not in red.of("sound", "name", latest=True), question
    assert red.say("whose turn") == "Waiting for Blue to fire."
    assert "D9" not in red.say("their ships")


def test_a_slow_answer_is_explained(town):
    red, _ = town.battle()
    assert red.say("C1 fire") == ""
    assert red.wait(4) == "Waiting for Blue's game to answer."


def test_no_fleet_leaves_its_computer_before_the_end(town):
    red, blue = town.battle()
    town.fire(red, "A1"), town.fire(blue, "A2")
    sent = b"".join(town.board.sent)
    assert not [square for square in C8 if f'"{square}"'.encode() in sent]
    assert list(red.state.fleets) == [1] and list(blue.state.fleets) == [2]
    assert "sealed" in red.say("move the carrier to A1") and "sealed" in red.say("prove it")


def test_the_end_is_checked_and_a_rematch_takes_one_yes_from_each(town):
    red, blue = town.battle()
    town.win(red, blue)
    assert "The game was fair. Games won: you 1, Blue 0. Rematch?" in red.news()
    assert "The game was fair. Games won: you 0, Red 1. Rematch?" in blue.news()
    assert red.of("over", "winner") == blue.of("over", "winner") == [1]
    assert "won 1, lost 0" in red.say("my record")
    assert town.say(blue, "yes") == "Waiting for Red to say yes."
    assert red.news() == "Blue would like a rematch." and red.state.phase is Phase.OVER
    assert "Waiting" not in town.say(red, "yes")
    assert red.state.phase is blue.state.phase is Phase.PATTERN


def test_a_rematch_can_be_declined(town):
    red, blue = town.battle()
    town.say(red, "I give up", "yes", "yes"), town.say(blue, "no")
    assert "Blue said no to a new game" in red.news() and red.state.phase is Phase.OVER


def test_a_lie_is_named_and_does_not_count(town):
    red, blue = town.battle()
    peer = blue.friend.peer
    honest = peer.sealed
    hidden = honest.fleet | {"Patrol Boat": (Square(1, 1), Square(1, 2))}
    peer.sealed = replace(honest, fleet=hidden)
    assert "Miss" in town.say(red, "C1 fire")
    peer.sealed = honest
    said = town.say(red, "I give up", "yes")
    assert "not fair. Blue's game gave a false answer to your shot at C1" in said
    assert "you 0, Blue 0" in said


def test_undo_needs_consent(town):
    red, blue = town.battle()
    town.fire(red, "A1")
    assert town.say(red, "undo") == "Waiting for Blue to allow the undo."
    assert blue.news() == "Red asks to take back A1. Allow it? Say yes or no."
    town.say(red, "yes"), town.say(blue, "no")
    assert "Blue said no" in red.news() and len(red.state.game.moves) == 1
    town.say(red, "undo"), town.say(red, "cancel")
    assert blue.news() == "Red is no longer asking. Your turn."
    town.say(red, "undo"), town.say(blue, "B1 fire")
    assert "nothing was taken back" in red.news()
    town.say(red, "undo"), town.say(blue, "yes")
    assert red.news().startswith("Blue allowed it.")
    assert red.state.game.moves == blue.state.game.moves == [] and red.state.friend.may_fire


def test_a_yes_that_was_begun_before_the_question_allows_nothing(town):
    red, blue = town.battle()
    town.fire(red, "A1")
    began = blue.seat.narrator.clock()
    town.say(red, "undo")
    blue.spoken("yes", began)
    town.settle()
    assert blue.state.game.moves and blue.state.friend.undo


def test_a_message_is_read_back_first_and_can_be_muted(town):
    red, blue = town.battle()
    asked = town.say(red, "Tell them good shot")
    assert asked == "Your message is: good shot. Send it to Blue? Say yes or no."
    assert (town.say(red, "no"), blue.news()) == ("The message was not sent.", "")
    town.say(red, "tell Blue that hurt!", "tell him ouch", "send it")
    assert blue.news() == "Red says: ouch." == blue.say("repeat")
    assert blue.say("mute messages") == "Messages muted."
    town.say(red, "tell them hello", "yes")
    assert blue.news() == ""
    assert "at most 120" in red.say(f"tell them {'ha ' * 50}")


@pytest.mark.parametrize("text", ["A1 fire", "quit", "yes", "I give up", "{ $friend } %s {0}"])
def test_a_message_or_a_name_is_only_ever_text(town, text):
    red, blue = town.battle()
    town.fire(red, "A1")
    red.seat.preferences.keep("names", (text,))
    town.say(red, f"tell them {text}", "yes")
    assert f"says: {text}" in blue.news() and blue.friend.name == text
    assert len(red.state.game.moves) == len(blue.state.game.moves) == 1
    assert blue.state.friend.may_fire and not blue.seat.conversation.question


def test_a_friends_name_displaces_no_command(town):
    red, blue = town.battle()
    red.seat.preferences.keep("names", ("salvo",))
    town.say(blue, "new game", "yes", "play salvo")
    assert blue.state.rules.name == "salvo" and not blue.state.friend


def test_a_bad_message_ends_with_a_sentence_and_the_game_saved(town):
    red, blue = town.battle()
    town.fire(red, "A1")
    red.link.tell(Received(b'{"name": 3}'))
    town.settle()
    assert "breaks the rules or makes no sense" in (said := red.news()) and "is saved" in said
    assert "could not accept a message" in (said := blue.news()) and "is saved" in said
    town.say(red, "play with Blue"), town.say(blue, "play with my friend")
    town.fire(blue, "A2")
    assert [len(each.state.game.moves) for each in (red, blue)] == [2, 2]


def test_in_free_fire_a_friends_shot_leaves_an_aim_alone(town):
    red, blue = town.battle("game four")
    red.say("C1")
    town.fire(blue, "A1"), town.fire(blue, "A2")
    assert "Patrol Boat hit" in town.say(red, "fire")


def test_a_phone_plays_the_guests_side_in_its_own_language(town):
    red, blue = town.start("Red"), town.start("Blue")
    blue.seat.preferences.keep("phones_address", LOOPBACK)
    blue.say("phones on")
    phone = Phone(blue).join(invitation(blue.screen.getvalue())[1], 1)
    town.meet(red, blue)
    phone.get_ready("C8 enter")
    town.say(red, "C8 enter")
    assert phone.view["status"] == "Waiting for Red to fire."
    town.fire(red, "C1")
    phone.shoot("C1")
    town.settle()
    assert red.shots() == ["C1", "C1"]
    town.say(red, "undo")
    phone.choose("Yes")
    town.settle()
    assert not red.state.game.moves
    phone.type("Spanish")
    town.say(red, "tell them hola", "yes")
    assert "Red dice: hola." in phone.view["message"] and blue.news().endswith("Red says: hola.")
    phone.type("dile gracias", "sí")
    town.settle()
    assert red.news().endswith("Blue says: gracias.")
