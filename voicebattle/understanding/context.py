"""What may be said at a prompt."""

from dataclasses import dataclass, field
from functools import cached_property

from voicebattle.console.announcements import MENUS, PROGRAMMING, Ask, Phase, Prompt
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.game.grid import MAX_SIDE
from voicebattle.game.rules import Announce
from voicebattle.languages.language import Language, current, per_language_keeping
from voicebattle.languages.words import Words
from voicebattle.understanding.commands import COMMANDS, phrasings, wordings
from voicebattle.understanding.grammar import Grammar
from voicebattle.understanding.meanings import Meaning, squares_in, verb
from voicebattle.understanding.slots import numbered_ships, slots
from voicebattle.understanding.stakes import Stakes, stakes_of
from voicebattle.understanding.voice_profile import STRANGER, VoiceProfile

NOT_LISTENING = "not-listening"  # The only tag after "stop listening".
_ALL_TAGS = frozenset(tag for command in COMMANDS.values() for tag in command.tags.split())
DOUBT = "doubt"  # The topic of a question about what a player meant.
CODE = "code"  # And of the question that takes a friend's code.
_ONLY_WHEN_ASKED = {
    "offer",
    "which-side",
    "choice",
    *(t for t in _ALL_TAGS if t.startswith("asked-")),
}


@per_language_keeping(24)
def _grammar(
    tags: frozenset[str],
    grid: tuple[int, int],
    ships: tuple[tuple[str, int], ...],
    names: tuple[tuple[int, str], ...],
    wake: str,
    child: bool,
) -> Grammar:
    chosen = [
        (template, command.meaning)
        for command, template in phrasings()
        if (
            command.always_heard if NOT_LISTENING in tags else tags.issuperset(command.tags.split())
        )
    ]
    return Grammar(chosen, slots(*grid, ships, names, wake, child=child))


def _tags(prompt: Prompt) -> set[str]:
    """Names for what holds at this prompt. Commands, examples and priming are chosen by them."""
    phase, rules = prompt.phase, prompt.rules
    in_battle = phase not in (*MENUS, *PROGRAMMING)
    calling = phase in (Phase.AIM, Phase.ANSWER, Phase.DISPUTE)
    wanted = {
        "start": phase in (*MENUS, Phase.OVER),
        "menu": phase in MENUS,
        "set-up": not in_battle,
        "program": phase in PROGRAMMING,
        "shape": bool(prompt.ship and prompt.ship.free),
        "entry": calling or phase in PROGRAMMING,
        "aim": calling,
        "board": phase not in MENUS,
        "battle": in_battle,
        "between": not in_battle or phase is Phase.OVER,
        "friend": prompt.friend is not None,
        "over": phase is Phase.OVER,
        "table": in_battle and prompt.companion,
        "many": rules.sides > 2,
        "volley": rules.volley,
        "totals": rules.announce is Announce.TOTALS,
        "weapons": rules.weapons,
        "child": prompt.challenge.short,
        "waiting": prompt.waiting is not None,
        "hinted": prompt.hinted,
        "question": prompt.ask is not None,
        "offer": prompt.ask is Ask.CONTINUE,
        "which-side": prompt.ask in (Ask.WHOSE_GRID, Ask.WHICH_TARGET),
    }
    return {tag for tag, holds in wanted.items() if holds}


