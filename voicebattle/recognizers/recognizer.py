"""The one interface of both recognisers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicebattle.understanding.context import Context
from voicebattle.understanding.priming import DecodingPass

RATE = 16000
FRAME = 512  # Samples that the speech detector judges at a time.
Audio = NDArray[np.float32]  # Mono, at RATE, between -1 and 1.


def frames_in(seconds: float) -> int:
    return round(seconds * RATE / FRAME)


@dataclass(frozen=True)
class Reading:
    text: str  # Empty for "no speech".
    probability: float  # Among everything that could have been said, not only among commands.


@dataclass(frozen=True)
class Thresholds:
    """A "share" is one command's part of the "mass", the probability of all commands together."""

    act: float  # The share needed to act.
    act_in_noise: float  # The same, in a noisy room, where a sure hearing is more often wrong.
    act_rhyme: float  # The same, for the letters that are most often taken for each other.
    act_repeat: float  # The same, for a square that has been fired at, which is seldom meant.
    act_word: float  # The same, for a command with no square, which has fewer near rivals.
    act_harmless: float  # The same, for a question or anything else that changes nothing.
    act_mass: float  # With less mass than this it may be talk, so ask at most.
    ask_mass: float  # With less than this it is talk.
    word_mass: float  # The same, for a command with no square: a lone word is easier to imagine.
    look_again_below: float  # The share under which a second, slower pass is worth its time.
    grammar_trust: float = 1.0  # Less, for an engine whose grammar pass must choose some command.


class Recognizer(Protocol):
    @property
    def kind(self) -> str:
        """As `--recognizer` names it."""

    @property
    def thresholds(self) -> Thresholds: ...

    def read(
        self, audio: Audio, context: Context, look: DecodingPass = DecodingPass.FIRST
    ) -> list[Reading]:
        """Ranked readings of one utterance."""

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        """Those of these words that it can never hear."""
