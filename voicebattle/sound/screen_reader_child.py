"""Give text to a screen reader through Prism, one JSON request a line.

This is a child process so that one main thread makes every call, since JAWS's COM object belongs to
the thread that made it. A call that hangs can then be ended, too. It imports nothing of ours, so
that it starts quickly.
"""

import contextlib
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
# Prism's other routes are system voices, which give a braille display nothing, and those to
# VoiceOver and Narrator, which need a window of our own. Even starting one can block for minutes.
_READERS = (
    "NVDA", "JAWS", "ORCA", "ZDSR", "ZOOM_TEXT", "BOY_PC_READER", "PC_TALKER", "SENSE_READER",
    "SYSTEM_ACCESS", "WINDOW_EYES",
)  # fmt: skip


def _running_reader(context: Any) -> Any:
    routes = map(context.id_of, range(context.backends_count))
    for route in sorted(routes, key=context.priority_of, reverse=True):
        if route.name in _READERS:
            with contextlib.suppress(Exception):  # It is not installed, or not running.
                if (reader := context.create(route)).features.is_supported_at_runtime:
                    return reader
    raise LookupError


def _is_speaking(reader: Any) -> bool:
    with contextlib.suppress(Exception):  # Most screen readers cannot tell.
        return bool(reader.speaking)
    return False


def _serve(reply: Callable[[dict[str, object]], None]) -> None:
    import prism

    context = prism.Context()
    reader = _running_reader(context)
    requests: queue.Queue[str] = queue.Queue()

    def read() -> None:
        for line in sys.stdin:
            requests.put(line)
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    reply({})
    while True:
        request = json.loads(requests.get())
        reader.output(request["text"])
        deadline, speaking = time.monotonic() + request["seconds"], True
        while speaking:
            time.sleep(_STEP)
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
