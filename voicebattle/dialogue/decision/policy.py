"""Act, ask or ignore: one policy above both recognisers.

With a trained layer, `trained_layer` judges the words of every turn. All else that fits the grammar
is judged here. Unless the hearing is beyond doubt, `free_decoding` then checks it.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from voicebattle.dialogue.decision import trained_layer
from voicebattle.dialogue.decision.free_decoding import FreeDecoding
from voicebattle.dialogue.decision.heard import (
    MOST_OFFERED,
    NO_OTHER_WORDS,
    OUT_OF_PLACE,
    Decision,
    Heard,
    is_sure,
)
from voicebattle.dialogue.decision.known_confusions import ask_if_confusable
from voicebattle.dialogue.decision.tally import Tally
from voicebattle.dialogue.interpreter import Option
from voicebattle.languages.words import nato_words, split
from voicebattle.recognizers.capabilities import Spotted, follower_of, spotter_of
from voicebattle.recognizers.recognizer import FRAME, RATE, Audio, Reading, Recognizer, Thresholds
from voicebattle.understanding.context import Context, Stakes
from voicebattle.understanding.free_words.sentence import respelt
from voicebattle.understanding.meanings import (
    core,
    differ_in_a_square,
    is_call,
    is_refusal,
    squares_in,
)
from voicebattle.understanding.priming import DecodingPass

_WORTH_OFFERING = 0.02
_QUIET_ROOM = 10**2.7  # Speech this many times as strong as the pauses: 27 dB.
_QUIET_LEAD_IN = 7  # Frames.
_PLAIN_TALK = 0.6  # The probability at which a reading that is no command settles the matter.
_FEW_WORDS = 2.2 * RATE  # Samples.
_MAYBE_NOISE = 0.3  # The probability of "no speech".
_A_TRACE = 0.001  # The probability of a refusal that is worth a free look.


def hear(recognizer: Recognizer, audio: Audio, context: Context) -> Heard:
    """Decide on one utterance, taking a second look if the first leaves a doubt."""
    heard, reconsider = glance(recognizer, audio, context)
    return reconsider() if reconsider else heard


def glance(
    recognizer: Recognizer, audio: Audio, context: Context
) -> tuple[Heard, Callable[[], Heard] | None]:
    """The first look, and the rest of the work if that leaves a doubt."""
    finish: Callable[[Heard], Heard] = partial(ask_if_confusable, context=context)
    pool = None
    if (spotter := spotter_of(recognizer)) and len(audio) <= trained_layer.LONGEST:
        spotted = spotter.spot(audio, context.profile.prints)
        layer = trained_layer.LayerTally(spotted, context)
        finish = partial(_finished, spotted=spotted, layer=layer, context=context)
        if sure := trained_layer.sure(layer, context):
            return finish(sure), None
        pool = partial(trained_layer.together, layer, spotter.weights)
    heard, more = _by_decoder(recognizer, audio, context, pool)
    return finish(heard), (lambda: finish(more())) if more else None


def at_once(recognizer: Recognizer, audio: Audio, context: Context) -> Heard | None:
    """A whole command that a trained layer is sure of. This is quick enough for any short pause."""
    spotter = spotter_of(recognizer)
    if not spotter or len(audio) > trained_layer.LONGEST:
        return None
    spotted = spotter.spot(audio, context.profile.prints)
    layer = trained_layer.LayerTally(spotted, context)
    sure = trained_layer.sure(layer, context)
    return _finished(sure, spotted, layer, context) if sure and sure.at_once else None


def _finished(heard: Heard, spotted: Spotted, layer: Tally, context: Context) -> Heard:
    heard = trained_layer.second_opinion(layer, heard, context)
    return (
        replace(heard, prints=spotted.prints)
        if context.learning
        else ask_if_confusable(heard, context)
    )


def _by_decoder(
    recognizer: Recognizer,
    audio: Audio,
    context: Context,
    pool: Callable[[Tally, Heard, Context], Heard | None] | None,
) -> tuple[Heard, Callable[[], Heard] | None]:
    limits = recognizer.thresholds
    powers = np.square(audio[: len(audio) // FRAME * FRAME]).reshape(-1, FRAME).mean(axis=1)
    floor, speech = np.percentile(powers, [20, 90])
    if speech < _QUIET_ROOM * floor:
        limits = replace(limits, act=limits.act_in_noise)
    elif not follower_of(recognizer):  # A stream has had all of it already.
        # A long lead-in finds a soft letter in noise, but in quiet it only misleads.
        audio = audio[max(0, int(np.argmax(powers >= speech / 200)) - _QUIET_LEAD_IN) * FRAME :]
    readings = recognizer.read(audio, context)
    heard = decide(readings, context, limits)
    if pool and (pooled := pool(Tally(readings, context), heard, context)):
        look = _Hearing(recognizer, audio, context, limits, readings, pooled)
        return look.freely(pooled.mass) or pooled, None
    look = _Hearing(recognizer, audio, context, limits, readings, heard)
    sure = heard.share >= limits.look_again_below and heard.decision is Decision.ACT
    if sure or (heard.unfinished and heard.mass >= limits.act_mass):
        return look.freely(heard.mass) or heard, None
    return heard, look.reconsider


@dataclass(frozen=True)
class _Hearing:
    """One utterance, and what the first look made of it."""

    recognizer: Recognizer
    audio: Audio
    context: Context
    limits: Thresholds
    readings: list[Reading]
    heard: Heard

    def reconsider(self) -> Heard:
        heard, readings, limits, context = self.heard, self.readings, self.limits, self.context
        loose = self.freely(sum(self._tally.cores.values()))
        if not limits.look_again_below or (loose and loose.decision is Decision.ACT):
            return loose or heard
        calls = heard.options and squares_in(heard.options[0].meaning) and heard.share >= 0.5
        plain_talk = not heard.options and readings and readings[0].probability > _PLAIN_TALK
        if not (calls or plain_talk) and len(self.audio) < _FEW_WORDS:
            worded = decide(self._read(DecodingPass.WORDS), context, limits)
            # With no grammar, a rare word such as "mono" is taken for a common one.
            if worded.options and not worded.squares:
                if not loose:
                    return max(heard, worded, key=lambda each: each.share * each.mass)
                if worded.decision is Decision.ACT:
                    return worded
        if loose or heard.unfinished or heard.mass < limits.ask_mass / 3:
            return loose or heard
        both: dict[str, float] = defaultdict(float)
        for reading in readings + self._read(DecodingPass.AGAIN):
            both[reading.text] += reading.probability / 2
        return decide([Reading(*each) for each in both.items()], context, limits)

    def freely(self, mass: float) -> Heard | None:
        """The free look, unless the grammar's `mass` leaves other words no chance."""
        heard, limits = self.heard, self.limits
        begun = self.context.grammar.has(heard.unfinished, "letter")
        unrivalled = (heard.options or begun) and mass * limits.grammar_trust >= NO_OTHER_WORDS
        if unrivalled and not self._may_be_a_refusal():
            return None
        bound = self._tally.started.get(heard.unfinished, 0.0)
        if heard.options:
            bound = self._tally.cores.get(core(heard.options[0].meaning), heard.mass)
        look = FreeDecoding(self.context, limits, heard, limits.grammar_trust * bound)
        return look.verdict(self.recognizer, self.audio, self.readings)

    def _may_be_a_refusal(self) -> bool:
        """A grammar favours squares, so any trace of a refusal behind one is worth a free look."""
        traces = (each.text for each in self.readings if each.probability >= _A_TRACE)
        parse = self.context.grammar.parse
        return bool(self.heard.squares) and any(is_refusal(parse(split(t))) for t in traces)

    def _read(self, look: DecodingPass) -> list[Reading]:
        return self.recognizer.read(self.audio, self.context, look)

    @cached_property
    def _tally(self) -> Tally:
        return Tally(self.readings, self.context)


