"""Fetching and importing models, with faults from a loopback server."""

import hashlib
import json
import shutil
import tarfile
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support import voices
from voicebattle.errors import ModelError
from voicebattle.model_store import download, unpack
from voicebattle.model_store.descriptions import RemoteFile
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.models import Models


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as zipped:
        zipped.writestr("model/am/final.mdl", bytes(range(256)) * 2000)
        zipped.writestr("model/graph/HCLr.fst", b"not a graph")
    return tmp_path / "model.zip"


@pytest.fixture
def site(archive, monkeypatch):
    """Serves the archive, first failing in each of the ways in `faults`."""
    data = archive.read_bytes()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            fault = server.faults.pop(0) if server.faults else None
            start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if fault != "no ranges" else 0
            server.starts.append(start)
            body = {"corrupt": data[::-1], "endless": data * 3}.get(fault, data)[start:]
            self.send_response(503 if fault == "busy" else 206 if start else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.faults, server.starts, server.handle_error = [], [], lambda *_: None
    file = RemoteFile(
        f"http://127.0.0.1:{server.server_port}/model.zip",
        len(data),
        hashlib.sha256(data).hexdigest(),
    )
    server.model = replace(entry("vosk"), files=(file,))
    monkeypatch.setattr(download, "FIRST_WAIT", 0.01)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def contents(folder):
    return [path.name for path in folder.iterdir() if path.name != ".lock"]


@pytest.mark.parametrize(
    "faults", [[], ["busy", "corrupt", "endless"], ["cut", "cut"], ["cut", "no ranges"]]
)
def test_a_fetch_says_what_and_how_far_and_survives_faults(site, tmp_path, faults):
    site.faults, told = list(faults), []
    cache = Models(tmp_path / "cache", told.append)
    cache.fetch(site.model)
    assert "Vosk small English speech model, 1 megabyte." in told[0]
    assert len(told) == 4 and all(text.endswith("percent.") for text in told[1:])
    assert (cache.place("vosk") / "am/final.mdl").stat().st_size == 512_000
    assert (site.starts[-1] > 0) == (faults == ["cut", "cut"])
    assert len(site.starts) == len(faults) + ("no ranges" not in faults)  # That answer is whole.


@pytest.mark.parametrize(
    ("fault", "why"), [("busy", "503"), ("corrupt", "checksum"), ("cut", "connection")]
)
def test_a_fetch_that_fails_says_why_and_leaves_nothing(site, tmp_path, fault, why):
    site.faults = [fault] * 9
    with pytest.raises(ModelError, match=why):
        Models(tmp_path / "cache", print).fetch(site.model)
    assert contents(tmp_path / "cache") == []


def test_the_flag_forbids_fetching(run, site, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{site.server_port}")
    done = run("play", "--output", "none", "--no-download", lines=["game one"])
    assert "downloads are turned off" in done.stdout and "Select players" in done.stdout
    assert site.starts == []


def test_an_archive_is_told_by_its_contents(run, whisper_folder, tmp_path):
    with tarfile.open(tmp_path / "anything.bin", "w") as tarred:
        tarred.add(whisper_folder, "nested/model")
    call = voices.write(tmp_path / "call.wav", voices.script("Bravo three fire"))
    assert (
        json.loads(run("hear", "--model", tmp_path / "anything.bin", call).stdout)["square"] == "B3"
    )
    assert (
        "is not a Vosk model"
        in run("hear", "--recognizer", "vosk", "--model", tmp_path / "anything.bin", call).stderr
    )
    assert "Whisper model is ready" in run("model", tmp_path / "anything.bin").stdout
    assert "ready in" in run("model").stdout


@pytest.mark.parametrize(
    "kind", ["empty", "text", "cut zip", "escaping zip", "bad vosk", "bad weights", "flipped bit"]
)
def test_a_wrong_or_damaged_model_is_named(whisper_folder, archive, tmp_path, kind):
    path = tmp_path / "given"
    if kind == "empty":
        path.mkdir()
    elif kind == "escaping zip":
        with zipfile.ZipFile(path, "w") as zipped:
            zipped.writestr("../../../outside", "x")
    elif kind == "bad weights":
        path.mkdir()
        (path / "model.safetensors").write_text("no")
    elif kind == "flipped bit":
        shutil.copytree(whisper_folder, path)
        with (path / "encoder.onnx").open("r+b") as file:
            file.seek(9_000_000)
            file.write(b"damage")
    else:
        path.write_bytes(
            {"text": b"hello", "cut zip": archive.read_bytes()[:999]}.get(
                kind, archive.read_bytes()
            )
        )
    with pytest.raises(ModelError, match=str(path)):
        Models(tmp_path / "cache", print).open(path)
    assert not (tmp_path / "outside").exists()


def test_an_archive_that_would_fill_the_disk_is_refused(archive, tmp_path, monkeypatch):
    monkeypatch.setattr(unpack, "LARGEST", 1000)
    with pytest.raises(ModelError, match="gigabytes"):
        unpack.prepare(archive, tmp_path / "work")
    assert not list(tmp_path.rglob("final.mdl"))
