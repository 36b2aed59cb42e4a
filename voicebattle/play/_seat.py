"""What every seat does alike: follow its player's words, and answer those that give no order."""

from abc import ABC, abstractmethod

from voicebattle.console.news import News
from voicebattle.language import messages
from voicebattle.language.context import Context
from voicebattle.language.cues import Cue, Play, Say
from voicebattle.language.interpreter import LONGEST_LINE, Interpreter, Outcome
from voicebattle.language.words import plain


class Seat(ABC):
    """One player's input, dialogue and output. The room's acts for any side."""

    def __init__(self) -> None:
        self._interpreter = Interpreter()

    @abstractmethod
    def typed(self, line: str) -> None:
        """Take one utterance, in writing."""

    @abstractmethod
    def hear(self, news: News, also: list[Cue]) -> None:
        """Take what the table announces, less whatever is for another side alone."""

    @abstractmethod
    def overtaken(self, *, publicly: bool) -> None:
        """Another seat has acted. If it did so publicly, what was being asked here is stale."""

    def _read(self, line: str, context: Context) -> Outcome | None:
        return self._interpreter.read(plain(line), context) if len(line) <= LONGEST_LINE else None


def not_understood(line: str, context: Context) -> str:
    if len(line) > LONGEST_LINE:
        return messages.TOO_LONG
    return messages.not_understood("that" if context.prompt.secret else plain(line))


def reply_to(outcome: Outcome, context: Context) -> list[Cue | str]:
    """Whatever must be said of the words themselves, once their meanings are carried out."""
    if outcome.ask:
        quotes_a_secret = context.prompt.secret and not outcome.ask[0].strict
        question = Say(messages.question(outcome.ask), unlogged=quotes_a_secret)
        return [*[messages.ANSWER_HELD] * outcome.held, Play("question"), question]
    if outcome.unfinished:
        return [Play("question"), messages.unfinished(outcome.unfinished, context)]
    if outcome.reply:
        return [Play("question"), outcome.reply]
    if outcome.rejected or outcome.declined:
        return [outcome.declined or messages.SAY_IT_AGAIN]
    return []
