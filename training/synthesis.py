"""The cast of synthetic voices, each with an accent and its lines."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from training import engines, script
from training.engines import Accent
from training.speakers import part_of_synthetic
from training.takes import Take
from voicebattle.languages.language import table
from voicebattle.recognizers.recognizer import RATE, Audio

_BREATH = 12  # Lines that Kokoro says at a time.


@dataclass(frozen=True)
class Role:
    engine: str
    voice: str
    accent: str = ""
    turn: int = 0

    def __str__(self) -> str:
        return f"{self.voice} {self.accent} {self.turn}"

    def perform(self) -> list["Line"]:
        rng = Random(repr(self))
        accent = Accent.like(self.accent, rng) if self.accent else Accent()
        lines = script.lines(rng, few=engines.is_slow(self.engine, self.voice))
        if self.engine == "kokoro":
            breaths = [lines[at : at + _BREATH] for at in range(0, len(lines), _BREATH)]
            said = [s for each in breaths for s in engines.kokoro(each, self.voice, accent, rng)]
        elif self.engine == "piper":
            said = [engines.piper(line, self.voice, accent, rng) for line in lines]
        elif self.engine == "festival":
            said = engines.festival(lines, self.voice, accent, rng)
        else:
            said = [getattr(engines, self.engine)(line, self.voice, rng) for line in lines]
        return [
            Line(self, line, audio)
            for line, audio in zip(lines, said, strict=True)
            if self.engine != "kokoro" or _is_cleanly_cut(audio)
        ]


@dataclass(frozen=True)
class Line:
    role: Role
    text: str
    audio: Audio

    def take(self) -> Take:
        role, part = self.role, part_of_synthetic(self.role.voice)
        return Take(self.audio, script.labels(self.text), str(role), role.engine, part)


def _is_cleanly_cut(audio: Audio) -> bool:
    """Some of Kokoro's voices run their lines together."""
    return len(audio) > RATE // 7 and bool(abs(audio[:80]).max() < 0.25 * abs(audio).max())


def cast() -> list[Role]:
    return [
        Role(group["engine"], voice, next(accents), turn)
        for group in table("training/voices")["cast"]
        if (accents := cycle(group.get("accents", [""])))
        for voice in group["voices"]
        for turn in range(group.get("turns", 1))
    ]
