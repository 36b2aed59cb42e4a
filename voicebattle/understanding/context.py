"""What may be said at a prompt, and what hangs on hearing it right."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from voicebattle.console.announcements import MENUS, PROGRAMMING, Ask, Phase, Prompt
from voicebattle.console.inputs import YELLOW_KEYS, Do, Key, Request
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.game import referee
from voicebattle.game.grid import MAX_SIDE, Square
from voicebattle.game.moves import Result
from voicebattle.game.rules import STANDARD, Announce, Rules
from voicebattle.languages.language import table
from voicebattle.languages.words import Words, split
from voicebattle.understanding.grammar import Grammar
from voicebattle.understanding.meanings import Action, Control, Meaning
from voicebattle.understanding.priming import PRIMING, PRIMING_AGAIN, PRIMING_WORDS
from voicebattle.understanding.slots import RESERVED, slots
from voicebattle.understanding.vocabulary import PHRASES
from voicebattle.understanding.voice_profile import STRANGER, VoiceProfile

_ALL_TAGS = frozenset(tag for tags, _, _ in PHRASES for tag in tags.split())
_ONLY_WHEN_ASKED = {"doubt", "offer", "which-side"}


class Stakes(Enum):
    SHOT = auto()
    CHANGE = auto()  # It changes the game or a setting, but fires nothing.
    HARMLESS = auto()


class DecodingPass(Enum):
    """What a recogniser is to expect of one pass over an utterance."""

    FIRST = auto()
    AGAIN = auto()  # A call, with more care.
    WORDS = auto()  # A command that names no square.
    FREE = auto()  # Anything at all, with no grammar.
    REST = auto()  # The same, for what follows half a command: a number, or only "um".


class Pause(Enum):
    """How much silence shows that the speaker has finished."""

    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()
    PATIENT = auto()
    LEAST = auto()


@lru_cache(maxsize=24)
def _grammar(
    tags: frozenset[str],
    grid: tuple[int, int],
    ships: tuple[tuple[str, int], ...],
    names: Words,
    wake: str,
) -> Grammar:
    if "dozing" in tags:
        chosen = [(words, meaning) for needs, words, meaning in PHRASES if needs == "asleep"]
    else:
        chosen = [(words, m) for needs, words, m in PHRASES if tags.issuperset(needs.split())]
    return Grammar(chosen, slots(*grid, ships, names, wake))


def _tags(prompt: Prompt) -> set[str]:
    phase, rules = prompt.phase, prompt.rules
    in_battle = phase not in (*MENUS, *PROGRAMMING)
    calling = phase in (Phase.AIM, Phase.ANSWER, Phase.DISPUTE)
    wanted = {
        "asleep": True,
        "start": phase in (*MENUS, Phase.OVER),
        "menu": phase in MENUS,
        "set-up": not in_battle,
        "program": phase in PROGRAMMING,
        "shape": bool(prompt.ship and prompt.ship.free),
        "entry": calling or phase in PROGRAMMING,
        "aim": calling,
        "board": phase not in MENUS,
        "battle": in_battle,
        "over": phase is Phase.OVER,
        "table": in_battle and prompt.companion,
        "many": rules.sides > 2,
        "volley": rules.volley,
        "totals": rules.announce is Announce.TOTALS,
        "weapons": rules.weapons,
        "waiting": prompt.waiting is not None,
        "hinted": prompt.hinted,
        "question": prompt.ask is not None,
        "offer": prompt.ask is Ask.CONTINUE,
        "which-side": prompt.ask in (Ask.WHOSE_GRID, Ask.WHICH_TARGET),
    }
    return {tag for tag, holds in wanted.items() if holds}


@lru_cache(maxsize=24)
def _ships(rules: Rules, every_set: bool) -> tuple[tuple[str, int], ...]:
    """Each name, with its number in its fleet, or 0 if an earlier fleet has taken the numbers."""
    numbered = {ship.name: i for i, ship in enumerate(rules.waters(2).ships, 1)}
    for side in rules.all_sides:
        for waters in referee.namings(rules, side) if every_set else [rules.waters(side)]:
            numbered = dict.fromkeys((ship.name for ship in waters.ships), 0) | numbered
    if len(rules.fleets) > 1:
        numbered = {name: i for i, name in enumerate(numbered, 1)}
    return tuple(numbered.items())


def ship_numbers(rules: Rules) -> dict[str, int]:
    """Every ship can also be called "ship" and its number, whatever a recogniser knows."""
    return dict(_ships(rules, False))


def name_clash(ship: str) -> bool:
    """Whether a ship of this name could be mistaken for a command, or for part of a call."""
    words = split(ship)
    meaning = Context(Prompt(Phase.AIM, Rules())).whole_grammar.parse(words)
    names_a_ship = isinstance(meaning, Request) and meaning.do is Do.NAME_SHIP
    return RESERVED.issuperset(words) or (meaning is not None and not names_a_ship)


def is_a_command(name: str, rules: Rules) -> bool:
    """Whether saying a player's name would also be saying something to the game."""
    return Context(Prompt(Phase.AIM, rules)).whole_grammar.parse(split(name)) is not None


