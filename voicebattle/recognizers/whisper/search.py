"""Whisper as a recogniser: a beam search that follows the grammar, beside one free reading.

Probabilities are never rescaled to the grammar, so talk that only resembles a command scores low.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from voicebattle.languages.language import Language, current, per_language_keeping
from voicebattle.languages.words import Words, pieces, spell_out, spellings, split
from voicebattle.recognizers.recognizer import RATE, Audio, Reading, Thresholds
from voicebattle.recognizers.whisper.network import Floats, Network, Tree, levelled
from voicebattle.recognizers.whisper.spelling import Spelling, opening_marks, texts_of
from voicebattle.recognizers.whisper.trained_layer import Layer, shipped
from voicebattle.understanding.context import Context
from voicebattle.understanding.free_words.fitted import fitted
from voicebattle.understanding.grammar import Grammar
from voicebattle.understanding.priming import DecodingPass, priming

_PADDING, _PADDING_AGAIN = 96, 160  # Frames that stand for the silence after the utterance.
_BEAM = 12
_FREE_BEAM, _LEANING_BEAM = 2, 4
_FREE_BEHIND = math.log(100)
_LEANING = 0.7  # The log probability that each oddness costs a reading in the leaning beam.
_FLOOR = math.log(2e-5)
_BEHIND = math.log(250)  # How far behind the best a reading may fall before it is dropped.
_HABIT_WEIGHT = 0.4
_RAREST_HABIT = math.log(2e-5)
_LONG_WORD = 6  # Letters. A shorter word with one letter changed is another word.
_MULTILINGUAL = 51865  # Tokens. English-only models have one fewer, and take no language token.


@dataclass
class _Branch:
    text: str
    score: float
    parent: int
    token: int


_Key = tuple[Words, str, bool]


@lru_cache(maxsize=20000)
def _key(text: str, grammar: Grammar) -> _Key | None:
    """What the text amounts to so far, or None if no command can grow from it."""
    if text[-1] in opening_marks():
        return (split(text), text[-1], False) if grammar.next_words(split(text)) else None
    parts, stopped = pieces(text), not (text[-1].isalnum() or text[-1] == "'")
    if not parts or (stopped and not text[-2].isalnum()):
        return None
    growing = "" if stopped or text[-1].isdigit() else parts.pop()
    words = tuple(word for part in parts for word in spell_out(part))
    if not grammar.begins(words):
        return None
    if growing:
        coming = grammar.next_words(words)
        coming |= {spelling for spelling, means in spellings().items() if means[0] in coming}
        if not any(word.startswith(growing) for word in coming):
            return None
    return words, growing, stopped


def _merged(groups: Iterable[list[_Branch]]) -> list[_Branch]:
    """Best first. "B3" and "b 3" go on as one, with their probabilities added."""
    merged = []
    for alike in groups:
        merged.append(max(alike, key=lambda branch: branch.score))
        merged[-1].score = float(np.logaddexp.reduce([branch.score for branch in alike]))
    return sorted(merged, key=lambda branch: -branch.score)


def _both_beams(ranked: list[_Branch]) -> list[_Branch]:
    oddness = known.oddness if (known := fitted()) else len
    rest = sorted(ranked[_FREE_BEAM:24], key=lambda b: _LEANING * oddness(b.text) - b.score)
    return [*ranked[:_FREE_BEAM], *rest[:_LEANING_BEAM]]


def _respelt(reading: Reading, grammar: Grammar) -> Reading:
    """Whisper guesses at the spelling of rare words: "Foxtroot 6" is a command all the same."""
    words: Words = ()
    for word in split(reading.text):
        coming = [each for each in grammar.next_words(words) if len(each) >= _LONG_WORD]
        near = [] if grammar.begins((*words, word)) else get_close_matches(word, coming, 1, 0.8)
        words += (near[0] if near else word,)
    if words == split(reading.text) or not grammar.parse(words):
        return reading
    return Reading(" ".join(words), reading.probability)


def _unbiased(
    readings: list[Reading], habits: dict[Words, float], grammar: Grammar
) -> list[Reading]:
    """Share out the plain calls' probability again, less the priming's own taste in squares."""
    weights = {}
    for index, reading in enumerate(readings):
        words = split(reading.text)
        call = words[:3] if words[:3] in habits else words[:2]
        if call in habits and grammar.begins(words):
            weights[index] = reading.probability * math.exp(-_HABIT_WEIGHT * habits[call])
    scale = sum(readings[index].probability for index in weights) / (sum(weights.values()) or 1)
    return [
        Reading(reading.text, weights[index] * scale) if index in weights else reading
        for index, reading in enumerate(readings)
    ]


class Whisper:
    """It hears the language in play. What a language needs is loaded when it is first heard."""

    kind = "whisper"

    def __init__(self, folder: Path, thresholds: Thresholds, threads: int = 0) -> None:
        self.thresholds = thresholds
        self.network = Network(folder, threads)
        self._layers: dict[Language, Layer | None] = {current(): shipped(self.network)}
        tokens, ids = self.network.tokens, self.network.ids
        self._end = ids["<|endoftext|>"]
        self._texts = texts_of(tokens[: self._end])
        self._spellings: dict[Language, Spelling] = {}
        self._previous = ids["<|startofprev|>"]
        self._no_speech = ids.get("<|nospeech|>") or ids["<|nocaptions|>"]
        self._encoded: tuple[tuple[int, int], dict[str, Floats]] | None = None
        self._habits = per_language_keeping(64)(self._measure_habits)

    @property
    def layer(self) -> Layer | None:
        if current() not in self._layers:
            self._layers[current()] = shipped(self.network)
        return self._layers[current()]

    @property
    def _spelling(self) -> Spelling:
        if current() not in self._spellings:
            self._spellings[current()] = Spelling(self._texts, len(self.network.embeddings))
        return self._spellings[current()]

    def unknown_words(self, words: Iterable[str]) -> list[str]:
        if not self._is_multilingual and current().code != "en":
            return list(words)
        return [word for word in words if self._spelling.without_foreign_signs(word) != word]

    @property
    def _is_multilingual(self) -> bool:
        return len(self.network.embeddings) >= _MULTILINGUAL

    def _start(self) -> list[int]:
        """The tokens that tell Whisper to begin, and in which language."""
        task = [current().code, "transcribe"] if self._is_multilingual else []
        return [self.network.ids[f"<|{t}|>"] for t in ("startoftranscript", *task, "notimestamps")]

    def read(
        self, audio: Audio, context: Context, look: DecodingPass = DecodingPass.FIRST
    ) -> list[Reading]:
        audio = levelled(audio)
        primed = priming(context, look)
        tree, scores = self._begin(
            audio, primed, _PADDING_AGAIN if look is DecodingPass.AGAIN else _PADDING
        )
        longest = 6 + int(7 * len(audio) / RATE)
        if look in (DecodingPass.FREE, DecodingPass.REST):
            readings = self._transcribe(tree, scores[-1:], longest)
        else:
            readings = self._search(tree, scores[-1:], context.grammar, longest)
        silence = Reading("", math.exp(scores[0, self._no_speech]))
        if look in (DecodingPass.FIRST, DecodingPass.AGAIN):
            readings = _unbiased(readings, self._habits(primed), context.grammar)
        readings.append(silence)
        return sorted(readings, key=lambda reading: -reading.probability)

    def _begin(self, audio: Audio, primed: str, padding: int) -> tuple[Tree, Floats]:
        key = padding, hash(audio.tobytes())
        if not self._encoded or self._encoded[0] != key:  # Most looks share the first's window.
            self._encoded = key, self.network.encode(audio, padding)
        tree = Tree(self.network, self._encoded[1])
        start = self._start()
        opening = [self._previous, *self._spelling.tokens(f" {primed}")[-200:], *start]
        nodes = [(index - 1, token) for index, token in enumerate(opening)]
        return tree, tree.grow(nodes, scored=len(start))

    def _measure_habits(self, primed: str) -> dict[Words, float]:
        """How much the priming alone favours each square: its log probability, given only noise."""
        noise = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
        tree, first = self._begin(noise, primed, _PADDING)
        letters = [self._spelling.ids[f" {letter}"] for letter in ascii_uppercase]
        then = tree.grow([(len(tree) - 1, letter) for letter in letters], scored=len(letters))
        return {
            split(f"{ascii_uppercase[row]}{n}"): float(
                max(first[-1, letter] + then[row, self._spelling.ids[str(n)]], _RAREST_HABIT)
            )
            for row, letter in enumerate(letters)
            for n in range(1, 27)
        }

    def _search(self, tree: Tree, scores: Floats, grammar: Grammar, longest: int) -> list[Reading]:
        root = _Branch("", 0.0, -1, -1)
        beam, readings, best = [root], [], _FLOOR
        free: _Branch | None = root
        for step in range(longest):
            first = len(tree) - len(scores)
            for branch, row in zip(beam, scores, strict=False):
                if step and (score := branch.score + float(row[self._end])) > _FLOOR:
                    readings.append(Reading(branch.text.strip(), math.exp(score)))
                    best = max(best, score)
            beam = self._extend(beam, scores, first, grammar, max(_FLOOR, best - _BEHIND))
            if free:
                token = int(scores[-1, : self._end + 1].argmax())
                score = free.score + float(scores[-1, token])
                if token < self._end and step < longest - 1:
                    free = _Branch(free.text + self._texts[token], score, len(tree) - 1, token)
                else:
                    text = self._spelling.without_foreign_signs(free.text)
                    if not (text.strip() and _key(text, grammar)):
                        readings.append(_respelt(Reading(text.strip(), math.exp(score)), grammar))
                    free = None
            growing = [*beam, *([free] if free else [])]
            if not growing:
                break
            scores = tree.grow([(b.parent, b.token) for b in growing], scored=len(growing))
        return readings

    def _transcribe(self, tree: Tree, scores: Floats, longest: int) -> list[Reading]:
        """Two narrow beams with no grammar: the likeliest words, and those most like a command.

        The second only chooses which readings to follow. Their probabilities are Whisper's own.
        """
        beam, ended = [_Branch("", 0.0, -1, -1)], []
        for _ in range(longest):
            first = len(tree) - len(scores)
            grown: dict[tuple[Words, bool], list[_Branch]] = {}
            for index, (branch, row) in enumerate(zip(beam, scores, strict=True)):
                row = row[: self._end + 1]
                tokens = np.flatnonzero(row >= row.max() - _FREE_BEHIND)
                for token in tokens[np.argsort(-row[tokens])[:12]].tolist():
                    score = branch.score + float(row[token])
                    if token == self._end:
                        ended.append(_Branch(branch.text, score, -1, token))
                        continue
                    longer = _Branch(branch.text + self._texts[token], score, first + index, token)
                    key = tuple(pieces(longer.text)), longer.text[-1].isalnum()
                    grown.setdefault(key, []).append(longer)
            beam = _both_beams(_merged(grown.values()))
            best = max(branch.score for branch in (*beam, *ended))
            beam = [branch for branch in beam if branch.score > best - _FREE_BEHIND]
            if not beam:
                break
            scores = tree.grow([(b.parent, b.token) for b in beam], scored=len(beam))
        alike: dict[Words, list[_Branch]] = {}
        for branch in ended:
            alike.setdefault(tuple(pieces(branch.text)), []).append(branch)
        return [
            Reading(self._spelling.without_foreign_signs(each.text).strip(), math.exp(each.score))
            for each in _both_beams(_merged(alike.values()))
        ]

    def _extend(
        self, beam: list[_Branch], scores: Floats, first: int, grammar: Grammar, floor: float
    ) -> list[_Branch]:
        grown: dict[_Key, list[_Branch]] = {}
        for index, branch in enumerate(beam):
            row = scores[index]
            tokens = np.flatnonzero((row > floor - branch.score) & self._spelling.usable)
            for token in tokens[np.argsort(-row[tokens])[:60]].tolist():
                text = branch.text + self._texts[token]
                if key := _key(text, grammar):
                    longer = _Branch(text, branch.score + float(row[token]), first + index, token)
                    grown.setdefault(key, []).append(longer)
        return _merged(grown.values())[:_BEAM]
