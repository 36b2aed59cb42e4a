"""What has been learnt of each player's speech, one small file to a player."""

import base64
import contextlib
import hashlib
import json
from collections.abc import Callable
from pathlib import Path

from voicebattle.disk import Unreadable
from voicebattle.errors import BadInput, reason
from voicebattle.languages.language import line
from voicebattle.storage import schemas
from voicebattle.storage.backlog import Backlog
from voicebattle.storage.files import read, set_aside, write_atomically
from voicebattle.understanding.voice_profile import STRANGER, VoiceProfile


def parse(text: str) -> VoiceProfile:
    data = schemas.SPEAKER(json.loads(text))
    lessons = {(heard, meant): strength for heard, meant, strength in data["lessons"]}
    if any(heard == meant or heard.isdecimal() != meant.isdecimal() for heard, meant in lessons):
        raise ValueError("a lesson does not pair two letters or two numbers")
    prints = {word: base64.b64decode(each, validate=True) for word, each in data["prints"].items()}
    return VoiceProfile(lessons, prints)


class VoiceProfiles:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder, self._tell = folder / "voices", tell
        self._known: dict[str, VoiceProfile] = {}
        self._backlog = Backlog()
        self._failing = False

    def _path(self, player: str) -> Path:
        """A name may hold anything, so it is no part of the path."""
        digest = hashlib.sha256(player.casefold().encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:16]}.json"

    def of(self, player: str) -> VoiceProfile:
        if player not in self._known:
            self._known[player] = STRANGER
            with contextlib.suppress(OSError):
                if self._path(player).exists():
                    self._known[player] = self._read(self._path(player))
        return self._known[player]

    def _read(self, path: Path) -> VoiceProfile:
        try:
            return read(path, parse)
        except BadInput as error:
            kept = path if isinstance(error, Unreadable) else set_aside(path, "damaged")
            self._tell(line("speaker_damaged", path=kept))
            return STRANGER

    def keep(self, player: str, speaker: VoiceProfile) -> None:
        self._known[player] = speaker
        lessons = [[*slip, strength] for slip, strength in speaker.lessons.items()]
        prints = {word: base64.b64encode(each).decode() for word, each in speaker.prints.items()}
        text = json.dumps({"version": 1, "player": player, "lessons": lessons, "prints": prints})
        error = self._backlog.attempt(player, lambda: write_atomically(self._path(player), text))
        if error and not self._failing:
            self._tell(line("speaker_waits", why=reason(error)))
        self._failing = bool(error)

    def forget(self, player: str) -> OSError | BadInput | None:
        """Returns why it is not yet off the disk."""
        self._known[player], path = STRANGER, self._path(player)

        def erase() -> None:
            for each in path.parent.glob(f"{path.stem}*"):  # With any damaged copy.
                each.unlink()

        return self._backlog.attempt(player, erase)

    def retry(self) -> None:
        if self._backlog.retry():
            self._failing = False
            self._tell(line("speaker_stored"))