@dataclass(frozen=True)
class Context:
    """All that hearing needs to know of the game."""

    prompt: Prompt
    names: Words = ()
    wake_word: str = ""
    needs_wake: bool = False
    not_listening: bool = False  # Only "start listening" is heard.
    doubting: bool = False
    confirm: str = "doubt"
    speaker: VoiceProfile = STRANGER
    learning: bool = False  # The words are a take for "learn my voice".

    def _compile(self, tags: set[str] | frozenset[str], grid: tuple[int, int]) -> Grammar:
        ships = _ships(self.prompt.rules, self.prompt.companion or "typed" in tags)
        return _grammar(frozenset(tags), grid, ships, self.names, self.wake_word)

    @property
    def tags(self) -> set[str]:
        if self.not_listening:
            return {"dozing"}
        return _tags(self.prompt) | ({"doubt", "question"} if self.doubting else set())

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
            "awake": True,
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

    def priming(self, look: DecodingPass = DecodingPass.FIRST) -> str:
        if look is DecodingPass.WORDS:
            return PRIMING_WORDS
        if look is DecodingPass.FREE:
            return self._free_priming()
        if look is DecodingPass.REST:
            return str(table("understanding/words")["priming"]["half-said"])
        again = look is DecodingPass.AGAIN
        tags, rules = self.tags, self.prompt.rules
        parts = [
            examples
            for tag, examples in (PRIMING_AGAIN if again else PRIMING).items()
            if tag in tags
        ]
        if "aim" in tags and max(rules.rows, rules.columns) > YELLOW_KEYS:
            rows = range(YELLOW_KEYS + 1, rules.rows + 1) if rules.rows > YELLOW_KEYS else (1, 2)
            parts += [f"{Square(row, rules.columns - row % 7)}." for row in rows]
        if "board" in tags and rules.waters(2).ships != STANDARD:
            parts.insert(0, ", ".join(ship.name for ship in rules.waters(2).ships) + ".")
        if self.needs_wake:
            parts.append(f"{self.wake_word.title()}, help.")
        return " ".join(parts)

    def _free_priming(self) -> str:
        tags, ships = self.tags, self.prompt.rules.waters(2).ships
        parts = [
            examples
            for tag, examples in table("understanding/words")["priming"].items()
            if tag in tags
        ]
        unusual = [ship.name for ship in ships if ship not in STANDARD] if "board" in tags else []
        # "Task Force 1" would only prime it with a number.
        names = [name for name in self.names if RESERVED.isdisjoint(split(name)[1:])]
        return " ".join([*(f"{name}." for name in (*names, *unusual)), *parts])

    @property
    def takes_volleys(self) -> bool:
        return self.prompt.rules.volley

    def woken_by(self, words: Words) -> bool:
        """Whether the wake word is there, or is not needed: nobody may be locked out by it."""
        return self.grammar.has(words, "wake") or words == ("start", "listening")

    def is_refused(self, meaning: Meaning) -> bool:
        """Whether a command from outside this prompt's grammar is clear, and can do no harm."""
        if not isinstance(meaning, Request) or meaning.then is Key.ON:
            return False
        if meaning.do is not Do.CALL:
            return meaning.do not in (Do.CHOOSE, Do.NAME_SHIP, Do.ANSWER, Do.ANSWER_AND_CALL)
        return meaning.then is not None

    def stakes(self, meaning: Meaning) -> Stakes:
        if isinstance(meaning, Control):
            if meaning.action is Action.PICK:
                return Stakes.SHOT
            changes = (
                Action.SET,
                Action.ADJUST,
                Action.SLEEP,
                Action.BRING_BACK,
                Action.PHONES,
                *_ON_DISK,
                *CHALLENGES,
            )
            return Stakes.CHANGE if meaning.action in changes else Stakes.HARMLESS
        orders = is_call(meaning) or meaning.do is Do.KEY
        if meaning.do in _FIRES or (orders and meaning.then is Key.FIRE):
            return Stakes.SHOT
        if meaning.do is Do.YES and self.doubting:
            return Stakes.SHOT
        if meaning.do in (Do.YES, Do.NO) and self.prompt.waiting and not self.doubting:
            return Stakes.SHOT
        if meaning.do in (Do.YES, Do.NO):
            return Stakes.CHANGE if self.prompt.ask else Stakes.HARMLESS
        return Stakes.HARMLESS if meaning.do in QUESTIONS else Stakes.CHANGE

    def is_yes_to_a_call(self, meaning: Meaning) -> bool:
        answers = self.prompt.waiting and not (self.doubting or self.prompt.ask)
        return bool(answers) and meaning == Request(Do.YES)

    def wants_confirming(self, meaning: Meaning) -> bool:
        """A bare "fire" already follows a read-back, so only a call that acts at once does."""
        calls = isinstance(meaning, Request) and meaning.do is Do.CALL and meaning.then is not None
        return self.confirm == "always" and calls

    def repeats_a_shot(self, meaning: Meaning) -> bool:
        calls = isinstance(meaning, Request) and meaning.do is Do.CALL
        return calls and not self.prompt.fired.isdisjoint(squares_in(meaning))

    def pause(self, words: Words) -> Pause:
        meaning, prompt = self.grammar.parse(words), self.prompt
        if meaning is None:
            return Pause.LONG
        if isinstance(meaning, Request):
            if meaning.do is Do.HOLD or (meaning.do in (Do.YES, Do.NO) and prompt.waiting):
                return Pause.LONG  # "No ... D three." "Hang on ... did I try that?"
            if meaning.do is Do.ROW and not meaning.own:
                return Pause.LONG  # "Row B ... column five."
            if meaning.do is Do.KEY and meaning.then is Key.FIRE and not meaning.name:
                # "Fire ... at B three" must not shoot the hint, or wherever the cursor was left.
                if (prompt.entered or prompt.hinted) and not prompt.just_called:
                    return Pause.PATIENT
                return Pause.MEDIUM
            if meaning.then:
                return Pause.SHORT
            if meaning.squares and (prompt.rules.volley or meaning.do is Do.WEAPON):
                return Pause.LONG
            if meaning.do is Do.ANSWER and meaning.result is not Result.MISS and not meaning.ships:
                return Pause.LONG  # "Hit ... you sunk my battleship."
        more = self.grammar.next_words(words) - {"please", "enter", "on"}
        return Pause.MEDIUM if more else Pause.SHORT

    def pause_when_sure(self, words: Words) -> Pause:
        """A call that is beyond doubt needs less, unless its number or its target may go on."""
        meaning, rules, usual = self.grammar.parse(words), self.prompt.rules, self.pause(words)
        if not is_call(meaning) or rules.columns > YELLOW_KEYS or rules.sides > 2:
            return usual
        if usual is Pause.SHORT:
            return Pause.LEAST
        # A "fire" that comes later than this finds the square aimed at.
        return Pause.SHORT if usual is Pause.MEDIUM and self.prompt.phase is Phase.AIM else usual


