"""Taking back a shot, or a step of the set-up."""

from tests.support.dialogue import C8, DUEL, OFFER, SOLO


def test_back_steps_through_the_whole_set_up(play):
    game = play(*SOLO[:3], "enter", "A1 east enter")
    assert game.say("back").startswith("Patrol Boat lifted.")
    replies = [game.say("back") for _ in range(5)]
    assert replies == [
        f"Task Force 1, enter letter, number. {OFFER}", "Select skill.", "Select players.",
        "Select game.", "This is the first menu. Select game.",
    ]  # fmt: skip
    assert game.say(*SOLO, "back").startswith(
        "Task Force 1's ships are lifted. Task Force 1, enter"
    )


def test_undo_takes_back_both_shots_and_names_the_pegs(play):
    game = play("pegs on", *SOLO[:2], "skill three", SOLO[3])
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


def test_a_winner_who_has_heard_the_fleets_cannot_take_back_the_last_shot(play):
    game = play("game two", *DUEL, *(f"{square} fire" for square in C8))
    assert "this game stays over" in game.say("undo")
    assert "Task Force 1's record: won 1, lost 0." in game.say("my record")
