"""What is known of single words: their stems and kinds, and which belong to the game."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from voicebattle.languages.language import per_language, rows, table
from voicebattle.languages.words import Words, number_words
from voicebattle.understanding.free_words.rewriting import rewriter
from voicebattle.understanding.free_words.tidying import is_direction

OTHER = "<other>"  # Stands for any strange word: one that no command has.
_LONG_WORD = 6  # Letters. A shorter word with one letter changed is another word.


@per_language
def stem_of(word: str) -> str:
    return word if word.startswith("{") else rewriter("lexicon", "endings")(word)


class Lexicon:
    def __init__(self, of_commands: Iterable[str], of_talk: Iterable[str]) -> None:
        lists = table("understanding/lexicon")
        self.negations, self.slight = set(lists["negations"].split()), set(lists["slight"].split())
        self.usual_negation = lists["negations"].split()[0]
        self._numbers = {word for number in range(100) for word in number_words(number)}
        self._kinds: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for number, row in enumerate(rows(lists["alike"])):
            for stem in set(map(stem_of, row.split())):
                self._kinds[stem] += (f"<kind {number}>",)
        self._ours = {*self._kinds, *map(stem_of, {*of_commands, *self._numbers})}
        self._ours.update(map(stem_of, lists["neutral"].split()))
        self._homely = set(map(stem_of, lists["homely"].split())) - self._ours
        self._telling = set(map(stem_of, lists["telling"].split()))
        self._hedges = self.negations | set(lists["hedges"].split())
        self._seen = self._ours | self._homely | set(map(stem_of, set(of_talk)))
        self._respelt = lru_cache(maxsize=2048)(self._respell)

    def kinds_of(self, word: str) -> tuple[str, ...]:
        kinds = ("<number>",) if word in self._numbers else self._kinds.get(stem_of(word), ())
        return ("<direction>", *kinds) if is_direction(word) else kinds

    def is_ours(self, word: str) -> bool:
        return stem_of(word) in self._ours or is_direction(word)

    def is_ordinary(self, word: str) -> bool:
        """Whether any example has it, so that it is unlikely to be a name."""
        return stem_of(word) in self._seen

    def is_homely(self, words: Iterable[str]) -> bool:
        return not self._homely.isdisjoint(map(stem_of, words))

    def is_telling(self, words: Iterable[str]) -> bool:
        """Whether it names a thing of the game."""
        return any(word.startswith("{") or stem_of(word) in self._telling for word in words)

    def hedges(self, words: Iterable[str]) -> bool:
        return not self._hedges.isdisjoint(words)

    def negates(self, words: Iterable[str]) -> bool:
        return not self.negations.isdisjoint(words)

    def strangers(self, words: Iterable[str]) -> int:
        return sum(not self.is_ours(word) for word in self.respelt(words))

    def respelt(self, words: Iterable[str]) -> Words:
        """A long word that no example has may be a slip of the fingers or of the recogniser."""
        return tuple(map(self._respelt, words))

    def _respell(self, word: str) -> str:
        if len(word) < _LONG_WORD or self.is_ordinary(word):
            return word
        alike = sorted(stem for stem in self._ours if stem[0] == word[0])
        return next(iter(get_close_matches(stem_of(word), alike, 1, 0.85)), word)