CHALLENGES = (Action.CAMPAIGN, Action.DAILY, Action.EVEN_MATCH)
_FIRES = {Do.ANSWER, Do.ANSWER_AND_CALL, Do.CORRECT, Do.FLEET_SUNK, Do.UNDO, Do.AMEND}
_ON_DISK = (Action.SAVE, Action.NAME, Action.FORGET_NAMES, Action.LEARN_VOICE, Action.FORGET_VOICE)


def squares_in(meaning: Meaning | None) -> tuple[Square, ...]:
    return meaning.squares if isinstance(meaning, Request) else ()


def is_call(meaning: Meaning | None) -> bool:
    return isinstance(meaning, Request) and meaning.do in (Do.CALL, Do.INSTEAD)


def is_refusal(meaning: Meaning | None) -> bool:
    return isinstance(meaning, Request) and meaning.do in (Do.CANCEL, Do.HOLD)


def core(meaning: Meaning) -> Meaning:
    """A call without its "fire" or "enter": what is left if that last word is in doubt."""
    if isinstance(meaning, Request) and meaning.squares:
        return replace(meaning, then=None)
    return meaning


def aimed_at(call: Meaning, square: Square) -> Meaning:
    return replace(call, squares=(square,)) if isinstance(call, Request) else call


def differ_in_a_square(one: Meaning, other: Meaning) -> bool:
    if not (isinstance(one, Request) and isinstance(other, Request)):
        return False
    single = len(one.squares) == len(other.squares) == 1
    return single and replace(one, squares=other.squares, then=other.then) == other
