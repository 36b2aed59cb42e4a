"""The Windows installer, under Wine. Wine has no voices, so replies are read in the log."""

import json
import os
import subprocess
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

import pytest

from tests.conftest import _HUB
from tests.support import voices
from tests.support.command import TEXT
from tests.support.phones import LOOPBACK, Socket, invitation
from tests.support.room import Room, until
from voicebattle.game.challenges import par_of

pytestmark = pytest.mark.room

ROOT = Path(__file__).parents[2]
RUN_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\voicebattle"
# Python refuses a plain file as its output under Wine, so it is given a pipe.
PIPED = ("bash", "-c", 'exec wine "$@" > >(cat) 2>&1', "-")
READ_SHORTCUT = """
import pythoncom, sys
from win32com.shell import shell
link = pythoncom.CoCreateInstance(shell.CLSID_ShellLink, None, 1, shell.IID_IShellLink)
link.QueryInterface(pythoncom.IID_IPersistFile).Load(sys.argv[1])
print(link.GetPath(0)[0], *link.GetArguments().split(), sep="|")
"""
# pyttsx3 reaches Windows's speech in this way. Wine's speech is a stub, but its dictionary is not.
USE_COM = """
import comtypes.client
pairs = comtypes.client.CreateObject("Scripting.Dictionary")
from comtypes.gen import Scripting
print(isinstance(pairs, Scripting.IDictionary), pairs.Count)
"""
# Windows lets any program use a processor's AMX instructions, and ONNX Runtime counts on that.
# Linux kills one that has not asked, and Wine 8 does not ask. Without AMX, asking does nothing.
ASK_FOR_AMX = """
#include <sys/syscall.h>
#include <unistd.h>
enum { REQUEST_PERMISSION = 0x1023, TILE_DATA = 18 };
__attribute__((constructor)) static void ask(void) {
    syscall(SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA);
}
"""


def asking_for_amx(folder):
    library = folder / "amx.so"
    command = ["gcc", "-shared", "-fPIC", "-x", "c", "-o", library, "-"]
    subprocess.run(command, input=ASK_FOR_AMX, text=True, check=True)
    return str(library)


def built(folder, models, *options):
    path = folder / "voicebattle-setup.exe"
    command = [sys.executable, ROOT / "packaging/windows.py", "--to", path, *options]
    subprocess.run(command, check=True, env=os.environ | {"VOICEBATTLE_MODELS": str(models)})
    return path


class Windows:
    def __init__(self, folder, room):
        self.room = room
        os.environ.pop("VOICEBATTLE_HOME")
        self.env = room.env | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "USER": "Zo\u00eb Player",  # A folder with a space and an accent in it.
            "LC_ALL": "C.UTF-8",
            "LD_PRELOAD": asking_for_amx(folder),
        }
        (folder / "wine").mkdir()
        # Wine's own services would hold the pipes of whatever started them.
        for command in (
            ["wineserver", "-p"],
            ["wineboot", "-i"],
            ["wine", "winecfg", "-v", "win10"],
        ):
            quiet = subprocess.DEVNULL
            subprocess.run(
                command, env=os.environ | self.env, stdout=quiet, stderr=quiet, check=True
            )
        (data,) = (folder / "wine/drive_c/users").glob("Zo*/AppData")
        self.program, self.home = data / "Local/Programs/voicebattle", data / "Local/voicebattle"
        self.menu = data / "Roaming/Microsoft/Windows/Start Menu/Programs/voicebattle"
        self.command = data / "Local/Microsoft/WindowsApps/voicebattle.cmd"
        self.python = self.program / "runtime/python.exe"

    def run(self, *command):
        """Its output goes on through `cat`, since a desktop that Wine starts holds on to a pipe."""
        with tempfile.TemporaryFile("w+", errors="replace") as output:
            done = subprocess.run(
                [*PIPED, *map(str, command)], env=os.environ | self.env, input=b"", stdout=output,
                timeout=300,
            )  # fmt: skip
            time.sleep(0.5)
            output.seek(0)
            done.stdout = output.read()
        return done

    def voicebattle(self, *arguments):
        return self.run(self.python, "-m", "voicebattle", *arguments)

    def start(self, *arguments, env=None):
        """As the Start menu would, with a log."""
        read = self.run(
            self.python, "-X", "utf8", "-c", READ_SHORTCUT, self.menu / "voicebattle.lnk"
        )
        command = (*PIPED, *read.stdout.strip().split("|"))
        return self.room.play(*arguments, env=self.env | (env or {}), command=command)

    def uninstall(self):
        assert self.run(self.program / "uninstall-voicebattle.exe", "/S").returncode == 0
        until(lambda: not self.program.exists(), "the uninstaller", 120)


@pytest.fixture
def windows(tmp_path):
    with Room(echo=True) as room:
        machine = Windows(tmp_path, room)
        yield machine
        subprocess.run(["wineserver", "-k"], env=os.environ | machine.env)


def say(game, words, reply):
    time.sleep(1)  # The log is ahead of the loudspeaker, which may not have begun the last reply.
    game.settle()
    since = len(game.said())
    game.room.say(words)
    game.hears(reply, since)


