"""Plain appended lines, with no redrawing: the default, and what a screen reader wants."""

from typing import TextIO

from voicebattle.console.state import State
from voicebattle.replies.cues import Play
from voicebattle.session.screen import OutputClosed


class Transcript:
    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self.shows_heard = True
        self.withholds = False
        self._typing = ""

    def _write(self, text: str) -> None:
        try:
            self.stream.write(text)
            self.stream.flush()
        except (OSError, ValueError) as error:
            raise OutputClosed from error

    def say(self, text: str) -> None:
        """A reply that arrives in the middle of typing goes above what has been typed."""
        if not self.withholds:
            self._write(f"\n{text}\n{self._typing}" if self._typing else f"{text}\n")

    def show_qr_code(self, picture: list[str], caption: str) -> None:
        """The blocks are the code's light parts, so they are drawn white on black in any theme."""
        form = "\x1b[97;40m{}\x1b[0m" if self.stream.isatty() else "{}"
        self.say("\n".join([*map(form.format, picture), caption]))

    def sound(self, cue: Play) -> None:
        pass

    def heard(self, text: str, decision: str) -> None:
        if self.shows_heard and decision != "ignore":
            self.say(f"> {text}")

    def typing(self, line: str, *, entered: bool = False) -> None:
        """Show the line being typed, by adding to it or rubbing out its end."""
        shared = len(line) if self._typing.startswith(line) else len(self._typing)
        self._write(
            "\b \b" * (len(self._typing) - shared) + line[shared:] + "\n" * (entered and bool(line))
        )
        self._typing = "" if entered else line

    def refresh(self, state: State, level: float | None) -> None:
        pass

    def close(self) -> None:
        pass
