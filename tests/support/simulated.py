"""A room on a simulated clock: the real game, synthesiser, mixer, echo canceller and recogniser.

Only the air is arithmetic: a slightly distorting loudspeaker, 90 ms of delay, and reverberation.
Time moves only when `step` is called, so how busy the machine is changes nothing.
"""

import contextvars
import time

import numpy as np

from tests.support import voices
from tests.support.dialogue import Dialogue
from voicebattle.devices import wiring
from voicebattle.dialogue.decision import Verdict, decide
from voicebattle.dialogue.evidence import Heard
from voicebattle.hearing.capture import AudioCapture
from voicebattle.hearing.recordings import ToMono
from voicebattle.recognizers.recognizer import RATE
from voicebattle.replies.cues import Play
from voicebattle.sound import effects
from voicebattle.sound.outputs import LiveOutput
from voicebattle.sound.performer import Performer

STEPS_A_SECOND = 50
_BLOCK = RATE // STEPS_A_SECOND
_IN_PHASE = 8  # Steps that make a whole number of the speech detector's frames.
_ECHO = np.concatenate([np.zeros(1440, np.float32), voices.room_response(0, 0.3, 0.7)])


class SimulatedRoom(Dialogue):
    def __init__(self, folder, recognizer, *, kitchen=False, natural=None, **options):
        """`natural` is a folder of models, for the game to speak in its natural voice."""
        self.steps = self.answers = self.stops = self._quiet = 0
        self._output = LiveOutput(Performer(print))
        self._output.audible, self._mixer = True, self._output.performer.room
        if natural:
            self._output.performer.models = natural
            (folder / "settings.toml").write_text("natural_voice = true\n")
        super().__init__(folder, output=self._output, **options)
        self._capture = AudioCapture(lambda: self.seat.context, self._report, self._floor)
        self._capture.clock = self.seat.narrator.clock = lambda: self.steps / STEPS_A_SECOND
        self._capture.use(recognizer)
        self._capture.playing = True
        self._air = self._queued = np.zeros(0, np.float32)
        self._to_mono = ToMono(effects.RATE, faultless=True)
        hiss = np.random.default_rng(0).normal(0, 1e-3, 20 * RATE).astype(np.float32)
        self._noise = hiss + voices.kitchen(20) * kitchen
        self._noise_from = 0

    def _floor(self, event):
        broken_off = wiring.barge_in(self._output, event)
        self.stops += bool(broken_off)
        return broken_off

    def _report(self, report):
        """As on the game's own thread, where the hearing thread's language does not hold."""
        contextvars.Context().run(self._take, report)

    def _take(self, report):
        if isinstance(report, Heard):
            self.answers += decide(report, self.seat.context).verdict is not Verdict.IGNORE
            self.seat.heard(report)
        elif isinstance(report, Play):
            self.seat.narrator.aside(report)
        else:
            self.seat.announce(report)

    @property
    def is_quiet(self):
        return not (self.seat.narrator.busy or self._capture.mid_utterance)

    def sound(self, samples):
        """Begin a sound at the microphone."""
        self._air = np.pad(self._air, (0, max(0, len(samples) - len(self._air))))
        self._air[: len(samples)] += samples

    def step(self):
        while self._mixer.unrendered():
            time.sleep(0.001)
        while len(self._queued) < _BLOCK:
            more = self._to_mono(self._mixer.read(effects.RATE // 100))
            self._queued = np.concatenate([self._queued, more])
        block, self._queued = self._queued[:_BLOCK], self._queued[_BLOCK:]
        loud = np.abs(block).max() > 1e-6
        self.sound(voices.convolve(np.tanh(1.5 * block) / 1.5, _ECHO) if loud else block)
        at = (self.steps - self._noise_from) * _BLOCK % len(self._noise)
        self._capture.guard = self.presentation.guard
        self._capture.played(block, RATE)
        self._capture.heard(self._air[:_BLOCK] + self._noise[at : at + _BLOCK], RATE)
        self._capture.work()
        self._capture.work()
        self._air, self.steps = self._air[_BLOCK:], self.steps + 1
        self._quiet = self._quiet + 1 if self.is_quiet and len(self._air) == 0 else 0
        self.seat.tick(1 / STEPS_A_SECOND)
        self.seat.narrator.pump(someone_speaking=self._capture.mid_utterance)

    def run(self, seconds):
        for _ in range(round(seconds * STEPS_A_SECOND)):
            self.step()

    def settle(self, seconds=0.6):
        """Until the room has been quiet for so long."""
        self._quiet, limit = 0, self.steps + 120 * STEPS_A_SECOND
        while self._quiet < seconds * STEPS_A_SECOND or self.steps % _IN_PHASE:
            assert self.steps < limit, "The room never fell quiet."
            self.step()

    def speak(self, text, voice="rms"):
        """Say it once, into a quiet room. Returns the events of the whole reply."""
        if not self._quiet:
            self.settle()
        # The synthesiser's own timing varies a little. What the microphone hears next must not.
        before, self._noise_from = len(self.events), self.steps - 97 * (self.answers % 10)
        self.sound(voices.speech(text, voice))
        self.settle()
        return self.events[before:]

    def say(self, *lines):
        self._quiet = 0
        return super().say(*lines)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
