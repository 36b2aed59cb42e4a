"""A phone's menus."""

import pytest

from voicebattle.console.announcements import MENUS, Phase
from voicebattle.game.versions import GAMES, VERSIONS


def test_the_menus_say_what_each_game_is_and_reach_them_all_with_a_way_back(table):
    game = table()
    one, reached = game.phone(1), set()
    for page in ("Games 1 to 4", "More games", "Campaign"):
        one.choose(page)
        cards = one.view["cards"]
        one.choose("Back")
        for card in cards:
            assert card["detail"].endswith(".")
            if one.view["status"] == "What shall we play?":
                one.choose(page)
            one.choose(card["label"])
            reached |= {game.state.rules.name, *filter(None, [game.state.challenge.mission])}
            one.choose("Back" if game.state.phase in MENUS else "Back to the menu")
            if one.view["sheet"]:
                one.choose("Yes")
            assert game.state.phase is Phase.GAME
        if "Back" in one.choices:
            one.choose("Back")
    assert reached == {*VERSIONS, *(rules.name for rules in GAMES.values()), "today's fleet", 1}


@pytest.mark.parametrize("side", [1, 2])
@pytest.mark.parametrize(
    "labels",
    [
        ["Quick game"],
        ["Short game"],
        ["More games", "Small", "1 player", "Expert", "Shuffle", "Ready"],
    ],
)
def test_a_lone_phone_plays_the_game_that_it_chose_whichever_side_it_took(table, side, labels):
    game = table()
    phone = game.phone(side)
    for label in labels:
        phone.choose(label)
    phone.shoot("B2")
    assert game.shots(1) == ["B2"] and list(game.seat.table.seats) == [1]


def test_a_phone_never_takes_the_place_of_another_or_of_a_game_begun_aloud(table):
    game = table()
    one, two = game.phone(1), game.phone(2)
    two.choose("Quick game")
    assert (one.view["mood"], two.view["grids"]) == ("aim", [])


def test_real_boards_are_switched_on_the_first_menu(table):
    game = table()
    one = game.phone(1)
    assert one.button("Real boards")["pressed"] is False
    assert one.choose("Real boards").startswith("Real boards are on")
    assert one.button("Real boards")["pressed"] and game.state.companion
    one.choose("Real boards")
    assert not game.state.companion


def test_two_players_can_go_back_until_one_has_placed_a_ship(table):
    game = table("game one", "two players")
    one, two = game.phone(1), game.phone(2)
    one.choose("Back to the menu")
    assert game.state.phase is Phase.GAME
    game.say("game one", "two players")
    two.touch("A1")
    assert "whole table" in one.choose("Back to the menu") and game.state.fleets[2]
