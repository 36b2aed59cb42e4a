"""Set voicebattle up in this folder, then play it or test it.

python3 run.py [ARGUMENTS]       play, or run any other voicebattle command
python3 run.py test [ARGUMENTS]  run the tests; the arguments go to pytest
python3 run.py test --quick      run those that need no speech model, browser or real time
"""

from __future__ import annotations  # An old Python must get far enough to find a newer one.

import contextlib
import ctypes.util
import hashlib
import os
import platform
import shutil
import struct
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The versions that pyproject.toml allows, the best first. Some Macs have no Whisper on 3.14.
PYTHONS = ("3.13", "3.12", "3.11", "3.14")
_ARM = ("arm", "aarch")
_GNU_STACK = 0x6474E551
_FOR_PHONES = ("chromium", "firefox-esr", "npm")  # To test their page.


def is_supported(*python: str) -> bool:
    """Whether a command runs a Python that the game can use."""
    asking = [*python, "-c", "import sys; print(*sys.version_info[:2], sep='.')"]
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        done = subprocess.run(asking, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
        return done.stdout.decode(errors="replace").strip() in PYTHONS
    return False


def hand_over(command: list[str]) -> NoReturn:
    if os.name != "nt":
        os.execvp(command[0], command)
    sys.exit(subprocess.call(command))


def use_supported_python() -> None:
    """If this Python is too old or too new, run the same script again with one that is not."""
    version = "{}.{}".format(*sys.version_info)
    if version in PYTHONS:
        return
    named = [[f"python{each}"] for each in PYTHONS]
    launched = [["py", f"-{each}"] for each in PYTHONS if os.name == "nt"]
    for python in (*launched, *named, ["python3"], ["python"], [str(PYTHON)]):
        if is_supported(*python):
            hand_over([*python, *sys.argv])
    sys.exit(
        f"voicebattle needs Python {min(PYTHONS)} to {max(PYTHONS)}, and this is {version}. "
        f"Install Python {PYTHONS[0]} beside it, from python.org or your system's packages. "
        "Then run this again."
    )


def is_32_bit_arm() -> bool:
    """On a Raspberry Pi 4 or 5, the kernel calls even this aarch64."""
    return sys.maxsize < 2**32 and platform.machine().startswith(_ARM)


def missing_packages(testing: bool, quick: bool = False) -> list[str]:
    """Debian's names for what this Linux machine lacks."""
    if not sys.platform.startswith("linux"):
        return []
    present = {
        "libportaudio2": bool(ctypes.util.find_library("portaudio")),
        "espeak-ng": bool(shutil.which("espeak-ng")),
        "python3-venv": PYTHON.exists() or bool(find_spec("ensurepip")),
    }
    if is_32_bit_arm():  # PyPI has no wheels of these for it.
        present |= {f"python3-{name}": bool(find_spec(name)) for name in ("numpy", "cffi")}
        present["python3-audioop-lts"] = bool(find_spec("audioop"))  # Python had it until 3.13.
        present["libsndfile1"] = bool(ctypes.util.find_library("sndfile"))
    if platform.machine().startswith(_ARM):  # For Vosk.
        present["libatomic1"] = bool(ctypes.util.find_library("atomic"))
    if testing:
        present["flite"] = bool(shutil.which("flite"))  # More synthetic voices.
        present |= {name: bool(shutil.which(name)) for name in ("dbus-daemon", "openssl")}
    if testing and not quick:  # The virtual room, and a screen reader's speech server.
        present |= {name: bool(shutil.which(name)) for name in ("pulseaudio", "git")}
        present |= {name: bool(shutil.which(name)) for name in _FOR_PHONES}
        present["pulseaudio-utils"] = bool(shutil.which("pactl"))
        present["speech-dispatcher"] = bool(shutil.which("spd-say"))
        present["speech-dispatcher-espeak-ng"] = any(Path("/usr").glob("lib*/**/sd_espeak-ng"))
        present["libasound2-plugins"] = any(
            Path("/usr").glob("lib*/**/libasound_module_pcm_pulse.so")
        )
    return [name for name, found in present.items() if not found]


def is_wanted() -> bool:
    """Only a person at a terminal is asked. Piped input is the game's."""
    if not (shutil.which("sudo") and sys.stdin and sys.stdin.isatty()):
        return False
    question = "Shall I run that now? It may ask for your password. Type yes or no, then Enter."
    while True:
        print(question, file=sys.stderr, flush=True)
        typed = sys.stdin.readline()
        if not typed or typed.strip().lower() in ("n", "no"):
            return False
        if typed.strip().lower() in ("y", "yes"):
            return True


def install_packages(packages: list[str]) -> bool:
    """Install them if we are root. Otherwise, name the line to run, and offer to run it."""
    line = f"sudo apt install {' '.join(packages)}"
    root = sys.platform != "win32" and os.geteuid() == 0
    if not (root and shutil.which("apt-get")):
        print(f"Some system packages are missing. To get them, run: {line}", file=sys.stderr)
        if not (shutil.which("apt-get") and is_wanted()):
            return False
    apt = ["apt-get"] if root else ["sudo", "apt-get"]
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    stdin = subprocess.DEVNULL if root else None
    # One unreachable source fails the update, and need not stop us. A wrong password must.
    if root or subprocess.call(["sudo", "true"]) == 0:
        subprocess.call([*apt, "update", "-qq"], stdin=stdin, stdout=sys.stderr)
        command = [*apt, "install", "-y", "-qq", "--no-install-recommends", *packages]
        if subprocess.call(command, env=quiet, stdin=stdin, stdout=sys.stderr) == 0:
            print("The system packages are installed.", file=sys.stderr)
            return True
    print(f"The system packages were not installed. To try again, run: {line}", file=sys.stderr)
    return False


def ask_for_no_executable_stack(library: Path) -> None:
    """Vosk's 32-bit library asks for one by an oversight, and from 2.41 glibc will not load it."""
    with library.open("r+b") as file:
        start, size, count = struct.unpack("<28xI10xHH", file.read(46))  # Of its program headers.
        for at in range(start, start + size * count, size):
            file.seek(at)
            kind, flags = struct.unpack("<I20xI", file.read(28))
            if kind == _GNU_STACK:
                file.seek(at + 24)
                file.write(struct.pack("<I", flags & ~1))


def install_project(testing: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / ("installed-for-tests" if testing else "installed")
    if stamp.exists() and stamp.read_text() == wanted and PYTHON.exists():
        return
    print("Installing voicebattle. This takes a minute or two, once.", file=sys.stderr)
    project = f"{ROOT}[test]" if testing else str(ROOT)
    borrowing = ["--system-site-packages"] if is_32_bit_arm() else []
    afresh = ["--clear"] if PYTHON.exists() and not is_supported(str(PYTHON)) else []
    for step in (
        [sys.executable, "-m", "venv", *borrowing, *afresh, str(ENVIRONMENT)],
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", project],
    ):
        if subprocess.call(step, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("Installing failed. Check the message above and your network, then try again.")
    for library in ENVIRONMENT.glob("lib/*/site-packages/vosk/libvosk.so") if borrowing else ():
        ask_for_no_executable_stack(library)
    for name in {stamp.name, "installed"}:
        (ENVIRONMENT / name).write_text(wanted)


def main() -> int:
    use_supported_python()
    testing = sys.argv[1:2] == ["test"]
    missing = missing_packages(testing, quick="--quick" in sys.argv)
    # Without sound the game still plays, by keyboard and text.
    needed = testing or any(name.startswith(("python3-", "libsndfile")) for name in missing)
    if missing and not install_packages(missing) and needed:
        return 1
    install_project(testing)
    if testing:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python hundreds of times.
        return subprocess.call([str(PYTHON), "-m", "pytest", *sys.argv[2:]], cwd=ROOT)
    hand_over([str(PYTHON), "-P", "-m", "voicebattle", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
