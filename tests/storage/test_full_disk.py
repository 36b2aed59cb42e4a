"""The voice and the disk are announced when lost, tried again, and announced when back."""

import contextlib
import io
import json
import os
import resource
import sys

import pytest
from rich.console import Console

from tests.support.dialogue import C8, DUEL, SOLO
from tests.support.room import until
from voicebattle.replies.cues import Say
from voicebattle.session.event_log import EventLog
from voicebattle.sound.mixer import Clip
from voicebattle.sound.performer import Performer
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.storage.records import Records
from voicebattle.terminal.view import View


@contextlib.contextmanager
def files_limited_to(size):
    """The system itself then refuses each write, as it does on a full disk."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def test_a_voice_with_no_room_for_its_files_says_so_and_comes_back_by_itself():
    told = []
    with contextlib.closing(Performer(told.append)) as performer:
        performer.play(Say("Miss."))
        until(lambda: performer._voice_lost_sound is not None, "the words that it keeps ready")
        with files_limited_to(1000):
            assert len(performer.render(Clip(Say("Hit, Carrier."))).samples) == 0
            assert told == [
                "I have no voice: File too large. The game goes on in text, and I will keep trying."
            ]
            assert len(performer.render(Clip(Say(told[0]))).samples) > 48000
            assert len(performer.render(Clip(Say("Miss."))).samples) > 0
            performer.play(Say("Hit, Submarine."))
        until(lambda: told[1:], "the voice")
        assert told[1].startswith("My voice is back") and not told[2:]
        assert len(performer.render(Clip(Say("Hit, Carrier."))).samples) > 0


def test_a_synthesiser_that_will_not_start_is_tried_again(monkeypatch):
    told = []
    with contextlib.closing(Performer(told.append)) as performer:
        with monkeypatch.context() as patch:
            patch.setattr(sys, "executable", "/bin/false")
            performer.play(Say("Miss."))
            until(lambda: told, "the loss")
        until(lambda: told[1:], "the voice")
    assert [text.split(":")[0].split(".")[0] for text in told] == [
        "I have no voice",
        "My voice is back",
    ]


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


def test_the_log_loses_no_line_to_a_full_disk(tmp_path):
    told = []
    event_log = EventLog(tmp_path / "log", told.append)
    with files_limited_to(100):
        for number in range(10):
            event_log.write({"event": "key", "key": number})
    event_log.retry()
    assert [json.loads(row)["key"] for row in (tmp_path / "log").read_text().splitlines()] == [
        *range(10)
    ]
    assert [text[:15] for text in told] == ["I cannot write ", "The log is bein"]
    event_log.close()


def test_a_screen_reader_that_was_lost_is_tried_again(play, tmp_path, monkeypatch):
    """The stand-in for Speech Dispatcher fails until a file is there, and then writes to it."""
    spoken, command = tmp_path / "spoken", tmp_path / "spd-say"
    command.write_text(f'#!/bin/sh\ntest -e {spoken} && echo "$5" >>{spoken}\n')
    command.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    game, now = play(), 0
    game.seat.narrator.clock = lambda: now
    game.seat.preferences.keep("screen_reader", "direct")
    game.say("game one")
    until(lambda: "I cannot reach a screen reader" in game.screen.getvalue(), "the loss")
    spoken.touch()
    now = 11
    until(lambda: game.presentation.step() or "is working" in game.of("say", "text")[-1], "it")
    game.say("one player")
    until(lambda: "Select skill" in spoken.read_text(), "the reader")
    assert spoken.read_text().startswith("The screen reader is working again.")


@pytest.mark.parametrize(("width", "height"), [(80, 24), (60, 16), (200, 20), (120, 40)])
def test_a_view_too_small_for_the_grids_keeps_the_captions_and_says_so(play, width, height):
    game = play("one player", "beginner", "random", "X24", rules="huge")
    view = View(io.StringIO(), lambda: game.seat.style, lambda: False)
    view._console = console = Console(file=io.StringIO(), width=width, height=height)
    for number in range(30):
        view.say(f"Caption {number}.")
    console.print(view.picture(game.state, 3, False))
    rows = console.file.getvalue().splitlines()
    assert len(rows) <= height and rows[-1].startswith("Type:") and "Caption 29." in rows
    assert any(row.startswith("X") and ">" in row for row in rows)
    assert any("cropped" in row for row in rows) == ((width, height) != (120, 40))
