"""Rules that only meet in a player's own file."""

from tests.support.dialogue import DUEL
from voicebattle.game.rules import Rules, Turn
from voicebattle.game.weapons import Weapon

FREE_WITH_WEAPONS = Rules("house", turn=Turn.FREE, weapons=True)
SPENT = (*DUEL[1:], "big missile E5", "fire", "task force 2", "big missile")


def test_a_weapon_stays_with_the_side_that_took_it_up(play):
    game = play(*SPENT, "task force 1 H5", "fire", rules=FREE_WITH_WEAPONS)
    assert game.state.game.moves[-1].weapon is Weapon.SHELL
    assert [game.state.game.stock(side, Weapon.BLOCK) for side in (1, 2)] == [0, 1]


def test_the_next_weapon_after_a_change_of_side_is_that_sides_own(play):
    game, held = play(*SPENT, "task force 1", rules=FREE_WITH_WEAPONS), []
    for _ in range(8):
        game.keystrokes("w")
        held.append(game.state.pending.weapon)
    assert held == [*(w for w in Weapon if w not in (Weapon.SHELL, Weapon.BLOCK)), Weapon.SHELL]


def test_a_weapon_whose_ship_turns_out_to_be_sunk_does_not_fire(play):
    holes = ("A1 hit", "J1 miss", "A2 hit", "J2 miss", "A3 hit", "J3 miss", "A4 hit")
    game = play("two players", *holes, "big missile", rules="advanced", companion=True)
    assert "big missile" in game.say("you sunk my battleship", "E5", "fire")
    assert "Battleship" in game.state.game.lost(2)
    assert game.state.call is None
