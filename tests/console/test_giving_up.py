"""Giving up."""

import pytest

from tests.support.dialogue import DUEL, SOLO
from voicebattle.console.announcements import Phase


def test_giving_up_asks_and_then_shows_the_enemys_fleet(play):
    game = play(*SOLO, "A1 fire")
    assert "give up this game?" in game.say("I give up")
    assert game.say("no").startswith("Cancelled")
    reply = game.say("I surrender", "yes")
    carrier = game.state.fleets[2]["Carrier"]
    assert f"Carrier, {carrier[0]} to {carrier[-1]}." in reply and "won 0, lost 1" in reply
    assert game.of("over", "winner") == [2]


def test_one_of_three_gives_up_and_learns_nothing(play):
    game = play("three players", *["random"] * 3, rules="free-for-all")
    assert "Carrier" not in game.say("I give up", "yes")
    game.close()
    game = play("yes")
    assert (game.state.phase, game.state.game.standing, game.state.active) == (Phase.AIM, [2, 3], 2)


@pytest.mark.parametrize(
    "words", ["undo", "back", "undo my last shot", "go back one turn", "no, B2"]
)
@pytest.mark.parametrize("lines", [("quick game",), ("game one", *DUEL, "A1 fire")])
def test_a_game_whose_fleets_were_shown_stays_over(play, lines, words):
    game = play(*lines, "I give up", "yes", words)
    assert game.state.phase is Phase.OVER and game.of("undo", "square") == []
    assert "lost 1" in game.ask("my record")


def test_a_win_by_surrender_is_no_best_win(play):
    game = play("game one", *DUEL, "A1 fire", "I give up", "yes")
    record = game.ask("my record")
    assert "Task Force 1's record: won 1, lost 0." in record and "Best win" not in record
