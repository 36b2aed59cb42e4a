"""What players are told to do with their pegs."""

from tests.support.dialogue import DUEL


def test_the_owner_of_a_grid_pegs_a_hit_and_not_a_miss(play):
    game = play("game one", *DUEL, "A1 fire")
    assert game.ask("which pegs") == "Task Force 1: white peg at A1 on your target grid."
    assert game.say("undo", "C1 fire", "which pegs") == (
        "Task Force 1: red peg at C1 on your target grid. "
        "Task Force 2: red peg at C1 on your ocean grid."
    )


def test_pegs_do_not_claim_to_know_which_shots_of_a_total_hit(play):
    game = play(*DUEL, "C1 A1 D2 A2 A3 fire", rules="salvo-totals")
    assert "red" not in game.ask("which pegs")
    assert "Task Force 2: remove that volley's red pegs" in game.say("pegs on", "undo my last shot")
