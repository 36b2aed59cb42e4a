"""Saved games: one file to a game, locked by the copy that is playing it."""

import contextlib
import json
import os
import uuid
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from voicebattle.console import turns
from voicebattle.console.announcements import Phase
from voicebattle.console.state import Options, State
from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.storage import snapshot
from voicebattle.storage.files import read, set_aside, write_atomically
from voicebattle.storage.newer_files import LARGEST, glance, is_later, is_newer

_OPEN, _ERASED = ".json", ".erased"
ERASED_KEPT = 20


class _Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.state: State | None = None
        self.written: snapshot.Json = {}
        self._lock: BaseFileLock = FileLock(path.with_suffix(".lock"), thread_local=False)

    def claim(self) -> bool:
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        except OSError:  # On a read-only disk there is nothing for a lock to protect.
            pass
        return True

    def release(self) -> None:
        if self._lock.is_locked:
            self._lock.release(force=True)
            if not self.path.with_suffix(_OPEN).exists():
                with contextlib.suppress(OSError):
                    self.path.with_suffix(".lock").unlink()


def _order_of(path: Path) -> int | None:
    """Its place among the saves, which owes nothing to the clock. None for a newer release's."""
    fields = glance(path)
    if is_later(fields, snapshot.VERSION):
        return None
    return order if isinstance(order := fields.get("order"), int) else 0


def _time_of(path: Path) -> int:
    """It is all that orders saves from before version 5."""
    with contextlib.suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


