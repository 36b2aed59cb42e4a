"""`voicebattle doctor`: check each part in turn, aloud, and give the remedy for any that fails."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

import numpy as np

from voicebattle.cli import options
from voicebattle.cli.announcer import Announcer
from voicebattle.cli.hear import context_at, utterances
from voicebattle.cli.support_report import Report
from voicebattle.devices import device_names, streams
from voicebattle.errors import DeviceError, ModelError, ModelMissing, reason
from voicebattle.game.rules import Rules
from voicebattle.hearing.echo import cancellation
from voicebattle.hearing.recordings import ToMono
from voicebattle.languages.language import line
from voicebattle.model_store import native_libraries
from voicebattle.recognizers.capabilities import spotter_of
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.recognizers.whisper import timing
from voicebattle.replies.cues import Play
from voicebattle.replies.style import listed
from voicebattle.settings.settings import Settings
from voicebattle.storage.files import Home

_LISTEN = 4.0  # Seconds.


def doctor(args: Namespace) -> int:
    home = Home.find()
    settings, problems = options.settings_for(args, home)
    with closing(Announcer(settings)) as announcer:
        models = Models(home.models, announcer.say, download=False)
        check = _Check(announcer, Report(settings, models))
        passed = [_loudspeaker(check), _voice(check)]
        for problem in problems:
            announcer.say(problem)
        if problems:  # They may quote a name.
            check.report.results.append("Settings: some lines were passed over.")
        recognizer = _model(check, models, args)
        check.say(
            "Echo canceller: ready." if cancellation.canceller() else line("deaf_while_sounding")
        )
        for news in native_libraries.news(again=True):
            check.say(news)
        passed += [recognizer is not None, _microphone(check, settings, recognizer)]
        check.say("All is well." if all(passed) else "Something above needs attention.")
        if path := getattr(args, "report", None):
            check.report.write(path)
            announcer.say(line("report_written", path=path.resolve()))
    return 0 if all(passed) else 1


@dataclass
class _Check:
    announcer: Announcer
    report: Report

    def say(self, text: str, advice: str = "") -> None:
        """A result, which also goes in the report."""
        self.report.results.append(text)
        self.announcer.say(text + advice)

    @contextmanager
    def timed(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.report.timings[name] = time.perf_counter() - began


def _choices(kind: str, flag: str) -> str:
    try:
        names = device_names.distinct(streams.devices(kind))
    except DeviceError:
        return ""
    return f" With {flag}, you can choose {listed(names, 'or')}." if names else ""


def _loudspeaker(check: _Check) -> bool:
    check.announcer.play(Play("sonar"))
    choices = _choices("output", "--speaker")
    if check.announcer.failure or not check.announcer.speaker:
        why = reason(check.announcer.failure or DeviceError())
        check.say(f"Loudspeaker: {why}. Check its plug.", choices)
        return False
    check.say(f"Loudspeaker: {check.announcer.speaker.name}.", choices)
    return True


def _voice(check: _Check) -> bool:
    performer = check.announcer.output.performer
    try:
        performer.voice.render("Voice", performer.levels.rate, performer.levels.voice)
        with check.timed("Rendering a sentence"):
            performer.voice.render(line("ready_to_hear"), performer.levels.rate)
    except DeviceError as error:
        check.say(f"Voice: {reason(error)}.")
        return False
    check.say(f"Voice: working, with {len(performer.voice.voices)} to choose from.")
    return True


def _model(check: _Check, models: Models, args: Namespace) -> Recognizer | None:
    try:
        with check.timed("Loading the speech model"):
            recognizer = models.choose(args.recognizer, args.model)
    except ModelMissing as error:
        check.say(f"Speech model: {error.lack} yet. {error.remedy}")
        return None
    except ModelError as error:
        check.say(f"Speech model: {error}")
        return None
    check.say(f"Speech model: {type(recognizer).__name__} is ready.")
    check.say(line("layer_ready" if spotter_of(recognizer) else "layer_unused"))
    if type(recognizer).__name__ == "Whisper" and not args.model:
        seconds = timing.measured(recognizer, models.place("whisper"))
        check.report.timings["Encoding a call"] = seconds
    return recognizer


def _microphone(check: _Check, settings: Settings, recognizer: Recognizer | None) -> bool:
    blocks: list[Audio] = []
    choices = _choices("input", "--microphone")
    try:
        stream = streams.Microphone(
            settings.microphone, lambda b, _: blocks.append(b.copy()), lambda: None
        )
    except DeviceError as error:
        check.say(f"Microphone: {reason(error)}. Plug one in.", choices)
        return False
    check.say(f"Microphone: {stream.name}.", f"{choices} After the tone, say: B3 fire.")
    check.announcer.play(Play("ready"))
    check.announcer.wait()
    alive = any(block.any() for block in blocks)
    blocks.clear()
    time.sleep(_LISTEN)
    if stream.stalled or not blocks:
        check.say("The microphone has stopped. Unplug it, and plug it in again.")
        return False
    stream.close()
    audio = ToMono(stream.rate)(np.concatenate(blocks), last=True)
    if not (alive or audio.any()):
        check.say(line("microphone_silent"))
        return False
    if np.mean(np.abs(audio) > 0.97) > 0.002:
        check.say("The microphone is so loud that it clips. Turn its level down.")
    elif np.abs(audio).max() < 0.02:
        check.say("The microphone is very quiet. Turn its level up, or come closer.")
    if recognizer:
        with check.timed(f"Hearing {_LISTEN:.0f} seconds"):
            found = utterances(recognizer, [audio], context_at("aim", Rules(), Settings()))
        heard = [each.text for each in found if each.text]
        check.announcer.say(f"I heard: {' '.join(heard)}" if heard else "I heard no words.")
    return True
