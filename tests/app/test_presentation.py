"""Whether replies are spoken, printed or sent to a screen reader."""

import os
from contextlib import closing

from tests.support.dialogue import Dialogue
from tests.support.room import until
from voicebattle.terminal import keystrokes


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
    for said in (spoken.read_text(), game.screen.getvalue()):
        assert said.count("Speech Dispatcher is speaking, with no braille") == 1


def test_beside_a_running_reader_replies_are_printed_only_when_they_are_not_spoken(
    home, monkeypatch
):
    monkeypatch.setattr(keystrokes, "is_read_aloud", lambda: True)
    with closing(Dialogue(home)) as game:

        def printed(line):
            game.presentation.step()
            before = len(game.screen.getvalue())
            game.say(line)
            return game.screen.getvalue()[before:]

        output = game.seat.narrator.output
        output.audible = True
        assert printed("game one") == ""
        assert "A screen reader is running" in game.screen.getvalue()
        output.performer.has_voice = False
        assert "Select skill" in printed("one player")
        output.performer.has_voice = True
        assert "creen reader on" in printed("screen reader on")
