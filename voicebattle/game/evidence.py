"""What has been announced about one grid, and the placements that agree with it.

The opponent, hints and the check of a physical board all reason from this, so none of them can
see a hidden ship.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from voicebattle.game.grid import Square
from voicebattle.game.moves import Move, Result, Shot
from voicebattle.game.placing import table
from voicebattle.game.rules import Announce, Waters
from voicebattle.game.weapons import SONAR_KNOWS, Weapon

_NEVER = 1 << 30


@dataclass(frozen=True)
class Count:
    """Between `least` and `most` of these squares hold a ship."""

    squares: tuple[Square, ...]
    least: int
    most: int


@dataclass
class Evidence:
    waters: Waters
    tells_sinkings: bool = True
    fired: dict[Square, int] = field(default_factory=dict)  # When; a totals volley shares a time.
    empty: set[Square] = field(default_factory=set)
    occupied: dict[Square, str | None] = field(default_factory=dict)
    sinkings: list[tuple[int, str | None]] = field(default_factory=list)
    unsure: set[int] = field(default_factory=set)  # Times at which a ship may or may not have sunk.
    counts: list[Count] = field(default_factory=list)
    soundings: list[tuple[tuple[Square, ...], bool]] = field(default_factory=list)

    @classmethod
    def gather(cls, waters: Waters, announce: Announce, moves: Iterable[Move]) -> "Evidence":
        evidence = cls(waters, announce is not Announce.SILENT)
        for move in moves:
            evidence.add(move)
        return evidence

    def add(self, move: Move) -> None:
        if move.tally is None:
            looks = move.weapon.looks
            for shot in move.shots:
                self._add_shot(shot, looks)
            return
        squares = tuple(shot.square for shot in move.shots if shot.square not in self.fired)
        time, sonar = len(self.fired), move.weapon is Weapon.SONAR
        if not sonar:
            self.fired.update(dict.fromkeys(squares, time))
        if move.shots[0].waived:
            self.unsure.update(() if sonar else (time,))
            return
        if not move.tally:
            self.empty.update(squares)
        else:
            self.counts.append(Count(squares, move.tally, len(squares) if sonar else move.tally))
        if sonar:
            self.soundings.append((squares, bool(move.named)))
        else:
            self.sinkings += [(time, name) for name in move.named]

    def _add_shot(self, shot: Shot, looks: bool) -> None:
        time = len(self.fired)
        if not looks:
            self.fired[shot.square] = time
        if shot.waived:
            self.unsure.update(() if looks else (time,))
        elif shot.result is Result.MISS:
            self.empty.add(shot.square)
        else:
            self.occupied[shot.square] = shot.ship or self.occupied.get(shot.square)
            if shot.result is Result.SUNK:
                self.sinkings.append((time, shot.ship))

    @property
    def names(self) -> set[str]:
        """The ship names that have been used."""
        said = [*self.occupied.values(), *(name for _, name in self.sinkings)]
        return {name for name in said if name}

    def allowed(self) -> NDArray[np.intp]:
        """The placements in `table(waters)` that fit the evidence, each ship taken alone."""
        every, ships = table(self.waters), self.waters.ships
        index = {ship.name: i for i, ship in enumerate(ships)}
        # A placement fits if it gathers all its ship's own hits and nothing that is barred.
        worth = np.zeros((len(ships), every.size), dtype=np.int32)
        worth[:, [square.cell for square in self.empty]] = -1000
        needed = np.zeros(len(ships), dtype=np.int32)
        for square, name in self.occupied.items():
            if name in index:
                worth[:, square.cell] = -1000
                worth[index[name], square.cell] = 1
                needed[index[name]] += 1
        fits = np.flatnonzero(worth.ravel()[every.slots].sum(axis=0) == needed[every.ship])
        cells, owner = every.cells[:, fits], every.ship[fits]
        keep = np.ones(len(fits), dtype=bool)
        if self.tells_sinkings:
            keep &= self._sink_as_told(cells, owner, index)
        if SONAR_KNOWS in index:
            for squares, found in self.soundings:
                within = np.isin(cells, [square.cell for square in squares]).any(axis=0)
                keep &= (owner != index[SONAR_KNOWS]) | (within == found)
        return fits[keep]

    def _sink_as_told(
        self, cells: NDArray[np.intp], owner: NDArray[np.intp], index: dict[str, int]
    ) -> NDArray[np.bool_]:
        when = np.full(table(self.waters).size, _NEVER)
        when[0] = -1
        when[[square.cell for square in self.fired]] = list(self.fired.values())
        times = when[cells]
        end = times.max(axis=0)
        may_end = end == _NEVER
        must = np.ones(len(owner), dtype=bool)
        for time in self.unsure:
            may_end |= end == time
        for time, name in self.sinkings:
            ends_then = end == time
            if name in index:
                mine = owner == index[name]
                may_end |= mine
                must &= ~mine | ends_then
            else:
                may_end |= ends_then
                must &= ends_then | (times != time).all(axis=0)
        return np.asarray(may_end & must)
