"""What "undo" can reverse besides moves: settings, names, the level, the turn and corrections."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import Any

from voicebattle.console.inputs import Do, Request
from voicebattle.console.machine import Console
from voicebattle.game.grid import Square
from voicebattle.game.moves import Move
from voicebattle.session.preferences import Preferences
from voicebattle.understanding.meanings import Action, Control, Meaning

_KEPT = 50


@dataclass(frozen=True)
class Change:
    seat: int | None  # None for the room.
    settings: dict[str, Any]  # As they were.
    reverse: Meaning | None  # For what is no setting. With neither, it cannot be undone.
    progress: tuple[object, ...]  # How far the game had got.
    aim: Square | None


def _old_answers(before: Sequence[Move], after: Sequence[Move]) -> list[Meaning]:
    """The requests that would put back each answer that has been corrected."""
    return [
        Request(Do.CORRECT, (old.square,), side=move.at, result=old.result, ships=ships)
        for move, corrected in zip(before, after, strict=False)
        for old, new in zip(move.shots, corrected.shots, strict=False)
        if (old.result, old.ship) != (new.result, new.ship) and old.result
        for ships in [(old.ship,) if old.ship else ()]
    ]


class History:
    def __init__(self, console: Console, preferences: Preferences) -> None:
        self._console, self._preferences = console, preferences
        self._changes: list[Change] = []
        self._undoing = False

    @contextmanager
    def watching(self, seat: int | None) -> Iterator[None]:
        """Note whatever this seat changes meanwhile."""
        old, state, progress = self._preferences.settings, self._console.state, self._progress(seat)
        reverses, in_a_game, self._undoing = self._reverses(), state.in_a_game, False
        moves = tuple(state.game.moves) if state.battle else ()
        yield
        new, names = self._preferences.settings, (each.name for each in fields(old))
        settings = {
            name: getattr(old, name) for name in names if getattr(old, name) != getattr(new, name)
        }
        if self._console.state is not state:
            reverses = [Control(Action.BRING_BACK)] if in_a_game else []
        elif self._progress(seat) == progress:
            reverses = [each for each in reverses if each not in self._reverses()]
            reverses += _old_answers(moves, state.game.moves) if moves else []
        else:
            reverses = []
        if (settings or reverses) and not self._undoing:
            self.note(seat, next(iter(reverses), None), settings)

    def note(
        self, seat: int | None, reverse: Meaning | None, settings: dict[str, Any] | None = None
    ) -> None:
        change = Change(seat, settings or {}, reverse, self._progress(seat), self._aim(seat))
        self._changes = [*self._changes[-_KEPT:], change]

    def _reverses(self) -> list[Meaning]:
        """The requests that would put each of these back as it is now."""
        state = self._console.state
        return [
            Request(Do.SKILL, number=int(state.skill)),
            Request(Do.STARTS, side=state.first),
            *([Request(Do.HAND_OVER, side=state.active)] if state.companion else []),
            Request(Do.TEAM, number=state.crew, own=not state.crew),
            Request(Do.COMPANION, own=not state.companion),
            Request(Do.EQUAL_ROUNDS, own=not state.rules.equal_rounds),
        ]

    def _progress(self, seat: int | None) -> tuple[object, ...]:
        state = self._console.state
        pending = state.pending_of(seat) if seat else state.pending
        placed = sum(map(len, state.fleets.values()))
        played = (len(state.game.moves), len(state.answers)) if state.battle else state.step
        return state.seed, placed, played, tuple(pending.chosen)

    def _aim(self, seat: int | None) -> Square | None:
        state = self._console.state
        pending = state.pending_of(seat) if seat else state.pending
        return state.waiting or (pending.aim.square if pending.aim else None)

    def is_latest(self, seat: int | None) -> bool:
        """Whether the last thing that this seat did, and has not undone, is such a change."""
        change = self._find(seat, "")
        return bool(
            change
            and change.progress == self._progress(seat)
            and self._aim(seat) in (None, change.aim)
        )

    def _find(self, seat: int | None, setting: str) -> Change | None:
        """A phone has only its own to undo."""
        own = [each for each in self._changes if seat in (None, each.seat)]
        fitting = [c for c in own if not setting or any(setting in name for name in c.settings)]
        return fitting[-1] if fitting else None

    def take_back(self, seat: int | None, setting: str) -> Change | None:
        """The latest change, or the latest to a setting with this in its name."""
        change, self._undoing = self._find(seat, setting), True
        self._changes = [each for each in self._changes if each is not change]
        return change
