"""Put a session together from the command line's choices, and run it to its end."""

import contextlib
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from voicebattle.app.encoder_loader import EncoderLoader
from voicebattle.app.gc_tuning import tuned_for_audio
from voicebattle.app.loop import Interrupted, Loop, signals_interrupt
from voicebattle.app.model_loader import ModelLoader
from voicebattle.app.presentation import Presentation
from voicebattle.app.startup_messages import StartupMessages
from voicebattle.app.stay_awake import StayAwake
from voicebattle.console.state import Options
from voicebattle.devices import permission, wiring
from voicebattle.devices.monitor import Device, Devices
from voicebattle.dialogue.evidence import Heard
from voicebattle.hearing import recordings
from voicebattle.hearing.capture import KEPT_WHILE_LOADING, AudioCapture, Report
from voicebattle.hearing.listener import Listener
from voicebattle.languages.language import Language, current, line, speaking
from voicebattle.languages.words import split
from voicebattle.model_store import native_libraries
from voicebattle.model_store.descriptions import engine_name
from voicebattle.phones.hosting import Phones
from voicebattle.recognizers.capabilities import hears_the_language
from voicebattle.recognizers.models import Models
from voicebattle.recognizers.recognizer import RATE
from voicebattle.replies import prerendering
from voicebattle.replies.cues import Play
from voicebattle.replies.names import ship_name
from voicebattle.session.event_log import EventLog
from voicebattle.session.narrator import Narrator
from voicebattle.session.preferences import Preferences
from voicebattle.session.room.seat import RoomSeat
from voicebattle.session.screen import OutputClosed
from voicebattle.settings.settings import Settings
from voicebattle.sound.outputs import FileOutput, LiveOutput, Output
from voicebattle.sound.performer import Performer
from voicebattle.storage.files import Home
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.terminal import keystrokes
from voicebattle.terminal.keyboard import Keyboard
from voicebattle.terminal.transcript import Transcript
from voicebattle.understanding.meanings import Control
from voicebattle.understanding.slots import ship_numbers

MICROPHONE, TEXT, SPEAKER, NONE = "microphone", "text", "speaker", "none"


@dataclass
class Plan:
    home: Home
    settings: Settings
    options: Options
    input: str | Path = MICROPHONE
    output: str | Path = SPEAKER
    seed: int | None = None
    log: Path | None = None
    recognizer: str = "auto"
    model: Path | None = None
    download: bool = True
    piped_keypad: bool = False  # Standard input is keystrokes even if it is not a terminal.
    problems: list[str] = field(default_factory=list)
    standby: bool = False  # It waits to be woken, and "quit" does not end it.
    phones: bool = False
    friend: Control | None = None  # An invitation, or a code, to begin with.


def open_output(output: str | Path, performer: Performer) -> Output:
    if isinstance(output, Path):
        return FileOutput(performer, output)
    return LiveOutput(performer) if output == SPEAKER else Output(performer)


