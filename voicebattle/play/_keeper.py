"""Put inputs to the console, and keep the disk in step with it. Save first, then announce."""

from collections.abc import Callable
from contextlib import suppress

from voicebattle.console import news as n
from voicebattle.console.inputs import Do, Input, Request
from voicebattle.console.machine import Console
from voicebattle.display.transcript import OutputClosed
from voicebattle.language import help as help_
from voicebattle.language import messages
from voicebattle.language._english import line
from voicebattle.language.cues import Cue, Play, Role, Say
from voicebattle.language.style import Style
from voicebattle.play.narrator import Narrator
from voicebattle.play.preferences import Preferences
from voicebattle.play.scorebook import Scorebook
from voicebattle.storage._speakers import Speakers
from voicebattle.storage.files import Home
from voicebattle.storage.records import Records
from voicebattle.storage.saves import Saves

_RETRY = 3.0  # Seconds between attempts at what the disk has refused.


class Keeper:
    def __init__(
        self,
        home: Home,
        console: Console,
        preferences: Preferences,
        narrator: Narrator,
        on_goodbye: Callable[[], None],
    ) -> None:
        self._console, self._preferences, self._narrator = console, preferences, narrator
        self._on_goodbye = on_goodbye
        home.clear_drafts()
        self.records = Records(home.data, self.announce)
        self.speakers = Speakers(home.data, self.announce)
        self.scorebook = Scorebook(self.records)
        self.saves = Saves(home.data / "saves", console.options, self.announce)
        self.coach = not self.records.was_told("first-shot")
        console.options.booklet_told = self.records.was_told("booklet")
        self._since_retry = 0.0

    @property
    def style(self) -> Style:
        settings, prompt = self._preferences.settings, self._console.prompt()
        return Style(
            prompt, settings.verbosity, settings.nato, settings.pegs, self.coach, settings.names
        )

    def announce(self, text: str) -> None:
        self._narrator.aside(Say(text, Role.VITAL))

    def start(self) -> None:
        news = self._console.switch_on(self.saves.offer())
        self.tell(news, [Say(help_.WELCOME)] if self.coach and not self._console.offered else [])

    def put_away(self) -> None:
        """Leave the game on the disk, as if we had ended. One that is not there yet is held."""
        if not self.saves.failing:
            self.saves.close()
            self._console.switch_on()

    def take_out(self) -> None:
        if self._console.state.in_a_game:
            self.tell(self._console.resume(self._console.state))
        else:
            self.start()

    def take(self, *inputs: Input) -> bool:
        """False if they were refused."""
        news = self._console.take(*inputs)
        self.tell(news)
        return not n.refused(news)

    def tell(self, news: n.News, also: list[Cue] | None = None) -> None:
        state, also = self._console.state, also or []
        notices = {each.kind for each in news if isinstance(each, n.Note)}
        if n.Notice.SET_ASIDE in notices and n.Notice.OPENING not in notices:
            self.saves.decline()
        self.saves.keep(state)
        if n.Notice.NOT_IN_BOOKLET in notices:
            self.records.mark_told("booklet")
        if self.coach and any(isinstance(e, n.Fired) and e.move.by in state.humans for e in news):
            self.coach = False
            self.records.mark_told("first-shot")
            also.append(Say(help_.AFTER_FIRST_SHOT))
        if n.Notice.GOODBYE in notices and state.in_a_game:
            self._narrator.aside(line("not_saved" if self.saves.failing else "saved"))
        also += self.scorebook.follow(self.saves.game_id, news, self.style)
        self._narrator.tell(news, self.style, also)
        if state.phase is n.Phase.OVER:
            self.saves.finished()
        if n.Notice.GOODBYE in notices:
            self._on_goodbye()

    def save(self, *, quitting: bool) -> None:
        state = self._console.state
        self.saves.keep(state)
        if state.in_a_game and self.saves.failing:
            self._narrator.reply(Play("refusal"), line("not_saved"))
            if quitting:
                self.take(Request(Do.QUIT))
        elif quitting:
            self.tell([n.Note(n.Notice.GOODBYE)])
        else:
            self._narrator.reply(line("saved_always" if state.in_a_game else "nothing_to_save"))

    def bring_back(self) -> None:
        if state := self.saves.bring_back():
            self.tell(self._console.resume(state))
        else:
            self._narrator.reply(Play("refusal"), messages.NOTHING_TO_BRING_BACK)

    def tick(self, seconds: float) -> None:
        self._since_retry += seconds
        if self._since_retry >= _RETRY:
            self._since_retry = 0.0
            self._retry()

    def _retry(self) -> None:
        state = self._console.state
        if self.saves.failing:
            self.saves.keep(state)
            if state.phase is n.Phase.OVER:
                self.saves.finished()
        self.records.retry()
        self.speakers.retry()
        for text in self._preferences.retry():
            self.announce(text)
        self._narrator.journal.retry()

    def close(self) -> None:
        with suppress(OutputClosed):
            self._retry()
        self.saves.close()
