"""The odds that a recogniser's readings give, when it listens for the grammar's own commands."""

from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.hearing.passes.tally import Tally
from voicebattle.languages.words import nato_words, split
from voicebattle.recognizers.recognizer import Reading, Thresholds
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.sentence import respelt
from voicebattle.understanding.meanings import Option, differ_in_a_square

OUT_OF_PLACE = 0.35  # The probability at which a command that does not apply now is a candidate.
_WORTH_OFFERING = 0.02
_MAYBE_NOISE = 0.3  # The probability of "no speech".


def odds_of(readings: list[Reading], context: Context, limits: Thresholds) -> Heard:
    readings = sorted(readings, key=lambda reading: -reading.probability)
    tally = Tally(readings, context)
    total, begun = sum(tally.cores.values()), sum(tally.started.values())
    top = next((reading for reading in readings if reading.text), Reading("", 0.0))
    if stray := _out_of_place(top, context, max(total, begun)):
        return Heard(
            top.text, (stray,), mass=max(top.probability, limits.act_mass), thresholds=limits
        )
    if begun > max(total, limits.ask_mass):
        words = max(tally.started, key=tally.started.__getitem__)
        # A number alone, beside a whole call, had a letter that was too soft to hear.
        if not (context.grammar.has(words, "digit") and total > limits.word_mass):
            return Heard(" ".join(words), unfinished=words, mass=begun, thresholds=limits)
    if not total:
        return Heard(top.text, share=0.0, mass=0.0, thresholds=limits)

    first, *others = sorted(tally.cores, key=tally.cores.__getitem__, reverse=True)
    share = tally.cores[first] / (total + begun * (begun > total))
    if share < 0.5 and any(not r.text and r.probability > _MAYBE_NOISE for r in readings):
        return Heard("", share=0.0, mass=0.0)  # A clatter, dressed up by the priming.
    text = respelt(tally.text(first), context)
    # Every word costs probability, a rare one most, and a long match is seldom chance.
    length = len(split(text)) + any(split(word)[-1] in split(text) for word in nato_words())
    mass = total ** max(0.4, min(1, 2 / length))
    rivals = [m for m in others if differ_in_a_square(first, m)]
    options = (first, *(m for m in rivals if tally.cores[m] >= _WORTH_OFFERING * total))
    heard = Heard(text, tuple(map(tally.option, options)), (), share, mass, limits)
    outvoted = total < min(top.probability, limits.act_mass)
    return heard.doubted(Doubt.OTHER_WORDS) if outvoted else heard


def _out_of_place(top: Reading, context: Context, rival: float) -> Option | None:
    """A plain command that is off the grid or does not apply now: it should hear why."""
    words = split(top.text)
    if top.probability < max(OUT_OF_PLACE, 2 * rival) or len(words) < 2:
        return None
    if context.not_listening or context.needs_wake or context.grammar.begins(words):
        return None
    meaning = context.whole_grammar.parse(words)
    return Option(words, meaning) if meaning and context.is_refused(meaning) else None
