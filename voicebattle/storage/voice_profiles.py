"""What has been learnt of each player's speech, one small file to a player."""

import base64
import hashlib
import json
import os
from collections.abc import Callable
from pathlib import Path

from voicebattle.errors import BadInput
from voicebattle.languages.language import line
from voicebattle.storage import schemas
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


class VoiceProfiles:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = folder / "voices", tell
        self._known: dict[str, VoiceProfile] = {}
        self._files = StoredFiles(
            parse,
            on_damaged=lambda path: tell(line("voice_profile_damaged", path=path)),
            on_refused=lambda why: tell(line("voice_profile_not_stored", why=why)),
        )

    def _path(self, player: str) -> Path:
        """A player's name may hold any character, so the file is named by its hash."""
        digest = hashlib.sha256(player.casefold().encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:16]}.json"

    def of(self, player: str) -> VoiceProfile:
        if player not in self._known:
            path = self._path(player)
            stored = self._files.read(path) if os.path.exists(path) else None
            self._known[player] = stored or STRANGER
        return self._known[player]

    def keep(self, player: str, profile: VoiceProfile) -> None:
        self._known[player] = profile
        lessons = [[*slip, strength] for slip, strength in profile.lessons.items()]
        prints = {word: base64.b64encode(each).decode() for word, each in profile.prints.items()}
        data = {"version": VERSION, "player": player, "lessons": lessons, "prints": prints}
        self._files.write(self._path(player), json.dumps(data))

    def forget(self, player: str) -> OSError | BadInput | None:
        """Returns why the profile is still on the disk, if it is."""
        self._known[player] = STRANGER
        return self._files.erase(self._path(player), with_damaged_copies=True)

    def retry(self) -> None:
        if self._files.retry():
            self._tell(line("voice_profile_stored"))
