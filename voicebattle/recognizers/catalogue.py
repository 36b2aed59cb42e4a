"""The speech models that the game knows how to fetch, as described in `models/`."""

from dataclasses import dataclass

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
    data, files = described(kind), files_of(kind)
    thresholds = Thresholds(**data["thresholds"])
    return Entry(kind, data["folder"], files, thresholds)
