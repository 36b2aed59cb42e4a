"""Follow a player from one utterance to the next: half-said commands, and open doubts."""

from collections import Counter
from dataclasses import dataclass, field, replace

from voicebattle.console.inputs import Do, Key, Request
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.dialogue.not_caught import not_caught
from voicebattle.languages.words import Words, nato_word, split
from voicebattle.understanding.commands import fire_words
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.sentence import Confidence, Understood, respelt
from voicebattle.understanding.free_words.tidying import is_hesitation
from voicebattle.understanding.free_words.understand import understand
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import (
    CHALLENGES,
    Action,
    Control,
    Meaning,
    core,
    squares_in,
)

LONGEST_LINE = 300  # Characters.
_PATIENCE = 30.0  # Seconds that half a command, or a question, is kept.
_TROUBLES_BEFORE_TEACHING = 2


@dataclass(frozen=True)
class Option:
    words: Words
    meaning: Meaning
    question: str = field(default="", compare=False)  # How to ask about it, if not the usual way.
    declined: str = field(default="", compare=False)  # The reply to "no", if it was no mishearing.
    strict: bool = field(default=False, compare=False)  # Only "yes" will do, and only at once.


@dataclass
class Outcome:
    meanings: list[Meaning] = field(default_factory=list)
    ask: tuple[Option, ...] = ()  # The doubt to put to the player.
    unfinished: Words = ()
    rejected: bool = False  # The player said no to every option.
    held: bool = False
    teach: int | None = None  # A row whose NATO word would help.
    reply: str = ""  # For words that were meant for the game, but give it nothing to do.
    declined: str = ""  # The reply to a "no" that settles a question.
    confirmed: bool = False  # The meanings come of a "yes".

    @property
    def calls_anew(self) -> bool:
        """Whether the doubt is over a new square, which replaces any earlier aim."""
        first = self.ask[0].meaning if self.ask else None
        return isinstance(first, Request) and first.do is Do.CALL and not self.meanings


class Interpreter:
    def __init__(self) -> None:
        self.doubt: tuple[Option, ...] = ()
        self._pending: Words = ()
        self._held: Meaning | None = None
        self._age = 0.0
        self._troubles: Counter[int] = Counter()

    @property
    def expecting(self) -> bool:
        return bool(self.doubt or self._pending)

    def tick(self, seconds: float, patience: float = _PATIENCE) -> None:
        self._age += seconds
        if self._age > patience and self._held is None:
            self.forget()

    def forget(self) -> None:
        self.doubt, self._pending, self._held = (), (), None

    def read(self, text: str, context: Context) -> Outcome | None:
        """What typed or surely heard words come to. None if they mean nothing."""
        words = split(text) if len(text) <= LONGEST_LINE else ()
        if not words or len(words) > 60:
            return None
        if self._pending and is_hesitation(text):
            return Outcome(unfinished=self._pending)
        sounds_alike = respelt(text, context) != text
        outcome = None if sounds_alike else self._read_command(words, context)
        return outcome or self._read_freely(text, context)

    def _read_freely(self, text: str, context: Context) -> Outcome | None:
        found = understand(text, context, typed=True)
        if self._pending and self._pending[-1] not in fire_words():
            joined = understand(" ".join((*self._pending, text)), context, typed=True)
            if joined.meaning and squares_in(joined.meaning) and not squares_in(found.meaning):
                found = joined
        if found.meaning is None and found.words:
            self._pending, self._age = found.words, 0.0
            return Outcome(unfinished=found.words)
        if found.meaning is None:
            return Outcome(reply=not_caught(found, context)) if found.advice else None
        if found.confidence is Confidence.SURE:
            return self.accept(option_for(found), context)
        return self.raise_doubt((option_for(found),))

    def _read_command(self, words: Words, context: Context) -> Outcome | None:
        tries = [words]
        # A lone "fire" was refused, and only "at" shows that the sentence is still going.
        if self._pending and (self._pending[-1] not in fire_words() or words[0] == keywords().at):
            tries.insert(0, self._pending + words)
        for each in tries:
            if (meaning := context.grammar.parse(each)) is not None:
                return self.accept(Option(each, meaning), context)
        begun = next((each for each in tries if context.grammar.begins(each)), ())
        # "What" starts a command, and "hit B five" is one elsewhere, but here each is an example.
        spells = context.grammar.has(begun, "letter")
        if not spells and understand(" ".join(begun or words), context, typed=True).exact:
            return None
        if begun:
            self._pending, self._age = begun, 0.0
            return Outcome(unfinished=begun)
        for each in tries:
            if (meaning := context.whole_grammar.parse(each)) is not None:
                return self.accept(Option(each, meaning), context)
        return None

    def heard(self, option: Option, context: Context) -> Outcome:
        """Words that were surely heard, which may finish a sentence begun with "fire"."""
        if self._pending and option.words[:1] == (keywords().at,):
            words = self._pending + option.words
            if (whole := context.grammar.parse(words)) is not None:
                option = Option(words, whole)
        return self.accept(option, context)

    def raise_doubt(self, options: tuple[Option, ...]) -> Outcome:
        """Ask about a hearing. An unclear reply to an open doubt gets the same question again."""
        if self.doubt and all(_is_about_the_doubt(option.meaning) for option in options):
            options = self.doubt
        self.doubt, self._pending, self._age = options, (), 0.0
        return Outcome(ask=options)

    def accept(self, option: Option, context: Context) -> Outcome:
        meaning, doubt = option.meaning, self.doubt
        if doubt and doubt[0].strict and not _is_yes_or_no(meaning):
            if isinstance(meaning, Control) and meaning.action is Action.PICK:
                return Outcome(ask=doubt)
            self.doubt = doubt = ()
        if doubt and not squares_in(doubt[0].meaning) and not _is_about_the_doubt(meaning):
            self.doubt = doubt = ()  # The player has moved on from a guess at their words.
        if _leaves_entries_alone(meaning):
            return Outcome([meaning], ask=doubt)
        self._pending, self._age = (), 0.0
        if meaning == Request(Do.KEY, then=Key.FIRE) and not context.prompt.entered:
            self._pending = option.words
        if not doubt:
            # An answer held through a "no" still waits for the square to be said again.
            held, self._held = self._held, None
            calls = isinstance(meaning, Request) and meaning.do is Do.CALL
            return Outcome([meaning, held] if held and calls else [meaning])
        calling = bool(squares_in(doubt[0].meaning))
        if isinstance(meaning, Control) and meaning.action is Action.PICK:
            picked = _pick(doubt, meaning)
            return self._settle(picked) if picked else Outcome(ask=doubt)
        if not isinstance(meaning, Request):
            self.forget()
        elif meaning.do is Do.YES:
            # "Yes" to several squares is no clear choice: take the first, but only aim at it.
            meant = doubt[0].meaning if len(doubt) == 1 else core(doubt[0].meaning)
            return replace(self._settle(meant), confirmed=True)
        elif meaning.do is Do.CANCEL and _could_fire(context):
            self.forget()  # The aim goes too.
        elif meaning.do in (Do.NO, Do.CANCEL):
            self.doubt = ()
            if meaning.do is Do.CANCEL:
                self._held = None
            if doubt[0].declined:
                return Outcome(declined=doubt[0].declined)
            return Outcome(rejected=True, teach=self._trouble(doubt, doubt[0].meaning))
        elif meaning.do is Do.KEY and calling:
            self._pending = ()
            if len(doubt) > 1 or not isinstance(doubt[0].meaning, Request):
                return Outcome(ask=doubt)
            return self._settle(replace(doubt[0].meaning, then=meaning.then))
        elif meaning.do is Do.ANSWER and calling and not meaning.squares:
            self._held = meaning
            return Outcome(ask=doubt, held=True)
        elif meaning.do is Do.CALL:
            return self._settle(meaning)
        else:
            self.forget()
        return Outcome([meaning])

    def _settle(self, meaning: Meaning) -> Outcome:
        teach = self._trouble(self.doubt, meaning)
        calls = isinstance(meaning, Request) and meaning.do is Do.CALL
        held = [self._held] if self._held and calls else []
        self.forget()
        return Outcome([meaning, *held], teach=teach)

    def _trouble(self, doubt: tuple[Option, ...], meant: Meaning) -> int | None:
        """Count a doubt over a plain letter, and name its row once it has been trouble enough."""
        squares = squares_in(meant)
        rows = {square.row for option in doubt for square in squares_in(option.meaning)}
        if len(squares) != 1:
            return None
        row = squares[0].row
        if split(nato_word(row))[-1] in doubt[0].words or len(rows | {row}) < 2:
            return None
        self._troubles[row] += 1
        return row if self._troubles[row] == _TROUBLES_BEFORE_TEACHING else None


