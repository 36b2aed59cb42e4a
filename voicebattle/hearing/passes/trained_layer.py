"""The odds that a trained layer gives, alone or with the decoder.

The layer alone is enough where it is sure. For a plain call that it doubts, its odds and the
decoder's are pooled, with weights that training fitted on speakers whom the layer never heard.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from voicebattle.dialogue.decision import answers_a_question
from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.hearing.passes.prospects import without_traces, would_act, would_ask
from voicebattle.hearing.passes.tally import Tally
from voicebattle.hearing.stammers import fluent
from voicebattle.languages.language import table
from voicebattle.languages.words import Words, same_sounds, split, word_rules
from voicebattle.recognizers.capabilities import Spotted
from voicebattle.recognizers.recognizer import RATE, Reading, Thresholds
from voicebattle.understanding.commands import fire_words
from voicebattle.understanding.context import Context
from voicebattle.understanding.keywords import keywords
from voicebattle.understanding.meanings import (
    Meaning,
    Option,
    core,
    differ_in_a_square,
    is_call,
    is_refusal,
    squares_in,
)
from voicebattle.understanding.voice_profile import spoken_parts

LONGEST = int(4.5 * RATE)  # The layer was trained on nothing longer.

# `python -m benchmarks calibration` shows what other values of these two would do.
ALONE = 0.95  # The probability at which the decoder is not run.
# The share of a call here is its probability. To act takes the least at which the calibration
# voices draw under 0.5% of wrong squares.
THRESHOLDS = Thresholds(
    act=0.94, act_in_noise=0.94, act_rhyme=0.0, act_repeat=0.99, act_word=0.94, act_harmless=0.94,
    act_mass=0.9, ask_mass=0.3, word_mass=0.3, look_again_below=0.0,
)  # fmt: skip
# Of the word "fire" itself, since "fine" and "file" come close: by the layer alone, or else by the
# decoder where the layer does not rule it out.
_FIRE_ALONE, _FIRE_DECODED, _FIRE_POSSIBLE = 0.999, 0.3, 0.05
_DISPUTE = 0.7  # For the layer to raise a question where the decoder found none, or another.
_OFFER = 0.002  # Of a rival square. To offer one costs only a second.
# The layer and the decoder are not trusted when they say that something is less likely than this.
_NEVER = 1e-4, 1e-2


class LayerTally(Tally):
    def __init__(self, spotted: Spotted, context: Context) -> None:
        odds = spotted.odds
        known = (words for words in odds if "*" not in words)
        said = (Reading(" ".join(_as_meant(w, context)), odds[w]) for w in known)
        super().__init__(list(said), context)
        self.fire: float = 1 - sum(odds[words] for words in odds if not _fires(words))


def _as_meant(words: Words, context: Context) -> Words:
    """The layer writes "why" as the letter Y, and hears a stammer as more letters."""
    if len(words) == 1 and not context.grammar.begins(words):
        alike = ((word,) for word, sound in same_sounds().items() if (sound,) == words)
        return next((each for each in alike if context.grammar.parse(each)), words)
    return fluent(words, context)


def _fires(words: Words) -> bool:
    return not fire_words().isdisjoint(words)


def sure(layer: LayerTally, context: Context) -> Heard | None:
    """The layer's own odds, if it leaves nothing for the decoder to add."""
    for meaning, probability in layer.whole.items():
        if probability >= ALONE and not context.repeats_a_shot(meaning):
            option = Option(split(layer.texts[meaning]), meaning)
            if _fires(option.words) and layer.fire < _FIRE_ALONE:
                return None
            if _may_have_been(option, context):
                return None
            if context.prompt.ship and keywords().enter in option.words[2:3]:
                return None  # It can miss a direction that runs into "enter".
            heard = _heard((option,), probability)
            return None if _was_just_refused(meaning, context) else replace(heard, at_once=True)
    return _a_letter(layer, context, ALONE)


def _may_have_been(option: Option, context: Context) -> Meaning | None:
    """For a plain call whose letter the layer can be wrongly sure of, the other that it may be."""
    others = dict(word_rules(table("understanding/sound_alikes")["overconfident"].lower()))
    words = tuple(others.get(word, word) for word in option.words)
    differs = words != option.words and squares_in(option.meaning) and _has_a_plain_letter(option)
    other = context.grammar.parse(words) if differs else None
    return core(other) if other else None


def _a_letter(layer: Tally, context: Context, least: float) -> Heard | None:
    for words, probability in layer.started.items():
        if probability >= least and context.grammar.has(words[-1:], "letter"):
            return Heard(" ".join(words), (), words, 0.0, probability, THRESHOLDS)
    return None


def second_opinion(layer: Tally, heard: Heard, context: Context) -> Heard:
    """What the layer thinks likely is better than silence, or than a guess at other words."""
    if heard.meaning and answers_a_question(heard, context):
        # Talk around one short word takes most of the decoder's probability, but not the layer's.
        heard = replace(heard, mass=max(heard.mass, layer.cores.get(heard.meaning, 0.0)))
    if heard.unfinished or would_act(heard, context):
        return heard
    if would_ask(heard, context):
        letter = _a_letter(layer, context, _DISPUTE)
        return letter.doubted(Doubt.DISPUTED) if letter else heard
    for essence, probability in layer.cores.items():
        if probability >= _DISPUTE:
            return _heard((layer.option(essence),), probability).doubted(Doubt.DISPUTED)
    return heard


