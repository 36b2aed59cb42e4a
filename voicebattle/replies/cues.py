"""What the player is to hear: sentences and sounds, in order."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from voicebattle.languages.language import Language, current, line, noun, table


class Role(Enum):
    VITAL = auto()  # What happened. It is still said if the player talks over it.
    PASSING = auto()
    ANSWER = auto()  # May be long, so it is given a page at a time.
    PAGE = auto()  # An answer that starts a page of its own.


class Care(Enum):
    """How clearly a square must be said."""

    INCOMING = auto()  # It is the enemy's shot, which the listener could not have guessed.
    USUAL = auto()
    FAMILIAR = auto()  # The listener has just named it, and is in a hurry.


@dataclass(frozen=True)
class Say:
    text: str
    role: Role = Role.PASSING
    private: bool = False  # For the private device alone.
    unlogged: bool = False  # Spoken aloud, but part of a secret entry.
    spoken: bool = True  # False for a prompt that a cue stands in for. It is still logged.
    speaker: str = ""  # A captain, where it is not the game itself.
    pitch: float = 1.0
    care: Care = Care.USUAL
    language: Language = field(default_factory=current, compare=False, repr=False)

    @property
    def as_read(self) -> str:
        """With its speaker, whose voice a reader cannot hear."""
        if not self.speaker:
            return self.text
        return line("quoted", speaker=noun(f"captain_{self.speaker.lower()}"), text=self.text)


@dataclass(frozen=True)
class Play:
    name: str
    across: float | None = None  # From 0 at the west edge to 1 at the east.
    down: float | None = None  # From 0 at the north edge to 1 at the south.
    alone: float | None = None  # Seconds after which it goes on beneath whatever follows.
    lasts: float | None = None  # Seconds, if not the whole of it.


Cue = Say | Play

TUNES = ("anchors-aweigh", "taps")


def seconds_to_say(text: str, rate: int) -> float:
    """A slightly generous estimate, at `rate` words a minute."""
    timing = table("pronunciation")["timing"]
    syllables = len(re.findall(timing["syllable"], text))
    in_digits = float(timing["syllables_per_digit"]) * len(re.findall(r"\d", text))
    pauses = len(re.findall(r"[,:;.?!]", text))
    return (syllables + in_digits + 1.1 * pauses) * 40 / rate
