"""Things that a person across the table would do without being told."""

import pytest

from tests.support.dialogue import SOLO
from tests.support.players import missing_calls
from voicebattle.game.moves import Result
from voicebattle.understanding.free_words.understand import understand

TABLE = ("companion", "game one", "two players", "our names are Red and Blue")


def test_the_score_says_who_is_ahead(play):
    game = play(*SOLO)
    assert game.say("am I winning").endswith("Nobody is ahead.")
    for square in game.state.fleets[2]["Patrol Boat"]:
        game.say(f"{square} fire")
    assert game.say("score").endswith("You are ahead.")


@pytest.mark.parametrize(
    ("words", "setting"),
    [(["say that again more slowly"], "Speed"), (["louder", "repeat"], "Speech volume")],
)
def test_what_came_too_fast_or_too_soft_is_what_is_repeated(play, words, setting):
    game = play(*SOLO)
    answer = game.say("ships left")
    said = " ".join(game.say(each) for each in words)
    assert said.startswith(setting) and said.endswith(answer)


@pytest.mark.parametrize(
    ("words", "meaning"),
    [
        ("read row E, no, row F", "row F"),
        ("column three, sorry, column four", "column 4"),
        ("shoot the fourth square in row G", "G4 fire"),
    ],
)
def test_a_row_or_a_square_in_other_words(play, words, meaning):
    assert play(*SOLO, words).of("heard", "meaning")[-1] == meaning


@pytest.mark.parametrize("words", ["go ahead and, actually no, stop", "okay fire it, no, wait"])
def test_a_last_word_that_holds_back_is_the_one_that_counts(play, words):
    game = play(*SOLO)
    game.say(next(iter(missing_calls(game))).removesuffix(" fire"), words, "fire")
    assert not game.shots()


def test_a_call_and_its_answer_can_come_in_one_sentence(play):
    game = play(*TABLE, "Red called A1 and it was a miss")
    assert game.shots(1) == ["A1"]
    assert game.state.game.moves[0].shots[0].result is Result.MISS


def test_undo_reverses_a_correction_before_the_shot_itself(play):
    game = play(*TABLE, "B2", "hit", "sorry B2 was a miss")
    assert "Hit" not in game.say("repeat")
    assert "B2, hit" in game.say("undo")
    assert game.state.game.moves[0].shots[0].result is Result.HIT
    assert game.say("undo").startswith("Taken back")


def test_a_name_and_a_request_in_one_breath_are_both_taken(play):
    game = play("hi my name is Red and I'm six")
    assert game.seat.style.names == ("Red",) and game.state.challenge.short


def test_a_name_that_is_given_to_somebody_else_is_not_taken(play):
    said = "Hello, my name is Red, and I am ringing about the boiler."
    assert not understand(said, play(*SOLO).seat.context).for_game


def test_a_new_name_goes_to_the_teammate_whose_turn_it_is(play):
    game = play(*SOLO, "team of three", "A1 fire", "my name is Blue")
    assert game.seat.style.names == ("", "Blue")


@pytest.mark.parametrize("apostrophe", ["'", "\N{RIGHT SINGLE QUOTATION MARK}"])
def test_a_name_that_runs_into_its_verb_is_still_a_name(play, apostrophe):
    game = play(*SOLO)
    assert game.say(f"Red{apostrophe}s going to play too") == "Is Red joining your side?"


def test_a_name_keeps_its_capital_when_it_is_asked_about(play):
    assert "I am Ochre" in play().say("hello I'm Ochre, and I'd like a quick game")


def test_a_list_of_three_requests_is_taken_whole(play):
    said = play(*SOLO).say("a bit louder please, talk faster and what's the score")
    assert all(part in said for part in ("Speech volume", "Speed", "Nobody is ahead"))


def test_a_call_made_for_somebody_else_keeps_its_order_to_fire(play):
    game = play(*SOLO, "Red wants G7, fire it", "yes")
    assert game.shots(1) == ["G7"]


def test_a_square_that_the_game_picked_is_said_to_need_firing(play):
    game = play(*SOLO, "A1 fire", "A2 fire", "A3 fire")
    assert game.say("you pick one for me").endswith('Say "fire".')


def test_a_no_with_any_reason_declines_a_rematch(play):
    game = play(*SOLO, "I give up", "yes", "No thank you dear, it's past my bedtime")
    assert game.of("heard", "meaning")[-1] == "no"


def test_two_rows_are_both_read(play):
    said = play(*SOLO, "A1 fire").say("rows d and e")
    assert "Row D" in said and "Row E" in said


def test_the_rules_include_how_to_win(play):
    assert "Sink all 5" in play(*SOLO).say("what are the rules")


def test_a_team_that_takes_turns_keeps_its_names(play):
    game = play(*SOLO, "we are Red, Blue and Green and we take turns", "yes")
    assert game.seat.style.names == ("Red", "Blue", "Green")
