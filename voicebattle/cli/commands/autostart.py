"""`voicebattle autostart`: have the system start the game by itself, to wait in standby."""

import contextlib
import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from voicebattle.cli import options
from voicebattle.cli.announcer import Announcer, output_named
from voicebattle.errors import BadInput, VoicebattleError, reason
from voicebattle.languages.language import line
from voicebattle.recognizers.catalogue import KINDS
from voicebattle.recognizers.models import Models
from voicebattle.storage.files import Home, write_together

_UNIT = "voicebattle.service"
_LABEL = "voicebattle.standby"
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_WE_LINGERED = "# voicebattle turned lingering on, and will turn it off."
_RESTARTING = """#!/bin/sh
while true; do
    {command}
    case $? in
        132 | 133 | 134 | 136 | 138 | 139) sleep 10 ;; # It crashed.
        *) exit ;;
    esac
done
"""


def _command() -> list[str]:
    return [sys.executable, "-P", "-m", "voicebattle", "play", "--standby"]


def _folders() -> dict[str, str]:
    """It must find the same saves and models as the game that is started by hand."""
    names = (
        "VOICEBATTLE_HOME", "VOICEBATTLE_MODELS", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
        "XDG_CACHE_HOME",
    )  # fmt: skip
    given = {name: os.environ.get(name) for name in names}
    return {name: os.path.abspath(os.path.expanduser(at)) for name, at in given.items() if at}


def _command_with_folders() -> list[str]:
    return ["env", *(f"{name}={at}" for name, at in _folders().items()), *_command()]


