"""The real meeting server, on loopback, started as the manual says."""

import socket
import subprocess
import sys
from pathlib import Path

from tests.support.room import until


class Mailbox:
    def __init__(self, folder, *options):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self._folder, self._options = f"ws://127.0.0.1:{self.port}/v1", folder, options
        self.database = folder / "relay.sqlite"
        self.start()

    def start(self):
        twist, port = (
            Path(sys.executable).with_name("twist"),
            f"tcp:{self.port}:interface=127.0.0.1",
        )
        self._process = subprocess.Popen(
            [twist, "wormhole-mailbox", "--port", port, *self._options],
            cwd=self._folder,
            stdout=subprocess.DEVNULL,
        )
        until(self._answers, "the meeting server to start")

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
