"""Calls and answers at a physical board: the record is what the players meant."""

from random import Random

import pytest

from voicebattle.game.rules import Rules


@pytest.fixture
def table(play):
    return play("companion", "game one", "two players")


def record(game):
    moves = game.state.game.moves
    return ", ".join(f"{m.by} {m.shots[0].square} {m.shots[0].result}" for m in moves)


@pytest.mark.parametrize("call", ["B3", "B3 fire"])
@pytest.mark.parametrize(
    ("said", "shots"),
    [
        ("nope|C4|hit", "1 B3 miss, 2 C4 hit"),
        ("no|C4|yes", "1 B3 miss, 2 C4 hit"),
        ("aw you got me|C4|miss", "1 B3 hit, 2 C4 miss"),
        ("that's not a hit", "1 B3 miss"),
        ("cancel|C4|miss", "1 C4 miss"),
        ("never mind|C4|miss", "1 C4 miss"),
        ("hold on|let me look|nothing there", "1 B3 miss"),
        ("right|miss", "1 B3 miss"),
        ("B3|miss", "1 B3 miss"),
        ("quit|no|yes", "1 B3 hit"),
        ("C4|miss|hit", "1 B3 miss, 2 C4 hit"),
        ("C4 fire|yes|no", "1 B3 hit, 2 C4 miss"),
        ("C4 hit|miss", "1 B3 miss, 2 C4 hit"),
        ("C4|cancel|hit", "1 C4 hit"),
        ("no, D three|yes|hit", "1 B3 miss, 2 D3 hit"),
        ("no, D three|miss|hit", "1 B3 miss, 2 D3 hit"),
        ("no, D three|no|hit", "1 D3 hit"),
        ("no, D three|D three|hit", "1 D3 hit"),
        ("sorry, I meant D3|hit", "1 D3 hit"),
        ("miss|oops, I meant hit", "1 B3 hit"),
        ("miss|C4|oops, I meant hit|miss", "1 B3 hit, 2 C4 miss"),
        ("hit|actually that was a miss", "1 B3 miss"),
        ("miss|switch turns|C4|hit", "1 B3 miss, 1 C4 hit"),
        ("miss|no, it's my turn|yes|C4|hit", "1 B3 miss, 1 C4 hit"),
        ("miss|switch turns|C4|hit|undo|C5|miss", "1 B3 miss, 1 C5 miss"),
    ],
)
def test_the_record_is_what_was_meant(table, call, said, shots):
    assert all(table.say(line) for line in (call, *said.split("|")))
    assert record(table) == shots


def test_a_new_call_and_an_unclear_one_are_only_asked_about(table):
    assert table.say("B3", "C4").startswith("B3 has no answer yet. Hit or miss?")
    assert table.say("cancel", "no, D3").startswith("Was C4 a miss?")
    assert table.of("heard", "decision")[-3:] == ["ask", "act", "ask"]


def test_no_and_a_square_answers_the_games_own_doubt(table):
    table.doubt("B3")
    assert table.say("no, D three") == "D3."
    table.say("miss")
    assert record(table) == "1 D3 miss"


def test_a_doubt_over_the_next_call_leaves_the_first_waiting(table):
    table.say("B3")
    assert table.doubt("C4", "E4").startswith("B3 has no answer yet.")
    table.say("no")
    assert record(table) == "1 B3 miss"


def test_the_keypad_says_what_it_withdraws(table):
    table.say("B3 fire")
    assert table.press(3).startswith("B3 is withdrawn.")


def test_a_sinking_that_needs_its_ship_is_not_dropped_for_the_next_call(table):
    table.say("A1", "hit", "J9", "miss", "A2", "you sunk my carrier")
    assert table.say("C4") == "Which ship?"
    assert table.say("the patrol boat").endswith("Patrol Boat sunk. C4.")
    table.say("miss")
    assert record(table) == "1 A1 hit, 2 J9 miss, 1 A2 sunk, 2 C4 miss"


def test_against_the_computer_an_answer_and_a_shot_go_in_one_breath(play):
    game = play("companion", "I want to play the expert", "A1 fire", "miss B3 fire")
    assert game.shots(1) == ["A1", "B3"]
    assert game.say("C4 fire").startswith("First answer the shot at")
    assert game.say("nope").endswith("C4.")
    assert (game.shots(1), game.of("shot", "result")[-1]) == (["A1", "B3"], "miss")


def test_who_starts_is_chosen_and_saved_and_equal_rounds_follow_it(play):
    game = play("companion", "equal rounds", "player two goes first", "two players")
    game.close()
    game = play("yes", "B3", "you sunk my whole fleet", "play on")
    assert game.of("shot", "by") == [2]
    assert not game.state.game.over  # Side 1 still has its turn in that round.
    assert "fired already" in game.say("player one goes first")


def test_the_computer_can_start(play):
    game = play("quick game", "you go first")
    assert game.of("shot", "by") == [2]


def test_a_turn_handed_over_is_saved(table, play):
    table.say("B3", "miss", "it's task force one's turn")
    table.close()
    assert play().say("yes").endswith("Task Force 1, enter letter, number.")


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_no_call_is_lost_without_a_word(table, seed):
    rng = Random(seed)
    squares = iter(rng.sample(Rules().waters(1).squares, 80))
    for _ in range(60):
        waiting, square = table.state.waiting, next(squares)
        said = rng.choice(
            [
                f"{square}", f"{square} fire", f"no {square}", f"I meant {square}", "miss", "nope",
                f"{square} miss", f"miss {square}", "north", "undo", "switch turns", "hint",
                "hold on", "one to the left", "score", "what's at A1", "stop",
            ]
        )  # fmt: skip
        reply = table.say(said)
        if waiting and table.state.waiting != waiting:
            assert str(waiting) in reply or "Cancelled" in reply, (said, reply)


def test_players_give_their_names_and_charlie_can_play(table):
    assert table.say("my name is Red") == "Task Force 1 is Red."
    assert table.say("I'm Charlie") == "Is your name Charlie?"
    assert table.say("yes") == "Task Force 2 is Charlie."
    assert table.say("Charlie goes first") == "Charlie goes first. Enter letter, number."
    assert table.say("Charlie", "three", "miss").endswith("Red, enter letter, number.")
    table.say("Red, B4", "miss", "Charlie, Charlie five", "hit")
    assert record(table) == "2 C3 miss, 1 B4 miss, 2 C5 hit"


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("we are Red and Blue", "Are your names Red and Blue?"),
        ("our names are Red and Blue", "Task Force 1 is Red. Task Force 2 is Blue."),
        ("player two is Zo\u00eb", "Task Force 2 is Zo\u00eb."),
        ("my name is North", "cannot be a name"),
        ("my name is " + "Z" + "yx" * 20, "up to 30 characters"),
        ("player three is Blue", "No person is playing that side."),
    ],
)
def test_other_ways_to_give_a_name_and_those_refused(table, said, reply):
    assert reply in table.say(said)