def decide(readings: list[Reading], context: Context, limits: Thresholds) -> Heard:
    readings = sorted(readings, key=lambda reading: -reading.probability)
    tally = Tally(readings, context)
    total, begun = sum(tally.cores.values()), sum(tally.started.values())
    top = next((reading for reading in readings if reading.text), Reading("", 0.0))
    if stray := _out_of_place(top, context, max(total, begun)):
        return stray
    if begun > max(total, limits.ask_mass):
        words = max(tally.started, key=tally.started.__getitem__)
        has = partial(context.grammar.has, words)
        if not (has("digit") and total > limits.word_mass):  # Or its letter was too soft to hear.
            # A lone letter is asked for its number. Other beginnings are too like talk to answer.
            prompts = begun >= limits.act_mass and (has("letter") or has("wake"))
            decision = Decision.ASK if prompts else Decision.IGNORE
            return Heard(" ".join(words), decision, unfinished=words, mass=begun)
    if not total:
        return Heard(top.text)

    first, *others = sorted(tally.cores, key=tally.cores.__getitem__, reverse=True)
    share, text = (
        tally.cores[first] / (total + begun * (begun > total)),
        respelt(tally.text(first), context),
    )
    # Every word costs probability, a rare one most, and a long match is seldom chance.
    length = len(split(text)) + any(split(word)[-1] in split(text) for word in nato_words())
    mass = total ** max(0.4, min(1, 2 / length))
    if share < 0.5 and any(not r.text and r.probability > _MAYBE_NOISE for r in readings):
        return Heard("")  # A clatter, dressed up by the priming.
    least = limits.ask_mass if squares_in(first) else limits.word_mass
    if is_call(first) and context.prompt.waiting:  # An answer is due, so a call is unlikely.
        least = limits.act_mass
    if mass < least:
        return Heard(top.text, share=share, mass=mass)
    best = tally.option(first)
    # However long the match, no shot is fired on it if other words are likelier.
    outvoted = top.probability > total and context.stakes(best.meaning) is Stakes.SHOT
    if is_sure(best, share, total if outvoted else mass, context, limits):
        decision = Decision.ASK if context.wants_confirming(best.meaning) else Decision.ACT
        return Heard(text, decision, (best,), (), share, mass)
    rivals = [m for m in others if differ_in_a_square(first, m)]
    offers = [best, *(tally.option(m) for m in rivals if tally.cores[m] >= _WORTH_OFFERING * total)]
    return Heard(text, Decision.ASK, tuple(offers[:MOST_OFFERED]), (), share, mass)


def _out_of_place(top: Reading, context: Context, rival: float) -> Heard | None:
    """A plain command that is off the grid or does not apply now: it should hear why."""
    words = split(top.text)
    if top.probability < max(OUT_OF_PLACE, 2 * rival) or len(words) < 2:
        return None
    if context.not_listening or context.needs_wake or context.grammar.begins(words):
        return None
    meaning = context.whole_grammar.parse(words)
    if meaning is None or not context.is_refused(meaning):
        return None
    return Heard(top.text, Decision.ACT, (Option(words, meaning),), (), 1.0, top.probability)
