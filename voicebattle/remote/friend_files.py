"""One file for each friend: the secret that the two share, their score, and their game.

All of it is in the one file, so that no kill can leave a shot in one place and not in another.
"""

import contextlib
import json
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from filelock import FileLock, Timeout
from voluptuous import All, Coerce, Length, Maybe, Schema

from voicebattle.game.rules import Fleet
from voicebattle.languages.language import line
from voicebattle.remote import messages
from voicebattle.remote.messages import COUNT, HASH, NAME
from voicebattle.remote.peer import LARGEST_TRANSCRIPT, Opening, Peer, Sealed
from voicebattle.storage import schemas, snapshot
from voicebattle.storage.stored_files import StoredFiles

VERSION = 1


@dataclass(eq=False)
class Friend:
    secret: str
    relay: str  # The server at which they last met.
    peer: Peer
    number: int  # It tells apart friends who have no name, or the same one.
    name: str = ""  # Their own.
    nickname: str = ""  # The player's for them, which is used instead.
    code: str = ""  # The spent code by which they last met.
    is_open: bool = False  # The player was in this game when the program ended.
    is_broken: bool = False  # Their game has sent something that could not be accepted.
    placed: Fleet = field(default_factory=dict)  # The ships so far, until the fleet is sealed.
    key: str = field(default_factory=lambda: uuid.uuid4().hex[:12])  # The file's name.

    @property
    def called(self) -> str:
        return self.nickname or self.name

    @property
    def score(self) -> tuple[int, int]:
        """The games that the player has won against them, and lost."""
        first, second = self.peer.match.wins
        return (first, second) if self.peer.side == 1 else (second, first)

    @property
    def has_a_game(self) -> bool:
        """One that has begun, and whose end has not been checked."""
        game = self.peer.match.game
        return bool(game and not game.is_checked)


_PLAIN = ("secret", "relay", "number", "name", "nickname", "code", "is_open", "is_broken")
_WINS = All([COUNT], Length(2, 2), Coerce(tuple))
_OPENING = {
    "index": COUNT, "guests": COUNT, "number": COUNT, "rules": Maybe(messages.RULES), "wins": _WINS,
}  # fmt: skip
_FILE = Schema(
    {
        "version": VERSION, "secret": HASH, "relay": str, "number": COUNT, "name": NAME,
        "nickname": NAME, "code": str, "is_open": bool, "is_broken": bool, "side": messages.SIDE,
        "opening": _OPENING, "entries": [dict], "outbox": [dict], "placed": schemas.FLEET,
        "sealed": Maybe(Schema({"number": COUNT, "fleet": schemas.FLEET, "salt": HASH}, True)),
    },
    required=True,
)  # fmt: skip


def dump(friend: Friend) -> str:
    peer, rules, sealed = friend.peer, friend.peer.opening.rules, friend.peer.sealed
    return json.dumps(
        {
            "version": VERSION,
            **{name: getattr(friend, name) for name in _PLAIN},
            "side": peer.side,
            "placed": snapshot.dump_fleet(friend.placed),
            "sealed": sealed and vars(sealed) | {"fleet": snapshot.dump_fleet(sealed.fleet)},
            "opening": vars(peer.opening) | {"rules": rules and snapshot.dump_rules(rules)},
            "entries": peer.entries,
            "outbox": peer.outbox,
        }
    )


def parse(text: str) -> Friend:
    """The transcript is played through, so one that could not have happened is refused."""
    data = _FILE(json.loads(text))
    for entry in data["outbox"]:
        messages.checked(entry)
    sealed = data["sealed"] and Sealed(**data["sealed"])
    peer = Peer(data["side"], Opening(**data["opening"]), data["entries"], data["outbox"], sealed)
    if not peer.could_own(data["placed"]):
        raise ValueError("its fleet does not fit its game")
    return Friend(peer=peer, placed=data["placed"], **{name: data[name] for name in _PLAIN})


class FriendFiles:
    def __init__(self, home: Path, tell: Callable[[str], None]) -> None:
        self._folder = home / "friends"
        self._files = StoredFiles(
            VERSION,
            parse,
            on_damaged=lambda path: tell(line("friend_file_damaged", path=path)),
            on_newer=lambda path: tell(line("friend_file_newer", path=path)),
            on_refused=lambda why: tell(line("friend_file_not_stored", why=why)),
            largest=LARGEST_TRANSCRIPT + 10 * messages.LARGEST,
            private=True,
        )
        self._locks: dict[str, FileLock] = {}
        self._written: tuple[str, str] | None = None

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def _read(self, key: str) -> Friend | None:
        friend = self._files.read(self._path(key)) if self._path(key).exists() else None
        if friend:
            friend.key = key
        return friend

    @cached_property
    def friends(self) -> list[Friend]:
        with contextlib.suppress(OSError):
            friends = (self._read(path.stem) for path in list(self._folder.glob("*.json")))
            return sorted(filter(None, friends), key=lambda friend: friend.number)
        return []

    def _lock(self, key: str) -> bool:
        """False if another copy of the game is playing this friend."""
        lock = FileLock(self._folder / f"{key}.lock", thread_local=False)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._locks.setdefault(key, lock).acquire(timeout=0)
        except Timeout:
            return False
        except OSError:  # On a read-only disk there is nothing for a lock to protect.
            pass
        return True

    def claim(self, friend: Friend) -> Friend | None:
        """As the disk has them now, since another copy may have played them. None if one is."""
        if not self._lock(friend.key):
            return None
        behind = self._files.is_waiting(self._path(friend.key))
        fresh = (None if behind else self._read(friend.key)) or friend
        self.friends = [fresh if each.key == friend.key else each for each in self.friends]
        return fresh

    def adopt(self, friend: Friend, old: Friend | None) -> bool:
        """Keep one who has come by a code, in place of what was known of them."""
        if not all(self._lock(each.key) for each in (friend, old) if each):
            return False
        self.store(friend)
        if friend is not old:
            self.friends = sorted([*self.friends, friend], key=lambda each: each.number)
            if old:
                self.erase(old)
        return True

    def release(self) -> None:
        self._written = None
        while self._locks:
            self._locks.popitem()[1].release(force=True)

    def store(self, friend: Friend) -> None:
        if (written := (friend.key, dump(friend))) != self._written:
            self._written = written
            self._files.write(self._path(friend.key), written[1])

    def erase(self, friend: Friend) -> bool:
        """False if the disk has refused so far."""
        self.friends = [each for each in self.friends if each.key != friend.key]
        if lock := self._locks.pop(friend.key, None):
            lock.release(force=True)
        return not self._files.erase(self._path(friend.key), with_damaged_copies=True)

    def retry(self) -> None:
        self._files.retry()
