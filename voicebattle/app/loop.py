"""The play loop. Other threads hand it jobs; everything that touches the game runs here."""

import contextlib
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial

_STEP = 0.1  # Seconds.
_LONGEST_TICK = 5.0  # A machine that slept has not been left idle.


class Interrupted(BaseException):
    """Ctrl-C, a closed terminal, or a request to stop."""


@contextlib.contextmanager
def signals_interrupt() -> Iterator[Callable[[], None]]:
    """Yields a function that turns them off again, so that the tidying up can finish."""
    closed = getattr(signal, "SIGBREAK" if sys.platform == "win32" else "SIGHUP")

    def ignore() -> None:
        for number in before:
            signal.signal(number, signal.SIG_IGN)

    def interrupt(*_: object) -> None:
        ignore()
        raise Interrupted

    before = {
        number: signal.getsignal(number) for number in (closed, signal.SIGINT, signal.SIGTERM)
    }
    for number in before:
        signal.signal(number, interrupt)
    try:
        yield ignore
    finally:  # A terminal's hang-up can arrive after its input has ended, so that stays ignored.
        for number, handler in before.items():
            signal.signal(number, signal.SIG_IGN if number == closed else handler)


class Loop:
    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._closed = False

    def post(self, job: Callable[..., object], *arguments: object) -> None:
        self._jobs.put(partial(job, *arguments))

    def call(self, job: Callable[..., object], *arguments: object) -> None:
        """From another thread: post a job and wait until it has run."""
        done = threading.Event()
        self.post(job, *arguments)
        self.post(done.set)
        while not done.wait(_STEP) and not self._closed:
            pass

    def drain(self) -> None:
        while not self._jobs.empty():
            self._jobs.get()()

    def run(self, until: Callable[[], bool], step: Callable[[float], None]) -> None:
        """`step` is called after every job, and ten times a second, with the time gone by."""
        last = time.monotonic()
        self.drain()
        while not until():
            with contextlib.suppress(queue.Empty):
                self._jobs.get(timeout=_STEP)()
            now = time.monotonic()
            step(min(now - last, _LONGEST_TICK))
            last = now

    def close(self) -> None:
        self._closed = True
