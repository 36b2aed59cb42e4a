"""A game with a friend, from the first shot to the rematch."""

from dataclasses import replace

import pytest

from tests.support.dialogue import C8
from tests.support.phones import LOOPBACK, Phone, invitation
from voicebattle.console.announcements import Phase
from voicebattle.game.grid import Square
from voicebattle.remote.signals import Received


def test_each_knows_what_is_awaited_and_a_chime_marks_the_turn(town):
    ann, ben = town.battle()
    assert ben.say("A1 fire") == "Not yet. Waiting for Ann to fire."
    chimes = ben.of("sound", "name").count("your-turn")
    assert town.say(ann, "C1 fire") == "C1. Hit, Patrol Boat. Waiting for Ben to fire."
    assert ben.news() == "Ann fires at C1. Hit, your Patrol Boat. Your turn."
    assert (chimes, ben.of("sound", "name").count("your-turn")) == (0, 1)
    assert ann.shots() == ben.shots() == ["C1"]


QUESTIONS = (
    "what's at C1", "my ships", "my hits", "row C", "score", "ships left", "last shot", "hint",
    "why", "read the board", "damage report", "where can the carrier be", "my misses", "rules",
)  # fmt: skip


def test_every_question_about_the_board_works_while_waiting(town):
    ann, _ = town.battle()
    town.say(ann, "C1 fire")
    for question in QUESTIONS:
        assert ann.say(question) and "refusal" not in ann.of("sound", "name", latest=True), question
    assert ann.say("whose turn") == "Waiting for Ben to fire."
    assert "D9" not in ann.say("their ships")


def test_a_slow_answer_is_explained(town):
    ann, _ = town.battle()
    assert ann.say("C1 fire") == ""
    assert ann.wait(4) == "Waiting for Ben's game to answer."


def test_no_fleet_leaves_its_computer_before_the_end(town):
    ann, ben = town.battle()
    town.fire(ann, "A1"), town.fire(ben, "A2")
    sent = b"".join(town.board.sent)
    assert not [square for square in C8 if f'"{square}"'.encode() in sent]
    assert list(ann.state.fleets) == [1] and list(ben.state.fleets) == [2]
    assert "sealed" in ann.say("move the carrier to A1") and "sealed" in ann.say("prove it")


def test_the_end_is_checked_and_a_rematch_takes_one_yes_from_each(town):
    ann, ben = town.battle()
    town.win(ann, ben)
    assert "The game was fair. Games won: you 1, Ben 0. Rematch?" in ann.news()
    assert "The game was fair. Games won: you 0, Ann 1. Rematch?" in ben.news()
    assert ann.of("over", "winner") == ben.of("over", "winner") == [1]
    assert "won 1, lost 0" in ann.say("my record")
    assert town.say(ben, "yes") == "Waiting for Ann to say yes."
    assert ann.news() == "Ben would like a rematch." and ann.state.phase is Phase.OVER
    assert "Waiting" not in town.say(ann, "yes")
    assert ann.state.phase is ben.state.phase is Phase.PATTERN


def test_a_rematch_can_be_declined(town):
    ann, ben = town.battle()
    town.say(ann, "I give up", "yes", "yes"), town.say(ben, "no")
    assert "Ben said no to a new game" in ann.news() and ann.state.phase is Phase.OVER


def test_a_lie_is_named_and_does_not_count(town):
    ann, ben = town.battle()
    peer = ben.friend.peer
    honest = peer.sealed
    hidden = honest.fleet | {"Patrol Boat": (Square(1, 1), Square(1, 2))}
    peer.sealed = replace(honest, fleet=hidden)
    assert "Miss" in town.say(ann, "C1 fire")
    peer.sealed = honest
    said = town.say(ann, "I give up", "yes")
    assert "not fair. Ben's game gave a false answer to your shot at C1" in said
    assert "you 0, Ben 0" in said


