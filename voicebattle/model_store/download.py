"""Fetch one file, with retries that resume, and check it. The game's only use of the network."""

import hashlib
import threading
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import requests

from voicebattle.errors import ModelError
from voicebattle.languages.language import line
from voicebattle.model_store.descriptions import RemoteFile

TRIES = 4
FIRST_WAIT = 0.4  # Seconds; it doubles with each try.
_TIMEOUT = (8, 30)


class _Retry(Exception):
    pass


def fetch(
    file: RemoteFile, target: Path, progress: Callable[[int], None], cancel: threading.Event
) -> None:
    """`progress` is given the bytes so far. Nothing is left at `target` unless it is whole."""
    why, failures, furthest = "", 0, 0
    target.write_bytes(b"")
    while failures < TRIES and not cancel.wait(failures and FIRST_WAIT * 2 ** (failures - 1)):
        try:
            _resume(file, target, progress, cancel)
            return
        except _Retry as error:
            why = str(error)
        except requests.RequestException:
            why = line("download_no_connection", host=urlsplit(file.url).hostname)
        # A try that got further than any before it is not held against a poor connection.
        failures = 1 if target.stat().st_size > furthest + 1_000_000 else failures + 1
        furthest = max(furthest, target.stat().st_size)
    target.unlink()
    raise ModelError(line("download_stopped") if cancel.is_set() else why)


def _resume(
    file: RemoteFile, target: Path, progress: Callable[[int], None], cancel: threading.Event
) -> None:
    have = target.stat().st_size % file.size
    headers = {"Range": f"bytes={have}-", "Accept-Encoding": "identity"} if have else {}
    with requests.get(file.url, headers=headers, stream=True, timeout=_TIMEOUT) as response:
        if response.status_code not in (200, 206):
            target.write_bytes(b"")
            raise _Retry(line("download_refused", status=response.status_code))
        have = have if response.status_code == 206 else 0
        with target.open("ab" if have else "wb") as out:
            for chunk in response.iter_content(1 << 16):
                have += out.write(chunk)
                if cancel.is_set() or have > file.size:
                    break
                progress(have)
    if have < file.size:
        raise _Retry(line("download_cut_short"))
    with target.open("rb") as whole:
        matches = hashlib.file_digest(whole, "sha256").hexdigest() == file.sha256
    if not matches:
        target.write_bytes(b"")
        raise _Retry(line("download_bad_checksum"))
