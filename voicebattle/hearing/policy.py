"""Act, ask or ignore: one policy above both recognisers."""

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import StrEnum

import numpy as np

from voicebattle.hearing.recognizer import RATE, Audio, Reading, Recognizer, Thresholds
from voicebattle.hearing.vad import FRAME
from voicebattle.language.commands import Meaning
from voicebattle.language.context import Context, Look, Stakes, core, differ_in_a_square, squares_in
from voicebattle.language.interpreter import Option
from voicebattle.language.words import NATO, Words, split

_MOST_OFFERED = 3
_WORTH_OFFERING = 0.02
_LAST_WORD_SURE = 0.6  # "Fire" or "enter" is dropped from a call unless it is this sure.
_SURE_OF_A_REPEAT = 0.97  # Players seldom mean a square that they have fired at.
_OUT_OF_PLACE = 0.35  # The probability at which a command that does not apply now is answered.
_QUIET_ROOM = 10**2.7  # Speech this many times as strong as the pauses: 27 dB.
_QUIET_LEAD_IN = 7  # Frames.
_NATO_WORDS = {split(word)[-1] for word in NATO}
_PLAIN_TALK = 0.6
_FEW_WORDS = 2.2 * RATE  # Samples.
_MAYBE_NOISE = 0.3
_NUMBER_FIRST = 0.2  # "Three B" is rare as a call, and common in a string of letters and numbers.


class Decision(StrEnum):
    ACT = "act"
    ASK = "ask"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Heard:
    text: str
    decision: Decision = Decision.IGNORE
    options: tuple[Option, ...] = ()  # The one to act on, or those to ask about.
    unfinished: Words = ()  # The start of a command, to be joined to what comes next.
    share: float = 0.0
    mass: float = 0.0

    @property
    def words(self) -> Words:
        return self.options[0].words if self.options else self.unfinished

    @property
    def offered(self) -> list[str]:
        if self.decision is not Decision.ASK:
            return []
        squares = (str(square) for option in self.options for square in squares_in(option.meaning))
        return list(dict.fromkeys(squares))[:_MOST_OFFERED]

    def only_asking(self) -> "Heard":
        return replace(self, decision=Decision.ASK) if self.options else self


