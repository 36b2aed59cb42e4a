"""The 1989 rulebook, as dialogues in the original style."""

import re
from random import Random

import pytest

from tests.support.dialogue import C8, DUEL, SOLO, WATER
from tests.support.players import play_out, spoken
from voicebattle.game.grid import Square
from voicebattle.storage.player_files.patterns import our_book

BY_HAND = ("C1 south enter", "B7 south enter", "J6 east enter", "D2 south enter", "H9 north enter")


@pytest.fixture(autouse=True)
def original_style(home):
    (home / "settings.toml").write_text('verbosity = "original"\n')


def squares(fleet):
    return {str(square) for ship in fleet.values() for square in ship}


def test_it_opens_with_the_tune_and_asks_for_game_players_and_skill(play):
    game = play()
    assert game.of("sound", "name") == ["anchors-aweigh"]
    assert game.opening == "Prepare for battle. Select game."
    assert game.press(1) == "Select players."
    assert game.press(1) == "Select skill."
    assert game.press(3) == "Task Force 1, enter letter, number."


def test_game_four_skips_players_and_two_players_skip_skill(play):
    assert play().say("game four").endswith("Task Force 1, enter letter, number.")
    assert "skill" not in play().say("game one", "two players")


@pytest.mark.parametrize(("keys", "code"), [((3, 2), "C2"), ((3, 8), "C8"), ((1, 1), "A1")])
def test_a_code_and_enter_programs_that_pattern(play, keys, code):
    game = play(*SOLO[:3])
    assert "Task Force 1 armed." in game.press(*keys, "ENTER")
    assert game.state.fleets[1] == our_book()[Square.parse(code)]


def test_c8_is_the_rulebooks_pattern(play):
    assert play(*SOLO).ask("my ships") == (
        "Patrol Boat, C1 to D1. Destroyer, B7 to D7. Submarine, J6 to J8. "
        "Battleship, D2 to G2. Carrier, D9 to H9."
    )


def test_the_first_other_code_says_that_it_is_not_the_booklets(play):
    assert "booklet" not in play(*SOLO[:3]).say("C8 enter")
    assert "Only C8 matches the original booklet" in play(*SOLO[:3]).say("C2 enter")
    assert "booklet" not in play(*SOLO[:3]).say("C3 enter")


def test_enter_alone_programs_ship_by_ship(play):
    game = play(*SOLO[:3])
    assert game.press("ENTER") == "Task Force 1, enter Patrol Boat, letter, number, direction."
    assert game.press(4, 7, 2, "ENTER") == (
        "Patrol Boat, D7 to E7. Task Force 1, enter Destroyer, letter, number, direction."
    )


def test_the_sides_mix_instant_and_manual_programming(play):
    game = play("game one", "two players")
    assert game.say("C8 enter").endswith("Task Force 1 armed. Task Force 2, enter letter, number.")
    assert "Task Force 2 armed. Man your battle stations!" in game.say("enter", *BY_HAND)
    assert "whoops" in game.of("sound", "name", latest=True)
    assert squares(game.state.fleets[1]) == squares(game.state.fleets[2]) == set(C8)


def test_an_illegal_placement_says_why_and_what_fits(play):
    game = play(*SOLO[:3], "enter")
    assert game.say("A1 north enter") == (
        "The Patrol Boat would run off the grid. From A1, it fits south or east. "
        "Task Force 1, enter Patrol Boat, letter, number, direction."
    )
    assert game.say("A1 east enter", "B2 north enter").startswith("The Destroyer would run off")
    assert "would overlap the Patrol Boat" in game.say("C2 north enter")


def test_further_yellow_keys_clear_an_entry_and_repeat_the_prompt(play):
    game = play(*SOLO[:3])
    assert game.press(3, 7, 5) == "Task Force 1, enter letter, number."
    game.press(3, 8, "ENTER")
    assert game.press(2, 4, 4) == "Enter letter, number."
    game.press("FIRE")
    assert game.shots() == []
    game.press(2, 3, "FIRE")
    assert game.shots(1) == ["B3"]


def test_every_key_has_a_tone_and_a_line_in_the_log(play):
    game = play(*SOLO)
    game.say("B three fire")
    assert game.of("key", "key", latest=True) == ["2", "3", "FIRE"]
    assert game.of("sound", "name", latest=True)[:3] == ["key-2", "key-3", "key-fire"]


