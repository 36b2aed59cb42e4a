"""The one decision: act, ask or ignore. Speech, typing, keys and taps all pass through `decide`.

Hearing and understanding give odds, and anything else that bears on the words is a `Doubt`. Here
they are weighed against what the meaning would cost. Nothing changes the verdict afterwards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from voicebattle.console.inputs import Do, Request
from voicebattle.console.phases.answering import clashes
from voicebattle.dialogue.evidence import NO_OTHER_WORDS, Doubt, Heard
from voicebattle.dialogue.questions import Question, is_a_reply
from voicebattle.languages.language import table
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import Thresholds
from voicebattle.understanding.context import Context
from voicebattle.understanding.manual_words import command_for
from voicebattle.understanding.meanings import (
    Action,
    Control,
    Meaning,
    Option,
    is_call,
    is_refusal,
    squares_in,
    verb,
)
from voicebattle.understanding.stakes import Stakes

MOST_OFFERED = 3
# The probability that understanding must give. `python -m training.meanings` prints how often each
# of these is wrong on sentences that it held out.
_CLEAR = {Stakes.TELLS: 0.6, Stakes.REVERSIBLE: 0.85, Stakes.LASTS: 0.98, Stakes.COSTS: 0.98}
_IGNORED = (Doubt.OWN_VOICE, Doubt.SAID_TWICE)
# The least stakes at which each other doubt brings a question.
_ASKED_ABOUT = {
    Doubt.PHONE_READER: Stakes.TELLS,
    Doubt.AMID_TALK: Stakes.TELLS,
    Doubt.DISPUTED: Stakes.TELLS,
    Doubt.ECHO: Stakes.REVERSIBLE,
    Doubt.CONFUSABLE: Stakes.REVERSIBLE,
    Doubt.ABRUPT_START: Stakes.REVERSIBLE,
    Doubt.SCREEN_READER: Stakes.COSTS,
    Doubt.OTHER_WORDS: Stakes.COSTS,
    Doubt.CUT_FROM_TALK: Stakes.COSTS,
}
_MOSTLY_TALK = 0.85  # Of a free decoding's readings.
_CLEAR_ORDER = 0.4  # The mass that free words need to fire at a square.


class Verdict(StrEnum):
    ACT = "act"
    ASK = "ask"
    IGNORE = "ignore"


class Reason(StrEnum):
    """What settled it, where that was no `Doubt`. docs/command-line.md explains each."""

    SURE = "sure"
    TALK = "talk"
    NOT_UNDERSTOOD = "not-understood"
    UNFINISHED = "unfinished"
    TOO_EARLY = "too-early"
    UNSURE = "unsure"
    GUESS = "guess"
    CONFIRM_ALWAYS = "confirm-always"
    UNANSWERED = "unanswered"
    AMBIGUOUS = "ambiguous"


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    reason: Reason | Doubt
    options: tuple[Option, ...] = ()  # The one to act on, or those to ask about.

    @property
    def acted_on(self) -> Meaning | None:
        return self.options[0].meaning if self.options and self.verdict is Verdict.ACT else None

    @property
    def offered(self) -> list[str]:
        asks = self.verdict is Verdict.ASK and self.reason is not Reason.UNANSWERED
        squares = (square for option in self.options for square in squares_in(option.meaning))
        return list(dict.fromkeys(map(str, squares)))[:MOST_OFFERED] if asks else []


def as_logged(
    decision: Decision,
    resolved: Callable[[Meaning], Meaning] = lambda m: m,
    *,
    secret: bool = False,
) -> dict[str, object]:
    """The fields that a `heard` event and `voicebattle hear` share."""
    commands = (command_for(resolved(m)) for each in decision.options for m in each.meanings)
    return {
        "decision": decision.verdict,
        "offered": [] if secret else decision.offered,
        "meaning": None if secret else "; ".join(dict.fromkeys(filter(None, commands))) or None,
        "reason": decision.reason,
    }


def decide(
    heard: Heard, context: Context, question: Question | None = None, since: float = 0.0
) -> Decision:
    """`question` is the seat's open one, and "yes" has meant what it does now `since` that time."""
    if ours := next((doubt for doubt in _IGNORED if doubt in heard.doubts), None):
        return Decision(Verdict.IGNORE, ours)
    if Doubt.NOT_LISTENING in heard.doubts:
        verdict = Verdict.ASK if _expects_a_reply(heard, context) else Verdict.IGNORE
        return Decision(verdict, Doubt.NOT_LISTENING)
    if heard.unfinished:
        verdict = Verdict.ASK if _is_surely_begun(heard, context) else Verdict.IGNORE
        return Decision(verdict, Reason.UNFINISHED)
    if not heard.options or _is_too_faint(heard, context):
        if heard.for_game:
            return Decision(Verdict.ASK, Reason.NOT_UNDERSTOOD)
        return Decision(Verdict.IGNORE, Reason.TALK)
    best = heard.options[0]
    replies = is_a_reply(best.meaning) or (
        verb(best.meaning) is Do.ANSWER and context.prompt.waiting
    )
    if replies and heard.began is not None and heard.began < since:
        return Decision(Verdict.ASK, Reason.TOO_EARLY)
    if reason := _reason_to_ask(heard, context):
        rivals = heard.options[1:MOST_OFFERED] if reason in _OFFERS_RIVALS else ()
        return Decision(Verdict.ASK, reason, (best, *rivals))
    if question and question.is_ambiguous(best.meaning, context.prompt):
        return Decision(Verdict.ASK, Reason.AMBIGUOUS, (best,))
    if isinstance(best.meaning, Request) and clashes(context.prompt, best.meaning):
        return Decision(Verdict.ASK, Reason.UNANSWERED, (best,))
    return Decision(Verdict.ACT, Reason.SURE, (best,))


