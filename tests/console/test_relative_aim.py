"""Aiming from the last shot, hints, and what players asked to be told."""

import pytest

from tests.support.dialogue import DUEL, SOLO
from voicebattle.console.announcements import Phase


@pytest.fixture
def hunt(play):
    """Side 1 has missed A1, and hit the Carrier, which lies from D9 to H9, at E9 and then F9."""
    return play("game four", *DUEL[1:], "A1 fire", "E9 fire", "F9 fire")


@pytest.mark.parametrize(
    ("said", "square"),
    [
        ("one to the right", "F10"), ("two to the left", "F7"), ("just below that", "G9"),
        ("left of B5", "B4"), ("keep going", "G9"), ("the other end", "D9"),
        ("A5 fire|one up from my last hit", "E9"), ("B2|one to the right", "B3"),
        ("up two", "D9"), ("left", "F8"), ("go down", "G9"),
    ],
)  # fmt: skip
def test_a_square_is_named_from_another_and_only_aimed_at(hunt, said, square):
    *earlier, last = said.split("|")
    hunt.say(*earlier)
    shots = hunt.shots()
    assert hunt.say(last).startswith(square)
    assert (str(hunt.state.pending.aim.square), hunt.shots()) == (square, shots)


def test_a_step_that_leads_nowhere_says_so_and_leaves_no_aim(hunt, play):
    assert "off the grid" in hunt.say("J1", "one to the left")
    assert hunt.state.pending.aim is None
    fresh = play(*SOLO)
    assert "no earlier shot" in fresh.say("one to the right")
    assert "no hit" in fresh.say("the other end")


@pytest.mark.parametrize("lines", [("fire",), ("yes", "fire"), ("okay", "fire"), ("score", "fire")])
def test_a_hint_can_be_taken(play, lines):
    game = play(*SOLO)
    square = game.say("hint").removeprefix("Try ").rstrip(".")
    game.say(*lines)
    assert game.shots(1) == [square]


def test_a_hint_is_not_fired_at_once_it_is_stale_refused_or_overtaken(play):
    game = play(*SOLO, "hint", "no", "fire", "hint", "do not fire", "fire")
    game.say("hint", "what's at B3", "fire", "hint", "B3 and a half", "cancel", "fire", "hint")
    game.wait(61)
    game.say("fire", "hint", "take back that shot", "do not fire", "fire")
    assert game.shots() == []
    game.say("J1", "hint", "fire")  # It said that the aim was still at J1.
    assert game.shots(1) == ["J1"]


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("where have I missed", "Misses: 1. Row A: miss at 1."),
        (
            "what haven't I tried yet",
            "Squares not tried: 97. The most room is in the block from F1 to J5. "
            "Rows with no shot: B to D and G to J. Columns with no shot: 2 to 8 and 10.",
        ),
        (
            "Task Force two, what's the damage",
            "Damage to Task Force 2's fleet. Carrier: hit at E9 and F9.",
        ),
        ("how are my ships doing", "There is no damage to Task Force 1's fleet."),
        ("how long is the sub", "Submarine, 3 squares."),
        ("what have I sunk so far", "Task Force 2 has lost no ships."),
        ("what level are we playing", "Game 4. The computer is not playing, so there is no level."),
    ],
)  # fmt: skip
def test_new_questions(hunt, asked, answer):
    assert hunt.ask(asked) == answer


def test_a_summary_and_the_level(hunt, play):
    summary = hunt.ask("what does the board look like")
    assert "3 shots, 2 hits" in summary and "Carrier hit at E9 and F9." in summary
    game = play("I want to play the expert", "random")
    assert game.say("what difficulty is this") == "Game 1. The computer plays at expert level."
    assert "beginner level" in game.say("make it easier", "yes")


def test_a_damage_report_tells_a_rival_nothing_that_the_rules_withhold(play):
    game = play(*DUEL, "E9 fire", rules="classic")
    assert game.ask("damage report") == (
        "Damage to Task Force 2's fleet. Hits on ships not named: E9."
    )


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


def test_save_and_quit_says_that_it_is_saved(play):
    game = play(*SOLO, "A1 fire")
    assert game.say("save and quit") == "Your game is saved. Goodbye."
    assert game.seat.finished
    game.close()
    assert "You: A1," in play().say("yes")


def test_it_does_not_claim_a_save_that_failed(play, monkeypatch):
    game = play(*SOLO)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    reply = game.say("A1 fire", "save and quit")
    assert "cannot save" in reply and reply.endswith("Quit now? Say yes or no.")
    assert game.say("yes") == "I cannot save this game, because the disk will not take it. Goodbye."


@pytest.mark.parametrize(
    ("lines", "stands", "next_"),
    [
        ((), "Select game.", '"game 1"'),
        (SOLO[:3], "The battle has not begun.", '"random"'),
        ((*SOLO, "A1 fire"), "You: A1,", '"B3 fire"'),
        ((*SOLO, "B3"), "Still aimed at B3.", '"fire"'),
        ((*SOLO, "quit"), "Quit now?", '"cancel"'),
        (("companion", "two players", "B3"), "B3. Task Force 2: hit or miss?", '"hit"'),
        ((*SOLO, "I give up", "yes"), "No shots yet.", '"new game"'),
    ],
)
@pytest.mark.parametrize("said", ["hello, are you there?", "I'm lost"])
def test_a_lost_player_hears_where_the_game_stands_and_what_to_say(
    play, lines, stands, next_, said
):
    reply = play(*lines).say(said)
    assert stands in reply and next_ in reply and "more" not in reply
