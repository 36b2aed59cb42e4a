"""A result counts once, for the right player, wherever the game is killed."""

import json
import os
import signal
from contextlib import closing

import pytest

from tests.support.command import TEXT, run_installed
from tests.support.dialogue import C8, DUEL, Dialogue
from tests.support.disk import copies_at_each_write
from tests.support.players import win, winning_calls
from voicebattle.storage.records import Records

KILL_BEFORE_THE_RECORD = """
import os, signal, sys

def kill(event, arguments):
    if event == "os.rename" and os.path.basename(os.path.dirname(arguments[1])) == "records":
        os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(kill)
"""


def results(folder, player=""):
    return [each.result for each in Records(folder, pytest.fail).of(player)]


def moves_saved(folder):
    return [len(json.loads(path.read_text())["moves"]) for path in folder.glob("saves/*.json")]


@pytest.mark.parametrize("answer", ["no", "campaign", "yes"])
@pytest.mark.parametrize("result", ["won", "lost"])
def test_killed_at_each_write_a_result_counts_once(play, home, tmp_path, result, answer):
    game = play("my name is Red", "campaign", "random")
    *calls, last = winning_calls(game)
    game.say(*calls)
    (before,) = (path.read_bytes() for path in home.glob("saves/*.json"))
    with copies_at_each_write(home, tmp_path) as copies:
        game.say(*([last] if result == "won" else ["I give up", "yes"]))
    ended = [
        [path.read_bytes() for path in each.glob("saves/*.json")] != [before] for each in copies
    ]
    assert not ended[0] and sum(ended) >= 3
    for folder, has_ended in zip(copies, ended, strict=True):
        (folder / "settings.toml").write_text('names = ["Blue"]')
        for _ in range(2):
            Dialogue(folder, answer).close()
            assert results(folder, "Red") == [result] * has_ended
            assert results(folder, "Blue") == []


def test_killed_at_each_write_of_a_first_shot_the_try_counts_if_it_was_saved(play, home, tmp_path):
    game = play("today's fleet")
    with copies_at_each_write(home, tmp_path) as copies:
        game.say("A1 fire")
    for folder in copies:
        fired = moves_saved(folder) == [1]
        with closing(Dialogue(folder, "no")) as again:
            assert ("only practice" in again.say("today's fleet")) == fired


@pytest.mark.real_time
def test_the_real_command_killed_between_the_winning_save_and_its_record(run, home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(KILL_BEFORE_THE_RECORD)
    path = os.pathsep.join(filter(None, (str(tmp_path), os.environ.get("PYTHONPATH"))))
    lines = ["game two", *DUEL, *(f"{square} fire" for square in C8)]
    names, env = ("--names", "Red", "Blue"), os.environ | {"PYTHONPATH": path}
    killed = run_installed("play", *TEXT, *names, lines=lines, env=env)
    assert killed.returncode == -signal.SIGKILL and results(home, "Red") == []
    run("play", *TEXT, lines=["no"])
    assert (results(home, "Red"), results(home, "Blue")) == (["won"], ["lost"])
    assert not list(home.glob("saves/*.json"))


@pytest.mark.parametrize("then", [(), ("quick game", "A1 fire")])
def test_a_finished_game_is_kept_until_the_disk_takes_its_result(play, home, then):
    game = play("campaign", "random")
    (home / "records").touch()
    assert "I cannot store this result" in win(game)
    game.say(*then)
    game.close()
    (home / "records").unlink()
    assert "won 1, lost 0" in play("no").say("my record")
    assert results(home) == ["won"]


def test_a_last_answer_that_is_disputed_is_no_result(play, home):
    game = play("game two", "two players", companion=True)
    sunk = {"D1": "patrol boat", "G2": "battleship", "D7": "destroyer", "J8": "submarine"}
    for square in C8[:-1]:
        game.say(f"{square} fire", f"sunk {sunk[square]}" if square in sunk else "hit")
    game.say("A5 fire", "sunk carrier")
    assert game.state.dispute and game.state.game.over
    game.close()
    play("no", companion=True)
    assert Records(home).players() == []


def test_the_unnamed_record_stays_the_hosts_when_a_guest_is_named(play, home):
    game = play("campaign", "random")
    win(game)
    game.close()
    game = play("player two is Blue")
    assert "Task Force 1's record: won 1, lost 0." in game.say("my record")
    assert game.say("campaign").startswith("Mission 2 of 8")
    game.say("new game", "game two", *DUEL, *(f"{square} fire" for square in C8))
    assert (results(home), results(home, "Blue")) == (["won", "won"], ["lost"])


def test_what_a_released_version_stored_for_such_a_host_is_theirs_too(play, home):
    (home / "records").mkdir()
    won = {"player": "Task Force 1", "result": "won", "shots": 30}
    for name, players in {
        "solo": [won | {"mission": 1}],
        "with a guest": [won, {"player": "Blue", "result": "lost", "shots": 29}],
        "with no names": [won, {"player": "Task Force 2", "result": "lost", "shots": 29}],
    }.items():
        (home / f"records/{name}.json").write_text(json.dumps({"version": 2, "players": players}))
    assert (results(home), results(home, "Task Force 1")) == (["won", "won"], ["won"])
    assert play("player two is Blue").say("campaign").startswith("Mission 2 of 8")


def test_the_unnamed_record_moves_whole_or_not_at_all(play, home, tmp_path):
    game = play()
    scorebook = game.seat.table.scorebook
    assert not scorebook.has_unnamed_record_for("Red")
    for _ in range(3):
        game.say("quick game", "I give up", "yes")
    assert scorebook.has_unnamed_record_for("Red") and not scorebook.has_unnamed_record_for("")
    with copies_at_each_write(home, tmp_path) as copies:
        scorebook.give_unnamed_record_to("Red")
    splits = {(len(results(each)), len(results(each, "Red"))) for each in copies}
    assert splits == {(3, 0), (0, 3)}
    game.say("quick game", "I give up", "yes")
    assert (len(results(home)), len(results(home, "Red"))) == (1, 3)
    assert scorebook.has_unnamed_record_for("Blue") and not scorebook.has_unnamed_record_for("RED")
