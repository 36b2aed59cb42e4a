"""What has been learnt of each player's speech, one small file to a player."""

import base64
import contextlib
import hashlib
import json
import os
from collections.abc import Callable
from functools import reduce
from pathlib import Path

from voicebattle.errors import BadInput
from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.newer_files import Newer, glance, is_later
from voicebattle.storage.player_key import player_key
from voicebattle.storage.stored_files import StoredFiles
from voicebattle.understanding.voice_profile import STRANGER, VoiceProfile

VERSION = 1


def parse(text: str) -> VoiceProfile:
    data = schemas.VOICE_PROFILE(json.loads(text))
    lessons = {(heard, meant): strength for heard, meant, strength in data["lessons"]}
    if any(heard == meant or heard.isdecimal() != meant.isdecimal() for heard, meant in lessons):
        raise ValueError("a lesson does not pair two letters or two numbers")
    prints = {word: base64.b64decode(each, validate=True) for word, each in data["prints"].items()}
    return VoiceProfile(lessons, prints)


def _merged(one: VoiceProfile, other: VoiceProfile) -> VoiceProfile:
    slips = {**one.lessons, **other.lessons}
    lessons = {slip: max(each.lessons.get(slip, 0) for each in (one, other)) for slip in slips}
    return VoiceProfile(lessons, {**other.prints, **one.prints})


class VoiceProfiles:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = folder / "voices", tell
        self._known: dict[str, VoiceProfile] = {}
        self._files = StoredFiles(
            VERSION,
            parse,
            on_damaged=lambda path: tell(line("voice_profile_damaged", path=path)),
            on_newer=lambda path: tell(line("voice_profile_newer", path=path)),
            on_refused=lambda why: tell(line("voice_profile_not_stored", why=why)),
        )

    def _path(self, key: str) -> Path:
        """A player's name may hold any character, so the file is named by its hash."""
        digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:16]}.json"

    def _paths(self, player: str) -> list[Path]:
        """The player's file, and then any that an earlier release kept for another spelling."""
        key = player_key(player)
        paths = [self._path(key), self._path(player.casefold())]
        with contextlib.suppress(OSError):
            for path in sorted(self._folder.glob("*.json")):
                fields = glance(path)
                owner = None if is_later(fields, VERSION) else fields.get("player")
                if isinstance(owner, str) and player_key(owner) == key:
                    paths.append(path)
        return list(dict.fromkeys(paths))

    def of(self, player: str) -> VoiceProfile:
        if (key := player_key(player)) not in self._known:
            paths = filter(os.path.exists, self._paths(player))
            stored = list(filter(None, map(self._files.read, paths)))
            self._known[key] = reduce(_merged, stored) if stored else STRANGER
        return self._known[key]

    def keep(self, player: str, profile: VoiceProfile) -> None:
        """The files of other spellings go, once the player's own holds all that they did."""
        self._known[player_key(player)] = profile
        lessons = [[*slip, strength] for slip, strength in profile.lessons.items()]
        prints = {word: base64.b64encode(each).decode() for word, each in profile.prints.items()}
        data = {"version": VERSION, "player": player, "lessons": lessons, "prints": prints}
        own, *others = self._paths(player)
        self._files.write(own, json.dumps(data))
        if others and not (self._files.is_waiting(own) or self._files.is_newer(own)):
            for path in filter(os.path.exists, others):
                self._files.erase(path)

    def forget(self, player: str) -> OSError | BadInput | None:
        """Returns why the profile is still on the disk, if it is."""
        self._known[player_key(player)] = STRANGER
        paths = self._paths(player)
        errors = [self._files.erase(path, with_damaged_copies=True) for path in paths]
        for path in filter(self._files.is_newer, paths):
            return Newer(line("voice_profile_newer", path=path))
        return next(filter(None, errors), None)

    def retry(self) -> None:
        if self._files.retry():
            self._tell(line("voice_profile_stored"))
