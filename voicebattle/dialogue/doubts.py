"""The question of what a player meant, and of which call an early answer belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from voicebattle.console.announcements import Phase, Prompt
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.dialogue.questions import Outcome, Question, is_key, picked
from voicebattle.game.grid import Square
from voicebattle.game.moves import Result
from voicebattle.languages.language import either, line, series, together
from voicebattle.languages.wording import rewordable
from voicebattle.languages.words import accented, childs_word, spelt_letter
from voicebattle.replies.names import direction_name
from voicebattle.understanding.context import DOUBT, Context
from voicebattle.understanding.free_words.tidying import has_a_number
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import (
    Action,
    Control,
    Meaning,
    Option,
    core,
    is_call,
    squares_in,
    verb,
)

_ASKS_FOR_ITSELF = (Do.QUIT, Do.NEW_GAME, Do.GIVE_UP)  # One "yes" to each is enough.


@dataclass(frozen=True, eq=False)
class WhichWords(Question):
    options: tuple[Option, ...]
    strict: bool = False  # A screen reader may be talking, so only "yes" will do.
    misheard: bool = True  # The doubt is over the sounds, and not over what the words meant.
    held: Request | None = None  # An answer that came before its call was known.
    earlier: "WhichWords | None" = None  # What to ask again, if this square was the next call.
    later: tuple[Meaning, ...] = ()  # The next call, which has to wait for this one.

    @property
    def squares(self) -> list[Square]:
        return [square for option in self.options for square in squares_in(option.meaning)]

    @property
    def takes_yes(self) -> bool:
        return bool(self.options)

    @property
    def lapses(self) -> bool:
        return not self.held

    @property
    def is_passing(self) -> bool:
        return not (self.squares or self.held or self.strict)

    @property
    def offers_to_repeat(self) -> bool:
        return any(verb(option.meaning) is Action.REPEAT for option in self.options)

    def ended(self) -> list[str]:
        return [line("answer_dropped")] if self.held else []

    def resolved(self, meaning: Meaning) -> Meaning:
        if isinstance(meaning, Control):
            return (self.options and not self.strict and self._pick(meaning)) or meaning
        call = self.options[0].meaning if len(self.options) == 1 and self.squares else None
        if meaning.do is Do.KEY and meaning.then and isinstance(call, Request) and not self.strict:
            return meaning if meaning.then is Key.ON else replace(call, then=meaning.then)
        return meaning

    def is_ambiguous(self, meaning: Meaning, prompt: Prompt) -> bool:
        if self.held and is_call(meaning):  # It may be the next player's call.
            return not set(self.squares).issuperset(squares_in(meaning))
        older = prompt.entered and self.squares and prompt.entered not in self.squares
        return bool(older) and is_key(meaning, Key.FIRE)

    def clarified(self, option: Option, context: Context) -> "WhichWords":
        """The question for words that are ambiguous."""
        if self.held:
            return self.with_another_call((option,), misheard=False)
        assert context.prompt.entered
        shot = Request(Do.CALL, (context.prompt.entered,), then=Key.FIRE)
        return about((Option((), shot),), context)

    def with_another_call(self, options: tuple[Option, ...], *, misheard: bool) -> "WhichWords":
        """It may be the call that the held answer is for, and it may be the next player's."""
        assert self.held
        question = self.holding(self.held, options)
        return replace(question, earlier=self.earlier or self, misheard=misheard)

    def holding(self, answer: Request, options: tuple[Option, ...]) -> "WhichWords":
        named = [_spelt(square) for each in options for square in squares_in(each.meaning)[:1]]
        name = "was_that_at" if named else "which_square_was_it"
        text = line(name, result=answer.result or "", squares=either(named))
        return replace(self, text=text, held=answer, options=options)

    def answer(self, meaning: Meaning, prompt: Prompt) -> Outcome | None:
        do, meant = verb(meaning), self.resolved(meaning)
        if do is Do.YES and self.held and self.options[1:]:
            return Outcome(ask=self.holding(self.held, self.options[:1]))
        if do is Do.YES and self.options:
            # "Yes" to several squares is no clear choice: take the first, but only aim at it.
            first, *rest = self.options[0].meanings
            return self._settle(core(first) if self.options[1:] else _confirmed(first), *rest)
        if do in (Do.NO, Do.CANCEL) or (self.held and do in (Do.UNDO, Do.BACK)):
            return self._declined(meaning, prompt)
        if meant is not meaning or (
            self.is_passing and self.options[:1] and meant == self.options[0].meaning
        ):
            return self._settle(meant)
        if do in (Do.YES, Action.PICK):
            return Outcome(ask=self)
        if self.strict or not (self.squares or self.held) or not isinstance(meaning, Request):
            return None
        if do is Do.INSTEAD and not self.held and verb(self.options[0].meaning) is Do.CALL:
            # "I said G two" is about the call in doubt, and not about the shot before it.
            return self._settle(replace(meaning, do=Do.CALL, replaces=bool(prompt.entered)))
        if do is Do.CALL or (self.held and do is Do.INSTEAD):
            return self._settle(
                replace(meaning, replaces=meaning.replaces and bool(prompt.entered))
            )
        if self.held and do is Do.AMEND:
            return Outcome(ask=self.holding(replace(meaning, do=Do.ANSWER), self.options))
        if do in (Do.ANSWER, Do.ANSWER_AND_CALL):
            return self._answered(meaning)
        return Outcome(ask=self) if do is Do.KEY and meaning.then in (Key.FIRE, Key.ENTER) else None

    def _answered(self, given: Request) -> Outcome:
        answer = replace(given, do=Do.ANSWER, squares=(), then=None)
        names_the_call = given.do is Do.ANSWER or set(self.squares).issuperset(given.squares)
        another = self.squares and set(self.squares).isdisjoint(given.squares)
        if self.held and given.squares and another and given.result is not self.held.result:
            return Outcome(ask=self)  # Its square and its answer both differ: it is a later call.
        if given.squares and names_the_call:
            return Outcome(steps=[replace(answer, squares=given.squares), *self.later])
        adds = self.held and self.held.result is Result.HIT and answer.result is not Result.MISS
        if self.held and (self.earlier or self.later or not adds):
            return Outcome(ask=self)  # It may answer the next call, so this one comes first.
        later = (Request(Do.CALL, given.squares, then=given.then),) if given.squares else ()
        return Outcome(ask=replace(self.holding(answer, self.options), later=later))

    def _settle(self, *meanings: Meaning) -> Outcome:
        if self.held and verb(meanings[0]) is Do.INSTEAD:
            return Outcome(steps=[meanings[0], self.held, *self.later])
        if self.held:
            answer = replace(self.held, squares=squares_in(meanings[0]))
            return Outcome(steps=[answer, *self.later])
        return Outcome(steps=meanings)

    def _declined(self, meaning: Meaning, prompt: Prompt) -> Outcome:
        if self.held and verb(meaning) is Do.NO and self.earlier:
            later = self.later if self.misheard else (self.options[0].meaning,)
            return Outcome(ask=replace(self.earlier, later=later))
        if self.held and verb(meaning) is Do.NO and self.options:
            return Outcome(ask=self.holding(self.held, ()), rejected=True)
        if self.held:
            return Outcome(self.ended(), self.later or [Request(Do.PROMPT)])
        if verb(meaning) is Do.CANCEL and (prompt.entered or prompt.hinted) and not prompt.waiting:
            return Outcome(steps=[meaning])  # The aim goes too.
        if self.squares and prompt.entered and prompt.phase is Phase.AIM and not self.strict:
            # The player was calling some other square, so "fire" must now ask about the older aim.
            return Outcome(steps=[Request(Do.SHELVE)], rejected=True)
        if self.misheard and not self.strict:
            return Outcome([line("say_it_again")], rejected=True)
        return Outcome([line("not_done")], [Request(Do.PROMPT)], rejected=not self.strict)

    def _pick(self, pick: Control) -> Meaning | None:
        meanings = [option.meaning for option in self.options]
        if pick.action is not Action.PICK or pick.value is not None:
            return picked(meanings, pick)
        calls = [each for each in meanings if isinstance(each, Request) and each.squares]
        if not calls:
            menu = isinstance(meanings[0], Request) and meanings[0].number and pick.number
            return replace(meanings[0], number=pick.number) if menu else None
        fitting = [
            call
            for call in calls
            if call.squares[0].row == pick.row or call.squares[0].column == pick.number
        ]
        if fitting:
            return core(fitting[0]) if fitting[1:] else fitting[0]
        # Neither: "Echo", to "Bravo 3 or Delta 3?". That is a new square, so it is only aimed at.
        square = calls[0].squares[0]
        square = square._replace(row=pick.row or square.row, column=pick.number or square.column)
        return core(replace(calls[0], squares=(square, *calls[0].squares[1:])))


