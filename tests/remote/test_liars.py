"""A side that lies is caught: at once if the lie breaks a rule, and otherwise at the end."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.support.fuzzing import spoiled
from tests.support.remote_games import FOR_TWO, RemoteGame
from voicebattle.game.fleets import random_fleet
from voicebattle.game.grid import Square
from voicebattle.game.moves import Order, Result, Shot
from voicebattle.game.rules import Announce, Rules
from voicebattle.game.versions import GAMES
from voicebattle.game.weapons import Weapon, reach
from voicebattle.remote import fairness, friend_files, messages
from voicebattle.remote.fairness import Cheat
from voicebattle.remote.messages import Breach
from voicebattle.remote.peer import Peer


def falsified(move, rules, rng):
    if move.tally is not None:
        return replace(move, tally=move.tally - 1 if move.tally else 1, named=())
    at = rng.randrange(len(move.shots))
    shot, names = move.shots[at], [ship.name for ship in rules.waters(move.at).ships]
    named = rng.choice(names) if rules.announce is Announce.NAMES else None
    lies = [(Result.MISS, None), (Result.HIT, named), (Result.SUNK, rng.choice(names))]
    lie = rng.choice([each for each in lies if each != (shot.result, shot.ship)])
    return replace(move, shots=(*move.shots[:at], Shot(shot.square, *lie), *move.shots[at + 1 :]))


def tell_one_lie(played, liar, monkeypatch):
    peer, turn = played.peer(liar), iter([False] * played.rng.randrange(3) + [True])

    def write(kind, **fields):
        if kind == "answer" and next(turn, False):
            game = peer.match.game
            true = fairness.answer(game.battle, peer.fleet, game.orders[3 - liar])
            fields = messages.answer_fields(falsified(true, game.rules, played.rng))
            played.seen["lie"] += 1
        Peer._write(peer, kind, **fields)

    monkeypatch.setattr(peer, "_write", write)


def caught(played, liar):
    """How the honest side finds out. None if it does not."""
    try:
        played.play()
    except Breach:
        return "at once"
    game = played.game(3 - liar)
    assert set(game.fouls) <= {liar}
    assert sum(played.peer(3 - liar).match.wins) == (not game.fouls and bool(game.battle.winner))
    return game.fouls[liar].cheat if game.fouls else None


@pytest.mark.sweep
@pytest.mark.parametrize("liar", [1, 2])
def test_one_false_answer_is_always_caught(liar, monkeypatch):
    ways = Counter()
    for seed, rules in enumerate((each for each in FOR_TWO if each.rows <= 10), 100 * liar):
        played = RemoteGame(seed, rules, faults=False)
        tell_one_lie(played, liar, monkeypatch)
        way = caught(played, liar)
        assert bool(way) == bool(played.seen["lie"]), (seed, rules.name)
        ways[way] += 1
    assert ways[Cheat.LIED] > 5 and ways["at once"] and ways[None] < 3


def sealed(rules=GAMES[1]):
    played = RemoteGame(3, rules, faults=False)
    played.act(1)
    played.act(2)
    played.settle()
    return played


@pytest.mark.parametrize("liar", [1, 2])
def test_ships_that_are_moved_after_sealing(liar):
    played = sealed()
    peer = played.peer(liar)
    played.fleets[liar] = random_fleet(played.rules.waters(liar), Random(9))
    peer.sealed = replace(peer.sealed, fleet=played.fleets[liar])
    assert caught(played, liar) is Cheat.SWAPPED


@pytest.mark.parametrize("liar", [1, 2])
def test_a_fleet_with_a_ship_off_the_grid(liar):
    played = RemoteGame(3, GAMES[1], faults=False)
    played.fleets[liar]["Patrol Boat"] = (Square(11, 1), Square(11, 2))
    assert caught(played, liar) is Cheat.ILLEGAL


def test_a_weapon_whose_ship_went_down_in_silence():
    played = sealed(Rules(weapons=True, announce=Announce.SILENT))
    ann, ben = played.peer(1), played.peer(2)

    def fire(peer, squares, weapon=Weapon.SHELL):
        peer.fire(Order(peer.side, 3 - peer.side, squares, weapon))
        played.settle()

    for square in played.fleets[2]["Submarine"]:
        fire(ann, (square,))
        fire(ben, reach(played.rules.waters(1), Weapon.SONAR, Square(5, 5)), Weapon.SONAR)
    assert caught(played, 2) is Cheat.UNARMED


def test_a_seal_hides_the_fleet_and_cannot_be_handed_back():
    fleet = random_fleet(GAMES[1].waters(1), Random(1))
    assert len({fairness.seal(fleet, salt * 64, side) for salt in "01" for side in (1, 2)}) == 4


SHOT = {"kind": "shot", "by": 2, "game": 1, "undos": 0, "squares": ["A1"], "weapon": "shell"}
ANSWER = {"kind": "answer", "by": 2, "game": 1, "shots": [["miss", None]]}
BREACHES = {
    "in our name": SHOT | {"by": 1},
    "off the grid": SHOT | {"squares": ["K1"]},
    "two squares": SHOT | {"squares": ["A1", "A2"]},
    "a weapon in game 1": SHOT | {"weapon": "block"},
    "a later game": SHOT | {"game": 2},
    "an unknown field": SHOT | {"fleet": "please"},
    "an unknown kind": SHOT | {"kind": "peek"},
    "an answer to no shot": ANSWER | {"tally": None, "named": [], "unsaid": 0},
    "a second seal": {"kind": "seal", "by": 2, "game": 1, "seal": "0" * 64},
    "an early reveal": {"kind": "reveal", "by": 2, "game": 1, "fleet": [], "salt": "0" * 64},
    "an undo of ours": {"kind": "undo", "by": 2, "game": 1, "undos": 0, "to": 0, "moves": 1},
    "a control character": {"kind": "say", "by": 2, "game": 1, "text": "\x1b[2J"},
    "a long message": {"kind": "say", "by": 2, "game": 1, "text": "x" * 121},
}


def packet_from_side_2(played, *entries):
    usual = json.loads(played.peer(2).packet("", again=True))
    return messages.encoded(usual | {"entries": entries})


def at_the_second_turn():
    played = sealed()
    played.peer(1).fire(played.order(1))
    played.settle()
    return played


@pytest.mark.parametrize("name", BREACHES)
def test_an_entry_against_the_rules_changes_nothing(name):
    played = at_the_second_turn()
    before = friend_files.dump(played.friends[1])
    with pytest.raises(Breach):
        played.peer(1).take(packet_from_side_2(played, BREACHES[name]))
    assert friend_files.dump(played.friends[1]) == before
    played.peer(1).take(packet_from_side_2(played, SHOT))
    assert len(played.game(1).battle.moves) == 2


def test_a_shot_out_of_turn_and_a_packet_that_is_too_large():
    played = sealed()
    padded = packet_from_side_2(played) + b" " * messages.LARGEST
    for data in (packet_from_side_2(played, SHOT), padded, b"[" * 50_000, b"\xff"):
        with pytest.raises(Breach):
            played.peer(1).take(data)


def test_nobody_can_consent_to_their_own_undo():
    played = at_the_second_turn()
    played.peer(1).ask_to_undo(0)
    played.peer(1).consent(given=True)
    assert len(played.game(1).battle.moves) == 1


def test_side_1_cannot_change_what_side_2_did():
    played = at_the_second_turn()
    played.peer(2).fire(Order(2, 1, (Square(1, 1),)))
    played.send(2)
    played.deliver(1)
    with pytest.raises(Breach):
        played.peer(2).take(played.peer(1).packet("").replace(b'"A1"', b'"A2"'))


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(6))
def test_any_spoilt_packet_is_refused_or_leaves_a_game_that_can_be_stored(seed):
    rng, played, outcomes = Random(seed), RemoteGame(seed, FOR_TWO[seed * 4]), Counter()

    def spoil_one():
        side = rng.choice((1, 2))
        if played.in_flight[side] and rng.random() < 0.1:
            copy = friend_files.parse(friend_files.dump(played.friends[side]))
            for _ in range(4):
                try:
                    copy.peer.take(spoiled(played.in_flight[side][-1], rng))
                    outcomes["taken"] += 1
                except Breach:
                    outcomes["refused"] += 1
            assert friend_files.parse(friend_files.dump(copy)).peer.entries == copy.peer.entries

    played.play(spoil_one)
    assert outcomes["refused"] > outcomes["taken"]
