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
    red, blue = town.battle()
    blue = town.restart(blue)
    town.settle()
    assert red.say("C1 fire") == "Waiting for Blue to connect."
    assert "when Blue is back" in red.say("tell them hello", "yes")
    red = town.restart(red)
    town.say(red, "yes")
    said = town.say(blue, "yes")
    assert said.endswith("Red says: hello. Red fires at C1. Hit, your Patrol Boat. Your turn.")
    assert "Hit, Patrol Boat" in red.news()


def test_ships_that_were_being_placed_are_kept(town):
    red, blue = town.start("Red"), town.start("Blue")
    town.meet(red, blue)
    blue.say("by hand", "A1 across")
    blue = town.restart(blue)
    town.say(blue, "yes")
    assert blue.state.phase is Phase.SHIP and len(blue.state.fleets[2]) == 1


def test_the_next_game_needs_no_code_and_the_score_is_kept(town):
    red, blue = town.battle()
    town.say(blue, "I give up", "yes")
    red, blue = town.restart(red), town.restart(blue)
    assert red.opening.endswith("Select game.")
    assert "Friend 1, Red: you have won 0 and lost 1." in blue.say("my friends")
    assert "Waiting for Blue to start a game" in town.say(red, "play with Blue")
    town.say(blue, "salvo", "play with Red")
    assert "Salvo. It is time to place" in red.news()
    town.say(red, "random"), town.say(blue, "random")
    assert "you 2, Blue 0" in town.say(blue, "I give up", "yes") + red.news()


def test_a_new_code_finds_an_old_friend_their_score_and_their_battle(town):
    red, blue = town.battle()
    town.fire(red, "A1")
    town.say(red, "new game", "yes"), town.say(blue, "new game", "yes")
    town.meet(blue, red)
    assert moves(red) == moves(blue) == ["A1"]
    town.say(blue, "I give up", "yes", "new game"), town.say(red, "new game")
    town.meet(blue, red)
    assert (blue.state.humans, blue.friend.score, red.friend.score) == ([1], (0, 1), (1, 0))
    assert len(stored(red)) == len(stored(blue)) == 1


def test_a_game_that_is_left_can_be_brought_back(town):
    red, _ = town.battle()
    town.fire(red, "A1")
    assert "Your game with Blue is saved" in town.say(red, "new game", "yes")
    assert "Blue is here" in town.say(red, "bring back my game") and moves(red) == ["A1"]
    red = town.restart(red)
    assert "Your game with Blue is saved" in red.say("no")
    assert town.restart(red).opening.endswith("Select game.")


def test_friends_with_no_name_can_be_named_and_told_apart(town):
    red = town.start("Red")
    for home in ("first", "second"):
        town.meet(red, other := town.start("", home))
        assert "my name is" in other.news()
        red.say("call my friend Grandma" if home == "first" else "random", "new game", "yes")
    assert "Friend 1, Grandma" in (said := red.ask("play with my friend")) and "Friend 2:" in said
    town.say(red, "play with friend two"), town.say(other, "my name is Ochre")
    assert red.news() == "Your friend is called Ochre."


def test_forget_removes_a_friend(town):
    red, _ = town.battle()
    assert "Forget Blue" in red.say("forget Blue")
    red.say("no")
    assert stored(red)
    assert red.say("forget Blue", "yes") == "I have forgotten Blue. Select game."
    assert not list((red.folder / "friends").iterdir())
    assert "no friends" in town.restart(red).say("my friends")


def test_only_its_owner_can_read_the_secret_and_it_is_never_shown(town):
    before = os.umask(0)
    try:
        red, _ = town.battle()
    finally:
        os.umask(before)
    (path,) = stored(red)
    data = json.loads(path.read_text())
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path, path.parent)] == [0o600, 0o700]
    assert data["version"] == 1 and data["secret"] not in json.dumps(red.events)


def test_two_copies_cannot_play_one_friend(town):
    town.battle()
    copy = town.start("Red")
    assert "unfinished" not in copy.opening
    assert "Another copy" in copy.say("play with Blue")
    assert "Another copy" in copy.say("forget Blue", "yes") and stored(copy)


@pytest.fixture
def sample(tmp_path):
    (tmp_path / "Red/friends").mkdir(parents=True)
    return shutil.copy(FORMATS / "friend-1.json", tmp_path / "Red/friends/0123456789ab.json")


def test_a_file_of_version_1_opens_whole(town, sample):
    red = town.start("Red")
    assert "unfinished game with Blue" in red.opening
    assert "Friend 1, Blue: you have won 1 and lost 0" in red.say("my friends")
    red.say("yes")
    assert moves(red) == ["C1", "A1"] and len(red.state.fleets[1]) == 5


def test_a_newer_file_is_left_alone(town, sample):
    sample.write_text(text := '{"version": 2, "all": "new"}')
    assert "newer release" in town.start("Red").news() and sample.read_text() == text


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_file_is_named_or_can_be_played(town, sample, seed):
    rng, whole, named = Random(seed), sample.read_bytes(), 0
    for _ in range(15):
        sample.write_bytes(spoiled(whole, rng))
        red = town.start("Red")
        named += "friends/" in red.news()
        assert town.say(red, "yes", "play with my friend", "score", "D1 fire", "my ships")
        town.stop(red)
    assert named > 5
