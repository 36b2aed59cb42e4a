"""What a player said, typed or pressed, as odds. Nothing here is decided."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicebattle.languages.words import Words
from voicebattle.recognizers.recognizer import Thresholds
from voicebattle.understanding.meanings import Meaning, Option, squares_in

NO_OTHER_WORDS = 0.5  # With this mass, a sure command outweighs all else that could be said.


class Doubt(StrEnum):
    """Evidence against some words, besides their odds. The log gives each by its value."""

    OWN_VOICE = "own-voice"  # They are the game's, or a screen reader's.
    NOT_LISTENING = "not-listening"  # They came with no wake word, or after "stop listening".
    SAID_TWICE = "said-twice"  # They repeat the answer that was given a moment ago.
    ECHO = "echo"  # They may be the game's own.
    SCREEN_READER = "screen-reader"
    PHONE_READER = "phone-reader"
    CONFUSABLE = "confusable"  # This player has had to correct that letter or number before.
    ABRUPT_START = "abrupt-start"  # Their first consonant may have been lost.
    AMID_TALK = "amid-talk"
    CUT_FROM_TALK = "cut-from-talk"  # They may be only the loudest part of a sentence.
    OTHER_WORDS = "other-words"  # Some reading that is no command is likelier.
    DISPUTED = "disputed"  # One pass heard them, and another did not.


@dataclass(frozen=True)
class Heard:
    text: str
    options: tuple[Option, ...] = ()  # The likeliest first, and then squares that sound like it.
    unfinished: Words = ()  # The start of a command, to be joined to what comes next.
    share: float = 1.0  # The first option's part of the mass.
    mass: float = 1.0  # The probability that it was a command at all.
    thresholds: Thresholds | None = None  # Those of whatever heard it. None for keys and taps.
    talk: float = 0.0  # The part of a free decoding's readings that are no command.
    doubts: frozenset[Doubt] = frozenset()
    for_game: bool = False  # It was meant for the game, though no command was found in it.
    advice: str = ""  # The nearest thing that the game can do.
    began: float | None = None  # The time at which the speech did.
    typed: bool = False
    loose: bool = False  # Not in the grammar's own words, so `text` and `words` differ.
    prints: tuple[bytes, ...] = ()  # In "learn my voice", a description of each word.
    at_once: bool = False  # The trained layer was sure of it.

    @property
    def words(self) -> Words:
        return self.options[0].words if self.options else self.unfinished

    @property
    def meaning(self) -> Meaning | None:
        return self.options[0].meaning if self.options else None

    @property
    def has_a_square(self) -> bool:
        return bool(squares_in(self.meaning))

    def doubted(self, doubt: Doubt) -> "Heard":
        return replace(self, doubts=self.doubts | {doubt})
