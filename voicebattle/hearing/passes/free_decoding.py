"""Weigh the words as they were really said against what the grammar made of them."""

from dataclasses import dataclass, replace

from voicebattle.dialogue.evidence import NO_OTHER_WORDS, Doubt, Heard
from voicebattle.hearing.passes.grammar_pass import OUT_OF_PLACE
from voicebattle.hearing.passes.paraphrases import (
    CLEAR_GUESS,
    Paraphrase,
    is_off_the_grid,
    is_plain_talk,
    mass_of,
    paraphrases,
)
from voicebattle.hearing.passes.prospects import would_act, would_ask
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import Audio, Reading, Recognizer, Thresholds
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.tidying import (
    has_a_number,
    is_a_string_of_digits,
    is_hesitation,
)
from voicebattle.understanding.free_words.understand import is_addressed
from voicebattle.understanding.meanings import (
    Action,
    Control,
    differ_in_a_square,
    is_refusal,
    squares_in,
)
from voicebattle.understanding.priming import DecodingPass, priming
from voicebattle.understanding.stakes import Stakes

_REFUSAL_BENEFIT = 4  # A refusal wins against a square that is up to this many times as likely.
_OUTWEIGHS = 3  # Talk must be this many times as likely as a command to silence it.
_CLEAR_WORD = 0.3  # The probability at which a word or two of talk need no further look.
_SECOND_OPINION = 0.3  # The weight of the first look's one free reading, beside the free look.
_A_CLATTER = 0.1  # With "no speech" this likely, and likelier than any words, there were none.
_A_SYLLABLE = 5  # Characters. Any bark or sneeze can be written as a word this short.
_CLEAR_WORDS = 0.25  # The mass that words need before their meaning is guessed at.
_UNLIKELY = 0.02  # Of the likeliest reading's probability.
_A_TRACE = 0.03  # The mass at which an example's very words are asked about.
_AN_UM = 0.2  # Its least share of the readings.


def hesitation(recognizer: Recognizer, audio: Audio, context: Context) -> Heard | None:
    """An "um", if that is all this is. Joined to a letter, it would be taken for some number."""
    readings = [each for each in recognizer.read(audio, context, DecodingPass.REST) if each.text]
    ums = [each for each in readings if is_hesitation(each.text)]
    numbers = [each for each in readings if has_a_number(each.text)]
    um, number, anything = (sum(r.probability for r in some) for some in (ums, numbers, readings))
    return Heard(ums[0].text, loose=True) if um > max(number, _AN_UM * anything) else None


