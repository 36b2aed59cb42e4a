"""Some free words, and the commands that they could be at one prompt."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from voicebattle.languages.words import Words, sound_alikes, split
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.examples import examples, holds
from voicebattle.understanding.free_words.similarity import TALK
from voicebattle.understanding.free_words.tidying import bare, pick
from voicebattle.understanding.meanings import Meaning, Option

_EXPECTED = 1.3  # The gain of a meaning that the prompt has asked for.


@dataclass(frozen=True)
class Understood:
    for_game: bool = False
    option: Option | None = None
    begun: Words = ()  # The start of a command, where that is all there is.
    advice: str = ""  # The nearest thing that the game can do.
    exact: bool = False  # The words are an example's, or the grammar's.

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


class Sentence:
    def __init__(self, words: str, context: Context) -> None:
        self.context, known, situation = context, examples(), context.situation
        self.tidy = bare(words)
        self.picked = pick(self.tidy, context.whole_grammar.slots, context.names)
        self.shape = self.picked.shape
        self.strangers = known.lexicon.strangers(self.shape)
        self.wordings = {
            name: wording
            for name, entry in known.entries.items()
            if (wording := entry.wording(self.picked, situation)) is not None
        }
        self.here = {
            name
            for name in self.wordings
            if any(holds(tags, situation) for tags in known.entries[name].where)
        }

    def as_(self, name: str, certainty: float = 1.0, *, exact: bool = False) -> Understood:
        """Taken for this meaning, with all the care that it calls for."""
        entry, words = examples().entries[name], self.wordings[name]
        for side in self.picked.values.get("side", ())[:1]:  # Most commands can say who gives them.
            named = (*side.split(), *words)
            words = named if self.context.command(named) else words
        meaning = self.context.command(words)
        if meaning is None:
            return Understood(True, advice=entry.advice)
        vague = entry.care == "ask" or (
            entry.care == "leaves" and not self.context.prompt.in_a_game
        )
        option = Option(words, meaning, 0.0 if vague else certainty, entry.question)
        return Understood(True, option, advice=entry.advice, exact=exact)

    def said_exactly(self, with_manners: str) -> Understood | None:
        """As an example has it, or as the grammar does once it is tidied."""
        said = tuple(with_manners.split())
        names = [] if self.context.grammar.parse(said) else examples().saying(with_manners)
        if name := next((each for each in names if each in self.here), None):
            return self.as_(name, exact=True)
        if TALK in names:
            return Understood()
        words, context = tuple(self.tidy.split()), self.context
        if (meaning := context.grammar.parse(words)) and respelt(self.tidy, context) == self.tidy:
            return Understood(True, Option(words, meaning), exact=True)
        names = examples().shaped(self.shape)
        if self.shape[:1] == ["{side}"] and self.shape[1:]:
            names += examples().shaped(self.shape[1:])
        name = next((each for each in names if each in self.here), None)
        return self.as_(name, exact=True) if name else None

    def is_an_example(self, name: str) -> bool:
        return name in examples().shaped(self.shape)

    def scores(self, names: Iterable[str]) -> tuple[dict[str, float], float]:
        """How like each of these meanings it is, and how like talk."""
        scores = examples().scores(self.shape, {*names, TALK}) if self.shape else {}
        talk = max(0.0, scores.pop(TALK, 0.0))
        for name in scores:
            if self.context.situation.intersection(examples().entries[name].expected):
                scores[name] *= _EXPECTED
        return scores, talk
