"""`voicebattle doctor`: check each part in turn, aloud, and give the remedy for any that fails."""

import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

import numpy as np

from voicebattle.cli import options
from voicebattle.cli.announcer import Announcer
from voicebattle.cli.commands.hear import context_at, utterances
from voicebattle.cli.support_report import Report
from voicebattle.devices import device_names, permission, streams
from voicebattle.errors import DeviceError, ModelError, ModelMissing, reason
from voicebattle.game.rules import Rules
from voicebattle.hearing.echo import cancellation
from voicebattle.hearing.recordings import ToMono
from voicebattle.languages.language import either, line, table
from voicebattle.model_store import native_libraries
from voicebattle.model_store.descriptions import engine_name
from voicebattle.recognizers.capabilities import spotter_of
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.recognizers.whisper import timing
from voicebattle.replies.cues import Play
from voicebattle.settings.settings import Settings
from voicebattle.storage.files import Home
from voicebattle.understanding.free_words import encoder

_LISTEN = 4.0  # Seconds.


def run(args: Namespace) -> int:
    home = Home.find()
    settings, problems = options.settings_for(args, home)
    with closing(Announcer(settings)) as announcer:
        models = Models(home.models, announcer.say, download=False)
        check = _Check(announcer, Report(settings, models))
        passed = [_loudspeaker(check), _voice(check)]
        for problem in problems:
            announcer.say(problem)
        if problems:  # They may quote a name.
            check.report.results.append(line("report_settings_skipped"))
        recognizer = _model(check, models, args)
        check.say(line("doctor_echo_ready" if cancellation.canceller() else "deaf_while_sounding"))
        for notice in native_libraries.fallback_notices(again=True):
            check.say(notice)
        _encoder(check)
        passed += [recognizer is not None, _microphone(check, settings, recognizer)]
        check.say(line("doctor_passed" if all(passed) else "doctor_failed"))
        if path := getattr(args, "report", None):
            check.report.write(path)
            announcer.say(line("report_written", path=path.resolve()))
    return 0 if all(passed) else 1


@dataclass
class _Check:
    announcer: Announcer
    report: Report

    def say(self, text: str, *advice: str) -> None:
        """Say a result and any advice. Only the result goes in the report."""
        self.report.results.append(text)
        self.announcer.say(" ".join((text, *advice)))

    @contextmanager
    def timed(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.report.timings[name] = time.perf_counter() - began


def _choices(kind: str, flag: str) -> list[str]:
    """A sentence that offers the devices, if there are any."""
    try:
        names = device_names.distinct(streams.devices(kind))
    except DeviceError:
        return []
    return [line("doctor_choices", flag=flag, names=either(names))] if names else []


def _loudspeaker(check: _Check) -> bool:
    check.announcer.play(Play("sonar"))
    choices = _choices("output", "--speaker")
    if check.announcer.failure or not check.announcer.speaker:
        why = reason(check.announcer.failure or DeviceError())
        check.say(line("doctor_no_loudspeaker", why=why), *choices)
        return False
    check.say(line("doctor_loudspeaker", name=check.announcer.speaker.name), *choices)
    return True


def _voice(check: _Check) -> bool:
    performer = check.announcer.output.performer
    try:
        performer.voice.render(
            line("doctor_voice_trial"), performer.levels.rate, performer.levels.voice
        )
        with check.timed(line("timing_rendering")):
            performer.voice.render(line("ready_to_hear"), performer.levels.rate)
    except DeviceError as error:
        check.say(line("doctor_no_voice", why=reason(error)))
        return False
    check.say(line("doctor_voice", count=len(performer.voice.voices)))
    return True


def _encoder(check: _Check) -> None:
    why = encoder.fault(table("understanding/encoder")["encoder"])
    check.say(line("encoder_unused", why=why) if why else line("encoder_ready"))


def _model(check: _Check, models: Models, args: Namespace) -> Recognizer | None:
    try:
        with check.timed(line("timing_loading")):
            recognizer = models.choose(args.recognizer, args.model)
    except ModelMissing as error:
        check.say(line("doctor_model_missing", engine=engine_name(error.kind), kind=error.kind))
        return None
    except ModelError as error:
        check.say(line("doctor_model_failed", why=str(error)))
        return None
    check.say(line("doctor_model", engine=engine_name(recognizer.kind)))
    check.say(line("layer_ready" if spotter_of(recognizer) else "layer_unused"))
    if recognizer.kind == "whisper" and not args.model:
        seconds = timing.measured(recognizer, models.place("whisper"))
        check.report.timings[line("timing_encoding")] = seconds
    return recognizer


def _microphone(check: _Check, settings: Settings, recognizer: Recognizer | None) -> bool:
    blocks: list[Audio] = []
    choices = _choices("input", "--microphone")
    try:
        stream = streams.Microphone(
            settings.microphone, lambda b, _: blocks.append(b.copy()), lambda: None
        )
    except DeviceError as error:
        check.say(line("doctor_no_microphone", why=reason(error)), *choices)
        return False
    check.say(line("doctor_microphone", name=stream.name), *choices, line("doctor_say_a_call"))
    check.announcer.play(Play("ready"))
    check.announcer.wait()
    alive = any(block.any() for block in blocks)
    blocks.clear()
    time.sleep(_LISTEN)
    if stream.stalled or not blocks:
        check.say(line("doctor_microphone_stopped"))
        return False
    stream.close()
    audio = ToMono(stream.rate)(np.concatenate(blocks), last=True)
    if not (alive or audio.any()):
        check.say(permission.explain_silence())
        return False
    if np.mean(np.abs(audio) > 0.97) > 0.002:
        check.say(line("doctor_microphone_loud"))
    elif np.abs(audio).max() < 0.02:
        check.say(line("doctor_microphone_quiet"))
    if recognizer:
        with check.timed(line("timing_hearing", seconds=round(_LISTEN))):
            found = utterances(recognizer, [audio], context_at("aim", Rules(), Settings()))
        words = " ".join(each.text for each in found if each.text)
        check.announcer.say(
            line("doctor_heard", words=words) if words else line("doctor_heard_nothing")
        )
    return True
