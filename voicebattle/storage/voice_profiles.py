"""What has been learnt of each player's speech, one small file to a player and language."""

import base64
import contextlib
import hashlib
import json
import os
from collections.abc import Callable
from functools import reduce
from pathlib import Path

from voicebattle.errors import BadInput
from voicebattle.languages.language import ENGLISH, codes, current, line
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


def _file_name(key: str) -> str:
    """A player's name may hold any character, so the file is named by its hash."""
    return f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:16]}.json"


class VoiceProfiles:
    """Each is for the language in play, since a letter's name differs between languages."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = folder / "voices", tell
        self._known: dict[tuple[str, str], VoiceProfile] = {}  # By language and player.
        self._files = StoredFiles(
            VERSION,
            parse,
            on_damaged=lambda path: tell(line("voice_profile_damaged", path=path)),
            on_newer=lambda path: tell(line("voice_profile_newer", path=path)),
            on_refused=lambda why: tell(line("voice_profile_not_stored", why=why)),
        )

    def _paths(self, player: str, code: str) -> list[Path]:
        """The player's file, and then any that an earlier release kept for another spelling."""
        key = player_key(player)
        folder = self._folder if code == ENGLISH.name else self._folder / code
        paths = [folder / _file_name(key), folder / _file_name(player.casefold())]
        with contextlib.suppress(OSError):
            for path in sorted(folder.glob("*.json")):
                fields = glance(path)
                owner = None if is_later(fields, VERSION) else fields.get("player")
                if isinstance(owner, str) and player_key(owner) == key:
                    paths.append(path)
        return list(dict.fromkeys(paths))

    def of(self, player: str) -> VoiceProfile:
        return self._in(current().code, player)

    def knows(self, player: str) -> bool:
        """In any language."""
        return any(self._in(code, player) is not STRANGER for code in codes())

    def _in(self, code: str, player: str) -> VoiceProfile:
        if (key := (code, player_key(player))) not in self._known:
            paths = filter(os.path.exists, self._paths(player, code))
            stored = list(filter(None, map(self._files.read, paths)))
            self._known[key] = reduce(_merged, stored) if stored else STRANGER
        return self._known[key]

    def keep(self, player: str, profile: VoiceProfile) -> None:
        """The files of other spellings go, once the player's own holds all that they did."""
        self._known[current().code, player_key(player)] = profile
        lessons = [[*slip, strength] for slip, strength in profile.lessons.items()]
        prints = {word: base64.b64encode(each).decode() for word, each in profile.prints.items()}
        data = {"version": VERSION, "player": player, "lessons": lessons, "prints": prints}
        own, *others = self._paths(player, current().code)
        self._files.write(own, json.dumps(data))
        if others and not (self._files.is_waiting(own) or self._files.is_newer(own)):
            for path in filter(os.path.exists, others):
                self._files.erase(path)

    def forget(self, player: str) -> OSError | BadInput | None:
        """In every language. Returns why a profile is still on the disk, if one is."""
        self._known |= {(code, player_key(player)): STRANGER for code in codes()}
        paths = [path for code in codes() for path in self._paths(player, code)]
        errors = [self._files.erase(path, with_damaged_copies=True) for path in paths]
        for path in filter(self._files.is_newer, paths):
            return Newer(line("voice_profile_newer", path=path))
        return next(filter(None, errors), None)

    def retry(self) -> None:
        if self._files.retry():
            self._tell(line("voice_profile_stored"))
