"""Nothing is lost to a kill, and a friend is kept until they are forgotten."""

import json
import os
import shutil
import stat
from random import Random

import pytest

from tests.support.fuzzing import FORMATS, spoiled
from voicebattle.console.announcements import Phase


def stored(player):
    return sorted((player.folder / "friends").glob("*.json"))


def moves(player):
    return [str(move.shots[0].square) for move in player.state.game.moves]


@pytest.mark.parametrize("victim", [0, 1])
@pytest.mark.parametrize("steps", range(3))
def test_a_kill_with_a_shot_in_flight_neither_loses_nor_doubles_it(town, victim, steps):
    players = list(town.battle())
    town.fire(players[0], "A1")
    players[1].say("C1 fire")
    for step in range(steps):
        players[step % 2].wait(0)
    links = len(town.board.links)
    players[victim] = again = town.restart(players[victim])
    assert "unfinished game with" in again.opening and len(town.board.links) == links
    town.settle()
    assert "lost the connection" in players[1 - victim].news()
    town.say(again, "yes")
    assert moves(players[0]) == moves(players[1]) == ["A1", "C1"]
    assert players[0].state.friend.may_fire and not players[1].state.friend.may_fire


def test_a_shot_and_a_message_wait_for_a_friend_who_is_away(town):
    ann, ben = town.battle()
    ben = town.restart(ben)
    town.settle()
    assert ann.say("C1 fire") == "Waiting for Ben to connect."
    assert "when Ben is back" in ann.say("tell them hello", "yes")
    ann = town.restart(ann)
    town.say(ann, "yes")
    said = town.say(ben, "yes")
    assert said.endswith("Ann says: hello. Ann fires at C1. Hit, your Patrol Boat. Your turn.")
    assert "Hit, Patrol Boat" in ann.news()


def test_ships_that_were_being_placed_are_kept(town):
    ann, ben = town.start("Ann"), town.start("Ben")
    town.meet(ann, ben)
    ben.say("by hand", "A1 across")
    ben = town.restart(ben)
    town.say(ben, "yes")
    assert ben.state.phase is Phase.SHIP and len(ben.state.fleets[2]) == 1


def test_the_next_game_needs_no_code_and_the_score_is_kept(town):
    ann, ben = town.battle()
    town.say(ben, "I give up", "yes")
    ann, ben = town.restart(ann), town.restart(ben)
    assert ann.opening.endswith("Select game.")
    assert "Friend 1, Ann: you have won 0 and lost 1." in ben.say("my friends")
    assert "Waiting for Ben to start a game" in town.say(ann, "play with Ben")
    town.say(ben, "salvo", "play with Ann")
    assert "Salvo. It is time to place" in ann.news()
    town.say(ann, "random"), town.say(ben, "random")
    assert "you 2, Ben 0" in town.say(ben, "I give up", "yes") + ann.news()


def test_a_new_code_finds_an_old_friend_their_score_and_their_battle(town):
    ann, ben = town.battle()
    town.fire(ann, "A1")
    town.say(ann, "new game", "yes"), town.say(ben, "new game", "yes")
    town.meet(ben, ann)
    assert moves(ann) == moves(ben) == ["A1"]
    town.say(ben, "I give up", "yes", "new game"), town.say(ann, "new game")
    town.meet(ben, ann)
    assert (ben.state.humans, ben.friend.score, ann.friend.score) == ([1], (0, 1), (1, 0))
    assert len(stored(ann)) == len(stored(ben)) == 1


def test_a_game_that_is_left_can_be_brought_back(town):
    ann, _ = town.battle()
    town.fire(ann, "A1")
    assert "Your game with Ben is saved" in town.say(ann, "new game", "yes")
    assert "Ben is here" in town.say(ann, "bring back my game") and moves(ann) == ["A1"]
    ann = town.restart(ann)
    assert "Your game with Ben is saved" in ann.say("no")
    assert town.restart(ann).opening.endswith("Select game.")


def test_friends_with_no_name_can_be_named_and_told_apart(town):
    ann = town.start("Ann")
    for home in ("first", "second"):
        town.meet(ann, other := town.start("", home))
        assert "my name is" in other.news()
        ann.say("call my friend Grandma" if home == "first" else "random", "new game", "yes")
    assert "Friend 1, Grandma" in (said := ann.ask("play with my friend")) and "Friend 2:" in said
    town.say(ann, "play with friend two"), town.say(other, "my name is Cal")
    assert ann.news() == "Your friend is called Cal."


def test_forget_removes_a_friend(town):
    ann, _ = town.battle()
    assert "Forget Ben" in ann.say("forget Ben")
    ann.say("no")
    assert stored(ann)
    assert ann.say("forget Ben", "yes") == "I have forgotten Ben. Select game."
    assert not list((ann.folder / "friends").iterdir())
    assert "no friends" in town.restart(ann).say("my friends")


def test_only_its_owner_can_read_the_secret_and_it_is_never_shown(town):
    before = os.umask(0)
    try:
        ann, _ = town.battle()
    finally:
        os.umask(before)
    (path,) = stored(ann)
    data = json.loads(path.read_text())
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path, path.parent)] == [0o600, 0o700]
    assert data["version"] == 1 and data["secret"] not in json.dumps(ann.events)


def test_two_copies_cannot_play_one_friend(town):
    town.battle()
    copy = town.start("Ann")
    assert "unfinished" not in copy.opening
    assert "Another copy" in copy.say("play with Ben")
    assert "Another copy" in copy.say("forget Ben", "yes") and stored(copy)


@pytest.fixture
def sample(tmp_path):
    (tmp_path / "Ann/friends").mkdir(parents=True)
    return shutil.copy(FORMATS / "friend-1.json", tmp_path / "Ann/friends/0123456789ab.json")


def test_a_file_of_version_1_opens_whole(town, sample):
    ann = town.start("Ann")
    assert "unfinished game with Ben" in ann.opening
    assert "Friend 1, Ben: you have won 1 and lost 0" in ann.say("my friends")
    ann.say("yes")
    assert moves(ann) == ["C1", "A1"] and len(ann.state.fleets[1]) == 5


def test_a_newer_file_is_left_alone(town, sample):
    sample.write_text(text := '{"version": 2, "all": "new"}')
    assert "newer release" in town.start("Ann").news() and sample.read_text() == text


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_file_is_named_or_can_be_played(town, sample, seed):
    rng, whole, named = Random(seed), sample.read_bytes(), 0
    for _ in range(15):
        sample.write_bytes(spoiled(whole, rng))
        ann = town.start("Ann")
        named += "friends/" in ann.news()
        assert town.say(ann, "yes", "play with my friend", "score", "D1 fire", "my ships")
        town.stop(ann)
    assert named > 5
