"""`run.py`, the build's choice of libraries, and the wheel."""

import os
import platform
import pty
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

import run as launcher
from tests.support.dialogue import SOLO

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("typed", "sudo", "installed", "calls"),
    [
        ("what\n YES \n", "true", True, 3),
        ("no\n", "true", False, 0),
        ("\x04", "true", False, 0),
        ("y\n", "false", False, 1),
        (None, "true", False, 0),
    ],
)
def test_someone_who_is_not_root_is_offered_the_line(
    tmp_path, monkeypatch, capfd, typed, sudo, installed, calls
):
    (log := tmp_path / "calls").touch()
    for name in ("sudo", "apt-get"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$*" >>{log}\n{sudo}\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    ours, theirs = pty.openpty() if typed else os.pipe()[::-1]
    os.write(ours, (typed or "yes\n").encode())
    with open(theirs) as stdin, open(ours, "wb"):
        monkeypatch.setattr(sys, "stdin", stdin)
        assert launcher.install_packages(["espeak-ng"]) == installed
    said, ran = capfd.readouterr().err, log.read_text().splitlines()
    assert "sudo apt install espeak-ng" in said and ("Shall I" in said) == bool(typed)
    assert len(ran) == calls and all(each.startswith("sudo ") for each in ran)
    assert not installed or ran[-1].endswith("espeak-ng")


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "more"),
    [
        ("Linux", "aarch64", "6.6", "linux-aarch64", True),
        ("Linux", "aarch64", "6.6", "32 bits", False),
        ("Windows", "ARM64", "11", "win-amd64", True),
        ("Windows", "ARM64", "11", "win-arm64", False),
        ("Darwin", "arm64", "22.6.0", "macosx", False),
        ("Darwin", "arm64", "23.0.0", "macosx", True),
        ("Darwin", "x86_64", "23.0.0", "macosx", False),
    ],
)
def test_the_build_asks_only_for_libraries_that_exist(
    monkeypatch, system, machine, release, python, more
):
    hook = runpy.run_path(str(launcher.ROOT / "packaging/hatch_build.py"))
    for name, value in (("system", system), ("machine", machine), ("release", release)):
        monkeypatch.setattr(platform, name, lambda value=value: value)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: python)
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1 if python == "32 bits" else 2**63 - 1)
    assert hook["can_have_more"]() == more
    assert launcher.is_32_bit_arm() == (python == "32 bits")


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 15, 0)])
@pytest.mark.parametrize("other", [False, True])
def test_an_unsupported_python_hands_over_to_another_or_refuses(tmp_path, version, other):
    script = str(shutil.copy(ROOT / "run.py", tmp_path))
    answers = {"python3.13": "exit 127", "python3": "echo 3.15"}  # The first is pyenv's dead shim.
    if other:
        answers["python3.12"] = 'test "$1" = -c && echo 3.12 || echo "3.12 runs $*"'
    for name, answer in answers.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{answer}\n")
        (tmp_path / name).chmod(0o755)
    pretend = f"import run, sys; sys.version_info = {version}; sys.argv[0] = {script!r}; run.main()"
    done = subprocess.run(
        [sys.executable, "-c", pretend, "doctor"],
        cwd=tmp_path, env={"PATH": str(tmp_path)}, capture_output=True, text=True,
    )  # fmt: skip
    refusal = f"voicebattle needs Python 3.11 to 3.14, and this is 3.{version[1]}."
    assert done.stdout == f"3.12 runs {script} doctor\n" * other and done.returncode == (not other)
    assert done.stderr.startswith(refusal) != other and not (tmp_path / ".venv").exists()


def test_pip_allows_the_same_pythons_as_the_script():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    allowed = SpecifierSet(project["requires-python"]).filter(f"3.{n}" for n in range(30))
    assert list(allowed) == sorted(launcher.PYTHONS)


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
