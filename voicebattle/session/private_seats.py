"""What the room needs of whatever gives each side a private seat. `phones` is that, today."""

from collections.abc import Set
from typing import Protocol


class PrivateSeats(Protocol):
    @property
    def connected(self) -> Set[int] | None:
        """The sides that can be reached now, or None if no seats are on offer."""

    def start(self) -> None: ...

    def switch(self, on: bool) -> None: ...

    def tick(self, seconds: float) -> None: ...

    def close(self) -> None: ...
