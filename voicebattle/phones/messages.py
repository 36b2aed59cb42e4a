"""What one phone has been told, and which of it stands on its screen."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from voicebattle.phones.screens.parts import Unshown
from voicebattle.phones.screens.results import Item

_NEWS_KEPT = 20


class Messages:
    def __init__(self) -> None:
        self.said = 0, ""  # The latest private reply, and its number.
        self.news: deque[Item] = deque(maxlen=_NEWS_KEPT)
        self.shown: list[str] = []  # One message, and then any shorter way to put it.
        self._result: list[str] = []  # The screen goes back to this when a reply is done with.
        self._reply: list[str] | None = None  # While one is being put together.

    @property
    def next_number(self) -> int:
        return self.news[-1].number + 1 if self.news else 1

    def clear(self) -> None:
        self.shown, self._result = [], []

    def post(self, item: Item, shown: list[str], *, lasts: bool) -> None:
        self.news.append(item)
        self.shown, self._result = shown, shown if lasts else []

    def tell(self, *texts: str) -> None:
        if self._reply is not None:
            self._reply += texts
        elif texts:
            self.said = self.said[0] + 1, " ".join(texts)
            if shown := [text for text in texts if not isinstance(text, Unshown)]:
                self.shown = ["\n".join(shown)]

    @contextmanager
    def replying(self, otherwise: Callable[[], str]) -> Iterator[None]:
        """Make one reply of all that is told meanwhile. With none, and no news, say `otherwise`."""
        before, reply = self.next_number, list[str]()
        self.shown, self._reply = self._result, reply
        try:
            yield
        finally:
            self._reply = None
        if self.next_number == before:
            self.tell(*dict.fromkeys(reply) or [Unshown(otherwise())])
        elif reply:  # The news must stay in view.
            self.tell(*map(Unshown, reply))
