"""Apply the settings that govern how replies reach the player: voice, view and screen reader."""

import sys
import time
from collections.abc import Callable

from voicebattle.display.transcript import Transcript
from voicebattle.hearing.guard import ReaderGuard
from voicebattle.language import messages
from voicebattle.play.session import Session
from voicebattle.sound.performer import Levels
from voicebattle.sound.screen_reader import ScreenReader
from voicebattle.storage.settings import Settings


def levels(settings: Settings) -> Levels:
    return Levels(
        settings.rate,
        settings.voice,
        settings.speech_volume,
        settings.effects_volume,
        settings.mono,
    )


class Presentation:
    def __init__(self, session: Session, post: Callable[..., None]) -> None:
        self.guard: ReaderGuard | None = None
        self._session, self._post = session, post
        self._reader: ScreenReader | None = None
        self._viewing = False

    def apply(self, settings: Settings) -> None:
        narrator, options = self._session.narrator, self._session.console.options
        narrator.settings, narrator.output.performer.levels = settings, levels(settings)
        options.shut_off = settings.shut_off * 60 or None
        options.silent_placement = settings.silent_placement
        reading = settings.screen_reader != "off"
        self._choose_screen(settings.view and not reading and sys.stdout.isatty())
        narrator.screen.shows_heard = not reading
        narrator.reader = self._read if reading else None
        self.guard = (self.guard or ReaderGuard()) if reading else None
        if settings.screen_reader != "direct":
            self._drop_reader()
        elif not self._reader:
            self._reader = ScreenReader(lambda text: self._post(self._reader_failed, text))

    def _choose_screen(self, viewing: bool) -> None:
        session = self._session
        if viewing != self._viewing:
            from voicebattle.display.view import View

            session.narrator.screen.close()
            view = View(
                sys.stdout, lambda: session.style, lambda: session.preferences.settings.flash
            )
            session.narrator.screen, self._viewing = (
                view if viewing else Transcript(sys.stdout),
                viewing,
            )

    def _read(self, text: str) -> bool:
        """Text that the reader is given directly is not printed, or it would be spoken twice."""
        if self.guard:
            self.guard.shown(text, self._session.preferences.settings.rate, time.monotonic())
        if self._reader:
            self._reader.say(text)
        return self._reader is not None

    def _reader_failed(self, text: str) -> None:
        if self._reader:
            self._drop_reader()
            self._session.announce(messages.NO_SCREEN_READER)
        self._read(text)
        self._session.narrator.screen.say(text)

    def _drop_reader(self) -> None:
        reader, self._reader = self._reader, None
        if reader:
            reader.close()

    @property
    def busy(self) -> bool:
        return bool(self._reader and self._reader.busy)

    def step(self, *, key_pressed: bool = False) -> None:
        if self.guard and (key_pressed or self.busy):
            self.guard.speaking(time.monotonic())

    def close(self) -> None:
        self._drop_reader()
        self._session.narrator.screen.close()