@dataclass(frozen=True)
class FreeDecoding:
    """Each result is None where the grammar's hearing should stand."""

    context: Context
    limits: Thresholds
    bound: Heard  # What the grammar heard.
    probability: float  # Of that.

    def odds(self, recognizer: Recognizer, audio: Audio, first: list[Reading]) -> Heard | None:
        top = max((each for each in first if each.text), key=lambda r: r.probability, default=None)
        unbound = self.limits.grammar_trust == 1  # Or its first look can write only commands.
        if top and unbound and not self.bound.words and is_plain_talk(top.text, self.context):
            return Heard(top.text)
        free = recognizer.read(audio, self.context, DecodingPass.FREE)
        silence = sum(each.probability for each in free if not each.text)
        words = sum(each.probability for each in free) - silence
        likeliest = max((mass_of(each.text, each.probability) for each in free), default=0.0)
        if silence >= likeliest and not self._is_a_clear_request(free):
            asked = self._rather_than_silence(paraphrases(free, self.context), exactly=True)
            return asked or self._if_noise(silence, words)
        # Whisper's first look has one free reading too, and it was primed otherwise.
        if top and unbound and not self._is_plain(top.text):
            free = [replace(r, probability=r.probability * (1 - _SECOND_OPINION)) for r in free]
            free.append(replace(top, probability=top.probability * _SECOND_OPINION))
        ranked = paraphrases(free, self.context)
        best = self._best_of(ranked) if ranked else None
        if not best or (not best.found.for_game and self._is_echoed(free)):
            return None
        heard = self._weigh(best, ranked)
        if heard and (would_act(heard, self.context) or would_ask(heard, self.context)):
            return heard
        return self._rather_than_silence(ranked) or heard

    def _is_a_clear_request(self, free: list[Reading]) -> bool:
        """Whisper gives "no speech" high odds for any short phrase through a poor microphone."""
        best = next(iter(paraphrases(free, self.context)), None)
        if not (best and best.found.exact and split(best.text)[1:]) or self._was_primed(best):
            return False
        return best.probability >= _CLEAR_WORD

    def _rather_than_silence(
        self, ranked: list[Paraphrase], *, exactly: bool = False
    ) -> Heard | None:
        """Ask about a sentence that is a command if one of its less likely readings is right."""
        context = self.context
        if self.bound.words or context.not_listening or context.needs_wake or not ranked:
            return None
        likeliest = max(ranked, key=lambda each: each.probability)
        if is_plain_talk(likeliest.text, context):
            return None
        for each in ranked:
            found = each.found
            # A square this faint is more often the priming's than the player's.
            wanted = (
                found.meaning and not squares_in(found.meaning) and (found.exact or not exactly)
            )
            plausible = each.probability >= _UNLIKELY * likeliest.probability
            if wanted and plausible and self._is_worth_asking(each):
                return self._heard(each).doubted(Doubt.DISPUTED)
        return None

    def _is_worth_asking(self, guess: Paraphrase) -> bool:
        count, alone = len(split(guess.text)), "company" not in self.context.situation
        if guess.found.exact and count > 1 and alone and not self._was_primed(guess):
            return guess.mass >= _A_TRACE
        if guess.found.certainty >= CLEAR_GUESS:
            return count > 2 and guess.mass >= self.limits.word_mass
        return count > 2 and alone and guess.mass >= self.limits.act_mass

    def _was_primed(self, guess: Paraphrase) -> bool:
        """Whisper writes out its priming again when it can make nothing of a sound."""
        primed = " ".join(split(priming(self.context, DecodingPass.FREE)))
        return f" {' '.join(split(guess.text))} " in f" {primed} "

    def _is_echoed(self, free: list[Reading]) -> bool:
        """An engine with a weak free pass may get only most of a command's words."""
        words = set(self.bound.words)
        most = any(2 * len(words.intersection(split(each.text))) > len(words) for each in free)
        return most and self.limits.grammar_trust < 1

    def _is_plain(self, text: str) -> bool:
        return self.context.grammar.begins(split(text))

    def _if_noise(self, silence: float, words: float) -> Heard | None:
        bound = self.bound
        vague = bound.share < 0.5 and bound.mass < NO_OTHER_WORDS and not bound.unfinished
        wordless = would_ask(bound, self.context) and words * _OUTWEIGHS < silence
        return Heard("") if (vague or wordless) and silence > _A_CLATTER else None

    def _best_of(self, ranked: list[Paraphrase]) -> Paraphrase:
        refusal = next((each for each in ranked if is_refusal(each.found.meaning)), None)
        needed = max(self.probability, ranked[0].probability) / _REFUSAL_BENEFIT
        wins = refusal and self.bound.has_a_square and refusal.probability >= needed
        return refusal if refusal and wins else ranked[0]

    def _weigh(self, best: Paraphrase, ranked: list[Paraphrase]) -> Heard | None:
        bound, meaning, words = self.bound, best.found.meaning, split(best.text)
        outweighs = best.probability > _OUTWEIGHS * self.probability
        acts = bound.meaning if would_act(bound, self.context) else None
        if self._is_plain(best.text) and (squares_in(meaning) or not best.found.exact):
            # The grammar is the better judge of a plain call, unless it has made up half a shot.
            fires = acts and self.context.stakes(acts) is Stakes.COSTS
            made_up = fires and outweighs and not best.found.exact
            return bound.doubted(Doubt.OTHER_WORDS) if made_up else None
        if (meaning and meaning == acts) or (
            bound.has_a_square and is_off_the_grid(meaning, self.context)
        ):
            return None
        hesitates = is_hesitation(best.text) and best.probability > self.probability
        # A few words may be a call spelt by ear, as "be free" is.
        by_ear = bound.has_a_square and len(words) <= len(bound.words)
        if by_ear and not (meaning or hesitates or is_a_string_of_digits(best.text)):
            return None
        if not best.found.for_game:
            clear = bound.words or words[2:] or best.probability > _CLEAR_WORD
            is_talk = outweighs and clear and best.mass >= self.limits.act_mass
            return Heard(best.text, loose=True) if hesitates or is_talk else None
        agrees = bool(bound.options) and bound.options[0].meaning == meaning
        if best.probability < self.probability and not (agrees or is_refusal(meaning)):
            return None
        return self._odds(best, [each for each in ranked if each is not best])

    def _is_too_faint(self, best: Paraphrase) -> bool:
        """Chance seldom makes an example's very words, so those are asked about even if faint."""
        limits = self.limits
        if not best.found.exact:
            return best.mass < max(limits.act_mass, _CLEAR_WORDS)
        if len(best.text) <= _A_SYLLABLE:
            return best.mass < limits.act_mass
        easily = squares_in(best.found.meaning) or self._was_primed(best)
        return best.mass < (limits.word_mass if easily else limits.ask_mass / 3)

    def _odds(self, best: Paraphrase, others: list[Paraphrase]) -> Heard | None:
        context, found, meaning = self.context, best.found, best.found.meaning
        if self._is_too_faint(best):
            return None
        heard = self._heard(best)
        unaddressed = context.needs_wake and not is_addressed(best.text, context)
        wakes = context.not_listening and meaning == Control(Action.LISTEN) and found.exact
        if (context.not_listening or unaddressed) and not wakes:
            return heard.doubted(Doubt.NOT_LISTENING)
        if meaning is None:
            return replace(heard, unfinished=found.begun, for_game=True, advice=found.advice)
        if is_off_the_grid(meaning, context):
            misheard = best.probability < OUT_OF_PLACE  # More likely, a letter of the grid.
            return (
                replace(heard, options=(), for_game=True, advice=found.advice)
                if misheard
                else heard
            )
        alike = [
            each.found.option
            for each in others
            if each.found.option and differ_in_a_square(meaning, each.found.option.meaning)
            if not is_off_the_grid(each.found.meaning, context)
        ]
        commands = best.share + sum(each.share for each in others if each.found.meaning)
        return replace(
            heard, options=(*heard.options, *alike), share=best.share / commands, talk=1 - commands
        )

    def _heard(self, best: Paraphrase) -> Heard:
        options = (best.found.option,) if best.found.option else ()
        return Heard(best.text, options, mass=best.mass, thresholds=self.limits, loose=True)
