"""Keep the computer from sleeping. To a desktop, a player who only speaks has walked away."""

import contextlib
import threading

_FIRST_AFTER = 1.0  # Seconds. The game's own start comes first, and a short script needs no hold.
_RETRY = 60.0  # At boot, there is no desktop to ask yet.


class StayAwake:
    """The system is asked on a thread of its own, and drops the hold if the game is killed."""

    def __init__(self) -> None:
        self._wanted = True
        self._changed, self._closed = threading.Condition(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def want(self, wanted: bool) -> None:
        if wanted != self._wanted:
            with self._changed:
                self._wanted = wanted
                self._changed.notify()

    def close(self) -> None:
        self._closed.set()
        with self._changed:
            self._changed.notify()

    def _wait_until(self, *, wanted: bool, seconds: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._wanted == wanted or self._closed.is_set(), seconds)

    def _run(self) -> None:
        self._closed.wait(_FIRST_AFTER)
        while not self._closed.is_set():
            if self._wanted:
                with contextlib.suppress(Exception):  # Each system refuses in its own way.
                    from voicebattle.app.sleep_holds import hold  # wakepy is slow to import.

                    with hold():
                        self._wait_until(wanted=False)
                    continue
                self._wait_until(wanted=False, seconds=_RETRY)
            self._wait_until(wanted=True)