def hear(recognizer: Recognizer, audio: Audio, context: Context) -> Heard:
    """Decide on one utterance, taking a second look if the first leaves a doubt."""
    limits = recognizer.thresholds
    powers = np.square(audio[: len(audio) // FRAME * FRAME]).reshape(-1, FRAME).mean(axis=1)
    floor, speech = np.percentile(powers, [20, 90])
    if speech < _QUIET_ROOM * floor:
        limits = replace(limits, act=limits.act_in_noise)
    else:  # A long lead-in finds a soft letter in noise, but in quiet it only misleads.
        audio = audio[max(0, int(np.argmax(powers >= speech / 200)) - _QUIET_LEAD_IN) * FRAME :]
    readings = recognizer.read(audio, context)
    heard = decide(readings, context, limits)
    sure = heard.share >= limits.look_again_below and heard.mass >= limits.act_mass
    if sure or (heard.unfinished and heard.mass >= limits.act_mass) or not limits.look_again_below:
        return heard
    calls = heard.options and squares_in(heard.options[0].meaning) and heard.share >= 0.5
    plain_talk = not heard.options and readings and readings[0].probability > _PLAIN_TALK
    if not (calls or plain_talk) and len(audio) < _FEW_WORDS:
        worded = decide(recognizer.read(audio, context, Look.WORDS), context, limits)
        if worded.options and not squares_in(worded.options[0].meaning):
            return max(heard, worded, key=lambda each: each.share * each.mass)
    if heard.unfinished or heard.mass < limits.ask_mass / 3:
        return heard
    both: dict[str, float] = defaultdict(float)
    for reading in readings + recognizer.read(audio, context, Look.AGAIN):
        both[reading.text] += reading.probability / 2
    return decide([Reading(*each) for each in both.items()], context, limits)


def decide(readings: list[Reading], context: Context, limits: Thresholds) -> Heard:
    grammar = context.grammar
    readings = sorted(readings, key=lambda reading: -reading.probability)
    chance: dict[Meaning, float] = defaultdict(float)
    cores: dict[Meaning, float] = defaultdict(float)
    texts: dict[Meaning, str] = {}
    started: dict[Words, float] = defaultdict(float)
    for reading in readings:
        words = split(reading.text)
        if not words or (context.needs_wake and not context.woken_by(words)):
            continue
        if (meaning := grammar.parse(words)) is not None:
            reversed_ = (
                squares_in(meaning) and grammar.has(words[:1], "digit") and len(words[1]) == 1
            )
            weight = reading.probability * (_NUMBER_FIRST if reversed_ else 1)
            chance[meaning] += weight
            cores[core(meaning)] += weight
            texts.setdefault(meaning, reading.text)
        elif grammar.begins(words):
            started[words] += reading.probability
    mass, begun = sum(cores.values()), sum(started.values())
    top = next((reading for reading in readings if reading.text), Reading("", 0.0))
    silence = max((reading.probability for reading in readings if not reading.text), default=0.0)
    if stray := _out_of_place(top, context, max(mass, begun)):
        return stray
    words = max(started, key=started.__getitem__, default=())
    if begun > max(mass, limits.ask_mass) and not (
        mass > limits.word_mass and grammar.has(words, "digit")
    ):
        # A lone letter is asked for its number. Other beginnings are too like talk to answer.
        prompts = begun >= limits.act_mass and any(
            grammar.has(words, s) for s in ("letter", "wake")
        )
        return Heard(
            " ".join(words), Decision.ASK if prompts else Decision.IGNORE, (), words, 0, begun
        )
    total = mass
    if not mass:
        return Heard(top.text)

    ranked = sorted(cores, key=cores.__getitem__, reverse=True)
    share = cores[ranked[0]] / (mass + begun * (begun > mass))
    text = next(texts[meaning] for meaning in texts if core(meaning) == ranked[0])
    # Every word costs probability, a rare one most, and a long match is seldom chance.
    length = len(split(text)) + (not _NATO_WORDS.isdisjoint(split(text)))
    mass **= max(0.4, min(1, 2 / length))
    if silence > _MAYBE_NOISE and share < 0.5:  # A clatter, dressed up by the priming.
        return Heard("")
    if mass < (limits.ask_mass if squares_in(ranked[0]) else limits.word_mass):
        return Heard(top.text, share=share, mass=mass)

    def option(essence: Meaning) -> Option:
        fullest = max((m for m in chance if core(m) == essence), key=chance.__getitem__)
        sure = chance[fullest] >= _LAST_WORD_SURE * cores[essence]
        return Option(split(texts[fullest]), fullest if sure else essence)

    best = option(ranked[0])
    if _is_sure(best.meaning, share, mass, context, limits):
        decision = Decision.ASK if context.wants_confirming(best.meaning) else Decision.ACT
        return Heard(text, decision, (best,), (), share, mass)
    rivals = [m for m in ranked[1:] if differ_in_a_square(ranked[0], m)]
    offers = [best, *(option(m) for m in rivals if cores[m] >= _WORTH_OFFERING * total)]
    return Heard(text, Decision.ASK, tuple(offers[:_MOST_OFFERED]), (), share, mass)


def _is_sure(
    meaning: Meaning, share: float, mass: float, context: Context, limits: Thresholds
) -> bool:
    if context.stakes(meaning) is Stakes.HARMLESS:
        return share >= limits.act_harmless and mass >= min(limits.act_mass, limits.word_mass)
    if not squares_in(meaning) and share >= limits.act_word and mass >= limits.act_mass:
        return True
    if context.confirm == "never":
        return mass >= limits.word_mass
    needed = max(limits.act, _SURE_OF_A_REPEAT) if context.repeats_a_shot(meaning) else limits.act
    return share >= needed and mass >= limits.act_mass


def _out_of_place(top: Reading, context: Context, rival: float) -> Heard | None:
    """A plain command that is off the grid or does not apply now: it should hear why."""
    words = split(top.text)
    if top.probability < max(_OUT_OF_PLACE, 2 * rival) or len(words) < 2:
        return None
    if context.dozing or context.needs_wake or context.grammar.begins(words):
        return None
    meaning = context.whole_grammar.parse(words)
    if meaning is None or not context.is_refused(meaning):
        return None
    return Heard(top.text, Decision.ACT, (Option(words, meaning),), (), 1.0, top.probability)
