"""Saved games: one file to a game, locked by the copy that is playing it."""

import contextlib
import json
import os
import time
import uuid
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from voicebattle.console.announcements import Phase
from voicebattle.console.state import Options, State
from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.storage import snapshot
from voicebattle.storage.files import read, set_aside, write_atomically

_OPEN, _ERASED = ".json", ".erased"
ERASED_KEPT = 20
_LARGEST = 5_000_000  # Bytes; four full grids of 26 by 26 take a tenth of this.


class _Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.state: State | None = None
        self.written = ""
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


class Saves:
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
        self._unsaved: State | None = None  # An erased game that the disk would not take.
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
        """The latest unfinished game that no other copy is playing."""
        self._offered = next(self._readable(_OPEN), None)
        return self._offered.state if self._offered else None

    def bring_back(self) -> State | None:
        """The game that was last erased or passed over."""
        if state := self._unsaved:
            self._unsaved = None
            return state
        self._offered = self._offered or next(self._readable(_ERASED), None)
        return self._offered.state if self._offered else None

    def _newest_first(self, suffix: str) -> list[Path]:
        def age(path: Path) -> int:
            with contextlib.suppress(OSError):
                return -path.stat().st_mtime_ns
            return 0

        with contextlib.suppress(OSError):
            return sorted(self._folder.glob(f"*{suffix}"), key=age)
        return []

    def _readable(self, suffix: str) -> Iterator[_Slot]:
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
            return read(path, lambda text: snapshot.load(json.loads(text), self._options), _LARGEST)
        except Unreadable as error:
            if os.path.lexists(path):  # Or another copy has just finished with it.
                self._tell(line("save_unreadable", why=error))
        except BadInput as error:
            if isinstance(error.__cause__, snapshot.NewerFormat):
                self._tell(line("save_too_new", path=set_aside(path, "newer")))
            else:
                self._tell(line("save_damaged", path=set_aside(path, "damaged")))
        return None

    def keep(self, state: State) -> None:
        """Save the game. A state that is not the one last kept is another game."""
        try:
            self._keep(state)
        except OSError as error:
            if not self._failing:
                self._tell(line("save_not_stored", why=reason(error)))
            self._failing = True

    def _keep(self, state: State) -> None:
        if self._current and self._current.state is not state:
            old, self._current = self._current, None
            self._erase(old)
        if self._offered and self._offered.state is state:
            self._current, self._offered = self._offered, None
        if self._current and self._current.path.suffix != _OPEN:
            self._current.path = self._current.path.rename(self._current.path.with_suffix(_OPEN))
        if not self._current:
            at_the_start = state.phase is Phase.PLAYERS and self._options.rules and not state.seats
            if state.phase is Phase.GAME or at_the_start:
                return
            # A game's record takes this name too, and records are read in order of name.
            name = f"{datetime.now():%Y%m%d-%H%M%S-%f}-{uuid.uuid4().hex[:6]}{_OPEN}"
            self._current = _Slot(self._folder / name)
            self._current.state = state
        text = json.dumps(snapshot.dump(state))
        if text != self._current.written or self._failing:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._current.claim()
            write_atomically(self._current.path, text)
            self._current.written = text
            if self._failing:
                self._failing = False
                self._tell(line("save_stored_again"))
            self.decline()

    def decline(self) -> None:
        """The offered game is not wanted now. It can still be brought back."""
        offered, self._offered = self._offered, None
        if offered:
            with contextlib.suppress(OSError):
                self._erase(offered)

    def _erase(self, slot: _Slot) -> None:
        state = slot.state
        assert state
        try:
            if state.phase is Phase.OVER or not (state.battle or any(state.fleets.values())):
                slot.path.unlink(missing_ok=True)
            elif self._failing:
                self._unsaved = state
            else:
                os.utime(slot.path.rename(slot.path.with_suffix(_ERASED)), ns=(time.time_ns(),) * 2)
                for path in self._newest_first(_ERASED)[ERASED_KEPT:]:
                    path.unlink(missing_ok=True)
        finally:
            slot.release()

    def clear_finished(self) -> None:
        """The end has been announced, so there is nothing left to resume."""
        if self._current and self._current.state and self._current.state.phase is Phase.OVER:
            with contextlib.suppress(OSError):
                self._current.path.unlink()

    def close(self) -> None:
        for slot in (self._current, self._offered):
            if slot:
                slot.release()
        self._current = self._offered = None