def _confirmed(meaning: Meaning) -> Meaning:
    leaves = isinstance(meaning, Request) and meaning.do in _ASKS_FOR_ITSELF
    return replace(meaning, confirmed=True) if isinstance(meaning, Request) and leaves else meaning


def about(
    options: tuple[Option, ...], context: Context, *, misheard: bool = True, verbatim: bool = False
) -> WhichWords:
    """`verbatim` words are the very command, so only whether they were said can be in doubt."""
    stakes = max(context.stakes(_confirmed(each)) for each in options[0].meanings)
    return WhichWords(
        _wording(options, context, verbatim), options, misheard=misheard,
        topic=DOUBT, stakes=stakes, secret=context.prompt.secret,
    )  # fmt: skip


@rewordable
def _spelt(square: Square) -> str:
    return f"{spelt_letter(square.row)} {square.column}"


@rewordable
def _childs_letter(square: Square) -> str:
    word = childs_word(square.row)
    return line("childs_letter", letter=square.letter, word=word) if word else square.letter


def _childs_square(square: Square) -> str:
    return line("childs_square", letter=_childs_letter(square), number=square.column)


def _childs_choice(squares: Sequence[Square]) -> str:
    same_column = len({square.column for square in squares}) == 1
    *first, last = map(_childs_letter if same_column else _childs_square, squares)
    return line("childs_choice", first=series(first), last=last)


