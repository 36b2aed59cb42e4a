"""Other processors, under QEMU. It shows what runs, and nothing of how fast."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.recognizers.test_vosk import model, spoken  # noqa: F401
from tests.support import voices

ROOT = Path(__file__).parents[2]
PACKAGES = "python3,python3-venv,libportaudio2,espeak-ng,libatomic1,libstdc++6,ca-certificates"
FOR_32_BITS = "python3-numpy,python3-cffi,libsndfile1"  # As run.py asks for.
# QEMU gives a 32-bit program a 32-bit kernel's name, which a Raspberry Pi 4 or 5 does not. And
# Python would ask the real machine's tools where a library is.
AS_A_PI = """
import ctypes.util, glob, os
_real = os.uname()
os.uname = lambda: os.uname_result((*_real[:4], "aarch64"))
def find(name):
    return next(glob.iglob(f"lib{{name}}.so.?", root_dir={libraries!r}), None)
ctypes.util.find_library = find
"""
PI_4 = """processor : {}
Features : fp asimd evtstrm crc32 cpuid
CPU implementer : 0x41
CPU architecture: 8
CPU variant : 0x0
CPU part : 0xd08
CPU revision : 3

"""


def emulated(path, python, *qemu):
    """Make `path` a Python that runs under QEMU, as do the children that it starts."""
    path.parent.mkdir(parents=True, exist_ok=True)
    words = shlex.join(map(str, qemu))
    path.write_text(f'#!/bin/sh\nexec {words} -0 "$0" {shlex.quote(str(python))} "$@"\n')
    path.chmod(0o755)
    return path


def debian(folder, suite, architecture, packages, *qemu):
    """Raspberry Pi OS is Debian, so this is its Python, with its libraries."""
    root = folder / "root"
    subprocess.run(
        ["mmdebstrap", "--quiet", "--variant=extract", f"--architectures={architecture}",
         f"--include={packages}", suite, root],
        check=True,
    )  # fmt: skip
    for name in ("bin", "lib"):  # What a package's own scripts would have done.
        if not (root / name).exists():
            (root / name).symlink_to(f"usr/{name}")
    (libraries,) = root.glob("usr/lib/*-linux-gnu*")
    for library in (*libraries.glob("*/libblas.so.3"), *libraries.glob("*/liblapack.so.3")):
        (libraries / library.name).symlink_to(library)
    (library,) = root.glob("usr/lib/python3*/os.py")
    custom = library.with_name("sitecustomize.py")
    custom.unlink()
    custom.write_text(AS_A_PI.format(libraries=str(libraries)))
    for facts in library.parent.glob("_sysconfigdata_*.py"):  # QEMU redirects only some calls.
        wheels = "'/usr/share/python-wheels"
        facts.write_text(facts.read_text().replace(wheels, f"'{root}{wheels[1:]}"))
    (root / "proc").mkdir(exist_ok=True)  # ONNX Runtime dies on the real processor's description.
    (root / "proc/cpuinfo").write_text("".join(map(PI_4.format, range(os.cpu_count()))))
    real, voice = (root / "usr/bin/python3").resolve(), f"ESPEAK_DATA_PATH={libraries}"
    return emulated(root / "usr/bin/python", real, *qemu, "-L", root, "-E", voice)


@pytest.fixture(autouse=True)
def compile_once(monkeypatch):
    """Compiling is most of an emulated Python's work."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PIP_COMPILE", "false")


def checkout(folder):
    names = subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True
    )
    for name in (name for name in names.splitlines() if (ROOT / name).exists()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


def run(*command, typed="", status=0):
    done = subprocess.run(
        list(map(str, command)), input=typed, capture_output=True, text=True, timeout=1800
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


@pytest.fixture
def call(whisper_folder, home, tmp_path):
    (home / "models").mkdir()
    (home / "models/whisper-base").symlink_to(whisper_folder)
    return voices.write(tmp_path / "call.wav", voices.script("Bravo three fire"))


def keys(done):
    return json.loads(done.stdout)["keys"]


@pytest.mark.parametrize("children_too", [True, False])
def test_an_x86_without_avx_hears_a_call(call, tmp_path, monkeypatch, children_too):
    """A child that escapes to the real processor must not vouch for the emulated one."""
    qemu = ["qemu-x86_64", "-cpu", "Nehalem"]
    python = [*qemu, sys.executable]
    if children_too:
        python = [emulated(tmp_path / "python", os.path.realpath(sys.executable), *qemu)]
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(sys.path))
        monkeypatch.setenv("PYTHONHOME", sys.base_prefix)
    done = run(*python, "-m", "voicebattle", "hear", call)
    assert keys(done) == ["2", "3", "FIRE"]
    assert "This processor lacks AVX2" in done.stderr


def test_a_64_bit_pi_4_installs_and_hears_a_call_with_each_recogniser(call, model, tmp_path):  # noqa: F811
    python = debian(tmp_path, "bookworm", "arm64", PACKAGES, "qemu-aarch64", "-cpu", "cortex-a72")
    start = python, checkout(tmp_path / "game") / "run.py"
    assert keys(run(*start, "hear", call)) == ["2", "3", "FIRE"]
    korean = voices.write(tmp_path / "korean.wav", spoken("bravo", "three", "fire"))
    assert keys(run(*start, "hear", "--model", model, korean)) == ["2", "3", "FIRE"]
    shutil.rmtree(tmp_path / "home/models")
    first = run(*start, "hear", call, status=1).stderr  # No model's site can be reached.
    assert "Fetching the Vosk" in first.split("Whisper")[0]


@pytest.mark.parametrize("suite", ["bookworm", "trixie"])
def test_a_32_bit_pi_installs_plays_by_keyboard_and_hears_with_vosk(model, tmp_path, suite):  # noqa: F811
    packages = f"{PACKAGES},{FOR_32_BITS}" + ",python3-audioop-lts" * (suite == "trixie")
    python = debian(tmp_path, suite, "armhf", packages, "qemu-arm")
    says = "import platform, sys; print(platform.machine(), sys.maxsize < 2**32)"
    assert run(python, "-c", says).stdout == "aarch64 True\n"
    start = python, checkout(tmp_path / "game") / "run.py"
    sound = tmp_path / "game.wav"
    played = run(*start, "--input", "text", "--output", sound, typed="quick game\nB3 fire\n").stdout
    assert "Task Force 2 fires" in played and "no voice" not in played
    assert sound.stat().st_size > 1_000_000
    korean = voices.write(tmp_path / "korean.wav", spoken("bravo", "three", "fire"))
    assert keys(run(*start, "hear", "--model", model, korean)) == ["2", "3", "FIRE"]
