"""Audio that comes while the model loads, or faster than it can be heard."""

import numpy as np
import pytest

from tests.support import voices
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.dialogue.evidence import Heard
from voicebattle.game.rules import Rules
from voicebattle.hearing import capture
from voicebattle.languages.language import line
from voicebattle.recognizers.recognizer import RATE
from voicebattle.understanding.context import Context

AIM = Context(Prompt(Phase.AIM, Rules()), wake_word="captain")


class FedCapture:
    """A capture that is given its audio by the test, and keeps what it reports."""

    def __init__(self):
        self.reports = []
        self.capture = capture.AudioCapture(lambda: AIM, self.reports.append, lambda _: "")
        self.capture.playing = True

    def feed(self, heard, played=None):
        heard = heard + voices.kitchen(5)[: len(heard)] / 8
        played = np.zeros_like(heard) if played is None else played
        for at in range(0, len(heard), 512):
            self.capture.played(played[at : at + 512], RATE)
            self.capture.heard(heard[at : at + 512], RATE)
            self.capture.work()
            self.capture.work()

    def texts(self):
        return [report.text.rstrip(".") for report in self.reports if isinstance(report, Heard)]


@pytest.mark.parametrize("loaded_at", [0.7, 2.0])
def test_words_said_while_the_model_loads_are_heard_whole(whisper, loaded_at):
    room = FedCapture()
    before, after = np.split(voices.script("don't fire", 1.5), [int(loaded_at * RATE)])
    room.feed(before)
    room.capture.use(whisper)
    room.feed(after)
    assert room.texts() == ["Don't fire"]


def test_words_whose_start_was_missed_are_not_acted_on(whisper):
    room = FedCapture()
    room.capture.use(whisper)
    room.feed(np.concatenate([voices.speech("don't fire")[RATE // 4 :], voices.silence(1.5)]))
    room.feed(voices.script("Charlie seven"))
    assert room.texts() == ["Charlie seven"]


def test_the_games_own_words_while_it_loads_are_not_heard_later(whisper):
    room, prompt = FedCapture(), voices.script("Bravo three, fire")
    room.feed(np.roll(prompt, RATE // 10), played=prompt)
    room.capture.use(whisper)
    room.feed(voices.silence(2))
    assert room.texts() == []


def test_a_slow_machine_says_what_it_dropped(whisper, monkeypatch):
    reports, clock = [], [0.0]
    monkeypatch.setattr(capture, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    hearing = capture.AudioCapture(lambda: AIM, reports.append, lambda _: "")
    hearing.use(whisper)
    for lag in (5, 30, 0):
        hearing.heard(voices.kitchen(1), RATE)
        clock[0] += lag
        hearing.work()
    assert reports == [line("running_behind"), line("sound_dropped")]
