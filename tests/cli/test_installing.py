"""`run.py`'s offer, the build's choice of libraries, and the report for someone giving support."""

import os
import platform
import pty
import runpy
import sys
import sysconfig
from pathlib import Path

import pytest

import run as launcher
from voicebattle.cli.support_report import Report
from voicebattle.devices import streams
from voicebattle.recognizers.models import Models
from voicebattle.settings.settings import Settings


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


def test_the_report_has_the_facts_and_nothing_personal(run, with_whisper, home, tmp_path):
    settings = (
        'names = ["Xanthe"]\nwake_word = "quentin"\nrate = 200\npatterns = "/x/Yorick.csv"\nUlric\n'
    )
    (home / "settings.toml").write_text(settings)
    done = run("doctor", "--report", cwd=tmp_path)
    assert done.returncode == 1 and str(tmp_path / "voicebattle-report.txt") in done.stdout
    report = (tmp_path / "voicebattle-report.txt").read_text()
    for fact in (
        "Python: 3.",
        "onnxruntime: 1.",
        "whisper: runs",
        "Encoding a call: ",
        "rate: 200",
    ):
        assert fact in report
    for secret in ("Xanthe", "quentin", "Yorick", "Ulric", str(home), str(Path.home())):
        assert secret not in report


def test_the_owners_of_devices_and_folders_are_left_out(tmp_path, monkeypatch):
    names = ("Xanthe\u2019s AirPods", "Casque de Yorick", "ulrics buds", "Speakers (Realtek)")
    listed = [
        {"name": name, "system": "MME", "default_samplerate": 48000}
        | {f"max_{kind}_channels": 2 for kind in ("input", "output")}
        for name in names
    ]
    monkeypatch.setattr(streams, "devices", lambda kind: listed)
    report = Report(Settings(names=("Ulric",)), Models(tmp_path, print))
    report.results += [f"Microphone: {names[0]}.", r"The model in C:\Users\Zelda Q\m is damaged."]
    report.write(tmp_path / "report.txt")
    text = (tmp_path / "report.txt").read_text().lower()
    assert "airpods" in text and "speakers (realtek)" in text
    assert not [name for name in ("xanthe", "yorick", "ulric", "zelda") if name in text]