def quoted(option: Option) -> str:
    return together(_written(part) for part in (option, *option.rest))


def _written(option: Option) -> str:
    """A word of one letter has a capital, unless it is an article."""
    words, articles = option.words, keywords().articles
    is_article = [w in articles and not has_a_number(after) for w, after in pairwise((*words, "1"))]
    return " ".join(
        word.upper() if len(word) == 1 and not article else accented(word)
        for word, article in zip(words, is_article, strict=True)
    )


def _wording(options: Sequence[Option], context: Context, verbatim: bool) -> str:
    first, prompt = options[0].meaning, context.prompt
    if options[0].meanings == [Request(Do.UNDO)] and (context.changed_last or prompt.fired):
        return line(
            "ask_undo",
            what="change" if context.changed_last else "aim" if prompt.entered else "shot",
        )
    if options[0].question and not options[0].rest:
        return options[0].question
    if options[1:] and squares_in(first):
        if prompt.challenge.short:
            return _childs_choice([squares_in(each.meaning)[0] for each in options])
        return line(
            "which_square", squares=either(_spelt(squares_in(o.meaning)[0]) for o in options)
        )
    if options[0].rest or not (isinstance(first, Request) and is_call(first)):
        return line("did_you_say" if verbatim else "did_you_mean", command=quoted(options[0]))
    return line(
        "confirm_call_with_direction" if first.heading else "confirm_call",
        fires=first.then is Key.FIRE,
        squares=list(map(_childs_square if prompt.challenge.short else _spelt, first.squares)),
        direction=direction_name(first.heading) if first.heading else "",
    )
