"""Beside a physical board."""

from dataclasses import replace
from random import Random

import pytest

from tests.support.dialogue import C8
from voicebattle.console.announcements import Phase
from voicebattle.game.ai.opponent import Skill
from voicebattle.game.ai.simulation import attack
from voicebattle.game.battle import Battle
from voicebattle.game.fleets import random_fleet
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.rules import Rules, Turn
from voicebattle.game.versions import SETS, VERSIONS
from voicebattle.game.weapons import Weapon

LAST_HOLES = {
    "D1": "patrol boat",
    "G2": "battleship",
    "D7": "destroyer",
    "J8": "submarine",
    "H9": "carrier",
}


@pytest.fixture
def table(play):
    """Game 4, so that one side can call every shot."""
    return play("companion", "game four")


def call(game, *pairs):
    return [game.say(*pair.split(": ")) for pair in pairs][-1]


def test_the_referee_asks_nothing_before_the_first_shot_and_keeps_turns(play):
    game = play("companion", "game one")
    assert game.say("two players").endswith(
        "Man your battle stations! Task Force 1, enter letter, number."
    )
    assert game.say("B three fire") == "B3. Task Force 2: hit or miss?"
    assert game.say("miss") == "B3. Miss. Task Force 2, enter letter, number."
    assert (
        game.say("B three", "hit, carrier")
        == "B3. Hit, Carrier. Task Force 1, enter letter, number."
    )
    assert "already fired at: miss" in game.say("B three")
    game.say("C four miss", "D four", "miss, E four", "hit")
    assert list(zip(game.of("shot", "by"), game.shots(), strict=True)) == [
        (1, "B3"), (2, "B3"), (1, "C4"), (2, "D4"), (1, "E4"),
    ]  # fmt: skip


@pytest.mark.parametrize("sinking", ["you sunk my {}", "sunk", "hit|you sunk my {}"])
def test_it_names_the_winner_whether_or_not_ships_are_named(table, sinking):
    for square in C8:
        table.say(
            square,
            *(sinking.format(LAST_HOLES[square]) if square in LAST_HOLES else "hit").split("|"),
        )
    assert table.of("over", "winner") == [1]


def test_game_three_counts_shots_by_the_sinkings_heard(play):
    game = play("companion", "game three", "two players")
    reply = call(game, "C1: hit", "D1: sunk", "A1: miss", "A2: miss", "A3: miss")
    assert reply.endswith("Player 2. 4 shots. 4 shots left. Enter letter, number.")


def test_it_takes_the_tables_own_names(table):
    call(table, "A1: hit", "A2: you sunk my destroyer", "C1: hit, cruiser", "C2: hit, cruiser")
    assert "Cruiser sunk" in call(table, "C3: hit, cruiser")
    assert (
        table.say("ships left")
        == "Task Force 2 has 3 ships left: Carrier, Battleship and Submarine."
    )


def test_a_second_hit_on_the_destroyer_is_not_taken_for_a_sinking(table):
    assert "sunk" not in call(table, "A1: hit, destroyer", "A2: hit, destroyer")
    assert "Destroyer sunk" in call(table, "A3: you sunk my destroyer")


def test_a_contradiction_is_named_at_once_and_corrected(table):
    reply = call(table, "J10: miss", "A2: miss", "B1: miss", "A1: hit")
    assert "One of these may be wrong: A1 hit, B1 miss or A2 miss." in reply
    assert "Corrected on Task Force 2's grid: A2, hit." in table.say("A two was a hit")
    assert table.state.phase is Phase.AIM
    assert table.say("row A") == "Row A: hits at 1 and 2."


def test_play_on_waives_it_for_good(table):
    call(table, "A2: miss", "B1: miss", "A1: hit")
    assert "Playing on" in table.say("play on")
    assert "cannot" not in call(table, "A3: miss", "C1: miss", "B2: miss")


