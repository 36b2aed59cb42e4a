"""Wire the performer and the ears to real devices."""

import time
from collections.abc import Callable

import numpy as np

from voicebattle.console.state import Options
from voicebattle.hearing.ears import Ears
from voicebattle.hearing.listener import Floor
from voicebattle.language import messages
from voicebattle.language._english import line
from voicebattle.play import streams
from voicebattle.play.devices import Device
from voicebattle.sound.effects import RATE, Samples
from voicebattle.sound.outputs import Output
from voicebattle.storage.settings import Settings


def yield_floor(output: Output, floor: Floor) -> str:
    """Stop for someone who speaks, and go on afterwards. Returns what was broken off."""
    if floor is Floor.TAKEN:
        return output.performer.room.hold()
    output.performer.room.release()
    return ""


def loudspeaker(settings: Settings, output: Output, ears: Ears | None) -> Device:
    mixer = output.performer.room

    def read(frames: int) -> Samples:
        block = mixer.read(frames)
        if ears:
            ears.played(block, RATE)
        return block

    def changed(works: bool) -> None:
        output.audible = works
        if ears:
            ears.playing = works
        if not works:
            mixer.cut(lambda _: False)

    return Device(
        settings.speaker, lambda name: streams.Loudspeaker(name, read), changed,
        messages.NO_SPEAKER, messages.SPEAKER_LOST, messages.SPEAKER_BACK,
    )  # fmt: skip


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
        return streams.Loudspeaker(name, read)

    def changed(works: bool) -> None:
        options.private_device = works
        mixer.cut(lambda _: False)

    failed = messages.PRIVATE_DEVICE_FAILED
    # Never the default device instead: the whole room would hear.
    device = Device(
        settings.private_speaker, open_, changed, f"{{why}}. {failed}", failed,
        line("private_back"), default_will_do=False, apart_from=room,
    )  # fmt: skip
    return device


def microphone(settings: Settings, ears: Ears, changed: Callable[[bool], None]) -> Device:
    def heard(block: Samples, rate: float) -> None:
        if device.works:  # Until then, it may turn out to be no microphone at all.
            ears.heard(block, rate)

    def on_change(works: bool) -> None:
        ears.gap()
        changed(works)

    device = Device(
        settings.microphone, lambda name: streams.Microphone(name, heard, ears.gap), on_change,
        messages.NO_MICROPHONE, messages.MICROPHONE_LOST, messages.MICROPHONE_BACK, kind="input",
    )  # fmt: skip
    return device
