"""What a recogniser offers beyond reading: a trained layer, a stream, and other languages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicebattle.languages.words import Words, number_words
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.understanding.context import Context


@dataclass(frozen=True)
class Spotted:
    odds: dict[Words, float]  # Likeliest first. "*" stands for any word that it does not know.
    prints: tuple[bytes, ...]  # One for each word that it found.


class Spotter(Protocol):
    words: Sequence[str]
    weights: Sequence[float]  # For pooling its odds with the decoder's.

    def spot(self, audio: Audio, prints: Mapping[str, bytes]) -> Spotted:
        """`prints` are those of the player who is taken to be speaking."""


def spotter_of(recognizer: Recognizer) -> Spotter | None:
    """It is no part of `Recognizer`, which other programs may have implemented."""
    return getattr(recognizer, "layer", None)


def hears_the_language(recognizer: Recognizer) -> bool:
    """A model for one language alone lacks even the numbers of another."""
    return not recognizer.unknown_words(number_words(n)[0] for n in range(1, 11))


def follower_of(recognizer: Recognizer) -> Callable[[Audio, Context], None] | None:
    """It takes an utterance so far, so that reading that same audio is then quick."""
    return getattr(recognizer, "follow", None)