def _heard(options: tuple[Option, ...], probability: float, mass: float = 0.0) -> Heard:
    return Heard(_written(options[0]), options, (), probability, mass or probability, THRESHOLDS)


def _written(option: Option) -> str:
    """As the decoder would have it: "B3 fire"."""
    text = " ".join(option.words)
    for square in squares_in(option.meaning):
        said = " ".join(split(str(square)))
        text = f" {text} ".replace(f" {said} ", f" {square} ").strip()
    return text[:1].upper() + text[1:]


def _was_just_refused(meaning: Meaning, context: Context) -> bool:
    """After "E two", "no, E two" is the same mishearing again."""
    replaces = getattr(meaning, "replaces", False)
    return replaces and squares_in(meaning) == (context.prompt.entered,)


def _calls(tally: Tally) -> dict[Meaning, float]:
    return {m: p for m, p in tally.cores.items() if is_call(m) and len(squares_in(m)) == 1}


def evidence(layer: Tally, decoder: Tally) -> tuple[list[Meaning], NDArray[np.float64]]:
    """Each call that either heard, with what is to be weighed. A last row stands for "no call"."""
    odds = _calls(layer), _calls(decoder)
    calls = list({**odds[0], **odds[1]})
    rows = np.zeros((len(calls) + 1, 5))
    for row, call in zip(rows, calls, strict=False):
        row[:2] = np.log(np.add([each.get(call, 0) for each in odds], _NEVER))
    rows[-1, 2:] = *np.log(np.add([max(0, 1 - sum(each.values())) for each in odds], _NEVER)), 1
    return calls, rows


def pooled(layer: Tally, decoder: Tally, weights: Sequence[float]) -> dict[Meaning, float]:
    calls, rows = evidence(layer, decoder)
    scores = np.exp(rows @ weights)
    return dict(zip(calls, (scores / scores.sum()).tolist(), strict=False))


def together(
    layer: LayerTally, weights: Sequence[float], decoder: Tally, alone: Heard, context: Context
) -> Heard | None:
    """`alone` is what the decoder made of it. None leaves the matter to the decoder."""
    first = alone.options[0] if alone.options else None
    plain = bool(first and core(first.meaning) in _calls(decoder) and _has_a_plain_letter(first))
    if plain and first and (heading := _heading(first.meaning)):
        plain = sum(p for m, p in layer.cores.items() if _heading(m) is heading) > 0.5
    if first and not plain and (alone.has_a_square or would_act(alone, context)):
        # The layer has heard no real person say a NATO word, or much else.
        return _disputed(layer, alone)
    odds = pooled(layer, decoder, weights)
    ranked = sorted(odds, key=odds.__getitem__, reverse=True)
    if not ranked:
        return None
    best, *others = ranked[len(ranked) > 1 and _was_just_refused(ranked[0], context) :]
    rivals = [m for m in others if differ_in_a_square(best, m) and odds[m] >= _OFFER * odds[best]]
    other = _may_have_been(_option(best, layer, decoder), context)
    disputed = other and other in odds and decoder.cores.get(other, 0) > decoder.cores.get(best, 0)
    rivals = [other] if other and disputed else rivals
    options = tuple(_option(each, layer, decoder) for each in (best, *rivals))
    heard = without_traces(_heard(options, odds[best], sum(odds.values())), context, alone.text)
    if heard.options:
        return heard.doubted(Doubt.DISPUTED) if disputed else heard
    return replace(heard, share=0.0, mass=0.0) if plain else None


def _disputed(layer: Tally, alone: Heard) -> Heard | None:
    """Where the layer heard "A eight, fire", the decoder's "fire" must not shoot an earlier aim."""
    theirs = alone.options[0]
    for call, probability in _calls(layer).items():
        differs = squares_in(call) != squares_in(theirs.meaning)
        if probability >= _DISPUTE and differs and not is_refusal(theirs.meaning):
            ours = layer.option(call)
            options = (ours, theirs) if differ_in_a_square(call, core(theirs.meaning)) else (ours,)
            return _heard(options, probability).doubted(Doubt.DISPUTED)
    return None


def _heading(meaning: Meaning | None) -> object:
    return getattr(meaning, "heading", None)


def _has_a_plain_letter(option: Option) -> bool:
    return len(spoken_parts(squares_in(option.meaning)[0], option.words)) == 2


def _option(call: Meaning, layer: LayerTally, decoder: Tally) -> Option:
    """It ends in "enter" only if each listener that heard the square heard that too."""
    options = [tally.option(call) for tally in (layer, decoder) if call in tally.cores]
    decoded = sum(p for m, p in decoder.whole.items() if _fires(split(decoder.texts[m])))
    needed = _FIRE_POSSIBLE if decoded >= _FIRE_DECODED else _FIRE_ALONE
    shots = [each for each in options if _fires(each.words) and each.meaning != call]
    if shots and layer.fire >= needed:
        return shots[0]
    if not shots and all(each.meaning == options[0].meaning for each in options):
        return options[0]
    words = min((each.words for each in options), key=len)
    return Option(tuple(word for word in words if not _fires((word,))), call)
