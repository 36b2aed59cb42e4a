"""Ordinary things that people say across a table, and what a person would do about each."""

import pytest

from tests.support.dialogue import SOLO

TABLE = ("companion", "two players", "player one is Red", "player two is Blue")


@pytest.mark.parametrize(
    ("lines", "words", "meaning"),
    [
        ((*SOLO, "A2 fire", "quit"), "no I want to stay", "no"),
        ((*SOLO, "A2 fire", "quit"), "no, not just at the moment", "no"),
        ((*SOLO, "A2 fire", "I give up"), "I didn't mean to surrender, carry on", "no"),
        ((*SOLO, "A2 fire", "I give up"), "yes I give up", "yes"),
        ((*SOLO, "A2 fire", "I give up", "yes"), "good game captain", "good game"),
        (SOLO, "Thank you dear, you're very patient", "you are very kind"),
        (SOLO, "stop hitting my boats", "that was my ship"),
        (SOLO, "i sinked it!", "i did it"),
        (SOLO, "D for dog and 5", "D5"),
        (SOLO[:2], "could I try the one between easy and hard", "intermediate"),
        (SOLO, "I'll have D8, no wait, make it D6, and fire", "D6 fire"),
        ((*SOLO, "quick fire on"), "D7, thank you", "D7 fire"),
        ((*TABLE, "D5"), "she said D6", "D6"),
        ((*TABLE, "C6"), "that's a hit and you sank it", "sunk"),
    ],
)
def test_it_is_taken_at_once(play, lines, words, meaning):
    game = play(*lines, words)
    assert game.of("heard", "decision")[-1] == "act"
    assert game.of("heard", "meaning")[-1].lower() == meaning.lower()


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("what's incoming", "the enemy is firing"),
        ("what's accuracy", "how many of your shots hit"),
        ("what's a task force", "one side's ships"),
        ("what's a float", "until it is sunk"),
        ("what does quick fire do", "a square alone shoots"),
        ("what happens if I say undo", "takes back the last thing"),
        ("what happens if I say fire", "only aims"),
        ("explain how the game works", "Sink all 5 enemy ships"),
    ],
)
def test_the_game_explains_its_own_words_and_does_nothing(play, words, answer):
    game = play(*SOLO, "A2 fire", "B3")
    shots, settings = game.shots(), game.seat.preferences.settings
    assert answer in game.say(words)
    assert (game.shots(), game.seat.preferences.settings) == (shots, settings)


def test_with_quick_fire_a_call_that_only_aims_says_so(play):
    game = play(*SOLO, "A1 fire", "A2 fire", "A3 fire", "quick fire on")
    assert game.say("how about F7") == 'F7. Say "fire".'


def test_saying_again_that_we_are_a_team_keeps_its_size(play):
    assert play("team of three", "we are on the same team").state.crew == 3


def test_a_corner_can_be_given_in_two_parts(play):
    game = play(*SOLO[:3], "by hand")
    reply = game.say("put the submarine along the bottom, on the right hand side")
    assert "J10" in reply


def test_a_correction_that_names_the_caller_never_changes_the_other_call(play):
    game = play(*TABLE, "C5", "hit", "C5", "hit", "Red's call at C5 was really a miss")
    assert [move.hits for move in game.state.game.moves] == [1, 1]
    assert game.seat.context.question


def test_a_later_call_with_its_answer_waits_for_the_one_in_doubt(play):
    game = play(*TABLE, "miss")
    question = game.say("B3")
    assert game.say("C4 hit") == question
    game.say("yes")
    assert [
        (each["square"], each["result"]) for each in game.events if each["event"] == "shot"
    ] == [("B3", "miss")]


def test_two_names_at_the_menu_are_not_lost(play):
    game = play("game one", "we're Ruby and Bruno", "yes")
    assert game.seat.preferences.settings.names == ("Ruby", "Bruno")


def test_it_says_who_won_and_what_i_am_called(play):
    game = play(*SOLO)
    assert "no name for you" in game.say("what's my name")
    game.say("call me Dana", "A2 fire", "I give up", "yes")
    assert game.say("did I win").startswith("Task Force 2 won that game.")
    assert game.say("what's my name") == "Your name is Dana."


def test_no_with_a_refusal_to_fire_is_still_that_refusal(play):
    game = play(*SOLO, "B3", "go ahead", "no, please do not shoot at that square after all")
    assert game.of("heard", "meaning")[-1] == "cancel"


@pytest.mark.parametrize("lines", [(*SOLO, "A2 fire"), (*TABLE, "A2", "miss")])
def test_i_said_answers_the_doubt_and_leaves_the_last_shot_alone(play, lines):
    game = play(*lines)
    game.doubt("G2", "D2")
    assert game.say("Sorry, I said G2").startswith("G2.")


def test_yes_to_an_unsure_repeat_repeats_what_came_before(play):
    game = play(*SOLO)
    answer = game.say("how to win")
    assert game.doubt("repeat").endswith('"repeat"?')
    assert game.say("yes").startswith(answer)
