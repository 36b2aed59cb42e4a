"""What a phone's seat can do, and what it cannot."""

import io
import json
import re
from random import Random

import numpy as np
import pytest
import soundfile

from tests.support.dialogue import C8, DUEL, WATER, Dialogue
from tests.support.phones import by_touch
from tests.support.players import spoken
from tests.support.room import until
from voicebattle.console.announcements import Phase
from voicebattle.game.versions import VERSIONS


@pytest.fixture
def duel(table):
    def start(*opening, **options):
        game = table(
            *opening or ["game one"], *DUEL[: 0 if opening == ("game four",) else 1], **options
        )
        one, two = game.phone(1, "Red"), game.phone(2, "Blue")
        if not game.state.companion:
            one.get_ready("C8 enter")
            two.get_ready("C8 enter")
        return game, one, two

    return start


def test_the_room_places_for_the_player_with_no_phone_and_a_half_placed_game_resumes(table, home):
    game = table("game one", "two players")
    one = game.phone(1)
    assert "Task Force 2, enter letter, number" in one.room_heard
    one.type("A1 across")
    game.say("enter", "B1 east enter")
    game.close()
    again = Dialogue(home, "yes", "random")
    assert again.state.side == 1 and again.state.placing.name == "Destroyer"
    assert "battle stations" in again.say("random")
    assert [str(fleet["Patrol Boat"][0]) for fleet in map(again.state.fleets.get, (1, 2))] == [
        "A1",
        "B1",
    ]
    again.close()


def test_a_tap_aims_in_private_and_only_fire_shoots_for_all_to_hear(duel):
    game, one, two = duel()
    seen = len(two.received)
    assert one.touch("A1") == "A1." and one.touch("D9") == "D9."
    assert "red button" in one.press("ENTER")
    assert one.room_heard == "" and game.shots() == [] and len(two.received) == seen
    assert "D9, not tried, aimed" in one.names(own=False)
    one.press("FIRE")
    assert one.room_heard.startswith("Red, D9. Hit, Carrier.")
    assert "D9, hit, Carrier" in set(one.names(own=False)) & set(two.names(own=True))
    assert two.view["news"][-1][1] == "Red: D9, hit your Carrier."
    assert (one.view["status"], two.view["status"]) == ("Waiting for Blue.", "Your turn.")
    assert one.touch("A1") == "It is Blue's turn."
    two.press(2, 3, "FIRE")
    assert game.shots() == ["D9", "B3"]


def test_an_aim_made_aloud_does_not_outlast_the_phones_shot_nor_the_other_way(duel):
    game, one, two = duel()
    game.say("B3")
    assert "No square is aimed at" in one.press("FIRE")
    one.shoot("A1")
    game.say("fire")
    two.touch("A2")
    game.say("A3 fire", "A4 fire")
    two.press("FIRE")
    assert game.shots() == ["A1", "A3", "A4"]


@pytest.mark.parametrize("side", ["task force two", "Blue"])
def test_it_acts_and_asks_for_its_own_side_whatever_side_its_words_name(table, side):
    game = table("game four")
    one, two = game.phone(1, "Red"), game.phone(2, "Blue")
    one.type(f"{side} C8 enter")
    assert set(game.state.fleets) == {1}
    one.choose("Ready")
    two.get_ready()
    assert one.type(f"{side} my carrier") == "Carrier, D9 to H9."
    two.touch("J1")
    one.type(f"{side} B3 fire")
    two.press("FIRE")  # Where nobody takes turns, another's shot leaves an aim alone.
    assert (game.shots(1), game.shots(2)) == (["B3"], ["J1"])
    one.type(f"{side} I give up", "yes")
    assert game.state.game.winner == 2


@pytest.mark.parametrize(
    "words",
    ["new game", "quit", "on", "save and quit", "bring back my game", "phones off", "undo", "back"],
)
def test_it_cannot_end_or_unmake_what_is_shared(duel, words):
    game, one, two = duel()
    one.shoot("A1")
    assert re.search("whole table|nothing of your own", two.type(words))
    two.type("yes")
    assert len(game.state.game.moves) == 1 and two.room_heard == ""
    assert not game.seat.finished and game.seat.phones.lobby


def test_its_own_shot_can_be_taken_back_and_a_setting_changed_for_all_to_hear(duel):
    game, one, _ = duel()
    one.shoot("A1")
    one.type("undo")
    assert "Taken back" in one.room_heard and not game.state.game.moves
    assert one.type("faster") == one.room_heard == "Speed 210 words a minute."
    assert "Another phone has that name" in one.type("my name is Blue")


