"""The ways of saying things, of taking them back, and of pacing the replies."""

import pytest

from tests.support.dialogue import C8, DUEL, OFFER, SOLO
from voicebattle.console.announcements import Phase
from voicebattle.terminal.keyboard import Keyboard


@pytest.mark.parametrize(
    "said",
    [
        "B three fire", "b3 FIRE", "B-3, fire!", "fire at B three", "bravo three fire",
        "three B fire", "B|three|fire", "B three|fire", "B|three fire", "fire at|B three",
        "fire|at B three", "fire|at|B|three", "D three|no, B three|fire", "B|score|three|fire",
        "captain, B three fire please",
    ],
)  # fmt: skip
def test_each_way_of_calling_b3(play, said):
    game = play(*SOLO)
    for part in said.split("|"):
        assert game.say(part)
    assert game.shots(1) == ["B3"]


@pytest.mark.parametrize(
    "said",
    [
        "B three", "fire", "fire|B three", "B fire", "three fire", "B three|cancel|fire",
        "B three|no|fire", "B three|yes", "B three|K three|fire", "B eleven fire", "B zero fire",
        "B three enter", "do not B three fire", "B three C four fire", "what's at B three|fire",
        "B three|three B north", "B3 fire " * 50,
    ],
)  # fmt: skip
def test_none_of_these_fires_and_each_is_answered(play, said):
    game = play(*SOLO)
    for part in said.split("|"):
        assert game.say(part)
    assert game.shots() == []


def test_niner_and_a_ship_in_pieces(play):
    game = play(*SOLO[:3], "enter", "D", "niner", "north", "south", "enter")
    assert game.ask("my ships") == "Patrol Boat, D9 to E9."


def test_a_square_alone_is_read_back_and_the_aim_lasts_a_minute(play):
    game = play(*SOLO)
    assert game.say("B three") == "B3."
    assert game.wait(61) == "The aim at B3 has lapsed."
    assert "Fire at B3?" in game.say("fire")
    assert game.shots() == []
    game.say("yes")
    assert game.shots(1) == ["B3"]


def test_menus_take_bare_numbers_and_drop_an_enter(play):
    game = play("one enter", "one player enter", "skill two enter")
    assert game.state.phase is Phase.PATTERN
    assert game.of("key", "key") == ["1", "1", "2"]
    assert play().say("game five") == "Choose from 1 to 4. Select game."


def test_back_steps_through_the_whole_set_up(play):
    game = play(*SOLO[:3], "enter", "A1 east enter")
    assert game.say("back").startswith("Patrol Boat lifted.")
    replies = [game.say("back") for _ in range(5)]
    assert replies == [
        f"Task Force 1, enter letter, number. {OFFER}", "Select skill.", "Select players.",
        "Select game.", "This is the first menu. Select game.",
    ]  # fmt: skip
    assert game.say(*SOLO, "back") == f"Task Force 1, enter letter, number. {OFFER}"


def test_repeat_gives_everything_since_the_players_last_shot(play):
    game = play("game three", *SOLO[1:], *(f"A{n} fire" for n in range(1, 5)))
    reply = game.say("A5 fire")
    assert reply.count("Incoming") == 5
    in_words = reply.replace("5 shots. ", "")  # The whole prompt takes the place of its cue.
    assert game.say("repeat") == game.say("repeat") == in_words != reply
    score = game.say("score")
    again = game.say("repeat")
    assert again.count("Incoming") == 5
    assert again.endswith(score)


def test_wait_and_next_pace_a_volley(play):
    game = play("game three", *SOLO[1:], *(f"A{n} fire" for n in range(1, 5)), "wait")
    assert game.say("A5 fire").count("Incoming") == 1
    assert "Incoming" not in game.say("score")
    assert game.say("next").count("Incoming") == 1
    assert game.say("go on").count("Incoming") == 3
    assert len(game.shots(2)) == 5


@pytest.mark.parametrize("command", ["quit", "new game"])
def test_leaving_a_game_asks_first(play, command):
    game = play(*SOLO)
    assert game.say(command).endswith("Say yes or no.")
    assert game.say("no") == "Cancelled. Enter letter, number."
    game.say(command, "yes")
    assert game.seat.finished if command == "quit" else game.state.phase is Phase.GAME


