"""Repeating replies, and pacing them."""

from tests.support.dialogue import SOLO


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
