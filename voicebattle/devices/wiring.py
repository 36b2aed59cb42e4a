"""Connect the sound mixers and the audio capture to real devices."""

import time
from collections.abc import Callable

import numpy as np

from voicebattle.console.state import Options
from voicebattle.devices import streams
from voicebattle.devices.monitor import Device
from voicebattle.hearing.capture import AudioCapture
from voicebattle.hearing.listener import BargeIn
from voicebattle.languages.language import line
from voicebattle.settings.settings import Settings
from voicebattle.sound.effects import RATE, Samples
from voicebattle.sound.outputs import Output


def barge_in(output: Output, event: BargeIn) -> str:
    """Stop for someone who speaks, and go on afterwards. Returns what was broken off."""
    if event is BargeIn.TAKEN:
        return output.performer.room.hold()
    output.performer.room.release()
    return ""


def loudspeaker(settings: Settings, output: Output, capture: AudioCapture | None) -> Device:
    mixer = output.performer.room

    def read(frames: int) -> Samples:
        block = mixer.read(frames)
        if capture:
            capture.played(block, RATE)
        return block

    def changed(works: bool) -> None:
        output.audible = works
        if capture:
            capture.playing = works
        if not works:
            mixer.cut(lambda _: False)

    return Device(
        settings.speaker,
        lambda name: streams.Loudspeaker(name, read),
        changed,
        lambda why: line("no_speaker", why=why),
        lambda: line("speaker_lost"),
        lambda: line("speaker_back"),
    )


def private_speaker(settings: Settings, output: Output, options: Options, room: Device) -> Device:
    mixer = output.performer.private
    waiting_since: float | None = None

    def read(frames: int) -> Samples:
        """A secret plays only while the device is known, from moment to moment, to be right."""
        nonlocal waiting_since
        waiting_since = (waiting_since or time.monotonic()) if mixer.busy else None
        if waiting_since and device.was_as_chosen(waiting_since):
            return mixer.read(frames)
        return np.zeros((frames, 2), dtype=np.float32)

    def open_(name: str) -> streams.Stream:
        if room.stream and streams.may_be_one(
            streams.find("output", name)["name"], room.stream.name
        ):
            raise streams.Misrouted(line("private_shared"))
        return streams.Loudspeaker(name, read, private=True)

    def changed(works: bool) -> None:
        options.private_device = works
        mixer.cut(lambda _: False)

    # Never the default device instead: the whole room would hear.
    device = Device(
        settings.private_speaker,
        open_,
        changed,
        lambda why: line("no_private_device", why=why),
        lambda: line("private_device_failed"),
        lambda: line("private_back"),
        default_will_do=False,
        apart_from=room,
    )
    return device


def microphone(
    settings: Settings, capture: AudioCapture, changed: Callable[[bool], None]
) -> Device:
    def heard(block: Samples, rate: float) -> None:
        if device.works:  # Until then, it may turn out to be no microphone at all.
            capture.heard(block, rate)

    def on_change(works: bool) -> None:
        capture.gap()
        changed(works)

    device = Device(
        settings.microphone,
        lambda name: streams.Microphone(name, heard, capture.gap),
        on_change,
        lambda why: line("no_microphone", why=why),
        lambda: line("microphone_lost"),
        lambda: line("microphone_back"),
        kind="input",
    )
    return device