class Runner:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._loop = Loop()
        models = Models(plan.home.models, self._progress, download=plan.download)
        self._loader = ModelLoader(models, plan.recognizer, plan.model, self._hearing_news)
        self._capture: AudioCapture | None = None
        self._private: Device | None = None
        self._loading = self._input_ended = self._slow_start = False
        self._microphone = self._had_microphone = False
        self._unanswered = 0.0  # Seconds for which a player may have been talking to no recogniser.
        self._startup = StartupMessages(
            lambda text: self._room.announce(text), waiting=plan.standby
        )
        self._named_ships: dict[Language, object] = {}
        self._models_sought: set[Language] = set()
        self._prepared: object = None
        # Asked once, since a terminal that has been closed looks like no keyboard at all.
        self._interactive, self._headless = keystrokes.is_interactive(), keystrokes.is_absent()

    def run(self) -> None:
        """Raises VoicebattleError on a fatal error. Ctrl-C and a closed terminal end it quietly."""
        with (
            signals_interrupt() as ignore_signals,
            contextlib.suppress(Interrupted, OutputClosed),
            contextlib.ExitStack() as stack,
        ):
            self._build(stack)
            try:
                self._play()
            except Interrupted:
                self._say_goodbye()
            finally:
                ignore_signals()

    def _build(self, stack: contextlib.ExitStack) -> None:
        plan, loop = self._plan, self._loop
        self._awake = stack.enter_context(contextlib.closing(StayAwake()))
        self._encoder = stack.enter_context(contextlib.closing(EncoderLoader()))
        event_log = stack.enter_context(contextlib.closing(EventLog(plan.log, self._tell)))
        output = stack.enter_context(
            contextlib.closing(open_output(plan.output, Performer(self._tell)))
        )
        self._narrator = Narrator(event_log, Transcript(sys.stdout), output)
        preferences = Preferences(
            SettingsFile(plan.home.settings), plan.settings, output.performer.voice
        )
        room = self._room = RoomSeat(
            plan.home, plan.options, preferences, self._narrator, Random(plan.seed)
        )
        stack.callback(room.close)
        interactive = self._interactive
        room.uses_standby = plan.standby
        room.voices.may_download = plan.download
        phones = room.phones = Phones(room, plan.home.data)
        phones.wanted, phones.call = plan.phones, loop.call
        room.friends.wake = lambda: loop.post(lambda: None)
        room.hears = plan.input != TEXT
        room.interrupts = plan.input == MICROPHONE or (plan.input == TEXT and interactive)
        self._presentation = stack.enter_context(contextlib.closing(Presentation(room, loop.post)))
        preferences.watch(self._presentation.apply)
        keyed = interactive or plan.piped_keypad or plan.input == MICROPHONE
        self._keyboard = Keyboard(
            room, interactive=interactive, keypad=lambda: keyed and preferences.settings.keypad
        )
        if not isinstance(plan.input, Path):
            stack.enter_context(keystrokes.keystroke_mode())
        if plan.input == MICROPHONE:
            self._loaded = stack.enter_context(tuned_for_audio())
            self._capture = AudioCapture(
                lambda: room.context, self._report, lambda floor: wiring.barge_in(output, floor)
            )
            stack.callback(self._capture.close)
            self._capture.start()
        devices = []
        if plan.output == SPEAKER:
            devices.append(wiring.loudspeaker(plan.settings, output, self._capture))
            if plan.settings.private_speaker:
                self._private = wiring.private_speaker(
                    plan.settings, output, plan.options, devices[0]
                )
                devices.append(self._private)
        if self._capture:
            devices.append(
                wiring.microphone(plan.settings, self._capture, self._microphone_changed)
            )
        keeper = Devices(
            devices,
            lambda text: loop.post(self._unless_over, self._startup.device_news, text),
            lambda: not (output.busy or self._mid_utterance),
        )
        stack.callback(keeper.close)
        stack.callback(self._loader.close)
        stack.callback(loop.close)
        keeper.start()

    def _play(self) -> None:
        plan, room = self._plan, self._room
        if isinstance(plan.input, Path) or (plan.model and self._capture):
            self._loader.load()
        self._presentation.step()
        room.start(plan.friend)
        for problem in plan.problems:
            self._startup.tell(problem)
        self._step_startup(0)
        # What is typed, or recorded, is for the game that --invite or --join is about to open.
        self._loop.run(lambda: not room.friends.is_connecting, self._step)
        if isinstance(plan.input, Path):
            self._play_recording(plan.input)
        else:
            self._load_if_needed()
            if self._capture and not self._loading:  # Collecting garbage must not wait for it.
                self._loaded()
            keystrokes.read_keys(
                lambda keys: self._loop.call(self._keys, keys), self._keyboard.is_overfull
            )
            self._loop.run(self._is_done, self._step)
        self._finish()

    def _load_if_needed(self) -> None:
        """Not before there is a microphone, except in standby, which is waiting for one."""
        plan = self._plan
        needed = (self._had_microphone or plan.standby) and not self._room.finished
        if self._capture and needed and not self._loader.started:
            self._loading = True
            patiently = plan.standby and plan.download
            self._loader.start(self._capture, self._loading_ended, patiently=patiently)

    def _is_done(self) -> bool:
        if self._room.finished:
            return True
        if not self._input_ended or (self._loading and self._headless):
            return False
        if self._plan.standby and self._capture and not self._interactive:
            return False
        # Started with no keyboard at all, the game goes on for as long as it may yet hear.
        return not (
            self._headless and self._capture and self._capture.ready and self._had_microphone
        )

    def _finish(self) -> None:
        self._room.finished = True
        self._loader.cancel()
        self._narrator.flush()
        if self._capture:
            self._capture.stop_listening()
        self._narrator.output.performer.room.release()
        if self._input_ended and self._interactive:
            self._say_goodbye()
        self._loop.run(
            lambda: not (self._narrator.busy or self._presentation.busy),
            lambda _: self._drop_stranded_secrets(),
        )
        if self._narrator.output.live:
            time.sleep(0.2)  # The device still holds the last few blocks.

    def _say_goodbye(self) -> None:
        self._narrator.hush()
        self._narrator.output.performer.room.release()
        self._narrator.aside(line("goodbye"))
        deadline = time.monotonic() + 1.2
        while self._narrator.output.busy and time.monotonic() < deadline:
            time.sleep(0.05)

    def _step(self, seconds: float) -> None:
        room, capture = self._room, self._capture
        self._step_startup(seconds)
        self._load_if_needed()
        if not self._loading:  # Hearing comes first, and loads the encoder when it is ready.
            self._encoder.step(seconds, room.context)
        self._explain_a_long_load(seconds)
        room.someone_speaking = self._mid_utterance
        room.tick(seconds)
        self._narrator.pump(someone_speaking=self._mid_utterance)
        self._presentation.step()
        self._awake.want(self._plan.standby or not room.console.state.is_shut_off)
        if capture:
            capture.guard = self._presentation.guard
        self._drop_stranded_secrets()
        self._check_what_can_be_heard()
        self._prepare_replies()
        hearing = capture if capture and capture.ready and self._microphone else None
        self._narrator.screen.refresh(room.console.state, hearing.level if hearing else None)

    def _step_startup(self, seconds: float) -> None:
        self._startup.step(
            seconds,
            audible=self._plan.output != SPEAKER or self._narrator.output.audible,
            microphone=self._microphone or not self._capture,
            ready=not self._capture or self._capture.ready,
            woken=not self._room.in_standby,
        )

    def _explain_a_long_load(self, seconds: float) -> None:
        """On a slow machine, just as the first words that were kept for it are lost."""
        deaf = self._loading and self._microphone and not (self._capture and self._capture.ready)
        excused = self._slow_start or self._room.in_standby or self._narrator.busy
        self._unanswered = self._unanswered + seconds if deaf and not excused else 0.0
        if self._unanswered > KEPT_WHILE_LOADING:
            self._progress(line("still_loading"))

    def _prepare_replies(self) -> None:
        settings, state = self._room.preferences.settings, self._room.console.state
        wanted = state.rules, state.computers, settings, self._room.table.languages.in_play
        speaks = self._plan.output == SPEAKER and settings.screen_reader == "off"
        if speaks and wanted != self._prepared and not self._loading:  # Hearing comes first.
            self._prepared, performer = wanted, self._narrator.output.performer
            for language in self._room.table.languages.in_play or [current()]:
                with speaking(language):
                    slow = bool(performer.natural)
                    performer.prepare(
                        prerendering.likely_phrases(self._room.style, slow_voice=slow)
                    )

    @property
    def _mid_utterance(self) -> bool:
        return bool(self._capture and self._capture.mid_utterance)

    def _keys(self, keys: list[str] | None) -> None:
        self._vouch_for_private_device()
        if keys is None:
            self._input_ended = True
            keys = []
            if not self._room.finished:
                self._keyboard.finish()
        self._presentation.step(key_pressed=bool(keys) and self._interactive)
        for key in keys:
            if not self._room.finished:
                self._keyboard.press(key)

    def _tell(self, text: str) -> None:
        """From any thread."""
        self._loop.post(self._startup.tell, text)

    def _hearing_news(self, text: str) -> None:
        """From any thread: news of the model or the microphone, which is no use after a goodbye."""
        self._loop.post(self._unless_over, self._startup.tell, text)

    def _unless_over(self, tell: Callable[[str], None], text: str) -> None:
        if not self._room.finished:
            tell(text)

    def _progress(self, text: str) -> None:
        self._slow_start = True
        if threading.current_thread() is threading.main_thread():
            self._unless_over(self._startup.tell, text)
        else:
            self._hearing_news(text)

    def _report(self, report: Report) -> None:
        if isinstance(report, Heard):
            self._loop.call(self._heard, report)
        elif isinstance(report, Play):
            self._loop.post(self._narrator.aside, report)
        elif report == line("microphone_silent"):
            self._hearing_news(permission.explain_silence())
        else:
            self._hearing_news(report)

    def _heard(self, heard: Heard) -> None:
        if not self._room.finished:
            self._vouch_for_private_device()
            self._room.heard(heard)

    def _vouch_for_private_device(self) -> None:
        """Before each input, which may ask for a secret."""
        if self._private:
            self._plan.options.private_device = self._private.is_as_chosen()

    def _drop_stranded_secrets(self) -> None:
        """One that was queued just as its device went would otherwise be waited for for ever."""
        if not (self._private and self._private.works):
            self._narrator.output.performer.private.cut(lambda _: False)

    def _microphone_changed(self, works: bool) -> None:
        self._microphone = works
        self._had_microphone |= works

    def _loading_ended(self) -> None:
        """On the loader's thread."""
        if self._capture and self._capture.ready:
            if self._slow_start and self._microphone and not self._room.in_standby:
                self._hearing_news(line("ready_to_hear"))
            for news in native_libraries.fallback_notices():
                self._hearing_news(news)
            if not self._capture.cancels_echo and self._microphone:
                self._hearing_news(line("deaf_while_sounding"))
        self._loop.post(self._loaded)
        self._loop.post(setattr, self, "_loading", False)

    def _check_what_can_be_heard(self) -> None:
        rules, recognizer = self._room.context.prompt.rules, self._loader.recognizer
        if self._loading or self._room.finished:  # The recogniser's own first work comes first.
            return
        if not recognizer or rules.fleets == self._named_ships.get(current()):
            return
        if hears_the_language(recognizer):
            self._named_ships[current()] = rules.fleets
            for name, number in ship_numbers(rules).items():
                if recognizer.unknown_words(split(ship_name(name))):
                    self._room.announce(line("unknown_ship", ship=ship_name(name), number=number))
        elif current() not in self._models_sought:
            self._models_sought.add(current())
            self._room.announce(line("model_sought", engine=engine_name(recognizer.kind)))
            self._loading = self._slow_start = True
            done = partial(self._loop.post, setattr, self, "_loading", False)
            self._loader.add_language(done, meanwhile=bool(self._capture))

    def _play_recording(self, path: Path) -> None:
        room = self._room
        listener = Listener(self._loader.load(), lambda: room.context)
        for block in recordings.blocks(path):
            for event in listener.feed(block):
                if isinstance(event, Heard):
                    self._heard(event)
            self._loop.drain()
            self._step(len(block) / RATE)
            if room.finished:
                return
        for event in listener.finish():
            if isinstance(event, Heard):
                self._heard(event)
