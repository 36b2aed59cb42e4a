"""A table at which one side speaks English and the other Spanish."""

from itertools import pairwise
from random import Random

import pytest

from tests.support.players import spoken
from tests.support.spanish import english_in
from tests.support.wandering import EVERY, useful
from voicebattle.languages.language import named, use

MIXED = "player two speaks Spanish"
DUEL = (MIXED, "game one", "two players", "C8 enter", "C8 intro")
AT_A_BOARD = (MIXED, "companion", "game two", "two players")


def heard_in(game):
    return game.seat.context.language.code


def test_each_side_is_heard_and_prompted_in_its_own_and_both_get_the_result(play):
    game = play(*DUEL)
    assert game.spoken("Echo two fire") == (
        "Task Force 1, E2. Hit, Battleship. E2. Acorazado tocado. Flota 2, di letra y número."
    )
    assert heard_in(game) == "es"
    assert game.spoken("i latina dos fuego") == (
        "Flota 2, I2. Agua. I2. Miss. Task Force 1, enter letter, number."
    )
    assert heard_in(game) == "en" and game.shots() == ["E2", "I2"]


def test_each_sentence_goes_to_the_voice_of_its_language(play, monkeypatch):
    game, played = play(*DUEL), []
    monkeypatch.setattr(game.seat.narrator.output, "play", played.append)
    game.say("A1 fire")
    said = [(cue.language.code, cue.text) for cue in played if hasattr(cue, "text")]
    assert said[:4] == [
        ("en", "Task Force 1, A1."),
        ("en", "Miss."),
        ("es", "A1."),
        ("es", "Agua."),
    ]


def test_at_a_board_each_hears_the_square_once_and_only_their_own_pegs(play):
    game = play(*AT_A_BOARD, "pegs on")
    assert game.say("C1") == "C1." and heard_in(game) == "es"
    assert game.spoken("tocado") == (
        "Tocado. Flota 2: una clavija roja en C1, en tu tablero de barcos. "
        "C1. Hit. Task Force 1: red peg at C1 on your target grid. "
        "Task Force 1, enter letter, number."
    )


def test_both_are_told_to_set_up_their_boards(play):
    said = play(*AT_A_BOARD[:-1]).say("two players")
    assert "Set up your ships on your own board" in said and "Coloquen los barcos" in said


def test_answers_that_cannot_be_right_are_put_to_their_owner(play):
    game = play(*AT_A_BOARD)
    said = game.say("A1", "hundido")
    assert "cannot all be right" in said and said.endswith('o di "seguir jugando".')
    assert "A1, miss." in game.spoken("A uno era agua")


def test_a_question_is_answered_in_its_own_language_though_the_turn_has_passed(play):
    game = play(*DUEL)
    assert game.say("C1 fire and score").endswith("Task Force 1 is ahead.")
    assert game.say("repeat").startswith("Task Force 1, C1. Hit, Patrol Boat.")
    assert english_in(game.say("marcador")) == english_in(game.say("repite")) == set()
    assert game.say("undo").startswith("Taken back") and heard_in(game) == "en"


def test_with_no_turns_the_room_hears_the_last_shooter_and_either_can_type(play):
    game = play(MIXED, "game four", *DUEL[2:], "flota 2 A1 fuego")
    assert heard_in(game) == "es"
    game.say("task force 1 A2 fire")
    assert heard_in(game) == "en" and game.shots() == ["A1", "A2"]


def test_it_survives_a_restart_and_says_so(play):
    play(*DUEL, "A1 fire").close()
    use(named("en"))
    game = play()
    said = game.say("yes")
    assert "Task Force 2 speaks Spanish." in said and "Flota 1: A1, agua." in said
    assert said.endswith("Flota 2, di letra y número.") and heard_in(game) == "es"


def test_one_language_for_all_can_be_undone(play):
    game = play(*DUEL, "A1 fire")
    assert 'Para volver, di "English".' in game.say("español")
    assert english_in(game.say("deshacer", "español", "A1 fuego")) == set()
    game.say("el jugador uno habla inglés")
    assert heard_in(game) == "en"
    assert game.say("undo") == 'Deshecho. Para volver, di "English". Flota 1, di letra y número.'


def test_a_lone_player_has_no_side_language(play):
    game = play(MIXED, "quick game")
    assert "Agua" not in game.say("A1 fire") and heard_in(game) == "en"
    assert game.say(MIXED) == named("en").line("no_such_player", {})


def test_a_sides_phone_has_its_language(table):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    game.say(MIXED)
    one.get_ready("C8 enter")
    two.type("C8 intro")
    two.choose("Listo")
    one.shoot("C1")
    assert two.view["message"][0] == "Flota 1: C1, dio en tu patrullera."
    two.shoot("A1")
    assert two.room_heard.startswith("Flota 2, A1. Agua. A1. Miss.")
    assert one.view["message"][0] == "Task Force 2: A1, miss."


@pytest.mark.sweep
@pytest.mark.parametrize("companion", [False, True])
@pytest.mark.parametrize("rules", ["classic", "salvo", "salvo-totals", "advanced", "free-for-all"])
def test_no_sentence_comes_twice_running(play, rules, companion):
    rng = Random(f"{rules} {companion}")
    style = rng.choice(["verbosity terse", "verbosity normal", "original style"])
    game = play(style, MIXED, "two players", rules=EVERY[rules], companion=companion)
    for _ in range(40):
        game.say(useful(game, rng))
        assert [a for a, b in pairwise(spoken(game.latest)) if a == b] == [], game.latest
    assert game.shots(by=1) and game.shots(by=2)
