"""One file of the records, as JSON."""

import json
import re
from dataclasses import asdict, dataclass, fields, replace

from voicebattle.storage import schemas

VERSION = 3
UNNAMED = ""  # The host, until they give a name.
_STAND_IN = re.compile(r"Task Force \d")


def stand_in_name(side: int) -> str:
    """For any other player who gave no name. It is the same in every language."""
    return f"Task Force {side}"


@dataclass(frozen=True)
class GameResult:
    player: str
    result: str  # "won", "lost" or "drawn".
    shots: int  # With those that were taken back.
    mission: int = 0
    day: str = ""  # For the fleet of the day.
    against: float | None = None  # The computer's strength, if it was the only opponent.
    duel: bool = False  # Other people played.
    practice: bool = False  # It was not the first try at the fleet of the day.
    short: bool = False  # A short game, whose shots compare with no other's.


@dataclass(frozen=True)
class Entry:
    """What the records hold of one game, or else a handing over of the unnamed record."""

    results: tuple[GameResult, ...] = ()  # Empty until the game is over.
    day: str = ""  # The fleet that was tried.
    tried_by: tuple[str, ...] = ()  # Every name that it was played under.
    heir: str = ""  # All that the unnamed host did before this entry is this player's.
    order: int = 0  # It counts up, whatever the clock does. Versions 1 and 2 had none.

    def given_to(self, heir: str) -> "Entry":
        results = (replace(r, player=heir) if r.player == UNNAMED else r for r in self.results)
        tried_by = (*self.tried_by, heir) if UNNAMED in self.tried_by else self.tried_by
        return replace(self, results=tuple(results), tried_by=tuple(dict.fromkeys(tried_by)))


def dump(entry: Entry) -> str:
    data = asdict(entry)
    return json.dumps({"version": VERSION, "players": data.pop("results"), **data})


def parse(text: str) -> Entry:
    data = schemas.RECORD(json.loads(text))
    results = tuple(
        GameResult(**{f.name: each[f.name] for f in fields(GameResult) if f.name in each})
        for each in data["players"]
    )
    if data.get("version", 1) < 3:
        return _migrated(results)
    return Entry(results, data["day"], data["tried_by"], data["heir"], data["order"])


def _migrated(results: tuple[GameResult, ...]) -> Entry:
    if not results:
        return Entry()
    # Once a guest had given a name, the unnamed host was stored under the name of a side.
    host, *guests = results
    beside_a_name = not guests or not all(_STAND_IN.fullmatch(each.player) for each in guests)
    if _STAND_IN.fullmatch(host.player) and beside_a_name:
        host = replace(host, player=UNNAMED)
    return Entry((host, *guests), host.day, (host.player,) if host.day else ())
