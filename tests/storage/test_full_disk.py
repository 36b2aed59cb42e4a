"""A disk that refuses is announced, tried again, and announced when it works."""

import json
import os

from tests.support.command import TEXT
from tests.support.dialogue import C8, DUEL, SOLO
from tests.support.disk import files_limited_to, no_space
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.storage.records import Records


def test_what_the_disk_refused_is_written_once_it_can_be_with_no_further_move(play, home):
    game = play(*SOLO, "A1 fire")
    with files_limited_to(10):
        assert "I cannot save" in game.say("A2 fire")
        assert "could not store that setting" in game.say("faster")
        assert game.wait(10) == ""
    assert game.wait(3) == "Saving works again. Your settings are stored now."
    assert game.wait(10) == ""
    assert SettingsFile(home / "settings.toml").load()[0].rate == 210
    game.close()
    assert "You: 2 shots" in play().say("yes")


def test_a_result_waits_for_the_disk_too(play, home):
    game = play("game four", *DUEL[1:], *(f"{square} fire" for square in C8[:-1]))
    with files_limited_to(10):
        assert "I cannot store this result" in game.say(f"{C8[-1]} fire")
    assert "The result is stored now." in game.wait(3)
    assert [each.result for each in Records(home).of("Task Force 1")] == ["won"]
    assert not list(home.glob("saves/*.json"))


def only_save(home):
    (path,) = (home / "saves").glob("*.json")
    return path


def test_a_full_disk_is_announced_once_and_play_goes_on(play, home, monkeypatch):
    game = play(*SOLO, "A1 fire")
    whole = only_save(home).read_text()

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        assert "I cannot save: No space left on device" in game.say("A2 fire")
        assert "cannot" not in game.say("A3 fire")
        assert only_save(home).read_text() == whole
    assert "Saving works again" in game.say("A4 fire")
    assert len(json.loads(only_save(home).read_text())["moves"]) == 8


def test_a_home_that_cannot_be_written_still_plays(run, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VOICEBATTLE_HOME", str(tmp_path / "file" / "home"))
    done = run("play", *TEXT, lines=[*SOLO, "faster", "B3 fire"])
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("I cannot save") == 1
    assert "could not store that setting" in done.stdout and "fires at" in done.stdout


def test_it_does_not_claim_a_save_that_failed(play, monkeypatch):
    game = play(*SOLO)

    monkeypatch.setattr("os.fsync", no_space)
    reply = game.say("A1 fire", "save and quit")
    assert "cannot save" in reply and reply.endswith("Quit now? Say yes or no.")
    assert game.say("yes") == "I cannot save this game, because the disk will not take it. Goodbye."
