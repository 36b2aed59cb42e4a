"""Apply the settings that govern how replies reach the player: voice, view and screen reader."""

import math
import sys
from collections.abc import Callable

from voicebattle.hearing.own_voice import ReaderGuard
from voicebattle.languages.language import line
from voicebattle.session.room.seat import RoomSeat
from voicebattle.settings.settings import Settings
from voicebattle.sound.performer import Levels
from voicebattle.sound.screen_reader import ScreenReader
from voicebattle.terminal import keystrokes
from voicebattle.terminal.transcript import Transcript

_RETRY = 10.0  # Seconds between attempts to reach a lost screen reader.


def levels(settings: Settings) -> Levels:
    return Levels(
        settings.rate,
        settings.voice,
        settings.speech_volume,
        settings.effects_volume,
        settings.mono,
        settings.natural_voice and settings.screen_reader == "off",
    )


class Presentation:
    def __init__(self, room: RoomSeat, post: Callable[..., None]) -> None:
        self.guard: ReaderGuard | None = None
        self._room, self._post = room, post
        self._reader: ScreenReader | None = None
        self._trial: ScreenReader | None = None  # One that was lost, being tried again.
        self._retry_at: float | None = None
        self._viewing = False
        self._read_aloud = keystrokes.is_read_aloud()
        self._explained = False

    @property
    def _now(self) -> float:
        return self._room.narrator.clock()

    def apply(self, settings: Settings) -> None:
        narrator, options = self._room.narrator, self._room.console.options
        narrator.settings, narrator.output.performer.levels = settings, levels(settings)
        options.shut_off = settings.shut_off * 60 or None
        options.aim_lasts = settings.aim_lasts or math.inf
        options.silent_placement = settings.silent_placement
        reading = settings.screen_reader != "off"
        self._choose_screen(settings.view and not reading and sys.stdout.isatty())
        narrator.screen.shows_heard = not reading
        narrator.screen.withholds &= not reading
        narrator.reader = self._read if reading else None
        self.guard = (self.guard or ReaderGuard()) if reading else None
        if settings.screen_reader != "direct":
            self._drop_reader()
        elif not self._reader and self._retry_at is None:
            self._reader = self._new_reader()

    def _new_reader(self) -> ScreenReader:
        return ScreenReader(
            lambda text: self._post(self._reader_failed, text),
            lambda text: self._post(self._room.narrator.screen.say, text),
        )

    def _choose_screen(self, viewing: bool) -> None:
        room = self._room
        if viewing != self._viewing:
            from voicebattle.terminal.view import View

            room.narrator.screen.close()
            view = View(sys.stdout, lambda: room.style, lambda: room.preferences.settings.flash)
            room.narrator.screen, self._viewing = (
                view if viewing else Transcript(sys.stdout),
                viewing,
            )

    def _read(self, text: str) -> bool:
        """Text that the reader is given directly is not printed, or it would be spoken twice."""
        if self.guard:
            self.guard.shown(text, self._room.preferences.settings.rate, self._now)
        if self._reader:
            self._reader.say(text)
        return self._reader is not None

    def _reader_failed(self, text: str) -> None:
        if text == line("reader_back"):
            return
        if self._reader:
            self._drop_reader()
            self._retry_at = self._now + _RETRY
            self._room.announce(line("no_screen_reader"))
        self._read(text)
        self._room.narrator.screen.say(text)

    def _drop_reader(self) -> None:
        for reader in filter(None, (self._reader, self._trial)):
            reader.close()
        self._reader = self._trial = self._retry_at = None

    def _try_the_reader_again(self) -> None:
        """The only test of a reader is to give it something to say."""
        if self._trial and not self._trial.busy:
            if self._trial.working:
                self._reader, self._retry_at = self._trial, None
                self._room.narrator.event_log.write({"event": "say", "text": line("reader_back")})
            self._trial = None
        elif self._retry_at is not None and self._now >= self._retry_at and not self._trial:
            self._trial, self._retry_at = self._new_reader(), self._now + _RETRY
            self._trial.say(line("reader_back"))

    @property
    def busy(self) -> bool:
        return bool(self._reader and self._reader.busy)

    def _spare_the_reader(self) -> None:
        """It would say each printed reply over our own voice, and into our microphone."""
        narrator = self._room.narrator
        speaks = narrator.output.audible and narrator.output.performer.has_voice
        withholds = self._read_aloud and speaks and not (self.guard or self._viewing)
        if withholds and not self._explained:
            self._explained = True
            self._room.announce(line("reader_is_running"))
        narrator.screen.withholds = withholds

    def step(self, *, key_pressed: bool = False) -> None:
        self._spare_the_reader()
        self._try_the_reader_again()
        if self.guard and (key_pressed or self.busy):
            self.guard.speaking(self._now)

    def close(self) -> None:
        self._drop_reader()
        self._room.narrator.screen.close()
