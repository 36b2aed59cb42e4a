"""A seat's questions: their words, what each answer does, and how they end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from voicebattle.console.announcements import Ask, Prompt
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.languages.language import line
from voicebattle.languages.wording import reworded
from voicebattle.replies.prompts import sides_offered
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Action, Control, Meaning, squares_in, verb
from voicebattle.understanding.stakes import Stakes

Step = Meaning | Callable[[], None]
_T = TypeVar("_T")

DECLINES = (Do.NO, Do.CANCEL, Do.BACK)
_NAMES_A_SHIP = (Do.NAME_SHIP, Do.SHIP, Do.ANSWER)
_CONFIRMED_BY_REPEATING = (Ask.QUIT, Ask.NEW_GAME)
_OF_THE_RECORD = (Ask.WHICH_SHIP, Ask.WHOSE_GRID, Ask.MISS_OR_CHANGE, Ask.SAME_SHOT)


@dataclass
class Outcome:
    """What comes of one utterance, in this order."""

    said: list[str] = field(default_factory=list)
    steps: Sequence[Step] = ()
    ask: "Question | None" = None  # The question that is open afterwards.
    not_understood: bool = False
    prompts: bool = False  # What is said asks what the game's prompt does.
    rejected: bool = False  # The player said that the words were misheard.


def is_a_reply(meaning: Meaning) -> bool:
    """Whether it means nothing by itself, but takes its meaning from a question."""
    return verb(meaning) in (Do.YES, Do.NO, Action.PICK)


def is_key(meaning: Meaning, key: Key) -> bool:
    return isinstance(meaning, Request) and meaning.do is Do.KEY and meaning.then is key


@dataclass(frozen=True, eq=False)
class Question:
    text: str
    topic: str = field(
        default="", kw_only=True
    )  # It picks the question's own words for yes and no.
    stakes: Stakes = field(default=Stakes.COSTS, kw_only=True)  # Of "yes".
    secret: bool = field(default=False, kw_only=True)  # It quotes a secret entry.

    @property
    def wording(self) -> str:
        """The language may have changed since it was first asked."""
        return reworded(self.text)

    def answer(self, meaning: Meaning, prompt: Prompt) -> Outcome | None:
        """None if this is no answer to it."""
        raise NotImplementedError

    def resolved(self, meaning: Meaning) -> Meaning:
        """What words such as "the second one" stand for."""
        return meaning

    def is_ambiguous(self, meaning: Meaning, prompt: Prompt) -> bool:
        """Whether these words could be its answer, and could as well be something else."""
        return False

    def laid_over(self, prompt: Prompt) -> Prompt:
        return prompt

    def applied_to(self, context: Context) -> Context:
        return replace(context, question=self.topic, stakes_of_yes=self.stakes)

    def ended(self) -> list[str]:
        """It is over with no answer. Returns what to say, if somebody was waiting on it."""
        return []

    @property
    def takes_yes(self) -> bool:
        return True

    @property
    def lapses(self) -> bool:
        return True

    @property
    def offers_to_repeat(self) -> bool:
        """It must then not become the thing that is repeated."""
        return False

    @property
    def is_passing(self) -> bool:
        """Whether any other remark shows that the player has moved on from it."""
        return False


@dataclass(frozen=True, eq=False)
class YesOrNo(Question):
    """A question about the sitting and not the game, which no other seat's move makes stale."""

    yes: Callable[[], None]
    no: Callable[[], list[str]]  # Returns what to say.
    asked: Callable[[], None] = lambda: None  # It has had its turn, and has been put.

    def answer(self, meaning: Meaning, prompt: Prompt) -> Outcome | None:
        if verb(meaning) is Do.YES:
            return Outcome(steps=[self.yes])
        return Outcome(self.no()) if verb(meaning) in DECLINES else None

    def ended(self) -> list[str]:
        return self.no()


@dataclass(frozen=True, eq=False)
class ReadBack(Question):
    """Nothing is asked aloud, but a "no" straight afterwards is about what was just said."""

    def answer(self, meaning: Meaning, prompt: Prompt) -> Outcome | None:
        if verb(meaning) is Do.YES:
            return Outcome([line("name_kept")])
        return Outcome(steps=[Request(Do.UNDO)]) if verb(meaning) in (Do.NO, Do.CANCEL) else None

    @property
    def is_passing(self) -> bool:
        return True


