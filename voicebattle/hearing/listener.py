"""Cut a stream of sound into utterances, and decide when each one has ended.

At every short pause the words so far are recognised. What they are sets how much more silence to
wait for: little after "B three fire", more after "B three", most after "B". Time is counted in
frames, so a recording is heard exactly as a microphone would be. Where other talk leaves no
silence, a voice that rises above it is an utterance of its own.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from voicebattle.dialogue.decision import answers_a_question
from voicebattle.dialogue.evidence import NO_OTHER_WORDS, Doubt, Heard
from voicebattle.hearing import vad
from voicebattle.hearing.abrupt_start import starts_abruptly, with_lost_consonants
from voicebattle.hearing.background import Background, NearVoice
from voicebattle.hearing.passes import sequence
from voicebattle.hearing.passes.free_decoding import hesitation
from voicebattle.hearing.passes.prospects import is_beyond_doubt, would_act, would_ask
from voicebattle.hearing.stammers import may_be_a_stammer
from voicebattle.languages.language import Language, current
from voicebattle.languages.words import Words
from voicebattle.recognizers.capabilities import follower_of, hears_the_language, spotter_of
from voicebattle.recognizers.recognizer import FRAME, RATE, Audio, Recognizer, frames_in
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.tidying import has_a_number
from voicebattle.understanding.meanings import is_refusal
from voicebattle.understanding.pauses import Pause, pause_after, pause_when_sure
from voicebattle.understanding.priming import DecodingPass
from voicebattle.understanding.stakes import Stakes

_STARTS, _CONTINUES, _CLEAR = 0.5, 0.35, 0.75  # Speech probabilities.
_LEAD_IN = frames_in(0.6)  # The detector can miss a soft first letter.
_LEAD_IN_OVER_TALK = frames_in(0.2)  # Any more would hold words of the talk.
_SHORTEST = frames_in(0.1)
_UNDER_WAY = frames_in(0.25)
_ONSET = 2  # Frames of speech before the game falls silent.
_SILENCE = {
    Pause.LEAST: frames_in(0.1),
    Pause.SHORT: frames_in(0.19),
    Pause.MEDIUM: frames_in(0.35),
    Pause.LONG: frames_in(0.8),
    Pause.PATIENT: frames_in(2.5),
}
# So little speech is most often a letter whose number is on its way, and not yet worth decoding.
_ONE_WORD, _AFTER_ONE_WORD = frames_in(0.55), frames_in(0.29)
# A trained layer listens sooner, so that it has finished by the time that the pause has.
_EARLY, _EARLY_AFTER_ONE_WORD = frames_in(0.03), frames_in(0.13)
_A_SENTENCE = frames_in(2.4)  # Of speech, less its pauses. No call has so much.
_AN_UM = frames_in(0.9)  # The longest.
_AFTER_TALK = frames_in(0.65)
_LONGEST, _LONGEST_VOLLEY = frames_in(7), frames_in(20)
_LONGEST_FROM_AFAR = frames_in(2)  # For speech no louder than talk that the players are above.
_YIELDS_FOR = frames_in(3.5)  # The game does not keep quiet for a whole conversation.
_RESUMES_WITHIN = frames_in(1)  # Speech so soon after a call over talk is that talk.
_DROWNS_AFTER = frames_in(15)
_AFRESH = frames_in(5)
_FRAGMENT_KEPT, _SCRAP_KEPT = frames_in(15), frames_in(4)


class BargeIn(Enum):
    """Someone has begun to speak, or is no longer worth keeping quiet for."""

    TAKEN = auto()
    FREED = auto()


@dataclass
class _Fragment:
    """Half a command, or a scrap that might be, kept to be heard again with the other half."""

    frames: list[Audio]
    expires: int
    words: Words = ()  # Empty for a scrap.


@dataclass
class _Half:
    """Half a command within this utterance, and how far the utterance had got by then."""

    heard: Heard
    frames: int
    voiced: int
    joined: bool


@dataclass
class _Interrupted:
    """The speech that a nearer voice broke into. It may yet prove to be all one sentence."""

    frames: list[Audio]  # Empty if it was not being listened to.
    length: int


class Listener:
    def __init__(self, recognizer: Recognizer, context: Callable[[], Context]) -> None:
        self._recognizer = recognizer
        self._context = context
        self._warm: set[Language] = set()
        self._detect = vad.detector()
        self._spare: Audio = np.zeros(0, dtype=np.float32)
        self._before: deque[Audio] = deque(maxlen=_LEAD_IN)
        self._fragment: _Fragment | None = None
        self.clock = 0
        self._stale = self._talk_resumes_by = 0
        self._background = Background()
        self.under_sound = False  # The game is sounding, or has only just stopped.
        self.muted = False  # Speech is still followed, but not recognised.
        self.joins_late = False  # Speech at the very start may be the end of "don't fire".
        self._reset()

    def _reset(self) -> None:
        self._frames: list[Audio] = []
        self._voiced = self._silent = self._length = self._last_part = 0
        self._heard: Heard | None = None
        self._half: _Half | None = None
        self._reconsider: Callable[[], Heard] | None = None
        self._joined = self._holding = self._clear = self._announced = False
        self._wait = _AFTER_TALK
        self._near: NearVoice | None = None
        self._interrupted: _Interrupted | None = None
        self._aside = False  # It is the room's talk, which is followed but not recognised.

    @property
    def speaking(self) -> bool:
        return bool(self._frames)

    @property
    def attending(self) -> bool:
        """Whether the speech that is under way may be for the game."""
        return self.speaking and not self._aside and self._length <= self._longest

    @property
    def drowned(self) -> bool:
        """Whether talk is leaving no pause for a call, and no player has been heard above it."""
        endless = self._length > max(_DROWNS_AFTER, self._longest)
        ours = self.muted or self.under_sound
        return endless and not (ours or self._background.is_behind_the_caller)

    @property
    def amid_talk(self) -> bool:
        return self._background.goes_on

    @property
    def lasted(self) -> float:
        """Seconds since the speech that is under way began."""
        return self._length * FRAME / RATE

    @property
    def silent_for(self) -> float:
        return self._silent * FRAME / RATE

    def warm_up(self) -> None:
        """Do the slow work that the first words in the language in play would have to wait for."""
        recognizer, context = self._recognizer, self._context()
        if current() in self._warm or not hears_the_language(recognizer):
            return
        self._warm.add(current())
        spotter_of(recognizer)
        recognizer.read(np.zeros(RATE // 2, dtype=np.float32), context)
        if follower_of(recognizer):  # Vosk builds its search as it goes, and noise makes it do so.
            noise = np.random.default_rng(0).uniform(-1, 1, RATE).astype(np.float32)
            recognizer.read(noise, context, DecodingPass.FREE)

    def feed(self, audio: Audio) -> Iterator[Heard | BargeIn]:
        self._spare = np.concatenate([self._spare, audio])
        while len(self._spare) >= FRAME:
            frame, self._spare = self._spare[:FRAME], self._spare[FRAME:]
            self.clock += 1
            yield from self._take(frame)
            self._before.append(frame)

    def finish(self) -> Iterator[Heard | BargeIn]:
        """The recording has ended, and so has anything that was being said."""
        while self.speaking:
            yield from self.feed(np.zeros(FRAME, dtype=np.float32))

    def abandon(self) -> Iterator[BargeIn]:
        """Forget an utterance that has a gap in it: the half that was lost may have mattered."""
        if self._holding:
            yield BargeIn.FREED
        self._fragment = None
        self._reset()

    def _take(self, frame: Audio) -> Iterator[Heard | BargeIn]:
        mid_word = self.speaking and self._silent < 2
        probability = self._detect(frame)
        # Once the words have been judged, a clatter must not prolong them.
        voiced = probability >= (_CONTINUES if mid_word else _CLEAR if self._heard else _STARTS)
        voiced = self._beside_the_talk(frame, voiced=voiced, mid_word=mid_word)
        if not self.speaking:
            if not voiced:
                self._refresh(probability)
                return
            self._frames = list(self._before)
            over_the_game = self.under_sound and self._background.is_behind_the_caller
            self._aside = over_the_game or self.clock < self._talk_resumes_by
        if voiced and not (self._near or self.muted) and (near := self._background.near_voice()):
            self._turn_to(near)
            if self._near:
                self._background.unlearn(near)
        self._frames.append(frame)
        self._length += 1
        self._clear |= probability >= _CLEAR
        if voiced:
            if self._silent >= _SILENCE[Pause.MEDIUM]:
                self._last_part = len(self._frames) - _SILENCE[Pause.MEDIUM]
            self._voiced, self._silent, self._heard = self._voiced + 1, 0, None
            if self._voiced >= _ONSET and self._clear and not (self._announced or self._aside):
                self._holding = self._announced = True
                yield BargeIn.TAKEN
        else:
            self._silent += 1
        longest = self._longest
        if self._holding and voiced and self._length > _YIELDS_FOR * longest // _LONGEST:
            self._holding = False
            yield BargeIn.FREED
        if len(self._frames) > _LONGEST_VOLLEY + _SILENCE[Pause.PATIENT]:
            del self._frames[0]
            self._last_part = max(0, self._last_part - 1)
        follow = follower_of(self._recognizer)
        if follow and self._is_speech and not self._heard and self._length <= longest:
            follow(np.concatenate(self._frames), self._context())
        brief = self._voiced < _ONE_WORD or self._near  # Talk hides the soft end of a word.
        if self._silent == (_EARLY_AFTER_ONE_WORD if brief else _EARLY):
            self._judge_early()
        pause = Pause.MEDIUM if self._is_a_sentence else Pause.SHORT  # It has more to come.
        judge_at = _AFTER_ONE_WORD if brief else _SILENCE[pause]
        if self._heard and self._heard.at_once:
            judge_at = 0
        elif self._silent == judge_at:
            self._judge(longest)
        if self._silent == _SILENCE[Pause.MEDIUM] and self._reconsider:
            self._settle(self._reconsider())
        if self._silent >= max(self._wait, judge_at):
            yield from self._conclude()

    @property
    def _is_a_sentence(self) -> bool:
        return self._voiced > _A_SENTENCE

    @property
    def _longest(self) -> int:
        if not self._near and self._background.is_behind_the_caller:
            return _LONGEST_FROM_AFAR
        return _LONGEST_VOLLEY if self._context().takes_volleys else _LONGEST

    def _beside_the_talk(self, frame: Audio, *, voiced: bool, mid_word: bool) -> bool:
        """Whether the frame is speech. While a near voice is followed, only that voice counts."""
        self._background.follow(frame)
        if self._near and self._length > self._longest:  # The talk itself has grown louder.
            self._near, self._interrupted, self._aside = None, None, True
        runs_on = self._near and self._length > self._longest // 2
        if (runs_on or not self._near) and not (self.muted or self.under_sound):
            self._background.learn(is_talk=voiced)
        if self._near:
            return self._background.carries(self._near, mid_word=mid_word) and voiced
        return voiced

    def _turn_to(self, near: NearVoice) -> None:
        """Begin the utterance again with the nearer voice, unless it has had no other so far."""
        kept = near.risen_for + _LEAD_IN_OVER_TALK
        if self._length <= kept and not self._aside:
            self._near = near if near.is_clear or self._background.is_behind_the_caller else None
            return
        frames, holding = self._frames, self._holding
        interrupted = _Interrupted(frames[:-kept] if self.attending else [], self._length)
        self._reset()
        self._frames, self._near, self._interrupted = frames[-kept:], near, interrupted
        self._length = self._voiced = near.risen_for
        self._holding = self._announced = holding

    def _refresh(self, probability: float) -> None:
        """Left to run for minutes, Silero grows hard of hearing, and misses one call in six.

        Under the game's own sound it is left alone: there it learns to pass over leftover echo.
        """
        self._stale += not self.under_sound
        if self._stale >= _AFRESH and probability < 0.1 and isinstance(self._detect, vad.Silero):
            self._stale = 0
            self._detect.start_afresh()

    @property
    def _is_speech(self) -> bool:
        headless = self.joins_late and self.clock - self._length < _UNDER_WAY
        unwanted = self.muted or self._aside or headless
        return self._voiced >= _SHORTEST and self._clear and not unwanted

    def _live_fragment(self) -> _Fragment | None:
        if self._fragment and self._fragment.expires < self.clock - self._length:
            self._fragment = None
        return self._fragment

    def _joined_to(self, fragment: _Fragment) -> list[Audio]:
        return fragment.frames + self._frames[0 if self._interrupted else _LEAD_IN // 2 :]

    def _judge_early(self) -> None:
        if not self._is_speech or self._is_a_sentence:
            return
        fragment, frames = self._live_fragment(), self._frames
        begun = fragment.words if fragment else ()
        if fragment and begun:
            frames = self._joined_to(fragment)
        heard = sequence.at_once(self._recognizer, np.concatenate(frames), self._context())
        if heard and len(heard.words) > len(begun):
            self._joined = bool(begun)
            self._settle(heard)

    def _judge(self, longest: int) -> None:
        context = self._context()
        self._reconsider = None
        if not self._is_speech:
            self._wait = _SILENCE[Pause.MEDIUM]
            return
        fragment = self._live_fragment()
        half, self._joined = self._half, False
        if self._length > longest:
            self._settle(Heard(""))
        elif fragment:
            self._settle(self._after(fragment, context))
        else:  # A second look waits a little, in case this is only a pause between words.
            audio, sentence = np.concatenate(self._frames), self._is_a_sentence
            self._settle(*sequence.glance(self._recognizer, audio, context, sentence=sentence))
        if half or (fragment and fragment.words):
            self._pass_over_um(half, context)

    def _pass_over_um(self, half: _Half | None, context: Context) -> None:
        """After half a command, a hesitation is cut out, and the other half is still awaited."""
        start, voiced = (half.frames, half.voiced) if half else (0, 0)
        if self._voiced - voiced > _AN_UM or (
            self._heard and is_beyond_doubt(self._heard, context)
        ):
            return
        if um := hesitation(self._recognizer, np.concatenate(self._frames[start:]), context):
            del self._frames[start or self._silent :]
            self._joined = bool(half and half.joined)
            self._settle(half.heard if half else um)

    def _settle(self, heard: Heard, reconsider: Callable[[], Heard] | None = None) -> None:
        self._heard, self._reconsider = heard, reconsider
        so_far = _Half(heard, len(self._frames), self._voiced, self._joined)
        self._half = so_far if heard.unfinished else None
        pause = pause_when_sure if heard.at_once else pause_after
        wait = _SILENCE[pause(heard.words, self._context())] if heard.words else _AFTER_TALK
        if heard.loose:  # Free words give no sign that they have ended.
            wait = max(wait, _AFTER_TALK)
        hidden = self._interrupted and wait > _SILENCE[Pause.LEAST]  # Talk lengthens each pause.
        unsettled = reconsider or hidden or may_be_a_stammer(heard.words)
        self._wait = max(wait, _SILENCE[Pause.MEDIUM]) if unsettled else wait

    def _hear(self, frames: list[Audio], context: Context) -> Heard:
        return sequence.hear(self._recognizer, np.concatenate(frames), context)

    def _after(self, fragment: _Fragment, context: Context) -> Heard:
        alone = self._hear(self._frames, context)
        if not fragment.words and (alone.options or alone.for_game or self._length > frames_in(2)):
            return alone
        if not fragment.words and alone.loose and not has_a_number(alone.text):
            return alone  # It was plainly other words.
        if is_refusal(alone.meaning) and would_act(alone, context):
            return alone
        joined = self._hear(self._joined_to(fragment), context)
        # Whisper may skip the fragment, or the new words, and still write a command.
        adds = len(joined.words) > max(1, len(fragment.words))
        fresh_call = alone.options and alone.mass >= 0.5 and len(alone.words) >= len(joined.words)
        lost = not (would_act(joined, context) or would_ask(joined, context))
        if not adds or fresh_call or (alone.options and lost):
            return alone
        self._joined = True
        return joined.doubted(Doubt.DISPUTED) if joined.options and not fragment.words else joined

    def _conclude(self) -> Iterator[Heard | BargeIn]:
        heard, context = self._heard, self._context()
        spoken = self._frames[: len(self._frames) - self._silent + _SILENCE[Pause.SHORT]]
        if heard and not (heard.words or heard.for_game) and self._last_part:
            heard = self._call_after_talk(spoken[self._last_part :], context) or heard
        if heard and (would_act(heard, context) or would_ask(heard, context)):
            heard = self._set_against_the_talk(heard, context)
        elif self._interrupted and self._interrupted.frames:
            self._go_back_to(self._interrupted)
            return
        if self._interrupted:
            self._talk_resumes_by = self.clock + _RESUMES_WITHIN
        half_kept = self._fragment and self._fragment.words
        earlier = self._fragment.frames if self._fragment and self._joined else []
        if heard and heard.has_a_square and self._starts_abruptly(earlier + spoken):
            heard = with_lost_consonants(heard, context)
        if heard and heard.unfinished:
            if len(earlier + spoken) < _LONGEST_VOLLEY:
                self._fragment = _Fragment(
                    earlier + spoken, self.clock + _FRAGMENT_KEPT, heard.unfinished
                )
        elif heard and heard.options:
            # Or "B three ... fire" would be heard as "B three", and then "three, fire".
            for at in range(len(self._before) - self._silent + 1):
                self._before[at] = np.zeros_like(self._before[at])
            if self._joined or context.stakes(heard.options[0].meaning) > Stakes.TELLS:
                self._fragment = None
        elif heard and self._voiced < frames_in(0.8) and not (heard.for_game or half_kept):
            self._fragment = _Fragment(spoken, self.clock + _SCRAP_KEPT)
        holding = self._holding
        if heard:
            yield heard
        self._reset()
        if holding:
            yield BargeIn.FREED

    def _set_against_the_talk(self, heard: Heard, context: Context) -> Heard:
        """These words were for the game, which shows how its players stand to the room's talk."""
        background, near = self._background, self._near
        if not near and would_act(heard, context):
            background.forget()
        elif near and self._interrupted:
            # To doubt the answer to a question would only bring the same question again.
            awaited = answers_a_question(heard, context) and background.is_behind_the_caller
            faint = heard.has_a_square and heard.mass < NO_OTHER_WORDS
            if faint or not (near.is_clear or awaited):
                heard = heard.doubted(Doubt.AMID_TALK)
            elif not (heard.has_a_square or background.is_behind_the_caller):
                heard = heard.doubted(Doubt.CUT_FROM_TALK)
            background.was_outspoken_by(near)
        return heard

    def _go_back_to(self, speech: _Interrupted) -> None:
        """The louder sound was nothing by itself, so the whole is judged at its next pause."""
        self._frames[:0] = speech.frames
        self._length += speech.length
        self._near = self._interrupted = self._heard = self._half = self._reconsider = None
        self._voiced, self._silent, self._last_part = self._length, 0, 0
        self._joined, self._wait = False, _AFTER_TALK

    def _starts_abruptly(self, frames: list[Audio]) -> bool:
        """Before a recording that begins with speech, there was as good as silence."""
        at_the_start = self.clock - self._length <= _ONSET
        return starts_abruptly(np.pad(np.concatenate(frames), (FRAME * at_the_start, 0)))

    def _call_after_talk(self, frames: list[Audio], context: Context) -> Heard | None:
        """A shot called hard on the heels of talk is asked about, rather than lost."""
        if len(frames) > frames_in(3):
            return None
        heard = self._hear(frames, context)
        fires = heard.has_a_square and context.stakes(heard.options[0].meaning) is Stakes.COSTS
        return heard.doubted(Doubt.AMID_TALK) if fires and would_act(heard, context) else None
