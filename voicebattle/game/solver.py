"""Search for a whole fleet that agrees with the evidence."""

from random import Random

from voicebattle.game.evidence import Evidence
from voicebattle.game.grid import halo, mask_of
from voicebattle.game.placing import table
from voicebattle.game.rules import Fleet

_Options = dict[int, list[int]]  # For each ship still to place, its placements as masks.


class OutOfEffort(Exception):
    """The search gave up: a fleet may or may not exist."""


class Effort:
    """A bound on the work of one or more searches, counted in placements looked at."""

    def __init__(self, placements: int) -> None:
        self.left = placements

    def spend(self, placements: int) -> None:
        self.left -= placements
        if self.left < 0:
            raise OutOfEffort


def solve(evidence: Evidence, effort: Effort, rng: Random | None = None) -> Fleet | None:
    """A fleet that fits, or None if there is none. With `rng`, a different one each time."""
    waters, every = evidence.waters, table(evidence.waters)
    if evidence.empty & evidence.occupied.keys():
        return None
    effort.spend(2000 + len(every.masks) // 4)
    allowed = evidence.allowed()
    options: _Options = {ship: [] for ship in range(len(waters.ships))}
    placement = {}
    for index, ship in zip(allowed.tolist(), every.ship[allowed].tolist(), strict=True):
        options[ship].append(every.masks[index])
        placement[every.masks[index]] = index
    if rng:
        for masks in options.values():
            rng.shuffle(masks)
    hits = mask_of(evidence.occupied)
    counts = [(mask_of(count.squares), count.least, count.most) for count in evidence.counts]

    def search(options: _Options, taken: int) -> dict[int, int] | None:
        owed = hits & ~taken
        room = sum(waters.ships[ship].size for ship in options)
        if owed.bit_count() > room or not all(options.values()):
            return None
        effort.spend(20 + len(counts) * 4)
        full, short = 0, []
        for mask, least, most in counts:
            found = (mask & taken).bit_count()
            if found > most:
                return None
            if found < least:
                short.append(mask)
            elif found == most:
                full |= mask
        if not options:
            return None if short else {}
        # Branch on the tightest of: a ship's own options, or the ways to explain one hit.
        fewest = min(options, key=lambda ship: len(options[ship]))
        branches = [(fewest, mask) for mask in options[fewest]]
        work = sum(map(len, options.values()))
        if len(branches) > 1 and (owed or short):
            effort.spend(work)
            need = owed & -owed or short[0]
            covering = [(s, mask) for s, masks in options.items() for mask in masks if mask & need]
            branches = min(covering, branches, key=len)
        for ship, mask in branches:
            if mask & full:
                continue
            effort.spend(work)
            barred = full | (mask if waters.touching else halo(mask))
            rest = {s: [m for m in ms if not m & barred] for s, ms in options.items() if s != ship}
            if (found_rest := search(rest, taken | mask)) is not None:
                return found_rest | {ship: mask}
        return None

    chosen = search(options, 0)
    if chosen is None:
        return None
    return {s.name: every.squares(placement[chosen[i]]) for i, s in enumerate(waters.ships)}
