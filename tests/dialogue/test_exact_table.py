"""At a physical board, an answer belongs to its own call."""

from random import Random

import pytest

from tests.support.noisy_table import NoisyTable


@pytest.fixture
def game(play):
    return play("companion", "game one", "two players")


def record(game):
    shots = ((move.by, move.shots[0]) for move in game.state.game.moves)
    return ", ".join(f"{by} {shot.square} {shot.result}" for by, shot in shots)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(16))
def test_the_record_is_the_true_game_however_badly_it_is_heard(play, seed):
    table = NoisyTable(play(), Random(seed))
    table.play()
    assert table.record == table.truth and not table.went_wrong
    assert len(table.troubles) > 4


def test_a_square_unlike_those_offered_does_not_take_an_early_answer(game):
    game.doubt("F two")
    assert game.say("miss") == "Was that miss at Foxtrot 2?"
    assert game.say("G four") == "Was that miss at Golf 4?" and record(game) == ""
    assert game.say("no") == "Was that miss at Foxtrot 2?"
    game.say("yes", "hit")
    assert record(game) == "1 F2 miss, 2 G4 hit"


def test_yes_to_two_squares_records_neither(game):
    game.doubt("B two", "D two")
    assert game.say("hit", "yes") == "Was that hit at Bravo 2?" and record(game) == ""


def test_an_answer_with_no_call_keeps_the_next_call_from_the_wrong_side(game):
    assert game.say("miss").startswith("I heard a miss, but no call.")
    game.say("G4", "no", "F2 miss", "hit")
    assert record(game) == "1 F2 miss, 2 G4 hit"


def test_an_answer_that_was_only_talk_is_cancelled_and_the_call_stands(game):
    game.say("miss", "G4", "no", "cancel", "hit")
    assert record(game) == "1 G4 hit"


def test_an_answer_said_twice_is_taken_once(game):
    game.say("F2")
    game.spoken("miss")
    assert game.spoken("miss") == "" and game.of("heard", "reason")[-1] == "said-twice"
    assert game.say("G4") == "G4."


@pytest.mark.parametrize(
    ("seconds", "answers", "wanted"),
    [(2, (), "A2 sunk"), (9, ("yes",), "A2 sunk"), (9, ("no", "cancel"), "A2 hit")],
)
def test_a_late_sinking_is_asked_about(game, seconds, answers, wanted):
    game.say("A1", "hit", "J9", "miss", "A2", "hit")
    game.wait(seconds)
    assert ("Was that about A2?" in game.say("sunk")) == bool(answers)
    game.say(*answers)
    assert record(game).endswith(wanted)


@pytest.mark.parametrize(
    "objection",
    ["no it's player two's turn", "No, it's Player 2's turn.", "it's not your turn", "it's my go"],
)
def test_an_objection_withdraws_the_call_that_it_objects_to(game, objection):
    assert game.say("A2", "hit", "A3", objection).startswith("A3 is withdrawn.")
    game.say("J7", "hit")
    assert record(game) == "1 A2 hit, 2 J7 hit"


def test_an_objection_to_a_second_call_leaves_the_first_waiting(game):
    assert game.say("A2", "J7", "it's player one's turn").startswith("J7 is withdrawn.")
    assert "J7" not in game.say("hit") and record(game) == "1 A2 hit"


def test_the_same_square_again_says_who_is_to_answer(game):
    assert game.say("B3", "B3") == "B3. Task Force 2: hit or miss?"


def test_a_doubtful_call_lapses_aloud(game):
    game.doubt("F two")
    assert "no answer" in game.wait(31)
