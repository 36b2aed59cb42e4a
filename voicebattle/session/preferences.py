"""Change settings by command, remember them, and pass them on to whatever they govern."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voicebattle.errors import DeviceError, reason
from voicebattle.languages.language import line
from voicebattle.replies.cues import Role, Say
from voicebattle.settings.settings import RANGES, Settings
from voicebattle.sound.voices.system_voice import SystemVoice
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.player_files.settings_file import SettingsFile
from voicebattle.understanding.meanings import Action, Control

_STEPS = {"rate": 30, "speech_volume": 10, "effects_volume": 10}
_READ_OUT = (
    "rate", "speech_volume", "effects_volume", "verbosity", "nato", "tunes", "mono", "pegs",
    "shut_off", "confirm", "wake", "silent_placement", "screen_reader", "view", "flash",
    "aim_lasts", "doubt_lasts", "banter", "natural_voice", "quick_fire",
)  # fmt: skip


class Preferences:
    def __init__(self, file: SettingsFile, settings: Settings, voice: SystemVoice) -> None:
        self.settings = settings
        self._file, self._voice = file, voice
        self._backlog = Backlog()
        self._watchers: list[Callable[[Settings], None]] = []

    def watch(self, watcher: Callable[[Settings], None]) -> None:
        self._watchers.append(watcher)
        watcher(self.settings)

    def obey(self, control: Control) -> list[Say]:
        name = control.name or ""
        if control.action is Action.SETTINGS and name == "name":
            names = list(filter(None, self.settings.names))
            return [Say(line("names_are", names=names) if names else line("no_names"))]
        if control.action is Action.SETTINGS:
            named = [each for each in _READ_OUT if name and name in each]
            said = [
                self._wording(each, getattr(self.settings, each)) for each in named or _READ_OUT
            ]
            return [Say(text, Role.ANSWER) for text in said]
        if control.action is Action.NEXT_VOICE:
            return self._next_voice()
        if control.action is Action.ADJUST:
            value = getattr(self.settings, name) + _STEPS[name] * int(control.value or 0)
            return self.change(name, value)
        if control.number is None:
            return self.change(name, control.value)
        least, most = RANGES[name]
        limits = [Say(line("setting_runs_from", least=least, most=most))]
        return [*limits * (not least <= control.number <= most), *self.change(name, control.number)]

    def change(self, name: str, value: Any) -> list[Say]:
        if name in RANGES:
            value = max(RANGES[name][0], min(value, RANGES[name][1]))
        said = [self._wording(name, value)]
        if name == "wake" and value:
            said.append(line("begin_with", word=self.settings.spoken_wake_word))
        return [Say(text) for text in (*said, *self.keep(name, value))]

    def restore(self, values: dict[str, Any]) -> list[Say]:
        return [said for name, value in values.items() for said in self.change(name, value)]

    def _wording(self, name: str, value: object) -> str:
        if name == "voice" and not value:
            return line("usual_voice")
        return line(f"setting_{name}", value=value, **self.settings.keys.names)

    def keep(self, name: str, value: Any) -> list[str]:
        """Change a setting with no announcement. Returns what to say if it cannot be stored."""
        self.settings, said = replace(self.settings, **{name: value}), []
        if error := self._backlog.attempt(name, lambda: self._file.store(name, value)):
            said.append(line("not_remembered", why=reason(error)))
        for watcher in self._watchers:
            watcher(self.settings)
        return said

    def retry(self) -> list[str]:
        """Store what could not be stored before. Returns what to say."""
        return [line("settings_stored")] if self._backlog.retry() else []

    def _next_voice(self) -> list[Say]:
        if self.settings.natural_voice:
            return self.change("natural_voice", False)
        try:
            self._voice.start()
        except DeviceError as error:
            return [Say(line("no_voice", why=reason(error)))]
        names = list(self._voice.voices)
        if len(names) < 2:
            return [Say(line("no_other_voice"))]
        now = self._voice.find(self.settings.voice) if self.settings.voice else None
        return self.change("voice", names[(names.index(now) + 1) % len(names) if now else 0])
