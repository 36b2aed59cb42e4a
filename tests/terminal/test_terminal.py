"""The installed command in a real terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import sys
import termios

import psutil
import pytest

from tests.support.command import COMMAND
from tests.support.dialogue import DUEL, SOLO
from tests.support.room import until


class Terminal:
    def __init__(self, *arguments, **env):
        self.master, self.slave = pty.openpty()
        termios.tcsetwinsize(self.slave, (30, 90))
        self.before, self.text = termios.tcgetattr(self.slave), ""
        takes_the_terminal = (
            "import os, sys; os.login_tty(os.dup(0)); os.execv(sys.argv[1], sys.argv[1:])"
        )
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-c",
                takes_the_terminal,
                COMMAND,
                "play",
                "--input",
                "text",
                *map(str, arguments),
            ],
            stdin=self.slave,
            env=os.environ | {"TERM": "xterm-256color"} | env,
        )
        self.shows("Select game")

    def shows(self, text):
        def arrived():
            while select.select([self.master], [], [], 0)[0]:
                self.text += os.read(self.master, 65536).decode(errors="replace")
            return text in self.text

        until(arrived, lambda: f"{text!r} in {self.text[-800:]!r}")

    def type(self, text, then):
        self.shows("")
        self.text = ""
        os.write(self.master, text.encode())
        self.shows(then)

    def end(self):
        os.write(self.master, b"\x03")
        until(lambda: self.shows("") or self.process.poll() is not None, "the end")
        assert self.process.returncode == 0


@pytest.mark.parametrize("ending", ["ctrl-c", "ctrl-d", "closed", "terminated"])
@pytest.mark.real_time
def test_each_way_out_leaves_no_process_and_a_sane_terminal(tmp_path, ending):
    terminal = Terminal("--output", tmp_path / "out.wav")
    terminal.type("game one\r", "Select players")
    family = psutil.Process(terminal.process.pid).children()
    assert family
    if ending == "closed":
        os.close(terminal.master)
    elif ending == "terminated":
        terminal.process.send_signal(signal.SIGTERM)
    else:
        os.write(terminal.master, b"\x03" if ending == "ctrl-c" else b"\x04")
    assert terminal.process.wait(20) == 0
    assert not any(child.is_running() for child in family)
    if ending != "closed":
        assert termios.tcgetattr(terminal.slave) == terminal.before
        terminal.shows("Goodbye")
        assert "Traceback" not in terminal.text


def test_a_secret_is_not_echoed_and_arrows_and_the_keypad_work():
    terminal = Terminal("--output", "none")
    terminal.type("game onx\x7fe\rtwo players\r", "enter letter")
    terminal.type("D7 enter\r", "Task Force 1 armed")
    assert "D7" not in terminal.text
    terminal.type("E2 enter\r\x1b[B\x1b[B", "B1.")
    terminal.type("keypad\r45 ", "Task Force 1, D5.")
    terminal.type("/score\r", "Task Force 2: no shots")
    terminal.end()


def test_the_view_shows_a_lone_players_fleet_and_honours_no_color():
    terminal = Terminal("--output", "none", "--view", "--seed", 1, NO_COLOR="1")
    terminal.type("\r".join([*SOLO, ""]), "S ship")
    terminal.type("".join(f"E{n} fire\r" for n in range(1, 11)) + "score\r", "10 shots")
    terminal.shows("Microphone off")
    assert not re.search(r"\x1b\[[0-9;]*[34]8;", terminal.text)
    terminal.end()


@pytest.mark.parametrize("flash", ["on", "off"])
def test_the_view_shows_no_fleet_to_two_players_and_a_hit_is_one_pulse(flash):
    terminal = Terminal("--output", "none", "--view")
    terminal.type(
        "\r".join([f"flash {flash}", "game one", *DUEL, "C1 fire", ""]), "Hit, Patrol Boat"
    )
    assert "S ship" not in terminal.text
    assert ("* HIT *" in terminal.text) == (flash == "on")
    terminal.end()


@pytest.mark.real_time
def test_a_huge_paste_is_refused_and_the_next_line_works():
    terminal = Terminal("--output", "none")
    for _ in range(2500):
        os.write(terminal.master, b"x" * 4000)
        terminal.shows("")
    terminal.type("\r", "The limit is 300 characters.")
    terminal.type("game one\r", "Select players")
    terminal.end()
