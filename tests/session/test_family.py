"""A child's short game, a team, the evening's score and quick fire."""

import re
from dataclasses import replace
from random import Random

import pytest

from tests.support.dialogue import DUEL, SOLO, WHISPER
from tests.support.players import missing_calls, play_out, spoken, win
from voicebattle.console.announcements import Phase
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.languages.words import split
from voicebattle.understanding.meanings import Option

TEAM = ("me and my son want to play", "no we're on the same team", "our names are Red and Blue")
JARGON = r"Task Force|[Ee]nter|Incoming|armed|stations|accuracy|Rematch|fleet|grid|record"


@pytest.mark.parametrize("words", ["a short game please", "I'm six", "I am 11 years old"])
def test_a_short_game_begins_at_once_and_uses_no_jargon(play, words):
    game = play()
    before = len(game.events)
    assert game.say(words).endswith('like this: "B3 fire".')
    assert game.say("undo").startswith("No shots yet.")
    assert (game.state.phase, game.state.rules.rows) == (Phase.AIM, 5)
    play_out(game, 0, Random(1))
    assert not re.search(JARGON, " ".join(spoken(game.events[before:])))
    game.say("yes")
    assert game.state.challenge.short and game.state.phase is Phase.AIM


def test_a_grown_up_age_or_a_game_under_way_starts_nothing(play):
    game = play("I'm forty")
    assert not game.state.challenge.short
    assert game.say(*SOLO, "I'm six").startswith("A game is under way.")


def test_each_term_is_explained_once_and_a_clue_never_shoots(play):
    game = play("short game")
    first, second, third, *_ = missing_calls(game)
    assert "A miss means" in game.say(first)
    assert "means" not in game.say(second)
    assert "Here is a clue: try" in game.say(third)
    game.say("fire")
    assert len(game.shots(1)) == 3
    assert "You win!" in win(game)
    said = " ".join(spoken(game.events))
    assert [said.count(term) for term in ("A hit means", "Sunk means")] == [1, 1]
    assert "Best win" not in game.say("my record")


@pytest.mark.parametrize("answer", ["dog", "D for dog", "D", "dog three fire"])
def test_a_doubt_has_a_childs_words_even_after_a_restart(play, answer):
    play("I'm six", "apple one fire").close()
    game = play("yes")
    assert game.doubt("B3 fire", "D3 fire") == "B for ball, or D for dog?"
    game.spoken(answer)
    assert game.shots(1) == ["D3"]


def test_a_childs_words_are_no_squares_in_another_game(play):
    assert play(*SOLO, "dog three fire").shots() == []


def test_a_team_takes_turns_by_name_through_an_undo_and_a_restart(play):
    game = play(*TEAM, "easy")
    assert game.say("random").endswith("Red, enter letter, number.")
    assert game.say("Red, A1 fire").endswith("Blue, enter letter, number.")
    assert game.say("Blue, A2 fire", "undo").endswith("Blue, enter letter, number.")
    game.close()
    game = play("yes")
    assert game.say("whose turn") == "It is Blue's turn. Enter letter, number."
    win(game)
    assert (
        game.say("tonight's score")
        == "Red and Blue have won the most tonight, as a team: 1 game of 1."
    )
    assert [len(game.seat.table.records.of(name)) for name in ("Red", "Blue")] == [1, 1]
    assert game.say("yes", "random").endswith("Red, enter letter, number.")


def test_a_turn_of_several_shots_stays_with_one_member(play):
    game = play("game three", "team of three", "easy", "random")
    replies = [game.say(call) for call in missing_calls(game)[:5]]
    assert "Sailor 1" in replies[3] and "Sailor 2" in replies[4]


def test_a_lone_player_can_be_joined_but_opponents_cannot_team_up_in_battle(play):
    game = play(*SOLO, "A1 fire")
    assert game.say("we are a team").endswith("Sailor 2, enter letter, number.")
    game.say("undo")
    assert not game.state.crew and len(game.state.game.moves) == 2
    assert game.say("team of five").startswith("A team can have from 2 to 4")
    game.say("new game", "yes", *DUEL, "A1 fire")
    assert game.say("same team").startswith("This game has begun with you as opponents.")


