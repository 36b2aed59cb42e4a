"""The thread that turns the microphone's blocks into utterances."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from voicebattle.dialogue.evidence import Heard
from voicebattle.errors import reason
from voicebattle.hearing import vad
from voicebattle.hearing.echo import cancellation
from voicebattle.hearing.listener import BargeIn, Listener
from voicebattle.hearing.own_voice import EchoGuard, ReaderGuard
from voicebattle.hearing.recordings import ToMono
from voicebattle.languages.language import line, speaking
from voicebattle.recognizers.recognizer import FRAME, RATE, Audio, Recognizer
from voicebattle.replies.cues import Play
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.understand import prepare

_BEHIND, _TOO_FAR_BEHIND = 3.0, 20.0  # Seconds.
_ZEROS = 8.0
_ECHO_STEPS = 25  # Of 10 ms.
KEPT_WHILE_LOADING = 8  # Seconds.

Report = Heard | Play | str
_Block = tuple[str, Audio, float, float]  # Its kind, samples, rate and time.


class AudioCapture:
    """`report` is given what was heard, or a message. It returns once that has been dealt with.

    `barge_in` is called at once, from this thread, so that the game stops for a speaker quickly.
    It returns the sentence that was broken off, if any.
    """

    def __init__(
        self,
        context: Callable[[], Context],
        report: Callable[[Report], None],
        barge_in: Callable[[BargeIn], str],
    ) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.level = 0.0
        self.playing = False  # A loudspeaker stream is feeding `played`.
        self.guard: ReaderGuard | None = None
        aec = cancellation.canceller()
        self.cancels_echo = aec is not None
        self._echo = cancellation.EchoRemover(aec)
        self._context, self._report, self._barge_in = context, report, barge_in
        self._blocks: deque[_Block | None] = deque()
        self._arrived = threading.Event()
        self._converters: dict[tuple[str, float], ToMono] = {}
        self._listener: Listener | None = None
        self._unheard: Audio = np.zeros(0, dtype=np.float32)
        self._silence_watch = _SilenceWatch()
        self._deaf = self._dropping = self._told_of_talk = False
        self._warned_at = -float("inf")
        self._own_voice = EchoGuard()
        self._thread = threading.Thread(target=self._run, daemon=True)

    @property
    def ready(self) -> bool:
        return self._listener is not None

    @property
    def mid_utterance(self) -> bool:
        return bool(self._listener and self._listener.attending)

    def use(self, recognizer: Recognizer) -> None:
        listener = Listener(recognizer, self._context)
        listener.joins_late = True
        listener.warm_up()
        # Plain commands can be heard while the encoder loads. Any other words make the game wait
        # in silence for them, so meanwhile mute the echo that the canceller has yet to learn.
        self._echo.mutes_over_echo, self._listener = True, listener
        prepare(self._context())
        self._echo.mutes_over_echo = False

    def heard(self, block: Audio, rate: float) -> None:
        """From the microphone's callback."""
        self._put(("heard", block.copy(), rate, self.clock()))

    def played(self, block: Audio, rate: float) -> None:
        """From the loudspeaker's callback. To save processor time, it does not wake the thread."""
        self._blocks.append(("played", block, rate, self.clock()))

    def gap(self) -> None:
        """Some of the microphone's sound was lost."""
        self._put(("gap", np.zeros(0, dtype=np.float32), RATE, self.clock()))

    def _put(self, block: _Block | None) -> None:
        self._blocks.append(block)
        self._arrived.set()

    def stop_listening(self) -> None:
        self._listener = None

    def close(self) -> None:
        self.stop_listening()
        self._put(None)
        if self._thread.ident:
            self._thread.join(3)

    def start(self) -> None:
        self._thread.start()

    def _run(self) -> None:
        while True:
            try:
                if not self.work():
                    return
            except Exception as error:  # Such as a recogniser out of memory. Tell the player.
                self._abandon(tell=False)
                self._report(line("hearing_failed", why=reason(error)[:80]))

    def work(self) -> bool:
        """Deal with the next block, waiting for it. False once closed."""
        while not self._blocks:
            self._arrived.wait(1)  # With no microphone, what is played must not pile up.
            self._arrived.clear()
        if not (item := self._blocks.popleft()):
            return False
        kind, block, rate, at = item
        if kind == "gap":
            self._echo.gap()
            self._unheard = self._unheard[:0]
            self._abandon(tell=True)
            return True
        if (kind, rate) not in self._converters:
            self._converters[kind, rate] = ToMono(rate, faultless=kind == "played")
        audio = self._converters[kind, rate](block)
        if kind == "played":
            self._echo.played(audio)
        elif len(audio):
            if message := self._silence_watch.check(bool(block.any()), len(block) / rate):
                self._report(message)
            with speaking(self._context().language):  # The turn may pass while words are decoded.
                self._listen(self._echo.clean(audio, playing=self.playing), at)
        return True

    def _abandon(self, *, tell: bool) -> None:
        if self._listener:
            spoken = self._listener.attending
            for event in self._listener.abandon():
                self._barge_in(event)
            if spoken and tell:
                self._report(line("sound_dropped"))

    def _listen(self, audio: Audio, at: float) -> None:
        listener = self._listener
        if len(audio):
            self.level = max(vad.level(audio), self.level * 0.9)
        if len(self._unheard) or not listener:
            audio, self._unheard = np.concatenate([self._unheard, audio]), audio[:0]
        if not listener:
            # Words said while the model loads are kept, unless a voice of ours may be among them.
            if self._echo.quiet_for and not self.guard:
                self._unheard = audio[-KEPT_WHILE_LOADING * RATE :]
            return
        if not self._keeping_up(self.clock() - at):
            return
        if not listener.speaking:  # After a change of language, while the game says so.
            listener.warm_up()
        listener.under_sound = self._echo.quiet_for < _ECHO_STEPS
        for event in listener.feed(audio):
            if event is BargeIn.FREED:
                self._barge_in(event)
                if self._own_voice.gives_up(amid_talk=listener.amid_talk):
                    self._echo.suspend_canceller()
                    self._report(line("hearing_myself"))
            elif self._deaf:
                pass
            elif event is BargeIn.TAKEN:
                # While it is not listening, talk is not meant for the game and does not stop it.
                not_listening = self._context().not_listening
                self._own_voice.begin("" if not_listening else self._barge_in(event))
            elif isinstance(event, Heard):
                heard = replace(event, began=at - listener.lasted + FRAME / RATE)
                heard = self._own_voice.check(heard, self._context())
                self._report(self.guard.check(heard, self._context()) if self.guard else heard)
        if not self._told_of_talk and listener.drowned and not self._context().not_listening:
            self._told_of_talk = True
            self._report(line("room_too_loud"))
        voiced = listener.speaking and not listener.silent_for
        if voiced:
            self._own_voice.voiced(len(audio) / RATE, self._echo.quiet_for > 0, self._echo.passed)
        self._mute_for_screen_reader(listener, at, voiced)

    def _mute_for_screen_reader(self, listener: Listener, at: float, voiced: bool) -> None:
        deaf = bool(self.guard and self.guard.deaf(at, voiced))
        if self._deaf and not deaf:
            self._abandon(tell=False)
            self._report(Play("ready"))
        self._deaf = listener.muted = deaf

    def _keeping_up(self, lag: float) -> bool:
        if lag > _TOO_FAR_BEHIND and not self._dropping:
            self._dropping = True
            self._abandon(tell=False)
        elif self._dropping and lag < 1:
            self._dropping = False
            self._report(line("sound_dropped"))
        elif lag > _BEHIND and self.clock() - self._warned_at > 300:
            self._warned_at = self.clock()
            self._report(line("running_behind"))
        return not self._dropping


class _SilenceWatch:
    """Notice a microphone that gives nothing but zeros: muted, or refused permission.

    Some microphones give zeros whenever nobody speaks. One that has been heard to do so, by never
    giving a long unbroken signal, gets longer, and longer again after each false alarm.
    """

    def __init__(self) -> None:
        self._zeros = self._signal = 0.0
        self._limit = _ZEROS
        self._told = False
        self._back_in: float | None = None

    def check(self, signal: bool, seconds: float) -> str | None:
        self._zeros = 0.0 if signal else self._zeros + seconds
        self._signal = self._signal + seconds if signal else 0.0
        if self._signal > 20:
            self._limit = _ZEROS
        elif signal and self._limit == _ZEROS and self._signal == seconds:
            self._limit = 3 * _ZEROS
        if self._told and signal and self._back_in is None:
            self._back_in = 1.0  # By then the game knows of a speaker, and waits for them.
        if self._back_in is not None:
            self._back_in -= seconds
            if self._back_in <= 0:
                self._told, self._back_in = False, None
                self._limit *= 3 if self._limit > _ZEROS else 1
                return line("microphone_back")
        elif self._zeros > self._limit and not self._told:
            self._told = True
            return line("microphone_silent")
        return None
