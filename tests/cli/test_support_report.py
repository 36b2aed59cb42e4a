"""The report for someone who gives support."""

from pathlib import Path

from tests.support.command import run_installed
from voicebattle.cli.support_report import Report
from voicebattle.devices import streams
from voicebattle.recognizers.models import Models
from voicebattle.settings.settings import Settings


def test_the_report_has_the_facts_and_nothing_personal(with_whisper, home, tmp_path):
    settings = (
        'names = ["Xanthe"]\nwake_word = "quentin"\nrate = 200\npatterns = "/x/Yorick.csv"\nUlric\n'
    )
    (home / "settings.toml").write_text(settings)
    done = run_installed("doctor", "--report", cwd=tmp_path)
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
