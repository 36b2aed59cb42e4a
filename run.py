"""Set voicebattle up in this folder, then play it or test it.

python3 run.py [ARGUMENTS]       play, or run any other voicebattle command
python3 run.py test [ARGUMENTS]  run the tests; the arguments go to pytest
"""

import ctypes.util
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def missing_packages(testing: bool) -> list[str]:
    """Debian's names for what this Linux machine lacks."""
    if not sys.platform.startswith("linux"):
        return []
    present = {
        "libportaudio2": bool(ctypes.util.find_library("portaudio")),
        "espeak-ng": bool(shutil.which("espeak-ng")),
        "python3-venv": PYTHON.exists() or bool(find_spec("ensurepip")),
    }
    if testing:  # The virtual room, more synthetic voices, and a screen reader's speech server.
        present |= {name: bool(shutil.which(name)) for name in ("pulseaudio", "flite", "git")}
        present["pulseaudio-utils"] = bool(shutil.which("pactl"))
        present["speech-dispatcher"] = bool(shutil.which("spd-say"))
        present["speech-dispatcher-espeak-ng"] = any(Path("/usr").glob("lib*/**/sd_espeak-ng"))
        present["libasound2-plugins"] = any(
            Path("/usr").glob("lib*/**/libasound_module_pcm_pulse.so")
        )
    return [name for name, found in present.items() if not found]


def install_packages(packages: list[str]) -> bool:
    """Install them if we are root. Otherwise, name the line to run."""
    if os.name != "nt" and os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], stdin=subprocess.DEVNULL, stdout=sys.stderr)
        command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages]
        if subprocess.call(command, env=quiet, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0:
            return True
    line = f"sudo apt install {' '.join(packages)}"
    print(f"Some system packages are missing. To get them, run: {line}", file=sys.stderr)
    return False


def install_project(testing: bool) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / ("installed-for-tests" if testing else "installed")
    if stamp.exists() and stamp.read_text() == wanted and PYTHON.exists():
        return
    print("Installing voicebattle. This takes a minute or two, once.", file=sys.stderr)
    project = f"{ROOT}[test]" if testing else str(ROOT)
    for step in (
        [sys.executable, "-m", "venv", str(ENVIRONMENT)],
        [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", project],
    ):
        if subprocess.call(step, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("Installing failed. Check the message above and your network, then try again.")
    for name in {stamp.name, "installed"}:
        (ENVIRONMENT / name).write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an old Python runs first.
        sys.exit("voicebattle needs Python 3.11 or later. Get it from python.org.")
    testing = sys.argv[1:2] == ["test"]
    missing = missing_packages(testing)
    # Without sound the game still plays, by keyboard and text.
    if missing and not install_packages(missing) and (testing or "python3-venv" in missing):
        return 1
    install_project(testing)
    if testing:
        return subprocess.call([str(PYTHON), "-m", "pytest", *sys.argv[2:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "voicebattle", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
