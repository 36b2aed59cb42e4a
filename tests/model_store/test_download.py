"""Fetching and importing models, with faults from a loopback server."""

import hashlib
import json
import shutil
import ssl
import subprocess
import tarfile
import threading
import time
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support import voices
from tests.support.command import Forked
from tests.support.room import until
from voicebattle.errors import ModelError
from voicebattle.model_store import download, unpack
from voicebattle.model_store.descriptions import RemoteFile, files_of
from voicebattle.model_store.store import ModelStore
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.models import Models
from voicebattle.sound.voices import natural_voice
from voicebattle.storage.files import Home


@pytest.fixture
def archive(tmp_path):
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as zipped:
        zipped.writestr("model/am/final.mdl", bytes(range(256)) * 2000)
        zipped.writestr("model/graph/HCLr.fst", b"not a graph")
    return tmp_path / "model.zip"


class Handler(BaseHTTPRequestHandler):
    """Serves `data`, first failing in each of the ways in `faults`."""

    def do_GET(self):
        server = self.server
        fault, data = server.faults.pop(0) if server.faults else "", server.data
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        server.starts.append(start)
        if isinstance(fault, tuple):
            return self.answer(*fault)
        start = 0 if "no ranges" in fault else start - 1000 * (fault == "earlier range")
        data = {"corrupt": data[::-1], "endless": data * 3, "portal": b"Sign in"}.get(fault, data)
        start, body = (0, data) if fault == "portal" else (start, data[start:])
        headers = {} if fault == "endless" else {"Content-Length": len(body)}
        if start:
            headers["Content-Range"] = f"bytes {start}-{len(data) - 1}/{len(data)}"
        self.answer(206 if start else 200, headers)
        sent = {"cut": len(body) // 2, "stall": len(body) // 2, "no ranges, cut": 1000}
        self.wfile.write(body[: sent.get(fault)])
        if fault == "stall":
            self.rfile.read(1)

    def answer(self, status, headers=()):
        self.send_response_only(status)
        for name, value in dict(headers).items():
            self.send_header(name, str(value))
        self.end_headers()


@pytest.fixture
def site(archive):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    data = server.data = archive.read_bytes()
    server.faults, server.starts, server.handle_error = [], [], lambda *_: None
    server.tls, accept = None, server.get_request

    def get_request():
        client, address = accept()
        return server.tls.wrap_socket(client, server_side=True) if server.tls else client, address

    def model(scheme="http"):
        url = f"{scheme}://127.0.0.1:{server.server_port}/model.zip"
        file = RemoteFile(url, len(data), hashlib.sha256(data).hexdigest())
        return replace(entry("vosk"), files=(file,))

    server.get_request, server.model = get_request, model
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def cache(tmp_path):
    """It notes what it says, and notes each wait in place of making it."""
    told, waits = [], []
    models = Models(tmp_path / "cache", told.append)
    models.told, models.waits = told, waits
    models.cancel.wait = lambda seconds: seconds and waits.append(seconds)
    return models


def contents(folder):
    return [path.name for path in folder.iterdir() if path.name != ".lock"]


def is_complete(cache):
    whole = (cache.place("vosk") / "am/final.mdl").read_bytes() == bytes(range(256)) * 2000
    return whole and contents(cache.folder) == [cache.place("vosk").name]


def test_a_fetch_says_what_and_how_far(site, cache):
    cache.fetch(site.model())
    assert "Vosk small English speech model, 1 megabyte." in cache.told[0]
    assert len(cache.told) == 4 and all(text.endswith("percent.") for text in cache.told[1:])
    assert is_complete(cache)


@pytest.mark.parametrize(
    ("faults", "eighths"),
    [
        (["cut", "cut"], [0, 4, 6]),
        (["cut", (429,), (503,), (500,), "portal"], [0, 4, 4, 4, 4, 4]),
        (["cut", "no ranges"], [0, 4]),
        (["cut", "no ranges, cut"], [0, 4, 4]),
        (["cut", "earlier range"], [0, 4]),
        (["cut", (416,)], [0, 4, 0]),
        (["cut", "corrupt"], [0, 4, 0]),
        ([(503,), "corrupt", "endless"], [0, 0, 0, 0]),
    ],
)
def test_a_fetch_carries_on_from_what_is_sound(site, cache, faults, eighths):
    site.faults = list(faults)
    cache.fetch(site.model())
    assert [round(8 * start / len(site.data)) for start in site.starts] == eighths
    assert is_complete(cache)


@pytest.mark.parametrize(
    ("fault", "why"),
    [((503,), "503"), ((404,), "404"), ("corrupt", "checksum"), ("portal", "sign in")],
)
def test_a_fetch_that_gets_nothing_of_use_says_why_and_leaves_nothing(site, cache, fault, why):
    site.faults = [fault] * 9
    with pytest.raises(ModelError, match=why):
        cache.fetch(site.model())
    assert contents(cache.folder) == []


@pytest.mark.parametrize(
    ("fault", "why"), [((429,), "busy"), ((503,), "busy"), ("no ranges, cut", "cut short")]
)
@pytest.mark.parametrize("changed", [False, True])
def test_a_new_run_carries_on_after_a_failure(site, cache, fault, why, changed):
    right = site.data
    site.faults, site.data = ["cut", *[fault] * 9], right[::-1] if changed else right
    with pytest.raises(ModelError, match=why):
        cache.fetch(site.model())
    site.faults, site.starts, site.data, told = [], [], right, []
    Models(cache.folder, told.append).fetch(site.model())
    assert site.starts == [len(right) // 2, *[0] * changed] and is_complete(cache)
    assert told[1] == f"Carrying on from {100 * site.starts[0] // len(right)} percent."


def test_the_voice_carries_on_after_a_kill(run, site, home, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{site.server_port}")
    first = files_of("voice")[0]
    site.data, site.faults = bytes(first.size), ["stall", *[(404,)] * 9]
    fetching = Forked(["model", "voice", "--output", "none"], tmp_path)
    part = until(lambda: next(home.rglob(first.name), None), "the part")
    until(lambda: part.stat().st_size > first.size // 4, "more of it")
    fetching.kill()
    monkeypatch.setattr(download, "FIRST_WAIT", 0)
    with pytest.raises(ModelError, match="404"):
        natural_voice.fetch(ModelStore(Home.find().models, print))
    assert site.starts[1] == part.stat().st_size > first.size // 4


NOON = "Sat, 01 Jan 2000 12:00:00 GMT"


@pytest.mark.parametrize(
    ("headers", "wait"),
    [
        ({"Retry-After": 90}, 90),
        ({"Retry-After": "Sat, 01 Jan 2000 12:02:00 GMT", "Date": NOON}, 120),
        ({"Retry-After": "Sat Jan  1 12:00:30 2000", "Date": NOON}, 30),
        ({"Retry-After": NOON}, 0),
        ({"Retry-After": "soon"}, 2),
        ({"Retry-After": -5}, 2),
        ({}, 2),
    ],
)
def test_a_busy_server_is_waited_for_as_long_as_it_asks(site, cache, headers, wait):
    site.faults = [(429, headers)]
    cache.fetch(site.model())
    assert cache.waits == [wait] * bool(wait) and is_complete(cache)
    assert (f"The server is busy. I will try again in {wait} seconds." in cache.told) == bool(wait)


@pytest.mark.parametrize(("asked", "waits", "said"), [(3600, [], 60), (120, [120, 120], 2)])
def test_a_wait_beyond_five_minutes_is_left_to_the_player(site, cache, asked, waits, said):
    site.faults = [(503, {"Retry-After": asked})] * 9
    with pytest.raises(ModelError, match=f"asks you to wait {said} minutes"):
        cache.fetch(site.model())
    assert cache.waits == waits and len(site.starts) == len(waits) + 1
    assert cache.not_before - time.monotonic() == pytest.approx(asked, abs=10)


@pytest.fixture
def certificate(site, tmp_path, monkeypatch):
    """The site now speaks HTTPS, with a certificate that nothing trusts yet."""
    key, file = tmp_path / "key.pem", tmp_path / "certificate.pem"
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", file]
    subprocess.run([*making.split(), *names], check=True, capture_output=True)
    site.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    site.tls.load_cert_chain(file, key)
    for name in ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    return file


@pytest.mark.parametrize("trust", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_the_systems_certificates_are_trusted(site, cache, certificate, monkeypatch, trust):
    """SSL_CERT_FILE moves the system's own store, of which Requests alone knows nothing."""
    monkeypatch.setenv(trust, str(certificate))
    site.faults = ["cut"]
    cache.fetch(site.model("https"))
    assert is_complete(cache) and site.starts[1] > 0


def test_an_untrusted_certificate_is_named_at_once(site, cache, certificate):
    with pytest.raises(ModelError, match=r"does not trust the certificate of 127\.0\.0\.1"):
        cache.fetch(site.model("https"))
    assert cache.waits == site.starts == []


def test_a_missing_bundle_of_certificates_is_named(site, cache, certificate, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", f"{certificate}.gone")
    with pytest.raises(ModelError, match="REQUESTS_CA_BUNDLE"):
        cache.fetch(site.model("https"))


def test_the_flag_forbids_fetching(run, site, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{site.server_port}")
    done = run("model", "whisper", "--output", "none", "--no-download")
    assert "downloads are turned off" in done.stderr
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