@dataclass(frozen=True, eq=False)
class ConsoleQuestion(Question):
    """The console has asked about a request, which goes back to it with the answer."""

    ask: Ask
    about: Request
    later: tuple[Request, ...] = ()  # A call that was made while the question was open.

    def laid_over(self, prompt: Prompt) -> Prompt:
        return replace(prompt, ask=self.ask, about=self.about)

    @property
    def lapses(self) -> bool:
        """A physical board takes as long as people need."""
        return self.ask not in _OF_THE_RECORD

    def ended(self) -> list[str]:
        return [line("call_dropped", squares=list(map(str, each.squares))) for each in self.later]

    def answer(self, meaning: Meaning, prompt: Prompt) -> Outcome | None:
        comes_first = not self.lapses and self.ask is not Ask.MISS_OR_CHANGE
        if comes_first and isinstance(meaning, Request) and meaning.do is Do.CALL:
            return Outcome(ask=replace(self, later=(replace(meaning, replaces=False),)))
        bare = verb(meaning) is Do.ANSWER and not (
            squares_in(meaning) or getattr(meaning, "ships", ())
        )
        if bare and (self.later or self.ask is Ask.SAME_SHOT):
            return Outcome(ask=self)  # It may answer a later call, which has not been made.
        if steps := self._steps(meaning, prompt):
            return Outcome(steps=[*steps, *self.later])
        if verb(meaning) is Do.CANCEL and prompt.entered and not prompt.waiting:
            return Outcome(steps=[meaning])  # "Do not fire" holds, whatever was being asked.
        if verb(meaning) in DECLINES:
            return Outcome([line("notice_cancelled")], self.later or [Request(Do.PROMPT)])
        return Outcome(ask=self) if is_a_reply(meaning) else None

    def _steps(self, given: Meaning, prompt: Prompt) -> list[Request]:
        ask, about, do = self.ask, self.about, verb(given)
        if ask in (Ask.WHOSE_GRID, Ask.WHICH_TARGET):
            side = _side_in(given, sides_offered(self.laid_over(prompt)))
            return [replace(about, side=side)] if side else []
        if not isinstance(given, Request):
            return []
        if ask is Ask.WHICH_SHIP:
            if do is Do.ANSWER and not given.squares:
                return [replace(given, replaces=True)]
            names = given.ships and do in _NAMES_A_SHIP
            return [replace(about, ships=given.ships, replaces=True)] if names else []
        again = do is Do.CALL and given.squares == about.squares
        yes = (
            do is Do.YES
            or is_key(given, Key.ENTER)
            or (ask in _CONFIRMED_BY_REPEATING and do is about.do)
        )
        if ask is Ask.MISS_OR_CHANGE:
            changed = [Request(Do.INSTEAD, about.squares)] if again or do is Do.NO else []
            return [Request(Do.NO)] if yes else changed
        if ask is Ask.SAME_SHOT:
            unheard = [replace(about, do=Do.ANSWER_TO_UNHEARD, squares=())] if do is Do.NO else []
            return [replace(about, squares=(), confirmed=True)] if yes else unheard
        if ask in (Ask.REFIRE, Ask.FIRE_AFTER_ALL):
            yes = yes or is_key(given, Key.FIRE) or (again and given.then is Key.FIRE)
        return [replace(about, confirmed=True)] if yes else []


def _side_in(given: Meaning, offered: list[int]) -> int | None:
    if isinstance(given, Control):
        return picked(offered, given)
    return given.side or given.number if given.do in (Do.NAME_SIDE, Do.CHOOSE) else None


def picked(offered: Sequence[_T], pick: Control) -> _T | None:
    """The one that "the second one" or "the last one" names."""
    place = pick.value if pick.action is Action.PICK and isinstance(pick.value, int) else 0
    return offered[place - (place > 0)] if offered and 0 < abs(place) <= len(offered) else None
