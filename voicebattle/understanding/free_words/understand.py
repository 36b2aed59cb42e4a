"""From free words to one of the grammar's own commands, or to "not for the game".

The language's `meanings/` gives examples of each meaning, and the command that says it. So this
only ever rewords: what a command means is still settled by the grammar.
"""

from voicebattle.languages.language import line, per_language_keeping
from voicebattle.languages.words import Words, as_written, capitalised, split
from voicebattle.understanding import player_names
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words import several_requests
from voicebattle.understanding.free_words.examples import entries
from voicebattle.understanding.free_words.fitted import fitted
from voicebattle.understanding.free_words.guessing import guess
from voicebattle.understanding.free_words.sentence import Sentence, Understood, with_example
from voicebattle.understanding.free_words.tidying import clauses, spelt
from voicebattle.understanding.meanings import Action, Control, Option, is_refusal

LONGEST = 40  # Words. Anything longer is talk.
_A_GOOD_GUESS = 0.6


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
    named = None if context.not_listening else _introduction(whole, text)
    if named and named.exact:
        return named
    if begun := _begun(whole):
        return Understood(True, begun=begun)
    last_word = Sentence(parts[-1], context).said_exactly(parts[-1]) if parts[1:] else None
    if last_word and is_refusal(last_word.meaning) and "square" in whole.picked.values:
        return last_word  # "Fire at B five, no wait."
    if several := several_requests.each_of(parts, context):
        return several
    addressed = typed or is_addressed(text, context)
    found = guess(whole, addressed=addressed)
    # "We are Red and Blue" also means two players, but the names would then be lost.
    a_pair = named and named.certainty and getattr(named.meaning, "value", None)
    if named and (typed or named.certainty) and (a_pair or found.certainty < _A_GOOD_GUESS):
        return named
    return several_requests.one_half(parts, context, found) if found.for_game else found


def _begun(sentence: Sentence) -> Words:
    """The start of a call, such as "let's try B", if that is all that was said."""
    *lead, last = sentence.shape or [""]
    letter = tuple(sentence.picked.values["row"][-1].split()) if last == "{row}" else (last,)
    if not sentence.context.grammar.has(letter, "letter"):
        return ()
    names = with_example((*lead, "{square}"))
    return letter if not lead or any(entries()[name].calls for name in names) else ()


def _introduction(sentence: Sentence, text: str) -> Understood | None:
    known_words, playing = fitted(), sentence.context.names
    ordinary = known_words.words if known_words else {}
    for found in player_names.introductions(sentence.tidy, text):
        names = [name for _, name in found.names]
        side, words = found.names[0][0], " ".join(names).split()
        known = all(any(player_names.same_name(name, each) for each in playing) for name in names)
        strange = not any(word.lower() in ordinary for word in words)
        capitals = all(word.istitle() for word in words) and not text.istitle()
        capitals |= strange and all(word[0].isupper() for word in words)
        if not (found.sure or known or strange or capitals):
            continue
        first, *second = (capitalised(name) if name.islower() else name for name in names)
        meaning = Control(Action.NAME, first, second[0] if second else None, number=side)
        likely = known or capitals or strange or words[-1].istitle()  # As in "van der Berg".
        # "I'm Spanish" and "this is London" have the form of a name, but may only mention one.
        exact = likely and (found.sure or (bool(side) and not second))
        if known or capitals or found.sure or exact or not words[1:]:
            certainty = 1.0 if exact or known else 0.5 * capitals
            asked = line("are_your_names", names=[first, *second]) if second else ""
            option = Option(
                split(sentence.tidy), meaning, certainty, asked or line("is_your_name", name=first)
            )
            return Understood(True, option, exact=certainty == 1)
    return None


def is_addressed(text: str, context: Context) -> bool:
    """Whether it begins or ends with the wake word."""
    wake, words = as_written(context.wake_word), tuple(spelt(text).split())
    return bool(wake) and wake in (words[: len(wake)], words[-len(wake) :])