def test_undo_needs_consent(town):
    ann, ben = town.battle()
    town.fire(ann, "A1")
    assert town.say(ann, "undo") == "Waiting for Ben to allow the undo."
    assert ben.news() == "Ann asks to take back A1. Allow it? Say yes or no."
    town.say(ann, "yes"), town.say(ben, "no")
    assert "Ben said no" in ann.news() and len(ann.state.game.moves) == 1
    town.say(ann, "undo"), town.say(ann, "cancel")
    assert ben.news() == "Ann is no longer asking. Your turn."
    town.say(ann, "undo"), town.say(ben, "B1 fire")
    assert "nothing was taken back" in ann.news()
    town.say(ann, "undo"), town.say(ben, "yes")
    assert ann.news().startswith("Ben allowed it.")
    assert ann.state.game.moves == ben.state.game.moves == [] and ann.state.friend.may_fire


def test_a_yes_that_was_begun_before_the_question_allows_nothing(town):
    ann, ben = town.battle()
    town.fire(ann, "A1")
    began = ben.seat.narrator.clock()
    town.say(ann, "undo")
    ben.spoken("yes", began)
    town.settle()
    assert ben.state.game.moves and ben.state.friend.undo


def test_a_message_is_read_back_first_and_can_be_muted(town):
    ann, ben = town.battle()
    asked = town.say(ann, "Tell them good shot")
    assert asked == "Your message is: good shot. Send it to Ben? Say yes or no."
    assert (town.say(ann, "no"), ben.news()) == ("The message was not sent.", "")
    town.say(ann, "tell Ben that hurt!", "tell him ouch", "send it")
    assert ben.news() == "Ann says: ouch." == ben.say("repeat")
    assert ben.say("mute messages") == "Messages muted."
    town.say(ann, "tell them hello", "yes")
    assert ben.news() == ""
    assert "at most 120" in ann.say(f"tell them {'ha ' * 50}")


@pytest.mark.parametrize("text", ["A1 fire", "quit", "yes", "I give up", "{ $friend } %s {0}"])
def test_a_message_or_a_name_is_only_ever_text(town, text):
    ann, ben = town.battle()
    town.fire(ann, "A1")
    ann.seat.preferences.keep("names", (text,))
    town.say(ann, f"tell them {text}", "yes")
    assert f"says: {text}" in ben.news() and ben.friend.name == text
    assert len(ann.state.game.moves) == len(ben.state.game.moves) == 1
    assert ben.state.friend.may_fire and not ben.seat.conversation.question


def test_a_friends_name_displaces_no_command(town):
    ann, ben = town.battle()
    ann.seat.preferences.keep("names", ("salvo",))
    town.say(ben, "new game", "yes", "play salvo")
    assert ben.state.rules.name == "salvo" and not ben.state.friend


def test_a_bad_message_ends_with_a_sentence_and_the_game_saved(town):
    ann, ben = town.battle()
    town.fire(ann, "A1")
    ann.link.tell(Received(b'{"name": 3}'))
    town.settle()
    assert "breaks the rules or makes no sense" in (said := ann.news()) and "is saved" in said
    assert "could not accept a message" in (said := ben.news()) and "is saved" in said
    town.say(ann, "play with Ben"), town.say(ben, "play with my friend")
    town.fire(ben, "A2")
    assert [len(each.state.game.moves) for each in (ann, ben)] == [2, 2]


def test_in_free_fire_a_friends_shot_leaves_an_aim_alone(town):
    ann, ben = town.battle("game four")
    ann.say("C1")
    town.fire(ben, "A1"), town.fire(ben, "A2")
    assert "Patrol Boat hit" in town.say(ann, "fire")


def test_a_phone_plays_the_guests_side_in_its_own_language(town):
    ann, ben = town.start("Ann"), town.start("Ben")
    ben.seat.preferences.keep("phones_address", LOOPBACK)
    ben.say("phones on")
    phone = Phone(ben).join(invitation(ben.screen.getvalue())[1], 1)
    town.meet(ann, ben)
    phone.get_ready("C8 enter")
    town.say(ann, "C8 enter")
    assert phone.view["status"] == "Waiting for Ann to fire."
    town.fire(ann, "C1")
    phone.shoot("C1")
    town.settle()
    assert ann.shots() == ["C1", "C1"]
    town.say(ann, "undo")
    phone.choose("Yes")
    town.settle()
    assert not ann.state.game.moves
    phone.type("Spanish")
    town.say(ann, "tell them hola", "yes")
    assert "Ann dice: hola." in phone.view["message"] and ben.news().endswith("Ann says: hola.")
    phone.type("dile gracias", "sí")
    town.settle()
    assert ann.news().endswith("Ben says: gracias.")
