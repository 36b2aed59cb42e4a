"""How much the server takes from anyone, and how wrong joining codes are slowed down."""

import time
from collections.abc import Callable

LARGEST_MESSAGE, LARGEST_HEADERS = 2048, 8192  # Bytes.
MOST_CONNECTIONS, MOST_FROM_ONE = 64, 32
IDLE = 10  # Seconds for which a connection may send no request, or answer no ping.
BURST, A_SECOND = 300, 100  # Requests and messages from one address.
LONGEST_WAIT = 60  # Seconds, after wrong codes.
_SHARED_MISTAKES = 10  # Wrong codes in all, after which each one makes everybody wait.
_REMEMBERED = 1024  # Addresses.


def has_room(peers: list[str], newcomer: str) -> bool:
    """`peers` has the address of each connection that is open."""
    return len(peers) < MOST_CONNECTIONS and peers.count(newcomer) < MOST_FROM_ONE


def _forget_the_oldest(known: dict[str, tuple[float, float]]) -> None:
    if len(known) > _REMEMBERED:
        del known[next(iter(known))]


class RateLimit:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._left: dict[str, tuple[float, float]] = {}  # An allowance, and when it stood so.

    def allows(self, peer: str) -> bool:
        now = self._clock()
        left, then = self._left.pop(peer, (BURST, now))
        left = min(BURST, left + (now - then) * A_SECOND)
        self._left[peer] = max(0, left - 1), now
        _forget_the_oldest(self._left)
        return left >= 1


class WrongCodes:
    """Each wrong code doubles the wait, during which even the right code is refused."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._waits: dict[str, tuple[float, float]] = {}  # The last wait, and when it ends.
        self._mistakes, self._everyone_until = 0, 0.0

    def wait(self, peer: str) -> float:
        until = max(self._waits.get(peer, (0, 0))[1], self._everyone_until)
        return max(0.0, until - self._clock())

    def wrong(self, peer: str) -> None:
        now, last = self._clock(), self._waits.pop(peer, (0.5, 0))[0]
        self._waits[peer] = (wait := min(2 * last, LONGEST_WAIT)), now + wait
        _forget_the_oldest(self._waits)
        self._mistakes += 1
        if (over := self._mistakes - _SHARED_MISTAKES) > 0:  # One guesser can have many addresses.
            self._everyone_until = now + min(2 ** min(over, 8), LONGEST_WAIT)

    def right(self, peer: str) -> None:
        self._waits.pop(peer, None)