def test_the_evening_is_scored_and_the_winner_stays_on(play):
    game = play("two players", "our names are Red and Blue", *DUEL[1:])
    assert game.say("who's won the most tonight") == "Nobody has won a game yet tonight."
    game.say("Blue I give up", "yes")
    assert game.say("the winner stays on").startswith("Red stays on. Next player, tell me")
    assert game.say("my name is Green") == "Task Force 2 is Green."
    game.say(*DUEL[1:], "I give up", "yes")
    assert game.say("yes").startswith("Green stays on. Blue plays next.")
    game.say(*DUEL[1:], "I give up", "yes")
    assert game.say("who has won the most tonight") == (
        "Green has won the most tonight: 2 games of 3. Red won 1 game."
    )
    game.say("same players")
    assert game.seat.preferences.settings.names == ("Blue", "Green")
    assert game.state.phase is Phase.PATTERN
    game.seat.table.evening.clock = lambda: 1e12
    assert game.say("tonight's score") == "Nobody has won a game yet tonight."


def test_a_phone_starts_a_short_game_and_a_team(table):
    game = table()
    phone = game.phone(1)
    phone.type("we are a team", "our names are Red and Blue", "I'm six")
    assert "This is a short game" in phone.view["news"][-1][1]
    phone.type("cat 3 fire")
    assert game.shots(1) == ["C3"] and phone.view["status"].startswith("Blue.")
    for words, reply in (("how to win", "Sink all 3"), ("who are you", "Puddle")):
        phone.type(words)
        assert reply in phone.view["said"][1]
    phone.type("quick fire", "D4")
    assert game.shots(1) == ["C3", "D4"]


@pytest.mark.parametrize("how", ["say", "spoken"])
def test_quick_fire_shoots_a_sure_call_and_the_log_says_so(play, how):
    game = play(*SOLO)
    getattr(game, how)("B3")
    assert game.shots() == []
    game.say("quick fire")
    getattr(game, how)("C4")
    assert game.shots(1) == ["C4"] and game.of("heard", "meaning")[-1] == "C4 fire"
    game.say("quick fire off", "D5")
    assert game.shots(1) == ["C4"]


@pytest.mark.parametrize("words", ["aim at B3", "how about B3", "right", "what's at B3"])
def test_quick_fire_shoots_nothing_but_a_bare_call(play, words):
    assert play("quick fire", *SOLO, words).shots() == []


@pytest.mark.parametrize("confirm", ["confirm when in doubt", "confirm never"])
def test_quick_fire_never_shoots_on_a_doubt(play, confirm):
    game = play("quick fire", confirm, *SOLO)
    assert game.doubt("B3") == "Fire at Bravo 3?"
    call = Option(split("B3"), game.seat.context.grammar.parse(split("B3")))
    sure = Heard("B3", (call,), thresholds=WHISPER)
    for heard in (replace(sure, loose=True), *map(sure.doubted, Doubt)):
        game.say("cancel")
        game.seat.heard(heard)
    assert game.shots() == []


def test_quick_fire_leaves_volleys_and_placing_alone(play):
    game = play("quick fire", "one player", "easy", "C8", rules="salvo")
    assert game.state.phase is Phase.PATTERN
    game.say("enter", "A1", "A2", "A3", "A4", "A5")
    assert game.shots() == []


def test_a_team_is_named_in_one_sentence_and_changes_by_name(play):
    game = play()
    assert "in this order: Red, Blue and Green." in game.say("we're a team: Red, Blue and Green")
    game.say("beginner", "random")
    assert game.say("Gold wants to play too") == "Is Gold joining your side?"
    assert game.state.crew == 3
    assert "Red, Blue, Green and Gold." in game.say("yes")
    assert game.say("Pink joins the team").startswith("A team can have from 2 to 4")
    assert "in this order: Red, Green and Gold." in game.say("take Blue off the team")
    assert "Red, Blue, Green and Gold." in game.say("undo")
    game.say("Red leaves the team", "Green leaves the team", "Gold leaves the team")
    assert (game.state.crew, game.seat.style.names) == (0, ("Blue",))


@pytest.mark.parametrize(
    "words", ["Gold leaves the team", "Red joins the team", "Red and Red are a team"]
)
def test_a_change_that_fits_no_member_leaves_the_team_alone(play, words):
    game = play("Red and Blue are a team", "beginner", "random")
    assert game.say(words)
    assert (game.state.crew, game.seat.style.names) == (2, ("Red", "Blue"))


@pytest.mark.parametrize(
    "words",
    ["me, Gold and Green are a team", "add Gold and Green to the team", "take Blue off the team"],
)
def test_a_change_of_team_is_logged_in_words_that_make_it(play, words):
    game = play("Red and Blue are a team", words)
    assert game.of("heard", "meaning")[-1] == words
