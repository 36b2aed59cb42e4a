"""Cut a sentence into parts that are rendered one by one, so that each square stands clear.

A square that is a part of its own has a breath before it, and can be made ready beforehand
whatever sentence it comes in.
"""

import re
import sys
from dataclasses import dataclass
from enum import Enum, auto
from string import ascii_uppercase

import numpy as np

from voicebattle.languages.language import per_language, table
from voicebattle.languages.words import nato_words, spelt_letter
from voicebattle.replies.cues import Care
from voicebattle.sound.effects import RATE, Samples, level_speech
from voicebattle.sound.voices.system_voice import BREATH

_OPENING = re.compile(r"(.+?[,:.]) (.+)")
_SYSTEM = "espeak" if sys.platform == "linux" else "plain"
_TREBLE, _BASS, _BASS_LIFT = 270, 250, 2  # Hertz, hertz, and times.
_WITHIN_A_SQUARE = 0.1  # Seconds.
_NATURAL_SPEED = 0.93  # That voice slurs a square at the speed of its other words.


class Tone(Enum):
    PLAIN = auto()
    BRIGHT = auto()  # eSpeak's D and J begin too dully to be told from B.
    WARM = auto()  # Its N is so faint that "nine" is heard as "I".


@dataclass(frozen=True)
class Part:
    text: str
    tone: Tone = Tone.PLAIN
    pause: float = BREATH  # Seconds after it.
    speed: float = 1.0

    def rate(self, usual: int) -> int:
        return round(usual * self.speed)


@per_language
def _square_pattern() -> re.Pattern[str]:
    """Its groups are the letter, the number and any stop after them."""
    return re.compile(rf"\b([A-Z]|(?:{'|'.join(nato_words())}) )(\d\d?)\b([.,:?]?)")


def parts(text: str, *, natural: bool = False, care: Care = Care.USUAL) -> list[Part]:
    first, *rest = _square_pattern().split(text)
    said = _words(first, natural)
    manner = "natural" if natural else "plain" if care is Care.FAMILIAR else _SYSTEM
    for letter, number, stop, after in zip(*[iter(rest)] * 4, strict=True):
        said += [*_square(letter.strip(), number, stop == "?", manner, care), *_words(after, False)]
    return said


def _words(text: str, natural: bool) -> list[Part]:
    """The natural voice is slow to render, so a sentence begins as soon as its opening is ready."""
    opening = _OPENING.fullmatch(text.strip()) if natural else None
    pieces = opening.groups() if opening else [text.strip()]
    return [Part(each) for each in pieces if any(map(str.isalnum, each))]


def _spelling(letter: str, manner: str, care: Care) -> str:
    """What is said in place of a letter that would be misheard. A NATO word needs nothing."""
    squares = table("pronunciation")["squares"]
    if care is Care.INCOMING and squares["spell_incoming"] and len(letter) == 1:
        return f"{spelt_letter(ascii_uppercase.index(letter) + 1)},"
    return str(squares.get(manner, {}).get(letter, ""))


def _square(letter: str, number: str, asks: bool, manner: str, care: Care) -> list[Part]:
    spelt = _spelling(letter, manner, care)
    if manner != "espeak":
        text = f"{spelt or letter} {number}{'?' if asks else '.'}"
        return [Part(text, speed=_NATURAL_SPEED if manner == "natural" else 1)]
    slower = table("pronunciation")["squares"]["slower"]
    tone = Tone.WARM if number.endswith("9") else Tone.PLAIN
    return [
        Part(spelt or f"{letter}.", Tone.BRIGHT, _WITHIN_A_SQUARE, slower.get(letter, 1)),
        Part(f"{number}{'?' if asks else '!'}", tone, speed=slower.get(number, 1)),
    ]


def shaped(samples: Samples, part: Part) -> Samples:
    """A rendered part, which ends in a breath, with its own tone and pause."""
    speech = samples[: -int(BREATH * RATE)]
    if part.tone is not Tone.PLAIN and len(speech):
        size = 1 << len(speech).bit_length()
        hertz = np.fft.rfftfreq(size, 1 / RATE)
        bright = np.hypot(1, np.minimum(hertz, 5000) / _TREBLE)
        gain = bright if part.tone is Tone.BRIGHT else 1 + _BASS_LIFT / (1 + (hertz / _BASS) ** 4)
        toned = np.fft.irfft(np.fft.rfft(speech, size) * gain)[: len(speech)]
        speech = level_speech(toned.astype(np.float32))
    return np.concatenate([speech, np.zeros(int(part.pause * RATE), dtype=np.float32)])
