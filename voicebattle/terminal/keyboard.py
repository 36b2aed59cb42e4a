"""Turn keystrokes into typed lines or keypad presses."""

from collections.abc import Callable

from voicebattle.console.inputs import Do, Request
from voicebattle.dialogue.typed_words import LONGEST_LINE
from voicebattle.languages.words import is_text
from voicebattle.replies.cues import Play
from voicebattle.session.room.seat import RoomSeat
from voicebattle.settings.keymap import SPARE
from voicebattle.terminal.keypad import Keypad
from voicebattle.understanding.meanings import Action, Control


class Keyboard:
    def __init__(self, room: RoomSeat, *, interactive: bool, keypad: Callable[[], bool]) -> None:
        self._room, self._interactive, self._in_keypad = room, interactive, keypad
        self._keypad = Keypad()
        self._line = ""
        self._one_line = False  # A slash on the keypad asks to type one command.

    def press(self, key: str) -> None:
        room = self._room
        if self._interactive:
            room.narrator.cut_tunes()
        keys = room.preferences.settings.keys
        action = keys.action(key)
        typing = not self._in_keypad() or self._one_line or room.context.wants_code
        if typing and not self._acts_while_typing(key, action):
            if self._in_keypad() and not self._one_line:  # Every key of the keypad has a sound.
                room.narrator.aside(Play("key-secret"))
            self._edit(key)
        elif action == "type":
            self._one_line = True
            room.narrator.aside(Play("ready"))
        else:
            room.pressed(self._keypad.meaning(key, room.console.state, keys))

    def _acts_while_typing(self, key: str, action: str | None) -> bool:
        if key == "\t" and self._line and not self._interactive:
            return False  # In a script, that is only a space.
        return bool(action) if key in SPARE else action == "talk" and not self._line

    def is_overfull(self) -> bool:
        """The line is already too long, so more of it would change nothing."""
        return len(self._line) > LONGEST_LINE

    def finish(self) -> None:
        """The input has ended. A script's last line need not end with a newline."""
        if self._line and not self._interactive:
            self._edit("\n")

    def _edit(self, key: str) -> None:
        if key == "\b":
            self._line = self._line[:-1]
        elif key in ("\x15", "escape"):  # Ctrl-U.
            self._line, self._one_line = "", False
        elif len(key) == 1 and key != "\n":
            if self.is_overfull():
                return
            self._line += key if is_text(key) else " "
        if self._interactive:
            self._room.touched()
            secret = self._room.context.prompt.secret
            self._room.narrator.screen.typing("" if secret else self._line, entered=key == "\n")
        if key == "\n":
            line, self._line, self._one_line = self._line, "", False
            if line.strip() or len(line) > LONGEST_LINE:
                self._room.typed(line)
            elif self._room.preferences.settings.push_to_talk:
                self._room.pressed(Control(Action.TALK))
            elif self._interactive:
                self._room.pressed(Request(Do.PROMPT))