def _output_of(*command: str) -> str | None:
    """What it printed, or None if it failed."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        return subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=20,
            check=True,
        ).stdout  # fmt: skip
    return None


def _config() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")


class _Systemd:
    """A user service, so that it can reach their sound server. Lingering starts it at boot."""

    def __init__(self) -> None:
        self._unit = _config() / "systemd/user" / _UNIT
        self._link = self._unit.parent / "default.target.wants" / _UNIT

    def is_on(self) -> bool:
        return self._link.exists()

    @staticmethod
    def _quoted(text: str) -> str:
        return '"{}"'.format(re.sub(r'["\\]', r"\\\g<0>", text).replace("%", "%%"))

    def _we_lingered(self) -> bool:
        return self._unit.exists() and _WE_LINGERED.encode() in self._unit.read_bytes()

    def _write(self, we_lingered: bool) -> None:
        lines = (
            *([_WE_LINGERED] if we_lingered else []),
            "[Unit]", f"Description={line('autostart_description')}",
            "After=pipewire-pulse.service pulseaudio.service", "",
            "[Service]", f"ExecStart={' '.join(map(self._quoted, _command()))}",
            *(f"Environment={self._quoted(f'{name}={at}')}" for name, at in _folders().items()),
            "StandardOutput=null",  # Or the journal would keep all that was said, fleets too.
            "Restart=on-failure", "RestartSec=30", "RestartPreventExitStatus=2", "",
            "[Install]", "WantedBy=default.target", "",
        )  # fmt: skip
        write_together({self._unit: os.fsencode("\n".join(lines))})

    def turn_on(self) -> str:
        self._write(self._we_lingered())
        self._link.parent.mkdir(parents=True, exist_ok=True)
        self._link.unlink(missing_ok=True)
        self._link.symlink_to(self._unit)
        _output_of("systemctl", "--user", "daemon-reload")
        user = os.environ.get("USER") or Path.home().name
        if "Linger=yes" not in (_output_of("loginctl", "show-user", user, "-p", "Linger") or ""):
            if _output_of("loginctl", "--no-ask-password", "enable-linger") is None:
                return f"{line('autostart_at_login')} {line('autostart_to_linger', user=user)}"
            self._write(True)
        return line("autostart_at_boot")

    def turn_off(self) -> None:
        if not (self._unit.exists() or self._link.is_symlink()):
            return
        _output_of("systemctl", "--user", "stop", _UNIT)
        if self._we_lingered():
            _output_of("loginctl", "--no-ask-password", "disable-linger")
        self._link.unlink(missing_ok=True)
        self._unit.unlink(missing_ok=True)
        _output_of("systemctl", "--user", "daemon-reload")


class _Desktop:
    """For a Linux with no systemd."""

    def __init__(self) -> None:
        self._file = _config() / "autostart/voicebattle.desktop"

    def is_on(self) -> bool:
        return self._file.exists()

    def turn_on(self) -> str:
        words = _command_with_folders()
        quoted = " ".join('"{}"'.format(re.sub(r'["`$\\]', r"\\\g<0>", word)) for word in words)
        command = quoted.replace("\\", "\\\\").replace("%", "%%")
        text = f"[Desktop Entry]\nType=Application\nName=voicebattle\nExec={command}\n"
        write_together({self._file: os.fsencode(text)})
        return line("autostart_at_login")

    def turn_off(self) -> None:
        self._file.unlink(missing_ok=True)


class _Launchd:
    """The agent has Terminal run the game. macOS grants the microphone to the app that a program
    runs in, and a Python that launchd starts is in none, so it would get silence and no prompt."""

    def __init__(self) -> None:
        library = Path.home() / "Library"
        self._file = library / f"LaunchAgents/{_LABEL}.plist"
        self._script = library / "Application Support/voicebattle/voicebattle.command"

    def is_on(self) -> bool:
        return self._file.exists()

    def turn_on(self) -> str:
        script = _RESTARTING.format(command=shlex.join(_command_with_folders()))
        opener = ["/usr/bin/open", "-g", "-b", "com.apple.Terminal", str(self._script)]
        agent = {"Label": _LABEL, "ProgramArguments": opener, "RunAtLoad": True}
        write_together({self._script: os.fsencode(script), self._file: plistlib.dumps(agent)})
        self._script.chmod(0o700)
        return f"{line('autostart_at_login')} {line('autostart_in_terminal')}"

    def turn_off(self) -> None:
        _output_of("launchctl", "remove", _LABEL)
        self._file.unlink(missing_ok=True)
        self._script.unlink(missing_ok=True)


class _Registry:
    """The installer's uninstaller removes this value too."""

    def is_on(self) -> bool:
        if sys.platform == "win32":
            import winreg

            with (
                contextlib.suppress(OSError),
                winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key,
            ):
                return bool(winreg.QueryValueEx(key, "voicebattle"))
        return False

    def turn_on(self) -> str:
        if sys.platform == "win32":
            import winreg

            command = " ".join((f'"{sys.executable}"', *_command()[1:]))
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
                winreg.SetValueEx(key, "voicebattle", 0, winreg.REG_SZ, command)
        return line("autostart_at_login")

    def turn_off(self) -> None:
        if sys.platform == "win32":
            import winreg

            with (
                winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key,
                contextlib.suppress(FileNotFoundError),
            ):
                winreg.DeleteValue(key, "voicebattle")


def _starters() -> list[_Systemd | _Desktop | _Launchd | _Registry]:
    """This system's ways of starting a program, the best first."""
    if sys.platform == "win32":
        return [_Registry()]
    if sys.platform == "darwin":
        return [_Launchd()]
    return [_Systemd(), _Desktop()] if shutil.which("systemctl") else [_Desktop(), _Systemd()]


def run(args: Namespace) -> int:
    home, (best, *others) = Home.find(), _starters()
    settings = options.settings_for(args, home)[0]
    if any("\n" in word for word in (*_command(), *_folders().values())):
        raise BadInput(line("autostart_bad_path"))
    with contextlib.closing(Announcer(settings, output_named(args.output))) as announcer:
        try:
            for starter in {"on": others, "off": [best, *others]}.get(args.state, []):
                starter.turn_off()
            when = best.turn_on() if args.state == "on" else ""
        except OSError as error:
            raise VoicebattleError(line("autostart_failed", why=reason(error))) from error
        if not when:
            is_on = any(starter.is_on() for starter in (best, *others))
            announcer.say(line("autostart_is_on" if is_on else "autostart_is_off"))
            return 0
        announcer.say(f"{when} {line('autostart_how')}")
        if not any(Models(home.models, announcer.say).place(kind).exists() for kind in KINDS):
            announcer.say(line("autostart_no_model"))
    return 0