def test_a_correction_asks_whose_grid_only_if_unclear(play):
    game = play("companion", "game one", "two players")
    call(game, "B3: miss", "B3: miss", "C3: miss")
    assert "Task Force 2's grid" in game.say("C3 was a hit")
    assert game.say("B3 was a hit") == "Whose grid: Task Force 1 or Task Force 2?"
    assert "Corrected on Task Force 1's grid: B3, hit." in game.say("task force one")


def test_a_battleship_that_fits_only_another_ship_draws_which_ship(table):
    assert call(table, "A1: hit", "A2: you sunk my battleship") == (
        "The hits around A2 do not fit a sunken Battleship. Which ship?"
    )
    assert "Patrol Boat sunk" in table.say("patrol boat")
    assert table.of("shot", "ship") == [None, "Patrol Boat"]


def test_an_answer_is_held_while_the_square_is_in_doubt(table):
    table.doubt("B3", "D3")
    assert table.say("miss").endswith("Bravo 3 or Delta 3?")
    assert table.shots() == []
    table.say("delta")
    assert (table.shots(), table.of("shot", "result")) == (["D3"], ["miss"])


def test_no_is_a_miss_unless_it_answers_a_doubt(table):
    table.doubt("B3", "D3")
    table.say("no")
    assert table.shots() == []
    table.say("B3 fire", "no")
    assert (table.shots(), table.of("shot", "result")) == (["B3"], ["miss"])


def test_turns_wait_as_long_as_people_need(table):
    table.say("B3")
    assert table.wait(5000) == ""
    table.say("miss")
    assert table.shots() == ["B3"]


def test_pegs_on_request_always_and_row_by_row(play):
    game = play("companion", "game one", "one player", "beginner", "pegs on")
    square = game.state.fleets[2]["Carrier"][0]
    assert f"Red peg at {square} on your target grid." in game.say(f"{square} fire")
    assert "on your ocean grid" in game.say("hit")
    assert game.say("which pegs").count("Red peg") == 2
    table = play("companion", "game four")
    call(table, "A1: miss", "A2: hit", "C5: miss")
    assert table.say("check my pegs") == 'Target grid. Row A: white at 1, red at 2. Say "next".'
    assert table.say("next") == "Row C: white at 5. No other row has pegs."


def test_a_refereed_game_resumes_with_its_call_and_its_contradiction(play):
    game = play("companion", "game four", "A2", "miss", "B1", "miss", "A1 fire")
    game.close()
    game = play()
    assert game.say("yes").endswith("A1. Task Force 2: hit or miss?")
    game.say("hit")
    game.close()
    assert "may be wrong" in play().say("yes")


def truthfully(board, call_):
    """The owner's answer to the next question, from a board that only the test can see."""
    whole = call_.weapon is Weapon.SONAR or board.tells_totals(call_.weapon)
    move = board.resolve(
        call_ if whole else type(call_)(call_.by, call_.at, call_.squares[:1], call_.weapon)
    )
    board.fired[call_.at].update((shot.square, shot) for shot in move.fired)
    shot = move.shots[0]
    if call_.weapon.looks:
        return f"contact {' '.join(move.named)}" if move.tally or shot.struck else "clear"
    if whole:
        return f"{move.hits} hits" + (
            f" you sunk my {' and '.join(move.named[:2])}" if move.named else ""
        )
    return (
        f"you sunk my {shot.ship}"
        if shot.result is Result.SUNK
        else f"{shot.result} {shot.ship or ''}"
    )


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "skill"),
    [
        ("1989", 1),
        ("1989", 2),
        ("1989", 3),
        *((n, 3) for n in VERSIONS if n not in ("huge", "free-for-all")),
    ],
)
@pytest.mark.sweep
def test_the_computer_plays_a_whole_game_against_a_board_it_cannot_see(play, name, skill):
    rules = VERSIONS.get(name, Rules())
    game = play("one player", f"skill {skill}", rules=rules, companion=True, seed=skill)
    board = Battle(rules, {1: random_fleet(rules.waters(1), Random(skill))})
    ships = {square for ship in game.state.fleets[2].values() for square in ship}
    while (prompt := game.seat.console.prompt()).phase is not Phase.OVER:
        assert prompt.phase in (Phase.AIM, Phase.ANSWER) and not prompt.ask, game.events[-8:]
        if prompt.call:
            reply = game.say(truthfully(board, prompt.call))
        else:
            squares = [s for s in game.state.game.untried(2) if s not in game.state.pending.chosen]
            reply = game.say(f"{min(squares, key=ships.__contains__)} fire")
    assert 1 not in game.state.fleets
    assert "Task Force 2's fleet. " in reply
    assert game.of("over", "winner") == [2 if len(board.lost(1)) == len(board.fleets[1]) else 1]
    assert skill < 3 or name == "wide" or game.of("over", "winner") == [2]