def test_a_secret_asked_for_aloud_goes_to_its_owners_phone(duel):
    game, one, two = duel()
    assert game.say("Blue my carrier") == "That went to Blue's phone."
    assert two.view["said"][1] == "Carrier, D9 to H9." != one.view["said"][1]
    assert "D9" not in game.screen.getvalue() + json.dumps(game.events)
    two.drop()
    assert game.say("Blue my carrier").startswith("Careful")
    assert game.say("yes") == "Carrier, D9 to H9."
    assert "D9" not in json.dumps(one.view["said"] + one.view["news"])


def test_a_side_that_the_computer_plays_shows_nothing(table):
    game = table()
    two = game.phone(2)
    game.say("quick game")
    assert two.view["grids"] == [] and "not a player" in two.type("my ships")
    two.send(**two.message(choice=two.button("Choose another side")["id"]))
    (side,) = two.view["sides"]
    assert (side["label"], side["detail"]) == (
        "Task Force 1",
        "Has ships, so the room will be asked",
    )


def test_a_lone_player_can_do_it_all_from_the_phone(table):
    game = table()
    one = game.phone(1)
    for label in ("Games 1 to 4", "Game 1", "1 player", "Expert", "Shuffle", "Ready"):
        one.choose(label)
    square = re.search(r"[A-J]\d+", one.choose("Hint"))[0]
    assert square in one.choose("Why that hint?")
    one.press("FIRE")
    assert game.shots(1) == [square] and len(game.shots(2)) == 1
    assert one.choose("Back to the menu") == "Leave this game and start a new one?"
    one.choose("Yes")
    assert "Select game" in one.room_heard
    one.type("campaign")
    assert "Mission 1 of 8" in one.view["news"][-1][1]


def test_a_volley_is_chosen_by_taps_and_fire_is_idle_until_it_is_full(duel):
    game, one, two = duel("play salvo")
    for square in ("C1", "A2", "D1", "A2", "A4", "D9"):
        one.touch(square)
    assert one.button("FIRE")["idle"] and one.choose("FIRE") == "Choose 1 more square first."
    assert one.touch("A6") == "A6."
    assert one.view["status"] == "Your volley is ready." and game.shots() == []
    one.choose("FIRE")
    assert game.shots() == ["C1", "D1", "A4", "D9", "A6"]
    assert one.view["message"] == ["You: 3 hits. You sank the Patrol Boat!"]
    assert two.view["message"] == ["Red: 3 hits. Your Patrol Boat is sunk!"]
    assert "sank your Patrol Boat at D1 and hit your Carrier at D9" in two.view["news"][-1][1]
    assert [each["kind"] for each in two.view["news"][-1][4]] == ["hit", "sunk"]


def test_several_sinkings_are_shown_in_one_sentence(duel):
    _, one, two = duel("play salvo")
    one.shoot("C1", "D1", "B7", "C7", "D7")
    assert one.view["message"] == ["You: 5 hits. You sank the Patrol Boat and Destroyer!"]
    assert two.view["message"] == ["Red: 5 hits. Your Patrol Boat and Destroyer are sunk!"]


def test_the_tray_has_each_weapons_shape_and_uses_and_choosing_one_keeps_the_aim(duel):
    game, one, two = duel("play advanced")
    one.choose("Weapons")
    assert len(one.button("Cross missile")["shape"]) == 5
    uses = [one.button(name)["detail"] for name in ("Big missile", "Torpedo", "Sonar")]
    assert uses == ["1 left", "2 left", "No limit"]
    one.choose("Row missile")
    assert one.marked("sample") == ["E4", "E5", "E6"] and one.button("FIRE")["idle"]
    one.touch("C3")
    one.choose("Weapons")
    assert "Torpedo runs C1 to C10" in one.choose("Torpedo")
    assert "Torpedo runs A3 to J3" in one.choose("Turn")
    one.touch("D4")
    assert one.marked("aimed") == [f"{row}4" for row in "ABCDEFGHIJ"]
    one.choose("Weapons")
    one.choose("Big missile")
    assert len(one.marked("aimed")) == 9 and game.shots() == []
    assert one.view["status"] == "Big missile ready."
    one.choose("FIRE")
    two.shoot("A1")
    one.choose("Weapons")
    assert one.button("Big missile")["detail"] == "None left"
    assert one.choose("Big missile") == "You have no big missile left." and one.view["sheet"]


def test_the_last_result_stays_in_view_while_the_next_shot_is_aimed(duel):
    _, one, two = duel()
    one.shoot("D9")
    two.touch("A1")
    two.choose("Hint")
    assert two.view["message"] == ["Red: D9, hit your Carrier."]
    assert len(two.marked("aimed")) == 1 and two.marked("aimed") != ["A1"]
    two.type("my carrier")
    assert two.view["message"][0].startswith("Carrier, D9 to H9")
    two.touch("A1")
    assert two.view["message"] == ["Red: D9, hit your Carrier."]


