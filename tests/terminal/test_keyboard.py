"""Keystrokes, as the keypad and as typing."""

import os
import threading

import pytest

from tests.support.command import TEXT
from tests.support.dialogue import SOLO
from voicebattle.terminal.keyboard import Keyboard
from voicebattle.terminal.keystrokes import keys_in, read_keys


def test_the_keypad_has_all_thirteen_keys(play):
    game = play()
    game.keystrokes(*"11238\n", *"20 ", *"45679", "O")
    assert set(game.of("key", "key")) == {*map(str, range(1, 11)), "ENTER", "FIRE", "ON"}
    assert game.shots(1) == ["B10"]


def test_any_typed_key_wakes_the_standby(play):
    game = play(*SOLO)
    game.wait(300)
    game.wait(30)
    Keyboard(game.seat, interactive=True, keypad=lambda: False).press("x")
    assert game.of("say", "text")[-2:] == ["Listening.", "Enter letter, number."]


def test_a_terminals_special_keys_are_known():
    typed = "\x1bOP\x1b[[B\x1b[24~\x1b[1;5A\x1b[5~\x1b[3;2~\x1bOF\x1b[Z"
    assert keys_in(typed) == ["f1", "f2", "f12", "up", "page up", "delete", "end", "other"]


@pytest.mark.parametrize("filler", ["x", " ", "B3 fire "])
def test_a_huge_line_is_refused_and_the_next_one_works(run, filler):
    said = run("play", *TEXT, lines=[filler * (10_000_000 // len(filler)), "game one"]).stdout
    assert said.count("The limit is 300 characters.") == 1 and "Select players" in said


def test_the_reader_passes_on_little_of_a_huge_line(play, tmp_path, monkeypatch):
    (path := tmp_path / "script").write_bytes(b"x" * 10_000_000 + b"\r\ngame one\n")
    game, passed, ended, read = play(), [], threading.Event(), os.read
    keyboard = Keyboard(game.seat, interactive=False, keypad=lambda: False)

    def deliver(keys):
        for key in keys or ():
            passed.append(key)
            keyboard.press(key)
        if keys is None:
            ended.set()

    with path.open("rb") as script:
        monkeypatch.setattr(os, "read", lambda number, most: read(number or script.fileno(), most))
        read_keys(deliver, keyboard.is_overfull)
        assert ended.wait(30)
    assert len(passed) < 5000 and "".join(passed).endswith("x\ngame one\n")