def test_game_one_alternates_and_names_hits_and_sinkings(play):
    game = play("game one", *DUEL)
    assert (
        game.say("C1 fire") == "Task Force 1, C1. Patrol Boat. Task Force 2, enter letter, number."
    )
    assert game.say("A1 fire") == "Task Force 2, A1. Task Force 1, enter letter, number."
    assert "D1. Patrol Boat sunk." in game.say("D1 fire")
    assert game.of("sound", "name", latest=True)[3:] == ["missile", "explosion", "sinking"]


def test_a_miss_is_the_missile_alone(play):
    game = play("game one", *DUEL)
    assert "Miss" not in game.say("A1 fire")
    assert game.of("sound", "name", latest=True)[-1] == "missile"


def test_game_two_goes_on_until_a_miss(play):
    game = play("game two", *DUEL, "C1 fire", "D1 fire", "A1 fire", "A2 fire")
    assert game.of("shot", "by") == [1, 1, 1, 2]


def test_game_three_gives_a_shot_for_each_ship_afloat(play):
    game = play("game three", *DUEL[:2])
    assert "5 shots left" in game.say(DUEL[2])
    assert "3 shots left" in game.say(*(f"{s} fire" for s in ("C1", "D1", "B7", "C7", "D7")))
    game.say(*(f"{square} fire" for square in WATER[:4]))
    assert game.of("shot", "by") == [1] * 5 + [2] * 3 + [1]


def test_in_game_four_a_shot_names_its_side_and_later_shots_keep_it(play):
    game = play("game four", *DUEL[1:], "Task Force two, B three fire", "B4 fire")
    game.say("task force one", "B3 fire")
    game.press(1, 1, "FIRE", side=2)
    assert game.of("shot", "by") == [2, 2, 1, 2]
    assert not any("left" in text or "turn" in text for text in game.of("say", "text") if text)


def test_a_side_cannot_fire_out_of_turn(play):
    game = play("game one", *DUEL)
    assert "It is Task Force 1's turn." in game.say("Task Force two, B three fire")
    assert game.shots() == []


def test_a_repeated_square_is_refused_with_what_was_there_and_costs_nothing(play):
    game = play("game three", *DUEL, "C1 fire")
    assert game.say("C1 fire").startswith("C1 was already fired at: Patrol Boat hit. 4 shots left.")
    assert game.shots() == ["C1"]


def test_the_end_names_the_sunken_side_and_plays_taps(play):
    game = play("game two", *DUEL)
    reply = game.say(*(f"{square} fire" for square in C8))
    assert "Carrier sunk. Task Force 2 is sunk. Rematch?" in reply
    assert game.of("sound", "name")[-1] == "taps"
    assert game.of("over", "winner") == [1]
    assert game.say("yes").endswith("Task Force 1, enter letter, number.")
    assert game.state.rules.name == "game 2"


def test_on_erases_the_game_at_once(play):
    game = play(*SOLO, "B3 fire")
    assert game.press("ON").endswith("Select game.")
    assert game.state.battle is None


def test_shut_off_warns_with_taps_and_a_yellow_key_keeps_the_game(play):
    game = play(*SOLO)
    assert game.wait(299) == ""
    assert "Shutting off in 30 seconds" in game.wait(1)
    assert game.of("sound", "name", latest=True) == ["taps"]
    assert game.press(5) == "Listening. Enter letter, number."
    assert game.wait(200) == ""


def test_shut_off_is_a_standby_that_words_or_a_key_wake(play):
    game = play(*SOLO)
    game.wait(300)
    assert "start listening" in game.wait(30)
    assert game.seat.context.not_listening
    assert game.say("start listening") == "Listening. Enter letter, number."
    assert not game.seat.context.not_listening


def test_a_first_game_is_the_consoles_own_script_from_end_to_end(play):
    game = play(*SOLO, first_run=True)
    replies = play_out(game, 2, Random(1))
    assert all(spoken(reply)[-1] == "Enter letter, number." for reply in replies[:-1])
    ship = "(Patrol Boat|Destroyer|Submarine|Battleship|Carrier)"
    script = (
        r"Prepare for battle\.|Select (game|players|skill)\.|Pattern C8\.|Man your battle stations!"
        rf"|(Task Force \d, )?([Ee]nter letter, number|[A-J]\d+)\.|{ship}( sunk)?\."
        r"|Task Force \d (armed|is sunk)\.|Rematch\?.*"
    )
    assert [text for text in spoken(game.events) if not re.fullmatch(script, text)] == []
    effects = {name for name in game.of("sound", "name") if not name.startswith("key-")}
    assert effects == {"anchors-aweigh", "whoops", "missile", "explosion", "sinking", "taps"}