def test_giving_up_a_game_asks_first(duel):
    game, one, two = duel()
    assert one.choose("Give up this game") == "Do you want to give up this game?"
    one.choose("No")
    assert not game.state.game.over
    one.choose("Give up this game")
    one.choose("Yes")
    assert two.view["status"] == "You win!"


def test_at_a_physical_board_only_its_owner_answers_whoever_called(duel):
    game, one, two = duel(companion=True)
    one.touch("B3")
    assert "Miss" not in two.choices
    one.press("FIRE")
    assert one.room_heard == "B3. Blue: hit or miss?"
    assert "Only the owner" in one.type("B3 was a hit")
    assert "Only the owner" in one.type("hit") and "not been answered" in one.touch("B4")
    assert "B3, not tried, called" in two.names(own=True)
    two.choose("Miss")
    assert "not been called" in two.type("C9 hit")
    game.say("C4")
    one.choose("Hit")
    assert [(e["by"], e["square"], e["result"]) for e in game.events if e["event"] == "shot"] == [
        (1, "B3", "miss"), (2, "C4", "hit"),
    ]  # fmt: skip
    assert "Only the owner" in two.type("oops I meant miss")
    assert "not been called" in one.type("B3 was a hit")
    two.type("B3 was a hit")
    assert "Corrected on Blue's grid" in two.room_heard
    one.shoot("B4")
    one.choose("Take back my call")
    assert game.state.call is None


def test_a_phones_yes_to_a_call_never_answers_the_rooms_own_question(duel):
    game, one, two = duel(companion=True)
    one.shoot("B3")
    game.say("I give up")
    two.type("yes")
    assert two.room_heard.startswith("My question is dropped.") and game.of("shot", "result") == [
        "hit"
    ]
    game.say("yes")
    assert not game.state.game.over


@pytest.mark.sweep
@pytest.mark.parametrize("companion", [False, True])
@pytest.mark.parametrize("rules", VERSIONS)
def test_every_version_can_be_played_by_touch_alone(table, rules, companion):
    game, rng = table(rules=rules, companion=companion), Random(1)
    game.seat.table.saves.keep = lambda state: None
    many = game.state.rules.sides > 2
    game.say("four players" if many else "two players")
    phones = [game.phone(side) for side in game.state.humans]
    to_the_end = rules in ("small", "salvo") and not companion
    for _ in range(2000 if to_the_end else 20):
        for phone in phones:
            by_touch(phone, rng)
        if game.state.phase is Phase.OVER:
            break
    assert set(game.of("shot", "by")) == set(game.state.humans)
    assert not to_the_end or [p.view["status"] for p in phones].count("You win!") == 1


def test_it_can_speak_its_private_answers_in_the_games_voice(duel):
    game, one, two = duel()
    one.send(do="speak", on=True)
    one.type("my carrier")
    two.type("my carrier")
    sound, rate = soundfile.read(io.BytesIO(until(lambda: one.sounds, "the voice")[0]))
    assert 1 < len(sound) / rate < 5 and np.abs(sound).max() > 0.1
    assert two.sounds == [] and "D9" not in " ".join(spoken(game.events))


def test_the_end_shows_both_fleets_and_either_phone_can_ask_for_another_game(duel):
    game, one, two = duel("game two")
    one.shoot(WATER[0])
    for square in C8:
        two.shoot(square)
    assert (one.view["status"], two.view["status"]) == ("Blue wins.", "You win!")
    assert "D9, Carrier" in one.names(own=False)
    assert "For Red" in one.choose("How did I do?") and "For Blue" not in one.view["said"][1]
    one.choose("Play again")
    assert game.state.phase is Phase.PATTERN and two.view["mood"] == "place"


def test_a_fleet_whose_phone_left_before_ready_is_kept_by_enter(table, home):
    game = table("game one", "one player", "beginner")
    game.phone(1).choose("Shuffle")
    fleet = dict(game.state.fleets[1])
    game.close()
    again = Dialogue(home)
    assert 'Say "enter" to keep them' in again.say("yes")
    assert "battle stations" in again.say("enter")
    assert again.state.fleets[1] == fleet
    again.close()


def test_a_teammate_can_be_added_from_a_phone(table):
    game = table()
    game.phone(1).type("quick game", "Blue joins the team")
    assert (game.state.crew, game.seat.style.names) == (2, ("", "Blue"))


def test_no_square_is_hatched_once_every_ship_is_placed(table):
    one = table("game one", "one player", "beginner").phone(1)
    one.type("battleship F1 across", "destroyer E5 down", "patrol boat B2 across")
    one.type("submarine J8 across")
    assert any(why for *_, why in one.grid(True)["cells"])
    one.touch("A6", 1)
    assert one.button("Ready") and not any(why for *_, why in one.grid(True)["cells"])
