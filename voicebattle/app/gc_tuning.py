"""Keep Python from starving the audio callbacks.

A stream that skips moves the echo, and the canceller is then wrong until it has learnt the room
again. Until then the game breaks off for its own voice, and mishears whoever speaks next.
"""

import contextlib
import gc
import sys
from collections.abc import Callable, Iterator

_TURN = 0.0002  # Seconds. A callback waits for a busy thread this long, many times in each block.
_NEVER = 1 << 30


@contextlib.contextmanager
def tuned_for_audio() -> Iterator[Callable[[], None]]:
    """Yields a function to call once the models and examples are loaded.

    A full collection of those stops every thread for a tenth of a second, and finds nothing.
    """
    turn, thresholds = sys.getswitchinterval(), gc.get_threshold()

    def loaded() -> None:
        gc.freeze()
        gc.set_threshold(*thresholds)

    sys.setswitchinterval(_TURN)
    gc.set_threshold(*thresholds[:2], _NEVER)
    try:
        yield loaded
    finally:
        sys.setswitchinterval(turn)
        gc.set_threshold(*thresholds)
        gc.unfreeze()
