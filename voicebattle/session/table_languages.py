"""Which language the table has, which each side has, and so who is told what in which."""

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.console.machine import Console
from voicebattle.languages.language import Language, current, named, use
from voicebattle.session.preferences import Preferences
from voicebattle.settings.settings import UNCHOSEN


class TableLanguages:
    def __init__(self, console: Console, preferences: Preferences) -> None:
        self._console, self._preferences = console, preferences
        self._at_the_start = current()
        self.now = current()  # The room is heard and prompted in this.
        self._before = self.now

    @property
    def usual(self) -> Language:
        code = self._preferences.settings.language
        return self._at_the_start if code == UNCHOSEN else named(code)

    def chosen_for(self, side: int) -> Language | None:
        code = "".join(self._preferences.settings.side_languages[side - 1 : side])
        return named(code) if code else None

    def of(self, side: int) -> Language:
        """Sides have languages of their own only in a game between people."""
        state = self._console.state
        shared = state.phase in n.MENUS or not state.humans[1:] or side not in state.humans
        return (None if shared else self.chosen_for(side)) or self.usual

    @property
    def in_play(self) -> list[Language]:
        return list(dict.fromkeys(map(self.of, self._console.state.humans)))

    def follow_the_turn(self) -> None:
        """A call at a physical board passes the word to whoever must answer it."""
        state = self._console.state
        side = private_seats.called_on(state) or self._console.prompt().side
        self._before, self.now = self.now, self.of(side)
        use(self.now)

    @property
    def for_the_player(self) -> Language:
        """Whoever caused the latest news, which may have ended their turn."""
        return self._before if self._before in (*self.in_play, self.usual) else self.now

    def for_the_room(self, news: n.Announcement) -> list[Language]:
        """It is told in the first, and then briefly in any others."""
        called = bool(private_seats.called_on(self._console.state))
        if isinstance(news, n.Prompt | n.Advice):
            return [self.now]
        if private_seats.is_public(news) or (called and isinstance(news, n.Aimed)):
            return sorted(self.in_play, key=lambda each: each is not self._before)
        return [self.for_the_player]