def test_it_sets_itself_up_plays_by_voice_resumes_and_leaves_the_saves(
    windows, real_models, tmp_path
):
    installer = built(tmp_path, real_models)
    assert windows.run(installer, "/S").returncode == 0
    assert "voicebattle" in windows.run("reg", "query", ENTRY).stdout
    for part in ("python", "vc14_runtime", "vosk", "numpy", "voicebattle", "CMU"):
        assert next((windows.program / "licences").glob(f"{part} *")).stat().st_size > 500

    game = windows.start(env={"HF_ENDPOINT": _HUB})
    sounded = until(lambda: game.room.speaker.between(game.started), "the first sound")[0]
    print(f"First sound under Wine: {sounded - game.started:.1f} s")
    game.hears("Fetching the Whisper base speech model")
    game.hears("Ready to listen", seconds=600)
    say(game, "game one", "Select players")
    say(game, "one player", "Select skill")
    say(game, "skill one", "Task Force 1")
    say(game, "random", "Man your battle stations")
    say(game, "Bravo three fire", "Task Force 2 fires")
    assert game.events("shot")[0]["square"] == "B3"
    assert windows.run(installer, "/S").returncode == 2  # Not while it is running.
    say(game, "save and quit", "Goodbye")
    assert game.process.wait(30) == 0

    (windows.home / "settings.toml").write_text("nato = true\n")
    assert windows.run(installer, "/S").returncode == 0
    game = windows.start()
    game.hears("unfinished game")
    until(lambda: game.room.speaker.between(game.started), "the opening tune")  # The log is ahead.
    game.settle(9)  # By then its model has loaded, or it has said why it cannot hear.
    if "still loading" in " ".join(game.said()):
        game.hears("Ready to listen")
    say(game, "yes", "Bravo 3")
    say(game, "save and quit", "Goodbye")
    assert game.process.wait(30) == 0

    game = windows.start("--input", "text", "--phones-address", LOOPBACK, env={"HF_ENDPOINT": _HUB})
    address, code = until(lambda: "Joining code" in game.shown() and invitation(game.shown()), "it")
    game.type("tunes off", "effects volume zero", "natural voice", "yes")
    game.hears("This is the natural voice", seconds=600)
    game.type("no", "today's fleet")
    game.hears(f"Par is {par_of(date.today().isoformat())} shots")
    phone = Socket(address).join(code, 1)
    game.hears("Allow it?")  # It is asked only when the game has finished speaking.
    game.type("yes")
    while phone.view["screen"] == "waiting":
        phone.next()
    phone.shoot("A1")
    assert [event["square"] for event in game.events("shot")] == ["A1"]
    phone.socket.close()
    game.settle(9)
    asked = time.monotonic()
    game.type("help")  # With no effects and no other voice, any sound is this one.
    until(lambda: len(game.room.speaker.between(asked)) > 200, game.story("the natural voice"))
    assert "system voice" not in " ".join(game.said()[-8:]), game.shown()
    game.process.stdin.close()
    assert game.process.wait(90) == 0
    (windows.home / "settings.toml").write_text("nato = true\n")

    assert "when you log in" in windows.voicebattle("autostart", "on", "--output", "none").stdout
    assert "play --standby" in windows.run("reg", "query", RUN_KEY).stdout
    kept = {path: path.read_bytes() for path in windows.home.glob("s*/*.json")}
    windows.uninstall()
    assert kept and all(path.read_bytes() == data for path, data in kept.items())
    assert (windows.home / "settings.toml").read_text() == "nato = true\n"
    assert not (windows.menu.exists() or windows.command.exists())
    assert "voicebattle" not in windows.run("reg", "query", RUN_KEY).stdout
    assert windows.run("reg", "query", ENTRY).returncode


def test_with_the_model_inside_it_needs_no_network(windows, whisper_folder, tmp_path):
    assert windows.run(built(tmp_path, whisper_folder.parent, "--with-model"), "/S").returncode == 0
    call = voices.write(tmp_path / "call.wav", voices.script("Bravo three fire"))
    heard = windows.voicebattle("hear", call)
    assert json.loads(heard.stdout.splitlines()[-1])["keys"] == ["2", "3", "FIRE"], heard.stdout
    assert not (windows.home / "Cache/models/whisper-base").exists()

    assert windows.run(windows.python, "-c", USE_COM).stdout.split() == ["True", "0"]

    detached = windows.run("cmd", "/c", windows.command, *TEXT, "<NUL")
    assert "Select game" in detached.stdout and detached.returncode == 0

    for _ in ("into an empty cache", "over the stored one"):
        adopted = windows.voicebattle("model", whisper_folder, "--output", "none")
        assert "model is ready" in adopted.stdout, adopted.stdout

    for room, private in (("", "PulseAudio"), ("PulseAudio", "Primary Sound Driver")):
        game = windows.start("--input", "text", "--speaker", room, "--private-speaker", private)
        game.hears("It is the room's own loudspeaker")
        game.process.stdin.close()
        assert game.process.wait(60) == 0

    (
        windows.program
        / "runtime/Lib/site-packages/onnxruntime/capi/onnxruntime_pybind11_state.pyd"
    ).write_bytes(b"MZ")
    broken = windows.voicebattle("hear", call)
    assert "Whisper cannot run" in broken.stdout and "Visual C++" in broken.stdout
    assert "damaged" not in broken.stdout and "Fetching the Whisper" not in broken.stdout
    windows.uninstall()
