"""The hold against sleep, taken from a stand-in for GNOME on a real D-Bus of the test's own."""

import os
import subprocess
import threading
import time
from contextlib import closing, suppress

import pytest
from jeepney import HeaderFields, MatchRule, message_bus, new_method_return
from jeepney.io.blocking import open_dbus_connection

from tests.support.command import TEXT, Forked
from tests.support.room import until
from voicebattle.app import stay_awake
from voicebattle.app.runner import Plan, Runner
from voicebattle.app.stay_awake import StayAwake
from voicebattle.console.state import Options
from voicebattle.settings.settings import Settings
from voicebattle.storage.files import Home
from voicebattle.terminal import keystrokes

BUS = """<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
SUSPEND = 4  # GNOME's flag.


class Desktop:
    """As GNOME does, it drops the hold of a program that leaves the bus."""

    def __init__(self):
        self.holds, self.asked, self.answers = {}, 0, True

    def start(self):
        self._bus = open_dbus_connection()
        self._bus.send_and_get_reply(message_bus.AddMatch(MatchRule(member="NameOwnerChanged")))
        self._bus.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))
        threading.Thread(target=self._serve, daemon=True).start()

    def _serve(self):
        with suppress(OSError), self._bus:
            while message := self._bus.receive():
                fields = message.header.fields
                member, sender = fields.get(HeaderFields.member), fields.get(HeaderFields.sender)
                self.asked += member == "Inhibit"
                if member == "Inhibit" and self.answers:
                    self.holds[sender] = message.body[3]
                    self._bus.send(new_method_return(message, "u", (1,)))
                elif member == "Uninhibit":
                    del self.holds[sender]
                    self._bus.send(new_method_return(message))
                elif member == "NameOwnerChanged" and not message.body[2]:
                    self.holds.pop(message.body[0], None)


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(stay_awake, "_FIRST_AFTER", 0)
    monkeypatch.setattr(stay_awake, "_RETRY", 0.05)


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    (tmp_path / "bus.conf").write_text(BUS)
    command = ["dbus-daemon", f"--config-file={tmp_path}/bus.conf", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", daemon.stdout.readline().strip())
        yield Desktop()
        daemon.terminate()


@pytest.mark.real_time
@pytest.mark.parametrize("end", [Forked.finish, Forked.kill])
def test_a_game_holds_off_sleep_until_it_ends_or_is_killed(run, desktop, tmp_path, end):
    desktop.start()
    game = Forked(["play", *TEXT], tmp_path)
    until(lambda: list(desktop.holds.values()) == [SUSPEND], "the hold")
    end(game)
    until(lambda: not desktop.holds, "its release")


@pytest.mark.parametrize("standby", [False, True])
def test_a_game_that_has_shut_off_lets_the_computer_sleep_unless_it_stands_by(
    desktop, monkeypatch, standby
):
    desktop.start()
    runner = Runner(Plan(Home.find(), Settings(), Options(), "text", "none", standby=standby))

    def play(*_):
        until(lambda: desktop.holds, "the hold")
        runner._keys([*"wake up\n"])
        for _ in range(3):
            runner._step(3600)
        assert runner._room.console.state.is_shut_off
        if not standby:
            until(lambda: not desktop.holds, "its release")
        runner._keys([*"wake up\n"])
        runner._step(0)
        until(lambda: desktop.holds, "the hold again")
        assert desktop.asked == (1 if standby else 2)
        runner._keys(None)

    monkeypatch.setattr(keystrokes, "read_keys", play)
    runner.run()
    until(lambda: not desktop.holds, "its release at the end")


def test_a_desktop_that_comes_late_is_asked(desktop):
    with closing(StayAwake()):
        time.sleep(0.2)
        desktop.start()
        until(lambda: desktop.holds, "the hold")


def test_a_desktop_that_never_answers_holds_nothing_up(desktop):
    desktop.answers = False
    desktop.start()
    awake = StayAwake()
    until(lambda: desktop.asked, "the request")
    began = time.monotonic()
    awake.want(False)
    awake.close()
    assert time.monotonic() - began < 1  # The request itself waits for two seconds.


def test_with_no_desktop_logind_is_asked_until_it_agrees(tmp_path, monkeypatch):
    held, refused, command = (tmp_path / name for name in ("held", "refused", "systemd-inhibit"))
    command.write_text(
        f"#!/bin/sh\ntest -e {refused} || {{ touch {refused}; exit 1; }}\n"
        f'echo "$1" >{held}; shift 3; "$@"; rm {held}\n'
    )
    command.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    with closing(StayAwake()):
        until(lambda: held.exists() and held.read_text() == "--what=sleep:idle\n", "the hold")
    until(lambda: not held.exists(), "its release")
