"""Turn keystrokes into typed lines or keypad presses."""

from collections.abc import Callable

from voicebattle.console.inputs import Do, Request
from voicebattle.language._keymap import SPARE
from voicebattle.language.commands import Action, Control
from voicebattle.language.cues import Play
from voicebattle.language.interpreter import LONGEST_LINE
from voicebattle.play.keypad import Keypad
from voicebattle.play.session import Session


class Keyboard:
    def __init__(self, session: Session, *, interactive: bool, keypad: Callable[[], bool]) -> None:
        self._session, self._interactive, self._in_keypad = session, interactive, keypad
        self._keypad = Keypad()
        self._line = ""
        self._one_line = False  # A slash on the keypad asks to type one command.

    def press(self, key: str) -> None:
        session = self._session
        if self._interactive:
            session.narrator.cut_tunes()
        keys = session.preferences.settings.keys
        action, typing = keys.action(key), not self._in_keypad() or self._one_line
        if typing and not self._acts_while_typing(key, action):
            self._edit(key)
        elif action == "type":
            self._one_line = True
            session.narrator.aside(Play("ready"))
        else:
            session.pressed(self._keypad.meaning(key, session.console.state, keys))

    def _acts_while_typing(self, key: str, action: str | None) -> bool:
        if key == "\t" and self._line and not self._interactive:
            return False  # In a script, that is only a space.
        return bool(action) if key in SPARE else action == "talk" and not self._line

    def finish(self) -> None:
        """The input has ended. A script's last line need not end with a newline."""
        if self._line and not self._interactive:
            self._edit("\n")

    def _edit(self, key: str) -> None:
        if key == "\b":
            self._line = self._line[:-1]
        elif key in ("\x15", "escape"):  # Ctrl-U.
            self._line, self._one_line = "", False
        elif len(key) == 1 and key != "\n" and len(self._line) <= LONGEST_LINE:
            self._line += key if key.isprintable() else " "
        if self._interactive:
            self._session.touched()
            secret = self._session.context.prompt.secret
            self._session.narrator.screen.typing("" if secret else self._line, entered=key == "\n")
        if key == "\n":
            line, self._line, self._one_line = self._line, "", False
            if line.strip():
                self._session.typed(line)
            elif self._session.preferences.settings.push_to_talk:
                self._session.pressed(Control(Action.TALK))
            elif self._interactive:
                self._session.pressed(Request(Do.PROMPT))