def test_undo_takes_back_both_shots_and_names_the_pegs(play):
    game = play(*SOLO[:2], "skill three", SOLO[3])
    for square in game.state.game.untried(2):
        game.say(f"{square} fire")
        if (theirs := game.shots(2)[-1]) in C8:
            break
    reply = game.say("undo")
    assert f"Taken back: your shot at {square} and Task Force 2's shot at {theirs}." in reply
    assert f"peg at {square} from your target grid" in reply
    assert f"Remove the red peg at {theirs} from your ocean grid." in reply
    game.say(f"{square} fire")
    assert game.shots(2)[-2:] == [theirs, theirs]  # Undoing does not reroll the computer's shot.


def test_undoing_the_winning_shot_takes_it_off_the_record(play):
    game = play("game two", *DUEL, *(f"{square} fire" for square in C8), "undo")
    assert "Task Force 1's record: won 0, lost 0." in game.say("my record")


@pytest.mark.parametrize(
    ("answers", "shots"),
    [
        (["bravo"], ["B3"]), (["delta"], ["D3"]), (["the second"], ["D3"]), (["no"], []),
        (["E five fire"], ["E5"]), (["yes"], []), (["yes", "fire"], ["B3"]), (["fire"], []),
        (["echo"], []), (["echo", "fire"], ["E3"]), (["score", "delta"], ["D3"]),
        (["no", "fire"], []),
    ],
)  # fmt: skip
def test_answers_to_a_doubt(play, answers, shots):
    game = play(*SOLO, "J ten")
    assert game.doubt("B3 fire", "D3 fire") == "Bravo 3 or Delta 3?"
    assert game.of("heard", "offered")[-1] == ["B3", "D3"]
    assert all(game.say(answer) for answer in answers)
    assert game.shots(1) == shots


def test_yes_to_a_single_square_fires(play):
    game = play(*SOLO)
    assert game.doubt("B3 fire") == "Fire at Bravo 3?"
    game.say("yes")
    assert game.shots(1) == ["B3"]


def test_repeated_trouble_teaches_the_nato_word(play):
    game = play(*SOLO)
    game.doubt("B3", "D3")
    assert "better" not in game.say("delta")
    game.doubt("B4", "D4")
    assert "I hear Delta better than the letter D." in game.say("delta")


def test_stop_listening_freezes_the_timers(play):
    game = play(*SOLO, "B3", "stop listening")
    assert game.seat.context.not_listening
    assert game.wait(1000) == ""
    game.say("start listening", "fire")
    assert game.shots(1) == ["B3"]


def test_push_to_talk_opens_for_a_key_and_is_left_by_voice(play):
    game = play(*SOLO, "push to talk")
    assert game.seat.context.not_listening
    game.keystrokes("\t")
    assert not game.seat.context.not_listening
    game.wait(11)
    assert game.seat.context.grammar.parse(("start", "listening"))
    assert "Push to talk off" in game.say("start listening")
    assert not game.seat.context.not_listening


def test_the_keypad_has_all_thirteen_keys(play):
    game = play()
    game.keystrokes(*"11238\n", *"20 ", *"45679", "O")
    assert set(game.of("key", "key")) == {*map(str, range(1, 11)), "ENTER", "FIRE", "ON"}
    assert game.shots(1) == ["B10"]


def test_the_first_run_coaches_as_far_as_the_first_shot(play):
    game = play(first_run=True)
    assert "quick game" in game.opening
    assert '"B3 fire"' in game.say("quick game")
    assert "That is how it goes" in game.say("B3 fire")
    game.close()
    assert "quick game" not in play(first_run=True).opening


def test_any_typed_key_wakes_the_standby(play):
    game = play(*SOLO)
    game.wait(300)
    game.wait(30)
    Keyboard(game.seat, interactive=True, keypad=lambda: False).press("x")
    assert game.of("say", "text")[-2:] == ["Listening.", "Enter letter, number."]


def test_a_players_name_stands_for_their_side(play, home):
    (home / "settings.toml").write_text('names = ["Red", "Blue"]')
    game = play("game four", *DUEL[1:])
    assert game.say("Blue, B3 fire").startswith("Blue, B3.")
    assert game.of("shot", "by") == [2]
