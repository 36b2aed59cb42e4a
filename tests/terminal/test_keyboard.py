"""Keystrokes, as the keypad and as typing."""

from tests.support.dialogue import SOLO
from voicebattle.terminal.keyboard import Keyboard
from voicebattle.terminal.keystrokes import keys_in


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
