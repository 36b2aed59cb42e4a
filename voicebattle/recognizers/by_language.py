"""Several recognisers as one. Whisper hears every language, but a Vosk model hears only its own."""

from collections.abc import Callable, Iterable

from voicebattle.languages.language import Language, current
from voicebattle.recognizers.capabilities import Spotter, follower_of, spotter_of
from voicebattle.recognizers.recognizer import Audio, Reading, Recognizer, Thresholds
from voicebattle.understanding.context import Context
from voicebattle.understanding.priming import DecodingPass


class ByLanguage:
    """It stands for the recogniser that was added for the language in play, or else the first."""

    def __init__(self, first: Recognizer) -> None:
        self._first = first
        self._added: dict[Language, Recognizer] = {}

    def add(self, recognizer: Recognizer) -> None:
        self._added[current()] = recognizer

    @property
    def _chosen(self) -> Recognizer:
        return self._added.get(current(), self._first)

    @property
    def kind(self) -> str:
        return self._chosen.kind

    @property
    def thresholds(self) -> Thresholds:
        return self._chosen.thresholds

    @property
    def layer(self) -> Spotter | None:
        return spotter_of(self._chosen)

    @property
    def follow(self) -> Callable[[Audio, Context], None] | None:
        return follower_of(self._chosen)

    def read(
        self, audio: Audio, context: Context, look: DecodingPass = DecodingPass.FIRST
    ) -> list[Reading]:
        return self._chosen.read(audio, context, look)

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        return self._chosen.unknown_words(words)