_OFFERS_RIVALS = (
    Reason.UNSURE,
    Reason.GUESS,
    Doubt.CONFUSABLE,
    Doubt.DISPUTED,
    Doubt.OTHER_WORDS,
    Doubt.ABRUPT_START,
)


def answers_a_question(heard: Heard, context: Context) -> bool:
    return bool(context.question and heard.meaning and is_a_reply(heard.meaning))


def _expects_a_reply(heard: Heard, context: Context) -> bool:
    """Whether the speaker thinks that the game is listening, and should hear how to wake it."""
    if not heard.options:
        return False
    best = heard.options[0]
    if best.certainty < _CLEAR[Stakes.TELLS]:
        return False
    if best.meaning == Request(Do.STATUS):
        return True
    calls = context.prompt.is_shut_off and heard.has_a_square
    return context.not_listening and (calls or best.meaning == Control(Action.LISTEN))


def _is_surely_begun(heard: Heard, context: Context) -> bool:
    """A lone letter is asked for its number. Other spoken beginnings are too like talk."""
    if not heard.thresholds or heard.loose:
        return True
    spells = any(context.grammar.has(heard.unfinished, slot) for slot in ("letter", "wake"))
    return spells and (heard.mass >= heard.thresholds.act_mass or Doubt.DISPUTED in heard.doubts)


def _is_too_faint(heard: Heard, context: Context) -> bool:
    limits = heard.thresholds
    if not limits or heard.loose or Doubt.DISPUTED in heard.doubts:
        return False
    if is_call(heard.meaning) and context.prompt.waiting:  # An answer is due, so a call is rare.
        return heard.mass < limits.act_mass
    if answers_a_question(heard, context):
        return heard.mass < limits.ask_mass / 2
    return heard.mass < (limits.ask_mass if heard.has_a_square else limits.word_mass)


def _reason_to_ask(heard: Heard, context: Context) -> Reason | Doubt | None:
    best = heard.options[0]
    stakes = max(map(context.stakes, best.meanings))
    if heard.thresholds and not _is_heard_surely(heard, heard.thresholds, stakes, context):
        return Reason.UNSURE
    if any(part.certainty < _CLEAR[context.stakes(part.meaning)] for part in (best, *best.rest)):
        return Reason.GUESS
    for doubt, least in _ASKED_ABOUT.items():
        waived = doubt is Doubt.CONFUSABLE and context.confirm == "never"
        if doubt in heard.doubts and stakes >= least and not waived:
            return doubt
    # A bare "fire" already follows a read-back, so only a call that acts at once needs confirming.
    at_once = any(isinstance(m, Request) and m.do is Do.CALL and m.then for m in best.meanings)
    if at_once and heard.thresholds and context.confirm == "always":
        return Reason.CONFIRM_ALWAYS
    return None


def _is_heard_surely(heard: Heard, limits: Thresholds, stakes: Stakes, context: Context) -> bool:
    best, share, mass = heard.options[0], heard.share, heard.mass
    if heard.loose and is_refusal(best.meaning):  # Holding fire by mistake costs a second call.
        return mass >= limits.word_mass
    if heard.loose and stakes < Stakes.COSTS:  # Talk among its readings is mostly itself, misheard.
        return (
            share >= limits.act_harmless and mass >= limits.act_mass and heard.talk <= _MOSTLY_TALK
        )
    if stakes is Stakes.TELLS:
        return share >= limits.act_harmless and mass >= min(limits.act_mass, limits.word_mass)
    share *= 1 - heard.talk
    answers = context.prompt.waiting and not context.question
    if answers and best.meaning == Request(Do.YES) and mass < NO_OTHER_WORDS:
        return False  # A sneeze can be written "yeah", and here that would be a hit.
    if heard.loose and heard.has_a_square and mass < _CLEAR_ORDER:
        return False
    if not heard.has_a_square and share >= limits.act_word and mass >= limits.act_mass:
        return True
    if context.confirm == "never":
        return mass >= limits.word_mass
    rhymes = not set(split(table("understanding/sound_alikes")["rhymes"])).isdisjoint(best.words)
    needed = max(limits.act, limits.act_rhyme if rhymes else 0.0)
    needed = max(needed, limits.act_repeat) if context.repeats_a_shot(best.meaning) else needed
    return share >= needed and mass >= limits.act_mass
