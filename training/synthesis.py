"""The cast of synthetic voices, each with an accent and its lines."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from training import engines, script
from training.engines import ACCENTS, Accent
from training.speakers import part_of_synthetic
from training.takes import Take
from voicebattle.recognizers.recognizer import RATE, Audio

_ESPEAK_ACCENTS = (
    "en-us", "en-gb", "en-gb-scotland", "en-gb-x-gbclan", "en-gb-x-rp", "en-gb-x-gbcwmd", "en-029",
    "en-us-nyc",
)  # fmt: skip
_ESPEAK_TIMBRES = ("m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2")
_BREATH = 13  # Lines that Kokoro says at a time.


@dataclass(frozen=True)
class Role:
    engine: str
    voice: str
    accent: str = ""
    turn: int = 0

    def perform(self) -> list[Take]:
        rng = Random(repr(self))
        accent = Accent.like(self.accent, rng) if self.accent else Accent()
        slow = self.engine == "kokoro" or self.voice == "cori"
        lines = script.lines(rng, *((13, 5) if slow else (50, 30)))
        if self.engine == "kokoro":
            breaths = [lines[at : at + _BREATH] for at in range(0, len(lines), _BREATH)]
            said = [s for each in breaths for s in engines.kokoro(each, self.voice, accent, rng)]
        elif self.engine == "piper":
            said = [engines.piper(line, self.voice, accent, rng) for line in lines]
        else:
            said = [getattr(engines, self.engine)(line, self.voice, rng) for line in lines]
        part = part_of_synthetic(self.voice)
        name = f"{self.voice} {self.accent} {self.turn}"
        return [
            Take(audio, script.labels(line), name, self.engine, part)
            for line, audio in zip(lines, said, strict=True)
            if self.engine != "kokoro" or _is_cleanly_cut(audio)
        ]


def _is_cleanly_cut(audio: Audio) -> bool:
    """Some of Kokoro's voices run their lines together."""
    return len(audio) > RATE // 7 and bool(abs(audio[:80]).max() < 0.25 * abs(audio).max())


def cast() -> list[Role]:
    voices = sorted(engines.kokoro_styles())
    suited = {
        letter: cycle([name for name, each in ACCENTS.items() if letter in each["voices"]])
        for letter in {voice[0] for voice in voices}
    }
    # Most of the Chinese and Japanese voices would add little but time.
    voices = [name for name in voices if name[0] not in "jz" or name[-1] in "io"]
    # There are few British and Indian voices for so many speakers, so those say more.
    turns = {"b": 2, "h": 2}
    roles = [
        Role("kokoro", voice, next(suited[voice[0]]), turn)
        for voice in voices
        for turn in range(turns.get(voice[0], 1))
    ]
    roles += [Role("piper", "cori", name) for name in ("english", "australian", "northern-english")]
    roles += [Role("piper", "ljspeech", name) for name in ACCENTS]
    roles += [Role("flite", voice, "", turn) for voice in ("rms", "kal16") for turn in range(7)]
    roles += [Role("festival", "ked", "", turn) for turn in range(2)]
    timbres = cycle(_ESPEAK_TIMBRES)
    return roles + [Role("espeak", f"{each}+{next(timbres)}") for each in _ESPEAK_ACCENTS * 3]
