"""Whatever the line does, the two records agree, and are those of the same game in one room."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.support.remote_games import FOR_TWO, RemoteGame
from voicebattle.game.battle import Battle
from voicebattle.game.moves import Order
from voicebattle.remote.match import Kind

GAMES, SHARES = 200, 10


def assert_as_in_one_room(played):
    game, room, orders = played.game(1), Battle(played.rules, played.fleets), {}
    for step in game.steps:
        if isinstance(step, int):
            room = Battle(played.rules, played.fleets, room.moves[:step])
        elif isinstance(step, Order):
            orders[step.by] = step
        else:
            assert not room.over
            room.record(room.resolve(orders[step.by]))
            assert replace(step, unsaid=0) == room.moves[-1]
    if game.resigned:
        room.resign(game.resigned)
    assert room.over and room.winner == game.battle.winner


@pytest.mark.sweep
@pytest.mark.parametrize("share", range(SHARES))
def test_games_with_drops_delays_repeats_and_kills(share):
    seen = Counter()
    for seed in range(share, GAMES, SHARES):
        played = RemoteGame(seed, FOR_TWO[seed % len(FOR_TWO)])

        def one_record_begins_the_other(played=played):
            first, second = played.peer(1).entries, played.peer(2).entries
            assert first[: len(second)] == second

        played.play(one_record_begins_the_other)
        assert played.story(1) == played.story(2)
        assert_as_in_one_room(played)
        for side in (1, 2):
            game, told = played.game(side), played.told[side]
            winner = game.battle.winner
            assert not game.fouls and game.fleets == played.fleets
            assert played.peer(side).match.wins == (winner == 1, winner == 2)
            # Every shot landed once, or its player was told that it had not, or the end came first.
            ends = sum(e.side == side and e.kind in (Kind.LANDED, Kind.NOT_FIRED) for e in told)
            too_late = game.resigned or (played.rules.turn == "free" and winner != side)
            assert played.fired[side] - ends in ((0, 1) if too_late else (0,))
            heard = [e.text for e in played.told[3 - side] if e.text and e.side == side]
            assert heard == played.said[side]
        seen += played.seen + Counter(each.kind for each in played.told[1])
    assert all(seen[each] for each in ("drop", "delay", "repeat", "kill", Kind.UNDONE))


def test_a_rematch_keeps_the_score_and_drops_the_old_transcript():
    played = RemoteGame(1, FOR_TWO[0], faults=False).play()
    for number in (2, 3):
        played.peer(2).ready(None)
        played.peer(1).ready(None)
        played.settle()
        for side in (1, 2):
            played.kill(side)
            peer = played.peer(side)
            assert (peer.match.number, sum(peer.match.wins)) == (number, number - 1)
            assert peer.entries == [] and peer.fleet is None
        played.play()
