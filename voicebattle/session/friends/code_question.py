"""Take a friend's code, in as many parts as it comes, and read it back before it is used."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicebattle.console.announcements import Prompt
from voicebattle.console.inputs import Do, Key, Request
from voicebattle.dialogue.questions import Outcome, Question, is_key
from voicebattle.languages.language import line
from voicebattle.remote import codes
from voicebattle.replies.friends import digit_by_digit
from voicebattle.understanding.context import CODE
from voicebattle.understanding.friend_words import CODE_DIGITS
from voicebattle.understanding.meanings import Action, Control, Meaning, verb

_STARTS_AGAIN = (Do.NO, Do.BACK, Do.UNDO)


@dataclass(frozen=True, eq=False)
class CodeQuestion(Question):
    digits: str
    join: Callable[[str], None]

    @property
    def lapses(self) -> bool:
        """The friend may still be finding the telephone."""
        return False

    @property
    def takes_yes(self) -> bool:
        return codes.is_code(self.digits)

    def answer(self, meaning: Meaning, prompt: Prompt) -> Outcome | None:
        if meaning == Control(Action.HELP):
            return Outcome([line("friend_code_help")], ask=self)
        if isinstance(meaning, Control):
            if meaning.action is not Action.FRIEND or meaning.name not in ("code", "join"):
                return None
            more = str(meaning.value or "")
            afresh = self.takes_yes or len(more) >= CODE_DIGITS or meaning.name == "join"
            return Outcome(ask=about(more if afresh else self.digits + more, self.join))
        if verb(meaning) is Do.YES or is_key(meaning, Key.ENTER):
            joins = partial(self.join, self.digits)
            return Outcome(steps=[joins]) if self.takes_yes else Outcome(ask=self)
        if verb(meaning) in _STARTS_AGAIN and self.digits:
            return Outcome(ask=about("", self.join))
        if verb(meaning) in (*_STARTS_AGAIN, Do.CANCEL):
            return Outcome([line("notice_cancelled")], [Request(Do.PROMPT)])
        return None


def about(digits: str, join: Callable[[str], None]) -> CodeQuestion:
    """The question that follows from the digits so far."""
    aloud = digit_by_digit(digits)
    if not digits:
        text = line("friend_ask_code", length=CODE_DIGITS)
    elif len(digits) < CODE_DIGITS:
        text = line("friend_code_so_far", digits=aloud, count=CODE_DIGITS - len(digits))
    elif codes.is_code(digits):
        text = line("friend_read_back_code", digits=aloud)
    elif len(digits) == CODE_DIGITS:
        text, digits = line("friend_code_mistaken", digits=aloud), ""
    else:
        text, digits = line("friend_code_too_long", length=CODE_DIGITS), ""
    return CodeQuestion(text, digits, join, topic=CODE)
