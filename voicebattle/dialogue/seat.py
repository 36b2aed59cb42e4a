"""What every seat does alike: decide on its player's words, carry them out, and ask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from voicebattle.console.announcements import News, Prompt, question_in, refused
from voicebattle.console.inputs import Request
from voicebattle.console.questions.answers import QUESTIONS
from voicebattle.dialogue import quick_fire, typed_words
from voicebattle.dialogue.conversation import Conversation
from voicebattle.dialogue.decision import Decision, decide
from voicebattle.dialogue.evidence import Heard
from voicebattle.dialogue.questions import Outcome, Question, Step
from voicebattle.languages.language import Language, current, line, speaking
from voicebattle.replies.cues import Cue
from voicebattle.replies.style import Style
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import Meaning, Option, is_call, squares_in


class Seat(ABC):
    """One player's input, conversation and output. The room's acts for any side."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.conversation = Conversation(clock)
        self.language: Language = current()
        self._moves_on = False  # Another move follows in the same breath, so no prompt is needed.

    @property
    @abstractmethod
    def style(self) -> Style: ...

    @abstractmethod
    def _tell(self, news: News, also: list[Cue]) -> None: ...

    @abstractmethod
    def _do(self, meaning: Meaning) -> bool:
        """False if it was refused."""

    @abstractmethod
    def _say(self, *texts: str) -> None: ...

    @abstractmethod
    def _ask(self, question: Question, *, again: bool) -> None: ...

    def receive(self, news: News, also: list[Cue]) -> None:
        """Take what the table announces, less whatever is for another seat alone."""
        if prompt := question_in(news):
            self.conversation.asked_by_console(prompt, self.style)
        elif self._moves_on and news and isinstance(news[-1], Prompt) and not refused(news):
            news = news[:-1]
        self._tell(news, also)

    def overtaken(self, *, publicly: bool) -> None:
        """Another seat has acted. If it did so publicly, what was being asked here is stale."""
        if publicly:
            with speaking(self.language):
                self._say(*self.conversation.overtaken())

    def _read(self, text: str, context: Context) -> Heard:
        heard = typed_words.read(text, self.conversation.begun, context)
        return quick_fire.as_a_shot(heard, context)

    def _decide(self, heard: Heard, context: Context) -> Decision:
        return decide(heard, context, self.conversation.question, self.conversation.since)

    def _take(self, heard: Heard, context: Context) -> None:
        self._follow(self._decide(heard, context), heard, context)

    def _follow(self, decision: Decision, heard: Heard, context: Context) -> None:
        """Carry out a decision to act or to ask."""
        before = self.conversation.question
        outcome = self._respond(decision, heard, context)
        self._say(*outcome.said)
        undone, acted = self._carry_out(outcome.steps), decision.acted_on and decision.options[0]
        rest = {part.meaning: " ".join(part.words) for part in acted.rest} if acted else {}
        for step in (each for each in undone if not callable(each)):
            if rest.get(step):
                self._say(line("left_undone", command=rest[step]))
            elif step not in rest and is_call(step):
                self._say(
                    line("call_dropped", squares=list(map(self.style.square, squares_in(step))))
                )
        if decision.options and decision.options[0].left:
            self._say(line("left_undone", command=decision.options[0].left))
        if question := self.conversation.question:
            self._ask(question, again=question is before)

    def _respond(self, decision: Decision, heard: Heard, context: Context) -> Outcome:
        return self.conversation.respond(decision, heard, context, self.style)

    def _carry_out(self, steps: Sequence[Step]) -> Sequence[Step]:
        """A refusal or a new question stops the rest, which are returned."""
        question = self.conversation.question
        for done, step in enumerate(steps, 1):
            if callable(step):
                step()
                continue
            self._moves_on = any(
                isinstance(s, Request) and s.do not in QUESTIONS for s in steps[done:]
            )
            taken, self._moves_on = self._do(step), False
            newer = self.conversation.question
            if not taken or (newer and newer is not question and newer.text):
                return steps[done:]
        return ()


def pressed(meaning: Meaning, *more: Meaning) -> Heard:
    """The evidence in a key or a tap."""
    return Heard("", (Option((), meaning, rest=tuple(Option((), each) for each in more)),))
