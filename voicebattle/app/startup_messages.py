"""What a game that starts by itself says, while its devices are still coming up.

At boot the loudspeaker and the microphone may come at any time, and in either order. Nobody needs
to hear of that. They need to hear, once, that the game is ready, or why it is not.
"""

from collections.abc import Callable

from voicebattle.languages.language import line

_GRACE = 30.0  # Seconds for which a microphone may be late.


class StartupMessages:
    """Once it is no longer `waiting`, it passes everything straight on."""

    def __init__(self, say: Callable[[str], None], *, waiting: bool) -> None:
        self._say, self._waiting = say, waiting
        self._held: list[str] = []
        self._waited = 0.0

    def tell(self, text: str) -> None:
        """News is kept until it can be heard."""
        if self._waiting:
            self._held.append(text)
        else:
            self._say(text)

    def device_news(self, text: str) -> None:
        if not self._waiting:
            self._say(text)

    def step(
        self, seconds: float, *, audible: bool, microphone: bool, ready: bool, woken: bool
    ) -> None:
        if not (self._waiting and (audible or woken)):
            return
        while self._held:
            self._say(self._held.pop(0))
        before, self._waited = self._waited, self._waited + seconds
        self._waiting = not (woken or (microphone and ready))
        if not microphone and (woken or before < _GRACE <= self._waited):
            self._say(line("microphone_is_late"))
        elif not (self._waiting or woken):
            self._say(line("standing_by"))
