"""The speech models that the game knows how to fetch, as described in `models/`."""

from dataclasses import dataclass

from voicebattle.languages.language import current
from voicebattle.model_store.descriptions import RemoteFile, described, files_of
from voicebattle.recognizers.recognizer import Thresholds

KINDS = ("whisper", "vosk")


@dataclass(frozen=True)
class Entry:
    kind: str
    folder: str
    files: tuple[RemoteFile, ...]
    thresholds: Thresholds

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


def entry(kind: str) -> Entry:
    """For the language in play. A model of another language is no use, and is not offered."""
    data, files = described(kind), files_of(kind)
    thresholds = Thresholds(**data["thresholds"])
    if data.get("language", current().code) != current().code:
        return Entry(kind, f"{kind}-{current().code}", (), thresholds)
    return Entry(kind, data["folder"], files, thresholds)