class Saves:
    """`enter` puts a game in the records, and says whether that has reached the disk.

    It is given every game that a kill left open. No finished game is removed until it says yes.
    """

    def __init__(
        self,
        folder: Path,
        options: Options,
        tell: Callable[[str], None],
        enter: Callable[[str, State], bool] = lambda *_: True,
    ) -> None:
        self._folder, self._options, self._tell, self._enter = folder, options, tell, enter
        self._current: _Slot | None = None
        self._offered: _Slot | None = None
        self._unsaved: _Slot | None = None  # An erased game that the disk would not take.
        self._ended: list[_Slot] = []  # Earlier games, whose results may not be on the disk yet.
        self._failing = False

    @property
    def game_id(self) -> str:
        return self._current.path.stem if self._current else ""

    @property
    def offered_id(self) -> str:
        return self._offered.path.stem if self._offered else ""

    @property
    def failing(self) -> bool:
        return self._failing

    def offer(self) -> State | None:
        """The latest game that was left open, and that no other copy is playing."""
        slots = list(self._readable(_OPEN))
        for slot in reversed(slots):
            assert slot.state
            self._enter(slot.path.stem, slot.state)
        self._offered = slots[0] if slots else None
        for slot in slots[1:]:
            slot.release()
        return self._offered.state if self._offered else None

    def bring_back(self) -> State | None:
        """The game that was last erased or passed over."""
        if self._unsaved:
            return self._unsaved.state
        self._offered = self._offered or next(self._readable(_ERASED), None)
        return self._offered.state if self._offered else None

    def _orders(self, suffix: str) -> dict[Path, int | None]:
        with contextlib.suppress(OSError):
            return {path: _order_of(path) for path in self._folder.glob(f"*{suffix}")}
        return {}

    def _newest_first(self, suffix: str) -> list[Path]:
        """Without those of a newer release."""
        ours = {path: order for path, order in self._orders(suffix).items() if order is not None}
        return sorted(ours, key=lambda path: (ours[path], _time_of(path)), reverse=True)

    def _readable(self, suffix: str) -> Iterator[_Slot]:
        if newer := [path for path, order in self._orders(suffix).items() if order is None]:
            self._tell(line("save_newer", path=max(newer), count=len(newer)))
        for path in self._newest_first(suffix):
            slot = _Slot(path)
            if not slot.claim():
                continue
            slot.state = self._read(path)
            if slot.state:
                yield slot
            else:
                slot.release()

    def _read(self, path: Path) -> State | None:
        try:
            state = read(path, lambda text: snapshot.load(json.loads(text), self._options), LARGEST)
        except Unreadable as error:
            if os.path.lexists(path):  # Or another copy has just finished with it.
                self._tell(line("save_unreadable", why=error))
            return None
        except BadInput:
            if not is_newer(path, snapshot.VERSION):
                self._tell(line("save_damaged", path=set_aside(path, "damaged")))
            return None
        if state.phase is Phase.OVER and not state.resigned:
            turns.check_boards(state)  # A last answer that cannot be true has won nothing yet.
        return state

    def _write(self, slot: _Slot, data: snapshot.Json, *after: str) -> None:
        """Number it above every save that has one of these suffixes."""
        orders = (order or 0 for suffix in after for order in self._orders(suffix).values())
        write_atomically(slot.path, json.dumps(data | {"order": 1 + max(orders, default=0)}))
        slot.written = data

    def keep(self, state: State) -> None:
        """Save the game. A state that is not the one last kept is another game."""
        try:
            self._keep(state)
        except OSError as error:
            if not self._failing:
                self._tell(line("save_not_stored", why=reason(error)))
            self._failing = True

    def _keep(self, state: State) -> None:
        old = self._current
        if self._offered and self._offered.state is state:
            self._current, self._offered = self._offered, None
        elif self._unsaved and self._unsaved.state is state:
            self._current, self._unsaved = self._unsaved, None
        elif old and old.state is not state:
            self._current = None
        if old and old is not self._current:
            self._erase(old)
        if self._current and self._current.path.suffix != _OPEN:
            self._current.path = self._current.path.rename(self._current.path.with_suffix(_OPEN))
        if not self._current:
            at_the_start = state.phase is Phase.PLAYERS and self._options.rules and not state.seats
            if state.phase is Phase.GAME or at_the_start or state.friend:  # That has its own file.
                return
            # A game's entry in the records takes this name too.
            name = f"{datetime.now():%Y%m%d-%H%M%S-%f}-{uuid.uuid4().hex[:6]}{_OPEN}"
            self._current = _Slot(self._folder / name)
            self._current.state = state
        data = snapshot.dump(state)
        if data != self._current.written or self._failing:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._current.claim()
            self._write(self._current, data, _OPEN)
            if self._failing:
                self._failing = False
                self._tell(line("save_stored_again"))
            self.decline()

    def decline(self) -> None:
        """The offered game is not wanted now. It can still be brought back."""
        offered, self._offered = self._offered, None
        if offered:
            self._erase(offered)

    def _erase(self, slot: _Slot) -> None:
        state = slot.state
        assert state
        if state.phase is Phase.OVER:
            if not self._clear(slot):
                self._ended.append(slot)
                return
        elif not state.in_a_game:
            with contextlib.suppress(OSError):
                slot.path.unlink()
        elif self._failing or not self._shelve(slot, state):
            self._unsaved = slot
        slot.release()

    def _shelve(self, slot: _Slot, state: State) -> bool:
        """Keep a game where "bring back my game" finds it first. False if the disk refuses."""
        try:
            self._write(slot, snapshot.dump(state), _OPEN, _ERASED)
        except OSError:  # A full disk still lets it be renamed, but not numbered.
            self._unsaved = slot
        try:
            slot.path, slot.written = slot.path.rename(slot.path.with_suffix(_ERASED)), {}
            for path in self._newest_first(_ERASED)[ERASED_KEPT:]:
                if path != slot.path:
                    path.unlink(missing_ok=True)
        except OSError:
            return False
        return True

    def _clear(self, slot: _Slot) -> bool:
        """Remove a finished game, if its result is on the disk."""
        assert slot.state
        if stored := self._enter(slot.path.stem, slot.state):
            with contextlib.suppress(OSError):
                slot.path.unlink()
        return stored

    def clear_finished(self) -> None:
        """Whatever has ended has been announced, so only its result need be kept."""
        ended, self._ended = self._ended, []
        for slot in ended:
            self._erase(slot)
        if self._current and self._current.state and self._current.state.phase is Phase.OVER:
            self._clear(self._current)

    def close(self) -> None:
        for slot in (self._current, self._offered, *self._ended):
            if slot:
                slot.release()
        self._current, self._offered, self._ended = None, None, []
