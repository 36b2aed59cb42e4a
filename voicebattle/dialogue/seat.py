"""What every seat does alike: follow its player's words, and answer those that give no order."""

from abc import ABC, abstractmethod

from voicebattle.console.announcements import News
from voicebattle.dialogue import questions
from voicebattle.dialogue.interpreter import LONGEST_LINE, Interpreter, Outcome
from voicebattle.languages.language import line
from voicebattle.languages.words import plain
from voicebattle.replies.cues import Cue, Play, Say
from voicebattle.understanding.context import Context


class Seat(ABC):
    """One player's input, dialogue and output. The room's acts for any side."""

    def __init__(self) -> None:
        self._interpreter = Interpreter()

    @abstractmethod
    def typed(self, text: str) -> None:
        """Take one utterance, in writing."""

    @abstractmethod
    def receive(self, news: News, also: list[Cue]) -> None:
        """Take what the table announces, less whatever is for another side alone."""

    @abstractmethod
    def overtaken(self, *, publicly: bool) -> None:
        """Another seat has acted. If it did so publicly, what was being asked here is stale."""

    def _read(self, text: str, context: Context) -> Outcome | None:
        return self._interpreter.read(plain(text), context) if len(text) <= LONGEST_LINE else None


def not_understood(text: str, context: Context) -> str:
    if len(text) > LONGEST_LINE:
        return line("line_too_long", limit=LONGEST_LINE)
    return questions.not_understood("that" if context.prompt.secret else plain(text))


def reply_to(outcome: Outcome, context: Context) -> list[Cue | str]:
    """Whatever must be said of the words themselves, once their meanings are carried out."""
    if outcome.ask:
        quotes_a_secret = context.prompt.secret and not outcome.ask[0].strict
        question = Say(questions.question(outcome.ask), unlogged=quotes_a_secret)
        return [*[line("answer_held")] * outcome.held, Play("question"), question]
    if outcome.unfinished:
        return [Play("question"), questions.unfinished(outcome.unfinished, context)]
    if outcome.reply:
        return [Play("question"), outcome.reply]
    if outcome.rejected or outcome.declined:
        return [outcome.declined or line("say_it_again")]
    return []
