"""Some free words, and the commands that they could be at one prompt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voicebattle.console.inputs import Do
from voicebattle.languages.words import Words, sound_alikes, split
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.examples import TALK, Entry, entries
from voicebattle.understanding.free_words.fitted import fitted
from voicebattle.understanding.free_words.rewriting import pattern
from voicebattle.understanding.free_words.tidying import Picked, bare, pick
from voicebattle.understanding.meanings import Meaning, Option, squares_in, verb
from voicebattle.understanding.slots import heard_name


@dataclass(frozen=True)
class Understood:
    for_game: bool = False
    option: Option | None = None
    begun: Words = ()  # The start of a command, where that is all there is.
    advice: str = ""  # The nearest thing that the game can do.
    exact: bool = False  # The words are an example's, or the grammar's.
    talk: float = 0.0  # The probability that they were not for the game.

    @property
    def meaning(self) -> Meaning | None:
        return self.option.meaning if self.option else None

    @property
    def words(self) -> Words:
        return self.option.words if self.option else self.begun

    @property
    def certainty(self) -> float:
        return self.option.certainty if self.option else float(bool(self.begun))


def respelt(text: str, context: Context) -> str:
    """A command with no sound-alike in it, so that typing it means the same as saying it."""
    for found in reversed(list(re.finditer(r"[^\W\d_]+", text))):
        if meant := sound_alikes().get(found[0].lower()):
            changed = f"{text[: found.start()]}{meant}{text[found.end() :]}"
            meaning = context.command(split(text))
            text = changed if meaning and context.command(split(changed)) == meaning else text
    return text


def _with_ships_named(text: str, context: Context) -> str:
    """While ships can be placed, "the big one" is the largest of the player's own."""
    if context.situation.isdisjoint(("program", "unshot")):
        return text
    ships = context.prompt.rules.waters(context.prompt.side).ships
    for size, choose in (("largest", max), ("smallest", min)):
        name = " ".join(split(heard_name(choose(ships, key=lambda ship: ship.size).name)))
        text = re.sub(pattern(rf"\b%{size}_ship%\b"), name, text)
    return text


class Sentence:
    def __init__(self, words: str, context: Context, *, anywhere: bool = False) -> None:
        self.context, situation = context, context.situation
        self.tidy = _with_ships_named(bare(words), context)
        self.picked = pick(self.tidy, context.whole_grammar.slots, context.names)
        self.shape = self.picked.shape
        self.wordings = {
            name: wording
            for name, entry in entries().items()
            if (wording := entry.wording(self._values_for(entry), situation)) is not None
        }
        self.here = {
            name for name in self.wordings if anywhere or entries()[name].applies(situation)
        }

    def _values_for(self, entry: Entry) -> Picked:
        """In "I said E6, but I want B9", the square that is being corrected is no value."""
        squares, prompt = self.picked.values.get("square", []), self.context.prompt
        if not (entry.corrects and squares[1:]):
            return self.picked
        old = (prompt.waiting or prompt.entered or prompt.last_shot,)
        new = [each for each in squares if squares_in(self.context.command(split(each))) != old]
        return Picked(self.shape, self.picked.values | {"square": new})

    def as_(
        self, name: str, certainty: float = 1.0, *, exact: bool = False, talk: float = 0.0
    ) -> Understood:
        """Taken for this meaning, with all the care that it calls for."""
        entry, (first, *more) = entries()[name], " ".join(self.wordings[name]).split(" ; ")
        words = tuple(first.split())
        for side in self.picked.values.get("side", ())[:1]:  # Most commands can say who gives them.
            named = self.context.command((*side.split(), *words))
            # In a correction it would name the grid, but "Red's call" is on the other one.
            if named and verb(named) is not Do.CORRECT:
                words = (*side.split(), *words)
        meaning = self.context.command(words)
        if meaning is None:
            return Understood(True, advice=entry.advice, talk=talk)
        vague = entry.care == "ask" or (
            entry.care == "leaves" and not self.context.prompt.in_a_game
        )
        later = ((each, self.context.command(each)) for each in map(split, more))
        rest = tuple(Option(each, meant, certainty) for each, meant in later if meant)
        option = Option(words, meaning, 0.0 if vague else certainty, entry.question, rest)
        return Understood(True, option, advice=entry.advice, exact=exact, talk=talk)

    def said_exactly(self, with_manners: str) -> Understood | None:
        """As an example has it, or as the grammar does once it is tidied."""
        said, context = tuple(with_manners.split()), self.context
        names = [] if context.grammar.parse(said) else with_example(said, polite=True)
        if name := next((each for each in names if each in self.here), None):
            return self.as_(name, exact=True)
        if TALK in names:
            return Understood(talk=1.0)
        words = tuple(self.tidy.split())
        if (meaning := context.grammar.parse(words)) and respelt(self.tidy, context) == self.tidy:
            return Understood(True, Option(words, meaning), exact=True)
        names = with_example(self.shape)
        if self.shape[:1] == ["{side}"] and self.shape[1:]:
            names += with_example(self.shape[1:])
        name = next((each for each in names if each in self.here), None)
        return self.as_(name, exact=True) if name else None


def with_example(words: Sequence[str], *, polite: bool = False) -> list[str]:
    """The meanings that have it. "Oh no" is talk and "no" is not, so talk is only ever polite."""
    known = fitted()
    return known.having(words, polite=polite) if known else []
