"""From free words to one of the grammar's own commands, or to "not for the game".

The language's `meanings/` gives examples of each meaning, and the command that says it. So this
only ever rewords: what a command means is still settled by the grammar.
"""

from dataclasses import replace

from voicebattle.languages.language import line, per_language_keeping
from voicebattle.languages.words import Words, as_written, capitalised, split
from voicebattle.understanding import player_names
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words import several_requests
from voicebattle.understanding.free_words.examples import examples
from voicebattle.understanding.free_words.guessing import guess
from voicebattle.understanding.free_words.sentence import Sentence, Understood
from voicebattle.understanding.free_words.tidying import clauses, spelt
from voicebattle.understanding.meanings import Action, Control, Option, is_refusal, squares_in
from voicebattle.understanding.stakes import Stakes

LONGEST = 30  # Words. Anything longer is talk.
_MANY_STRANGERS = 4
_A_WHOLE_REQUEST = 3  # Words.
_A_GOOD_GUESS = 0.25


@per_language_keeping(256)
def understand(text: str, context: Context, typed: bool = False) -> Understood:
    """Typed words are surely meant for the game. Spoken ones may be talk."""
    parts = clauses(text)
    words, wake = " ".join(parts), " ".join(as_written(context.wake_word))
    if not words or words.count(" ") >= LONGEST:
        return Understood()
    whole = Sentence(words.removeprefix(f"{wake} ") if wake else words, context)
    if found := whole.said_exactly(spelt(text)):
        return found
    named = None if context.not_listening else _introduction(whole, text)
    if named and named.exact:
        return named
    if begun := _begun(whole):
        return Understood(True, begun=begun)
    pieces = [Sentence(part, context) for part in parts] if parts[1:] else []
    last_word = pieces[-1].said_exactly(parts[-1]) if pieces else None
    if last_word and is_refusal(last_word.meaning) and "square" in whole.picked.values:
        return last_word  # "Fire at B five, no wait."
    if several := several_requests.said_exactly(parts, context):
        return several
    found = guess(whole, pieces, addressed=typed or is_addressed(text, context))
    if (
        not found.for_game
        and last_word
        and last_word.option
        and _stands_alone(last_word, pieces[-1])
    ):
        return Understood(True, replace(last_word.option, certainty=0.0))
    if named and (typed or named.certainty) and found.certainty < _A_GOOD_GUESS:
        return named
    return several_requests.with_what_was_left(found, parts, context)


def _stands_alone(found: Understood, clause: Sentence) -> bool:
    """People give a reason and then ask: "The phone rang, what did you say?"."""
    meaning = found.meaning
    if not meaning or squares_in(meaning) or clause.context.stakes(meaning) is Stakes.COSTS:
        return False
    return len(clause.shape) >= _A_WHOLE_REQUEST or examples().lexicon.is_telling(clause.shape)


def _begun(sentence: Sentence) -> Words:
    """The start of a call, such as "let's try B", if that is all that was said."""
    *lead, last = sentence.shape or [""]
    letter = tuple(sentence.picked.values["row"][-1].split()) if last == "{row}" else (last,)
    if not sentence.context.grammar.has(letter, "letter"):
        return ()
    entries = (examples().entries[name] for name in examples().shaped((*lead, "{square}")))
    return letter if not lead or any(entry.calls for entry in entries) else ()


def _introduction(sentence: Sentence, text: str) -> Understood | None:
    lexicon, playing = examples().lexicon, sentence.context.names
    for found in player_names.introductions(sentence.tidy, text):
        names = [name for _, name in found.names]
        side, words = found.names[0][0], " ".join(names).split()
        known = all(any(player_names.same_name(name, each) for each in playing) for name in names)
        strange = not any(lexicon.is_ordinary(word.lower()) for word in words)
        capitals = all(word.istitle() for word in words) and not text.istitle()
        capitals |= strange and all(word[0].isupper() for word in words)
        if not (found.sure or known or strange or capitals):
            continue
        first, *second = (capitalised(name) if name.islower() else name for name in names)
        meaning = Control(Action.NAME, first, second[0] if second else None, number=side)
        likely = known or capitals or strange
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


def is_homely(text: str) -> bool:
    return examples().lexicon.is_homely(spelt(text).split())


def is_far_from_the_game(text: str) -> bool:
    """Whether it has so many words that no command has that a closer look would be wasted."""
    return examples().lexicon.strangers(spelt(text).split()) >= _MANY_STRANGERS