@dataclass(frozen=True)
class Context:
    """All that hearing needs to know of the game."""

    prompt: Prompt
    names: Words = ()
    wake_word: str = ""
    needs_wake: bool = False
    not_listening: bool = False  # Only "start listening" is heard.
    question: str = ""  # The topic of the seat's open question, if it has one.
    stakes_of_yes: Stakes = Stakes.COSTS
    changed_last: bool = False  # "Undo" would reverse a setting or a name, and not a move.
    confirm: str = "doubt"
    profile: VoiceProfile = STRANGER
    learning: bool = False  # The words are a take for "learn my voice".
    crew: Words = ()  # The names of those who share the one human side.
    quick_fire: bool = False
    friends: Words = ()  # The names of remembered friends. No grammar has them.
    language: Language = field(default_factory=current)  # Whoever uses it must be `speaking` this.

    def _compile(self, tags: set[str] | frozenset[str], grid: tuple[int, int]) -> Grammar:
        ships = numbered_ships(self.prompt.rules, self.prompt.companion or "typed" in tags)
        names = (*enumerate(self.names, 1), *((self.prompt.humans[0], n) for n in self.crew))
        child = self.prompt.challenge.short
        return _grammar(frozenset(tags), grid, ships, names, self.wake_word, child)

    @property
    def tags(self) -> set[str]:
        if self.not_listening:
            return {NOT_LISTENING}
        tags = _tags(self.prompt)
        if self.question:  # The offer of a saved game, or a call, is not what "yes" is about now.
            tags = tags - {"offer"} | {"question", f"asked-{self.question.replace('_', '-')}"}
        return tags | ({"choice"} if self.question == DOUBT or "which-side" in tags else set())

    @property
    def grammar(self) -> Grammar:
        """The commands that make sense now, with only the squares in play."""
        rules = self.prompt.rules
        codes = self.prompt.phase is Phase.PATTERN
        return self._compile(self.tags, (10, 10) if codes else (rules.rows, rules.columns))

    @property
    def whole_grammar(self) -> Grammar:
        """Every command, so that one out of place or off the grid gets its proper refusal."""
        return self._compile(_ALL_TAGS - _ONLY_WHEN_ASKED, (MAX_SIDE, 99))

    @cached_property
    def situation(self) -> frozenset[str]:
        """The tags, and more that only the meanings of free words depend on."""
        prompt = self.prompt
        if self.not_listening:
            return frozenset(self.tags)
        finer = {
            "listening": True,
            f"at-{prompt.phase.name.lower()}": True,
            "aimed": prompt.phase is Phase.AIM and bool(prompt.entered) and not prompt.waiting,
            "entered": prompt.phase in PROGRAMMING and bool(prompt.entered),
            "company": len(prompt.humans) > 1 and prompt.phase not in MENUS,
            "unshot": prompt.phase is Phase.AIM and not (prompt.fired or prompt.companion),
        }
        return frozenset(self.tags | {tag for tag, holds in finer.items() if holds})

    def command(self, words: Words) -> Meaning | None:
        """What these words mean here, or failing that, anywhere."""
        return self.grammar.parse(words) or self.whole_grammar.parse(words)

    @property
    def wants_code(self) -> bool:
        return self.question == CODE and not self.not_listening

    @property
    def takes_volleys(self) -> bool:
        """Or anything else that is as long to say."""
        return self.prompt.rules.volley or self.wants_code

    def woken_by(self, words: Words) -> bool:
        """Whether it has the wake word. "Start listening" needs none, so nobody is locked out."""
        return self.grammar.has(words, "wake") or words in wordings("start_listening")

    def is_refused(self, meaning: Meaning) -> bool:
        """Whether a command from outside this prompt's grammar is clear, and can do no harm."""
        if not isinstance(meaning, Request) or meaning.then is Key.ON:
            return False
        if meaning.do is not Do.CALL:
            return meaning.do not in (Do.CHOOSE, Do.NAME_SHIP, Do.ANSWER, Do.ANSWER_AND_CALL)
        return meaning.then is not None

    def stakes(self, meaning: Meaning) -> Stakes:
        if self.question and verb(meaning) in (Do.YES, Do.NO):
            return self.stakes_of_yes if verb(meaning) is Do.YES else Stakes.REVERSIBLE
        return stakes_of(meaning, self.prompt)

    def repeats_a_shot(self, meaning: Meaning) -> bool:
        calls = isinstance(meaning, Request) and meaning.do is Do.CALL
        return calls and not self.prompt.fired.isdisjoint(squares_in(meaning))
