"""The command line's contract, and the terminal."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
import termios
from pathlib import Path

import psutil
import pytest
import soundfile

from tests.support.dialogue import DUEL, SOLO
from tests.support.room import COMMAND, until
from voicebattle.game.versions import VERSIONS

TEXT = ("play", "--input", "text", "--output", "none")
ROOT = Path(__file__).parents[2]


def test_the_log_holds_each_event_in_order_and_a_seed_repeats_it(run, tmp_path, monkeypatch):
    logs = []
    for name in "ab":
        monkeypatch.setenv("VOICEBATTLE_HOME", str(tmp_path / name))
        run(
            *TEXT, "--seed", 7, "--log", tmp_path / "log", lines=["\ufeff", *SOLO, "B THREE fire\r"]
        )
        events = list(map(json.loads, (tmp_path / "log").read_text().splitlines()))
        times = [event.pop("t") for event in events]
        assert times == sorted(times)
        logs.append(events)
    assert logs[0] == logs[1]
    turn = logs[0][
        logs[0].index(
            {"event": "heard", "text": "B THREE fire", "decision": "act", "offered": []}
        ) :
    ]
    assert [event["key"] for event in turn if event["event"] == "key"] == ["2", "3", "FIRE"]
    shot = next(event for event in turn if event["event"] == "shot")
    assert shot.keys() == {"event", "by", "at", "square", "result", "ship"}
    assert not (tmp_path / "a/models").exists()


def test_patterns_simulate_rules_and_model(run):
    assert json.loads(run("patterns", "--json").stdout)["C8"]["Carrier"] == [
        "D9",
        "E9",
        "F9",
        "G9",
        "H9",
    ]
    figures = json.loads(
        run("simulate", "--skill", 2, "--games", 5, "--seed", 1, "--rules", "Salvo").stdout
    )
    assert 17 <= figures["mean"] <= figures["max"] >= figures["median"]
    assert [line.split(":")[0] for line in run("rules").stdout.splitlines()] == list(VERSIONS)
    assert run("model").stdout.count("not fetched") == 3


@pytest.mark.parametrize(
    ("arguments", "code", "named"),
    [
        (["dance"], 2, "dance"),
        (["simulate", "--skill", "4"], 2, "from 1 to 3"),
        (["simulate", "--games", "0"], 2, "--games"),
        (["play", "--input", "nothing.wav"], 2, "nothing.wav"),
        (["hear", __file__], 2, "not a recording"),
        ([*TEXT, "--rules", "slavo"], 2, "Did you mean salvo"),
        ([*TEXT, "--log", "/no/such/folder/log"], 2, "/no/such/folder/log"),
        ([*TEXT, "--cards"], 2, "print cards"),
        ([*TEXT, "--name", "x" * 99], 2, "30 characters"),
        (["play", "--input", "text", "--output", "notes.txt"], 2, ".wav"),
        (["play", "--output", "none", "--model", "nowhere"], 1, "nowhere"),
        (["play", "--microphone", "Gramophone"], 1, "Gramophone"),
    ],
)
def test_bad_usage_gets_one_clear_message(run, arguments, code, named):
    done = run(*arguments)
    assert done.returncode == code
    assert named in done.stderr and len(done.stderr.splitlines()) == 1


def test_an_error_is_spoken_too(run, tmp_path):
    assert run("play", "--rules", "slavo", "--output", tmp_path / "out.wav").returncode == 2
    assert soundfile.info(tmp_path / "out.wav").duration > 3


def test_with_no_microphone_speaker_model_or_network_it_says_so_and_plays_by_keyboard(run):
    done = run(lines=[*SOLO, "B3 fire"])
    assert (done.returncode, done.stderr) == (0, "")
    for news in (
        "use a microphone",
        "use a loudspeaker",
        "could not fetch Whisper",
        "could not fetch Vosk",
        "fires at",
    ):
        assert news in done.stdout
    assert run("doctor").returncode == 1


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


def test_screen_reader_mode_prints_plain_lines_and_speaks_none(run, tmp_path):
    done = run(
        "play",
        "--input",
        "text",
        "--output",
        tmp_path / "out.wav",
        "--screen-reader",
        "--view",
        lines=["help"],
    )
    assert "Select game." in done.stdout and done.stdout.replace("\n", "").isprintable()
    assert soundfile.info(tmp_path / "out.wav").duration < 4  # The tune alone.


def test_printed_pages_are_self_contained_and_braille_lines_fit(run, tmp_path):
    assert run("print", "--to", tmp_path, "--rules", "huge").returncode == 0
    pages = sorted(tmp_path.glob("*.html"))
    assert [page.stem for page in pages] == ["book", "card-1", "card-2", "commands", "grids"]
    for page in pages:
        assert not re.search(r"src=|href=|url\(|<script", page.read_text())
        assert max(map(len, page.with_suffix(".txt").read_text().splitlines())) <= 40
    assert "Code C8\nCarrier: D9 to H9\n" in (tmp_path / "book.txt").read_text()
    card = (tmp_path / "card-1.txt").read_text()
    said = run(*TEXT, "--cards", lines=[*SOLO, "my carrier"]).stdout.splitlines()[-1]
    assert f"Code C8\n{said.replace(',', ':').rstrip('.')}\n" in card
    run("print", "cards", "--to", tmp_path)
    assert (tmp_path / "card-1.txt").read_text() == card


def test_the_wheel_plays_outside_the_checkout(tmp_path):
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run(
        [*uv, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, ROOT],
        check=True,
    )
    install = [
        "pip",
        "install",
        "--python",
        sys.executable,
        "--no-deps",
        "--target",
        tmp_path / "site",
    ]
    subprocess.run([*uv, *install, next(tmp_path.glob("*.whl"))], check=True)
    script = "import voicebattle.cli as c; print(c.__file__); c.main(['model']); c.run()"
    done = subprocess.run(
        [sys.executable, "-c", script, "--input", "text", "--output", "out.wav"],
        input="\n".join([*SOLO, "B3 fire"]), capture_output=True, text=True, cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
    )  # fmt: skip
    assert done.stdout.startswith(str(tmp_path / "site"))
    page = "voicebattle/phones/page"
    assert sorted(os.listdir(tmp_path / "site" / page)) == sorted(os.listdir(ROOT / page))
    assert "fires at" in done.stdout
