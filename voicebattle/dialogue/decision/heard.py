"""What an utterance comes to, and how sure it must be to act."""

from dataclasses import dataclass, replace
from enum import StrEnum

from voicebattle.dialogue.interpreter import Option
from voicebattle.languages.language import table
from voicebattle.languages.words import Words, split
from voicebattle.recognizers.recognizer import Thresholds
from voicebattle.understanding.context import Context, Stakes
from voicebattle.understanding.meanings import squares_in

MOST_OFFERED = 3
NO_OTHER_WORDS = 0.5  # With this mass, a sure command outweighs all else that could be said.
_SURE_OF_A_REPEAT = 0.97  # Players seldom mean a square that they have fired at.
OUT_OF_PLACE = 0.35  # The probability at which a command that does not apply now is answered.


class Decision(StrEnum):
    ACT = "act"
    ASK = "ask"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Heard:
    text: str
    decision: Decision = Decision.IGNORE
    options: tuple[Option, ...] = ()  # The one to act on, or those to ask about.
    unfinished: Words = ()  # The start of a command, to be joined to what comes next.
    share: float = 0.0
    mass: float = 0.0
    reply: str = ""  # For words that were meant for the game, but give it nothing to do.
    loose: bool = False  # Not in the grammar's own words, so `text` and `words` differ.
    prints: tuple[bytes, ...] = ()  # In "learn my voice", a description of each word.
    at_once: bool = False  # The trained layer was sure of it.

    @property
    def words(self) -> Words:
        return self.options[0].words if self.options else self.unfinished

    @property
    def is_beyond_doubt(self) -> bool:
        return self.decision is Decision.ACT and self.mass >= NO_OTHER_WORDS

    @property
    def squares(self) -> list[str]:
        return [str(square) for option in self.options for square in squares_in(option.meaning)]

    @property
    def offered(self) -> list[str]:
        if self.decision is not Decision.ASK:
            return []
        return list(dict.fromkeys(self.squares))[:MOST_OFFERED]

    def only_asking(self) -> "Heard":
        return replace(self, decision=Decision.ASK) if self.options else self


def is_sure(
    option: Option, share: float, mass: float, context: Context, limits: Thresholds
) -> bool:
    meaning = option.meaning
    if context.stakes(meaning) is Stakes.HARMLESS:
        return share >= limits.act_harmless and mass >= min(limits.act_mass, limits.word_mass)
    if context.is_yes_to_a_call(meaning) and mass < NO_OTHER_WORDS:
        return False  # A sneeze can be written "yeah", and here that would be a hit.
    if not squares_in(meaning) and share >= limits.act_word and mass >= limits.act_mass:
        return True
    if context.confirm == "never":
        return mass >= limits.word_mass
    # The letters most often taken for each other are allowed half the doubt.
    rhymes = set(split(table("understanding/sound_alikes")["rhymes"]))
    needed = limits.act if rhymes.isdisjoint(option.words) else (1 + limits.act) / 2
    needed = max(needed, _SURE_OF_A_REPEAT) if context.repeats_a_shot(meaning) else needed
    return share >= needed and mass >= limits.act_mass
