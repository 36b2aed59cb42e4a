"""`voicebattle doctor`: check each part in turn, aloud, and give the remedy for any that fails."""

import time
from argparse import Namespace
from contextlib import closing

import numpy as np

from voicebattle.cli import setup
from voicebattle.cli.announcer import Announcer
from voicebattle.cli.hear import context_at, utterances
from voicebattle.errors import DeviceError, ModelError, ModelMissing, reason
from voicebattle.game.rules import Rules
from voicebattle.hearing import echo
from voicebattle.hearing._spotter import spotter_of
from voicebattle.hearing.models import Models
from voicebattle.hearing.recognizer import Audio, Recognizer
from voicebattle.hearing.recordings import ToMono
from voicebattle.language import messages
from voicebattle.language._english import line
from voicebattle.language.cues import Play
from voicebattle.language.style import listed
from voicebattle.play import streams
from voicebattle.storage.files import Home
from voicebattle.storage.settings import Settings

_LISTEN = 4.0  # Seconds.


def doctor(args: Namespace) -> int:
    home = Home.find()
    settings, problems = setup.settings_for(args, home)
    with closing(Announcer(settings)) as announcer:
        passed = [_loudspeaker(announcer), _voice(announcer)]
        for problem in problems:
            announcer.say(problem)
        recognizer = _model(announcer, Models(home.models, announcer.say, download=False), args)
        announcer.say(
            "Echo canceller: ready." if echo.canceller() else messages.DEAF_WHILE_SOUNDING
        )
        passed += [recognizer is not None, _microphone(announcer, settings, recognizer)]
        announcer.say("All is well." if all(passed) else "Something above needs attention.")
    return 0 if all(passed) else 1


def _choices(kind: str, flag: str) -> str:
    try:
        names = list(dict.fromkeys(device["name"] for device in streams.devices(kind)))
    except DeviceError:
        return ""
    return f" With {flag}, you can choose {listed(names, 'or')}." if names else ""


def _loudspeaker(announcer: Announcer) -> bool:
    announcer.play(Play("sonar"))
    choices = _choices("output", "--speaker")
    if announcer.trouble or not announcer.speaker:
        why = reason(announcer.trouble or DeviceError())
        announcer.say(f"Loudspeaker: {why}. Check its plug.{choices}")
        return False
    announcer.say(f"Loudspeaker: {announcer.speaker.name}.{choices}")
    return True


def _voice(announcer: Announcer) -> bool:
    performer = announcer.output.performer
    try:
        performer.voice.render("Voice", performer.levels.rate, performer.levels.voice)
    except DeviceError as error:
        announcer.say(f"Voice: {reason(error)}.")
        return False
    announcer.say(f"Voice: working, with {len(performer.voice.voices)} to choose from.")
    return True


def _model(announcer: Announcer, models: Models, args: Namespace) -> Recognizer | None:
    try:
        recognizer = models.choose(args.recognizer, args.model)
    except ModelMissing as error:
        announcer.say(f"Speech model: {error.lack} yet. {error.remedy}")
        return None
    except ModelError as error:
        announcer.say(f"Speech model: {error}")
        return None
    announcer.say(f"Speech model: {type(recognizer).__name__} is ready.")
    announcer.say(line("layer_ready" if spotter_of(recognizer) else "layer_unused"))
    return recognizer


def _microphone(announcer: Announcer, settings: Settings, recognizer: Recognizer | None) -> bool:
    blocks: list[Audio] = []
    choices = _choices("input", "--microphone")
    try:
        stream = streams.Microphone(
            settings.microphone, lambda b, _: blocks.append(b.copy()), lambda: None
        )
    except DeviceError as error:
        announcer.say(f"Microphone: {reason(error)}. Plug one in.{choices}")
        return False
    announcer.say(f"Microphone: {stream.name}.{choices} After the tone, say: B3 fire.")
    announcer.play(Play("ready"))
    announcer.wait()
    alive = any(block.any() for block in blocks)
    blocks.clear()
    time.sleep(_LISTEN)
    if stream.stalled or not blocks:
        announcer.say("The microphone has stopped. Unplug it, and plug it in again.")
        return False
    stream.close()
    audio = ToMono(stream.rate)(np.concatenate(blocks), last=True)
    if not (alive or audio.any()):
        announcer.say(messages.MICROPHONE_SILENT)
        return False
    if np.mean(np.abs(audio) > 0.97) > 0.002:
        announcer.say("The microphone is so loud that it clips. Turn its level down.")
    elif np.abs(audio).max() < 0.02:
        announcer.say("The microphone is very quiet. Turn its level up, or come closer.")
    if recognizer:
        heard = [
            h.text
            for h in utterances(recognizer, [audio], context_at("aim", Rules(), Settings()))
            if h.text
        ]
        announcer.say(f"I heard: {' '.join(heard)}" if heard else "I heard no words.")
    return True
