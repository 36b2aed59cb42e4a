"""Where a sitting's words are shown. `terminal` has the two kinds."""

from typing import Protocol

from voicebattle.console.state import State
from voicebattle.replies.cues import Play


class OutputClosed(Exception):
    """The terminal, or the pipe, has gone."""


class Screen(Protocol):
    shows_heard: bool
    withholds: bool  # Replies are spoken, and a screen reader must not repeat them.

    def say(self, text: str) -> None: ...

    def show_qr_code(self, picture: list[str], caption: str) -> None: ...

    def sound(self, cue: Play) -> None: ...

    def heard(self, text: str, decision: str) -> None: ...

    def typing(self, line: str, *, entered: bool = False) -> None: ...

    def refresh(self, state: State, level: float | None) -> None: ...

    def close(self) -> None: ...
