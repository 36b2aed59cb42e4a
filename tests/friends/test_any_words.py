"""Two friends say anything at any time, and are killed. Their games never part."""

from random import Random

import pytest

from tests.support import wandering
from tests.support.remote_games import FOR_TWO
from voicebattle.console.announcements import Phase
from voicebattle.understanding.meanings import Action

REPLIES = ("yes", "yes", "no", "cancel", "undo", "undo", "rematch", "tell them hello", "salvo")
_ELSEWHERE = (Action.PHONES, Action.LANGUAGE, Action.NATURAL_VOICE, Action.SLEEP)


def sensible(player, other, rng):
    state = player.state
    if player.seat.context.question or state.offer or not state.friend:
        return "yes" if state.offer else rng.choice(("no", "new game", "play with my friend"))
    if state.phase is Phase.AIM and other.state.battle and other.seat.friends.visit:
        squares = [each for each in other.afloat() if each not in state.pending.chosen]
        if squares and rng.random() < 0.8:
            return f"{rng.choice(squares)} fire"
    return "yes" if state.friend.asks else wandering.useful(player, rng)


def anything(player, rng):
    grammar = player.seat.context.grammar
    text = rng.choice(rng.choice(wandering.phrases_by_kind(grammar)))
    meaning = grammar.parse(tuple(text.split()))
    leaves = getattr(meaning, "action", None) in _ELSEWHERE or "forget" in text
    return "score" if leaves else text


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(8))
def test_any_words_from_two_friends(town, seed):
    rng, rules, landed = Random(seed), FOR_TWO[seed * 5 % len(FOR_TWO)], 0
    players = [town.start("Red", rules=rules), town.start("Blue")]
    town.meet(*players)
    for _ in range(150):
        at, roll = rng.randrange(2), rng.random()
        player, other = players[at], players[1 - at]
        if roll < 0.02 or player.seat.finished:
            players[at] = town.restart(player)
        elif roll < 0.3:
            player.say(rng.choice(REPLIES) if roll < 0.15 else anything(player, rng))
        else:
            player.say(sensible(player, other, rng))
        if rng.random() < 0.7:  # Otherwise the next words cross these on the line.
            town.settle()
            said = " ".join(each.news() for each in players)
            assert "I have stopped" not in said and "not fair" not in said, said
            together = all(each.seat.friends.visit and each.state.battle for each in players)
            if together and players[0].state.friend.is_there:
                assert players[0].state.game.moves == players[1].state.game.moves
                landed = max(landed, len(players[0].state.game.moves))
                friends = [each.state.friend for each in players]
                assert any(each.asks or not each.awaited for each in friends), friends
    assert landed
