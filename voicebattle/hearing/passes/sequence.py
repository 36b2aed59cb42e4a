"""Run the passes over one utterance, the cheapest first, until more would change nothing.

A trained layer knows the words of every turn. `grammar_pass` takes all else that fits the grammar.
Unless that is beyond doubt, `free_decoding` then checks it.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np

from voicebattle.dialogue.evidence import NO_OTHER_WORDS, Heard
from voicebattle.hearing.known_confusions import with_known_confusions
from voicebattle.hearing.passes import everyday_words, spoken_code, trained_layer
from voicebattle.hearing.passes.free_decoding import FreeDecoding
from voicebattle.hearing.passes.grammar_pass import odds_of
from voicebattle.hearing.passes.prospects import without_traces, would_act
from voicebattle.hearing.passes.tally import Tally
from voicebattle.languages.words import split
from voicebattle.recognizers.capabilities import (
    Spotted,
    follower_of,
    hears_the_language,
    spotter_of,
)
from voicebattle.recognizers.recognizer import FRAME, RATE, Audio, Reading, Recognizer, Thresholds
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import core, is_refusal
from voicebattle.understanding.priming import DecodingPass

_QUIET_ROOM = 10**2.7  # Speech this many times as strong as the pauses: 27 dB.
_QUIET_LEAD_IN = 7  # Frames.
_PLAIN_TALK = 0.6  # The probability at which a reading that is no command settles the matter.
_FEW_WORDS = 2.2 * RATE  # Samples.
_A_TRACE = 0.001  # The probability of a refusal that is worth a free look.


def hear(recognizer: Recognizer, audio: Audio, context: Context) -> Heard:
    """The odds on one utterance, taking a second look if the first leaves a doubt."""
    heard, reconsider = glance(recognizer, audio, context)
    return reconsider() if reconsider else heard


def glance(
    recognizer: Recognizer, audio: Audio, context: Context, *, sentence: bool = False
) -> tuple[Heard, Callable[[], Heard] | None]:
    """The first look, and the rest of the work if that leaves a doubt.

    A `sentence` has more speech in it than any command that the layer knows.
    """
    if not hears_the_language(recognizer):  # It would take the words for some of its own.
        return Heard("", share=0.0, mass=0.0), None
    if context.wants_code and (code := spoken_code.odds(recognizer, audio, context)):
        return code, None
    weighed: Callable[[Heard], Heard] = partial(with_known_confusions, context=context)

    def finish(heard: Heard) -> Heard:
        return everyday_words.checked(weighed(heard), recognizer, audio, context)

    pool = None
    spotter = None if sentence else spotter_of(recognizer)
    if spotter and len(audio) <= trained_layer.LONGEST:
        spotted = spotter.spot(audio, context.profile.prints)
        layer = trained_layer.LayerTally(spotted, context)
        weighed = partial(_finished, spotted=spotted, layer=layer, context=context)
        if sure := trained_layer.sure(layer, context):
            return finish(sure), None
        pool = partial(trained_layer.together, layer, spotter.weights)
    heard, more = _by_decoder(recognizer, audio, context, pool)
    return finish(heard), (lambda: finish(more())) if more else None


def at_once(recognizer: Recognizer, audio: Audio, context: Context) -> Heard | None:
    """A whole command that a trained layer is sure of. This is quick enough for any short pause."""
    spotter = spotter_of(recognizer)
    if not spotter or len(audio) > trained_layer.LONGEST or context.wants_code:
        return None
    spotted = spotter.spot(audio, context.profile.prints)
    layer = trained_layer.LayerTally(spotted, context)
    sure = trained_layer.sure(layer, context)
    if not (sure and sure.at_once) or everyday_words.is_like_one(sure):
        return None
    return _finished(sure, spotted, layer, context)


def _finished(heard: Heard, spotted: Spotted, layer: Tally, context: Context) -> Heard:
    heard = trained_layer.second_opinion(layer, heard, context)
    return (
        replace(heard, prints=spotted.prints)
        if context.learning
        else with_known_confusions(heard, context)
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
        rhyme = max(limits.act_rhyme, (1 + limits.act_in_noise) / 2)
        limits = replace(limits, act=limits.act_in_noise, act_rhyme=rhyme)
    elif not follower_of(recognizer):  # A stream has had all of it already.
        # A long lead-in finds a soft letter in noise, but in quiet it only misleads.
        audio = audio[max(0, int(np.argmax(powers >= speech / 200)) - _QUIET_LEAD_IN) * FRAME :]
    readings = recognizer.read(audio, context)
    heard = by_grammar(readings, context, limits)
    if pool and (pooled := pool(Tally(readings, context), heard, context)):
        look = _Hearing(recognizer, audio, context, limits, readings, pooled)
        return look.freely(pooled.mass) or pooled, None
    look = _Hearing(recognizer, audio, context, limits, readings, heard)
    sure = heard.share >= limits.look_again_below and would_act(heard, context)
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
        if not limits.look_again_below or (loose and would_act(loose, context)):
            return loose or heard
        calls = heard.has_a_square and heard.share >= 0.5
        plain_talk = not heard.options and readings and readings[0].probability > _PLAIN_TALK
        if not (calls or plain_talk) and len(self.audio) < _FEW_WORDS:
            worded = by_grammar(self._read(DecodingPass.WORDS), context, limits)
            # With no grammar, a rare word such as "mono" is taken for a common one.
            if worded.options and not worded.has_a_square:
                if not loose:
                    return max(
                        heard,
                        worded,
                        key=lambda each: each.share * each.mass * (not each.unfinished),
                    )
                if would_act(worded, context):
                    return worded
        if loose or heard.unfinished or heard.mass < limits.ask_mass / 3:
            return loose or heard
        both: dict[str, float] = defaultdict(float)
        for reading in readings + self._read(DecodingPass.AGAIN):
            both[reading.text] += reading.probability / 2
        return by_grammar([Reading(*each) for each in both.items()], context, limits)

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
        return look.odds(self.recognizer, self.audio, self.readings)

    def _may_be_a_refusal(self) -> bool:
        """A grammar favours squares, so any trace of a refusal behind one is worth a free look."""
        traces = (each.text for each in self.readings if each.probability >= _A_TRACE)
        parse = self.context.grammar.parse
        return self.heard.has_a_square and any(is_refusal(parse(split(t))) for t in traces)

    def _read(self, look: DecodingPass) -> list[Reading]:
        return self.recognizer.read(self.audio, self.context, look)

    @cached_property
    def _tally(self) -> Tally:
        return Tally(self.readings, self.context)


def by_grammar(readings: list[Reading], context: Context, limits: Thresholds) -> Heard:
    top = max((each for each in readings if each.text), key=lambda r: r.probability, default=None)
    return without_traces(odds_of(readings, context, limits), context, top.text if top else "")
