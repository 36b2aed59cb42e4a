"""`autostart`, over stand-ins for the system's own commands."""

import configparser
import os
import plistlib
import shlex
import subprocess
import sys

import pytest

from tests.support.command import TEXT
from voicebattle.cli.commands import autostart as _autostart
from voicebattle.devices import permission


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Returns a function that installs a command, which notes how it is called."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("VOICEBATTLE_HOME", str(tmp_path / 'my "100%" games'))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)

    def install(name, then="true"):
        (tmp_path / "bin" / name).write_text(f'#!/bin/sh\necho "$*" >>{tmp_path}/calls\n{then}\n')
        (tmp_path / "bin" / name).chmod(0o755)

    return install


@pytest.fixture
def autostart(run):
    return lambda *state: run("autostart", *state, "--output", "none")


def files(folder):
    return [path for path in (folder / ".config").rglob("*") if not path.is_dir()]


@pytest.mark.parametrize(
    ("loginctl", "said", "undone"),
    [
        ("true", "when this computer does", True),
        ("echo Linger=yes", "when this computer does", False),
        ("false", "sudo loginctl enable-linger", False),
    ],
)
def test_with_systemd_it_starts_at_boot_and_off_undoes_only_our_part(
    system, autostart, tmp_path, loginctl, said, undone
):
    system("systemctl")
    system("loginctl", loginctl)
    assert said in autostart("ON").stdout
    system("loginctl", "echo Linger=yes")
    assert "no speech model yet" in autostart("on").stdout
    unit = configparser.ConfigParser(strict=False)
    unit.read(tmp_path / ".config/systemd/user/default.target.wants/voicebattle.service")
    assert shlex.split(unit["Service"]["ExecStart"])[-3:] == ["voicebattle", "play", "--standby"]
    assert "starts by itself. To undo" in autostart().stdout
    assert "does not start by itself" in autostart("off").stdout and files(tmp_path) == []
    calls = (tmp_path / "calls").read_text()
    assert "--user stop voicebattle.service" in calls and ("disable-linger" in calls) == undone


def test_without_systemd_the_desktop_starts_it_with_the_same_files(system, autostart, tmp_path):
    assert "when you log in" in autostart("on").stdout
    entry = configparser.ConfigParser()
    entry.read(files(tmp_path))
    command = shlex.split(entry["Desktop Entry"]["Exec"].replace("\\\\", "\\"))
    done = subprocess.run(
        [*command, *TEXT], env={"PATH": "/usr/bin:/bin"},
        input="wake up\nquick game\nsave and quit\nwake up\n", capture_output=True, text=True,
    )  # fmt: skip
    assert "standing by" in done.stdout and "unfinished game" in done.stdout
    assert list((tmp_path / 'my "100%" games/saves').glob("*.json"))
    assert autostart("off").returncode == autostart("off").returncode == 0 and not files(tmp_path)


def test_a_folder_that_cannot_be_written_is_named(system, autostart, tmp_path):
    (tmp_path / ".config").touch()
    done = autostart("on")
    assert done.returncode == 1 and done.stderr.startswith("I cannot change what starts by itself")


def test_on_a_mac_a_launch_agent_has_terminal_run_it_and_again_after_a_crash(
    system, tmp_path, monkeypatch
):
    system("launchctl")
    system("sleep")
    crashed = tmp_path / "crashed"
    system(
        "my python", f'echo "$VOICEBATTLE_HOME"; test -e {crashed} && exit\n: >{crashed}; exit 139'
    )
    monkeypatch.setattr(sys, "executable", str(tmp_path / "bin/my python"))
    monkeypatch.setattr(sys, "platform", "darwin")
    (starter,) = _autostart._starters()
    assert "allow Terminal to use the microphone" in starter.turn_on()
    (file,) = (tmp_path / "Library/LaunchAgents").iterdir()
    agent = plistlib.loads(file.read_bytes())
    *opener, script = agent["ProgramArguments"]
    assert agent["RunAtLoad"] and opener == ["/usr/bin/open", "-g", "-b", "com.apple.Terminal"]
    env = {"PATH": f"{tmp_path}/bin:/usr/bin:/bin"}
    done = subprocess.run([script], env=env, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines() == [str(tmp_path / 'my "100%" games')] * 2
    starter.turn_off()
    calls = (tmp_path / "calls").read_text()
    assert calls.count("play --standby") == 2 and agent["Label"] in calls
    assert not file.exists() and not os.path.exists(script)


@pytest.mark.parametrize(
    ("platform", "parent", "advice"),
    [
        ("darwin", 1, "run: voicebattle autostart on"),
        ("darwin", 500, "allow this terminal"),
        ("win32", 500, "allow desktop apps"),
        ("linux", 1, "not muted. Typing works."),
    ],
)
def test_a_silent_microphone_is_blamed_on_a_terminal_only_where_one_decides(
    monkeypatch, platform, parent, advice
):
    monkeypatch.setattr(os, "getppid", lambda: parent)
    monkeypatch.setattr(sys, "platform", platform)
    said = permission.explain_silence()
    assert advice in said and ("terminal" in said) == ("terminal" in advice)
