"""Put takes together into utterances.

Nobody in the recordings says "fire" or a NATO word. So that the layer cannot go by the kind of
voice, real and synthetic words are mixed in one utterance, both ways round, and a real speaker's
"fire" is made from the start of their "five" and the end of their "enter" or "R". Where no
real speaker has words with their times, the synthetic voices make all the calls.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

import numpy as np

from training import script
from training.takes import Take, trimmed
from voicebattle.languages.language import table
from voicebattle.languages.words import Words
from voicebattle.recognizers.recognizer import RATE, Audio

Clip = tuple[Audio, Words | None]  # None: there is at least one word that the layer does not know.

_REAL = {"run-word": 1}
_LONGEST = 4 * RATE
_FADE = RATE // 50


class Composer:
    def __init__(self, takes: Sequence[Take], rng: Random) -> None:
        self._rng, self._grid = rng, script.grid()
        self._rows = (*self._grid.rows, *script.listed("hard_letters"))
        self._kinds: dict[str, list[Take]] = defaultdict(list)
        self._alone: dict[tuple[str, str], list[Take]] = defaultdict(list)  # By speaker or kind.
        for take in takes:
            self._kinds[take.kind].append(take)
            if take.words and len(take.words) == 1:
                self._alone[take.speaker, take.words[0]].append(take)
                self._alone[take.kind, take.words[0]].append(take)
        self._synthetic: dict[str, int] = table("training/voices")["shares"]
        self._callers = _REAL if self._kinds["run-word"] else self._synthetic

    def clip(self) -> Clip:
        recipes: dict[Callable[[], Clip | None], int] = {
            lambda: self.call(self._callers): 22,
            lambda: self.call(self._synthetic): 14,
            self._mixed_call: 7,
            lambda: self._whole(self._synthetic): 34,
            lambda: self._whole({"runs": 16, "natural": 2, "spelling": 1, "run-word": 7}): 11,
            lambda: self._whole({"short-words": 3, "words": 1}): 4,
            lambda: self._whole({"child-talk": 2, "child-digits": 1}): 4,
            self._lone_fire: 1,
            lambda: self._scrap("talk"): 4,
            lambda: self._scrap("household"): 3,
            self._call_in_talk: 2,
        }
        while True:
            clip = self._rng.choices(list(recipes), list(recipes.values()))[0]()
            if clip and len(clip[0]) <= _LONGEST:
                return clip

    def _take(self, kinds: dict[str, int]) -> Take | None:
        present = {kind: weight for kind, weight in kinds.items() if self._kinds[kind]}
        if not present:
            return None
        kind = self._rng.choices(list(present), list(present.values()))[0]
        return self._rng.choice(self._kinds[kind])

    def _whole(self, kinds: dict[str, int]) -> Clip | None:
        take = self._take(kinds)
        return take and (trimmed(take.audio, 0.02), take.words)

    def _word(self, source: str, words: Sequence[str]) -> Clip | None:
        """One of these words, each as likely as the next, from a speaker or a kind of take."""
        known = [word for word in words if self._alone[source, word]]
        if not known:
            return None
        take = self._rng.choice(self._alone[source, self._rng.choice(known)])
        return take.audio, take.words

    def _source(self, kinds: dict[str, int]) -> str:
        take = self._take(kinds)
        return take.speaker if take else ""

    def call(self, kinds: dict[str, int]) -> Clip | None:
        """One speaker's letter and number, and perhaps a last word."""
        rng, speaker = self._rng, self._source(kinds)
        rows = rng.choices((self._rows, self._grid.letters, self._grid.nato), (16, 2, 1))[0]
        parts = [self._word(speaker, rows), self._word(speaker, self._grid.columns)]
        last = rng.choices(("", "fire", "enter", "like_fire", "any"), (52, 26, 12, 4, 6))[0]
        ways = script.listed("slots")["way"]
        if last == "enter" and rng.random() < 0.5 and (way := self._word(speaker, ways)):
            parts.append(way)
        if last == "fire":
            parts.append(self._fire(speaker))
        elif last == "any":
            parts.insert(rng.choice((0, 2)), self._whole(kinds))
        elif last:
            parts.append(self._word(speaker, [script.listed(last)]))
        return self._joined(parts)

    def _fire(self, speaker: str) -> Clip | None:
        rng, fire, ends = self._rng, script.listed("fire"), script.listed("ends_of_fire")
        if said := self._word(speaker, [fire]):
            return said
        start, ending = self._word(speaker, [script.listed("like_fire")]), self._word(speaker, ends)
        if not (start and ending) or rng.random() < 0.4:
            return self._word(self._source(self._synthetic), [fire])
        head = start[0][: int(len(start[0]) * rng.uniform(0.62, 0.72))]
        tail = ending[0][int(len(ending[0]) * ends[ending[1][0]]) :]
        tail = tail * np.float32(0.8 * head[-3 * _FADE :].std() / (tail[: 3 * _FADE].std() + 1e-6))
        ramp = np.linspace(0, 1, _FADE, dtype=np.float32)
        blend = head[-_FADE:] * (1 - ramp) + tail[:_FADE] * ramp
        return np.concatenate([head[:-_FADE], blend, tail[_FADE:]]), (fire,)

    def _lone_fire(self) -> Clip | None:
        return self._fire(self._source(self._callers))

    def _mixed_call(self) -> Clip | None:
        def word(words: Sequence[str]) -> Clip | None:
            kinds = {"run-word": 4, "short-words": 2, "kokoro": 3, "piper": 1, "flite": 1}
            take = self._take({k: n for k, n in kinds.items() if self._word(k, words)})
            return take and self._word(take.kind, words)

        rng = self._rng
        parts = [word(rng.choice((self._rows, self._grid.nato))), word(self._grid.columns)]
        fire, enter, like_fire = map(script.listed, ("fire", "enter", "like_fire"))
        others = [like_fire, rng.choice(self._grid.columns), script.OTHER]
        ways = script.listed("slots")["way"]
        endings = rng.choices(((), [fire], [enter], others, ways), (4, 2, 1, 2, 1))
        return self._joined(parts + [word(each) for each in endings if each])

    def _scrap(self, kind: str) -> Clip | None:
        if not (take := self._take({kind: 1})):
            return None
        audio = trimmed(take.audio, 0.1)
        size = min(len(audio), int(self._rng.uniform(0.5, 2.5) * RATE))
        start = self._rng.randint(0, len(audio) - size)
        scrap = audio[start : start + size]
        return (scrap, take.words) if np.abs(scrap).max() > 0.3 * np.abs(audio).max() else None

    def _call_in_talk(self) -> Clip | None:
        parts = [self.call(self._callers), self._scrap("talk")]
        return self._joined(self._rng.sample(parts, 2))

    def _joined(self, parts: list[Clip | None]) -> Clip | None:
        clips = [part for part in parts if part]
        if len(clips) < len(parts):
            return None
        rng, pieces, words = self._rng, [], list[str]()
        longest_gap = rng.choices((0.02, 0.12, 0.3, 0.9), (3, 4, 3, 1))[0]
        for audio, said in clips:
            edges = np.minimum(np.arange(len(audio)), np.arange(len(audio))[::-1]) / 80
            gain = rng.uniform(0.7, 1.3) / (audio.std() + 1e-6)
            pieces += [audio * np.minimum(1, edges) * gain]
            pieces += [np.zeros(int(rng.uniform(0, longest_gap) * RATE))]
            words += said or ()
        known = all(said is not None for _, said in clips)
        return np.concatenate(pieces[:-1]).astype(np.float32), tuple(words) if known else None
