"""Which language the table has, which each side has, and so who is told what in which."""

from collections.abc import Iterator
from contextlib import contextmanager

from voicebattle.console import announcements as n
from voicebattle.console import private_seats
from voicebattle.console.machine import Console
from voicebattle.languages.language import Language, current, named, use
from voicebattle.session.narrator import Audiences
from voicebattle.session.preferences import Preferences
from voicebattle.settings.settings import UNCHOSEN

# Besides what is public, everyone at the table needs these.
_FOR_EVERYONE = (
    n.Notice.OWN_BOARDS, n.Notice.SECRET_OFFER, n.Notice.CONTINUING, n.Notice.WITHDRAWN,
    n.Notice.NOT_CALLED, n.Notice.WAIVED,
)  # fmt: skip


def _is_for_everyone(news: n.Announcement) -> bool:
    recaps = isinstance(news, n.Scores) and bool(news.last)
    is_a_notice = isinstance(news, n.Note) and news.kind in _FOR_EVERYONE
    return recaps or is_a_notice or private_seats.is_public(news)


class TableLanguages:
    def __init__(self, console: Console, preferences: Preferences) -> None:
        self._console, self._preferences = console, preferences
        self._at_the_start = current()
        self.now = current()  # The room is heard and prompted in this.
        self._spoken: Language | None = None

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
        """At a physical board the word passes to whoever must answer, or check their answers."""
        state = self._console.state
        owner = state.dispute[0] if state.dispute else private_seats.called_on(state)
        self.now = self.of(owner or self._console.prompt().side)
        use(self.now)

    @contextmanager
    def answering(self, language: Language) -> Iterator[None]:
        """While a player's words, in this language, are carried out. They may end the turn."""
        before, self._spoken = self._spoken, language
        try:
            yield
        finally:
            self._spoken = before

    @property
    def for_the_player(self) -> Language:
        """Whoever is being answered, unless they have just left their language."""
        spoken = self._spoken
        return spoken if spoken and spoken in (*self.in_play, self.usual) else self.now

    def audiences(self, news: n.Announcement) -> Audiences:
        humans = self._console.state.humans
        return {
            language: tuple(side for side in humans if self.of(side) is not language)
            for language in self._for_the_room(news)
        }

    def _for_the_room(self, news: n.Announcement) -> list[Language]:
        """It is told in the first, and then briefly in any others."""
        state, player = self._console.state, self.for_the_player
        is_a_call = isinstance(news, n.Aimed) and private_seats.called_on(state)
        if is_a_call or isinstance(news, n.Prompt | n.Advice | n.Unanswered):
            return [self.now]
        if isinstance(news, n.Survivors):  # Their owner knows where they are.
            return [self.of(side) for side in state.humans if side != news.side] or [player]
        if _is_for_everyone(news):
            return sorted(self.in_play, key=lambda each: each is not player) or [player]
        return [player]