def _could_fire(context: Context) -> bool:
    prompt = context.prompt
    return bool(prompt.entered or prompt.hinted) and not prompt.waiting


def option_for(found: Understood) -> Option:
    assert found.meaning
    return Option(found.words, found.meaning, found.question)


def _pick(doubt: tuple[Option, ...], pick: Control) -> Meaning | None:
    if isinstance(pick.value, int):
        return doubt[pick.value - 1].meaning if pick.value <= len(doubt) else None
    calls = [o.meaning for o in doubt if isinstance(o.meaning, Request) and o.meaning.squares]
    if not calls:
        menu = isinstance(doubt[0].meaning, Request) and doubt[0].meaning.number and pick.number
        return replace(doubt[0].meaning, number=pick.number) if menu else None
    fitting = [
        call
        for call in calls
        if call.squares[0].row == pick.row or call.squares[0].column == pick.number
    ]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        return core(fitting[0])
    # Neither: "Echo", to "Bravo 3 or Delta 3?". That is a new square, so it is only aimed at.
    square = calls[0].squares[0]
    square = square._replace(row=pick.row or square.row, column=pick.number or square.column)
    return core(replace(calls[0], squares=(square, *calls[0].squares[1:])))


def _is_yes_or_no(meaning: Meaning) -> bool:
    return isinstance(meaning, Request) and meaning.do in (Do.YES, Do.NO, Do.CANCEL)


def _is_about_the_doubt(meaning: Meaning) -> bool:
    if isinstance(meaning, Control):
        return meaning.action is Action.PICK
    return meaning.do in (Do.YES, Do.NO, Do.KEY) or (
        meaning.do is Do.ANSWER and not meaning.squares
    )


def _leaves_entries_alone(meaning: Meaning) -> bool:
    if isinstance(meaning, Control):
        return meaning.action not in (
            Action.PICK,
            Action.BRING_BACK,
            Action.SLEEP,
            Action.LEARN_VOICE,
            *CHALLENGES,
        )
    return meaning.do in QUESTIONS