@pytest.mark.parametrize(
    "cruiser", ["A1 hit cruiser", "A1 hit|J3 miss|A2 hit|J4 miss|A3 sunk cruiser"]
)
def test_the_honest_owner_of_a_two_hole_destroyer_is_not_accused(play, cruiser):
    turns = ("C6 hit destroyer", "J1 miss", "C7 hit destroyer", "J2 miss", *cruiser.split("|"))
    game = play("two players", *turns, rules="classic", companion=True)
    assert "C7, sank the Destroyer" in " ".join(game.of("say", "text", latest=True))
    assert (game.state.phase, game.seat.conversation.question) == (Phase.AIM, None)
    assert "Destroyer" in game.state.game.lost(2)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(36))
def test_an_honest_table_is_never_accused_whichever_set_it_owns(play, seed):
    """An owner who names the ship need not say that it sank."""
    rng = Random(seed)
    ships, names = Rules(fleets=(SETS[seed % len(SETS)],)), rng.choice((0.5, 1))
    rules = VERSIONS["classic"] if seed % 2 else Rules()
    game = play("two players", rules=replace(rules, turn=Turn.FREE), companion=True)
    for move in attack(ships, Skill(rng.randint(2, 3)), random_fleet(ships.waters(2), rng), rng):
        (shot,) = move.shots
        named = shot.ship and rng.random() < names
        result = "hit" if named and rng.random() < 0.7 else shot.result
        game.say(f"{shot.square} {result} {shot.ship if named else ''}")
        assert not (game.state.dispute or game.seat.conversation.question), game.latest
    assert game.of("over", "winner") == [1]


@pytest.fixture
def torpedo(play):
    return play("two players", "torpedo row C", "fire", rules="advanced", companion=True)


def run_of(game):
    return [(str(shot.square), shot.result) for shot in game.state.game.moves[0].shots]


@pytest.mark.parametrize("answers", [("miss", "miss"), ("miss", "miss", "hit"), ("miss",) * 10])
def test_a_torpedo_stops_at_a_corrected_hit(torpedo, answers):
    reply = torpedo.say(*answers, "C1 was a hit")
    assert "C1, hit" in reply and "Taken back" in reply
    assert run_of(torpedo) == [("C1", "hit")]
    assert torpedo.of("undo", "square") == [f"C{n}" for n in range(2, len(answers) + 1)]
    assert (torpedo.state.active, torpedo.state.call) == (2, None)


def test_a_torpedo_runs_on_past_a_corrected_miss(torpedo):
    assert torpedo.say("miss", "hit", "C2 was a miss").endswith("C3. Task Force 2: hit or miss?")
    torpedo.say("hit")
    assert run_of(torpedo) == [("C1", "miss"), ("C2", "miss"), ("C3", "hit")]


def test_a_torpedo_that_cannot_run_on_says_so(torpedo):
    assert "no further than C2" in torpedo.say("miss", "hit", "J9 miss", "C2 was a miss")


def test_a_sunken_cruiser_takes_down_the_weapon_of_the_ship_that_it_stands_for():
    rules = VERSIONS["advanced"]
    sinking = Move(1, 2, (Shot(Square(1, 3), Result.SUNK, "Cruiser"),))
    assert Battle(rules, {}).stock(2, Weapon.ACROSS) == 2
    assert Battle(rules, {}, [sinking]).stock(2, Weapon.ACROSS) == 0
