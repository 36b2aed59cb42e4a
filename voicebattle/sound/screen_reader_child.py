"""Give text to a screen reader through Prism, one JSON request a line.

This is a child process so that one main thread makes every call. On macOS, Prism waits for the main
thread's run loop; on Windows, JAWS's COM object belongs to the thread that made it. A call that
hangs can then be ended, too. It imports nothing of ours, so that it starts quickly.
"""

import contextlib
import ctypes
import json
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

_STEP = 0.03  # Seconds.
_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"


def _run_loop() -> Callable[[], object]:
    """A function that lets the system's speech do what it has queued for the main thread."""
    if sys.platform == "darwin":
        with contextlib.suppress(OSError):
            library = ctypes.CDLL(_CORE_FOUNDATION)
            mode = ctypes.c_void_p.in_dll(library, "kCFRunLoopDefaultMode")
            return lambda: library.CFRunLoopRunInMode(mode, ctypes.c_double(0), False)
    return lambda: None


def _is_speaking(reader: Any) -> bool:
    with contextlib.suppress(Exception):  # Most screen readers cannot tell.
        return bool(reader.speaking)
    return False


def _serve(reply: Callable[[dict[str, object]], None]) -> None:
    import prism

    context, turn = prism.Context(), _run_loop()
    reader = context.create_best()
    requests: queue.Queue[str] = queue.Queue()

    def read() -> None:
        for line in sys.stdin:
            requests.put(line)
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    reply({})
    while True:
        turn()
        with contextlib.suppress(queue.Empty):
            request = json.loads(requests.get(timeout=_STEP))
            reader.output(request["text"])
            deadline, speaking = time.monotonic() + request["seconds"], True
            while speaking:
                time.sleep(_STEP)
                turn()
                speaking = time.monotonic() < deadline and _is_speaking(reader)
                reply({"speaking": speaking})


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # We end when the game closes our input.
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    try:
        _serve(lambda reply: print(json.dumps(reply), file=replies))
    except Exception as error:  # Each system fails in its own way.
        print(json.dumps({"error": str(error) or type(error).__name__}), file=replies)
        os._exit(1)


if __name__ == "__main__":
    main()
