"""From free words to one of the grammar's own commands, or to "not for the game".

The language's `meanings/` gives examples of each meaning, and the command that says it. So this
only ever rewords: what a command means is still settled by the grammar.
"""

from dataclasses import replace

from voicebattle.console.inputs import Do, Key, Request
from voicebattle.languages.language import line, per_language_keeping
from voicebattle.languages.words import Words, as_written
from voicebattle.understanding.commands import fire_words
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words import several_requests
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.free_words.fitted import fitted
from voicebattle.understanding.free_words.guessing import guess
from voicebattle.understanding.free_words.introductions import introduction
from voicebattle.understanding.free_words.sentence import Sentence, Understood, with_example
from voicebattle.understanding.free_words.tidying import clauses, spelt
from voicebattle.understanding.meanings import Action, Meaning, is_call, is_refusal, verb

LONGEST = 40  # Words. Anything longer is talk.
_A_GOOD_GUESS, _A_CLEAR_REQUEST = 0.6, 0.9
_FIRE = Request(Do.KEY, then=Key.FIRE)


@per_language_keeping(256)
def understand(text: str, context: Context, typed: bool = False) -> Understood:
    """Typed words are surely meant for the game. Spoken ones may be talk."""
    parts = clauses(text)
    words, wake = " ".join(parts), " ".join(as_written(context.wake_word))
    if not words or words.count(" ") >= LONGEST:
        return Understood(talk=1.0)
    whole = Sentence(words.removeprefix(f"{wake} ") if wake else words, context)
    if found := whole.said_exactly(spelt(text)):
        return found
    named = None if context.not_listening else introduction(whole, text)
    if named and named.exact:
        return named
    if begun := _begun(whole):
        return Understood(True, begun=begun)
    last_word = Sentence(parts[-1], context).said_exactly(parts[-1]) if parts[1:] else None
    may_shoot = "square" in whole.picked.values or "aimed" in context.situation
    if last_word and may_shoot and _holds_back(last_word.meaning):
        return last_word  # "Fire at B five, no wait."
    among = None if named and named.certainty else _name_among_others(parts, text, context, typed)
    if among:
        return among
    if several := several_requests.each_of(parts, context):
        return several
    addressed = typed or is_addressed(text, context)
    found = guess(whole, addressed=addressed)
    # "We are Red and Blue" also means two players, but the names would then be lost.
    a_pair = named and named.certainty and getattr(named.meaning, "value", None)
    if named and (typed or named.certainty) and (a_pair or found.certainty < _A_GOOD_GUESS):
        return named
    if found.for_game and not found.option and (no := _leading_no(parts, context)):
        return no
    if last_word and is_call(found.meaning) and last_word.meaning == _FIRE:
        return _then_fire(found, parts, context, typed)
    return several_requests.one_half(parts, context, found) if found.for_game else found


def _leading_no(parts: list[str], context: Context) -> Understood | None:
    """A rematch is declined by "no thanks, it is past my bedtime", whatever the reason means."""
    offered = "at-over" in context.situation and not context.question
    first = Sentence(parts[0], context).said_exactly(parts[0]) if offered else None
    return replace(first, exact=False) if first and first.meaning == Request(Do.NO) else None


def _then_fire(whole: Understood, parts: list[str], context: Context, typed: bool) -> Understood:
    """A loose call only aims, but in "she wants G7, fire it" the order to fire is exact."""
    aim = understand(", ".join(parts[:-1]), context, typed).option
    if not (aim and whole.option and isinstance(aim.meaning, Request) and is_call(aim.meaning)):
        return whole
    words = (*aim.words, min(fire_words()))
    shot = replace(aim.meaning, then=Key.FIRE)
    certainty = min(aim.certainty, 1 - whole.talk)
    return replace(whole, option=replace(aim, words=words, meaning=shot, certainty=certainty))


def prepare(context: Context) -> None:
    """Understand some sentence now, so that a player's first is answered as quickly as any."""
    if known := fitted():
        known.load_the_encoder()
    understand(line("nudge"), context, typed=True)


def _name_among_others(
    parts: list[str], text: str, context: Context, typed: bool
) -> Understood | None:
    """A name in one part of a sentence, with whatever the other parts ask for.

    Beside talk it is left alone, as in "my name is Red, and I am ringing about the boiler".
    """
    halves = [half for part in parts for half in several_requests.joined(part)]
    for pieces in () if context.not_listening else (parts, halves):
        for at, piece in enumerate(pieces if pieces[1:] else ()):
            named = introduction(Sentence(piece, context), text)
            if not (named and named.option and named.certainty):
                continue
            if verb(named.option.meaning) is Action.TEAM:
                return named if typed else Understood(True, replace(named.option, certainty=0.5))
            other = understand(", ".join(pieces[:at] + pieces[at + 1 :]), context, typed).option
            if (named.exact or typed) and other and other.certainty >= _A_CLEAR_REQUEST:
                rest = (replace(other, rest=()), *other.rest)
                return Understood(True, replace(named.option, rest=rest))
    return None


def _holds_back(meaning: Meaning | None) -> bool:
    return bool(meaning and (is_refusal(meaning) or verb(meaning) in (Action.HUSH, Action.WAIT)))


def _begun(sentence: Sentence) -> Words:
    """The start of a call, such as "let's try B", if that is all that was said."""
    *lead, last = sentence.shape or [""]
    letter = tuple(sentence.picked.values["row"][-1].split()) if last == "{row}" else (last,)
    if not sentence.context.grammar.has(letter, "letter"):
        return ()
    names = with_example((*lead, "{square}"))
    return letter if not lead or any(entries()[name].calls for name in names) else ()


def is_addressed(text: str, context: Context) -> bool:
    """Whether it begins or ends with the wake word."""
    wake, words = as_written(context.wake_word), tuple(spelt(text).split())
    return bool(wake) and wake in (words[: len(wake)], words[-len(wake) :])
