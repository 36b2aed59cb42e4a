"""Say which meaning a sentence is most like, from labelled examples.

Sentences are TF-IDF vectors of words, pairs of words and kinds of word. Nothing is trained ahead:
for each sentence, a kernel ridge regression is fitted to the examples nearest to it. So a new
example works at once, any set of meanings can be left out, and a sentence that is far from every
example scores near nothing for them all.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicebattle.languages.words import Words
from voicebattle.understanding.free_words.lexicon import OTHER, Lexicon, stem_of

TALK = "talk"  # The label of what is not for the game.
_NEIGHBOURS = 128
_RIDGE = 0.4
_PAIR, _KIND, _SLIGHT, _NEGATED = 0.4, 0.9, 0.4, 0.6  # Weights, against 1 for a plain word.
_UNSEEN = 0.5  # The weight of what no example has, against that of the rarest word.
_OPPOSED = 0.7  # How alike two sentences can be if only one has a negation.
_TALK_AT_A_TIME = 50  # Talk is about everything, so this many examples count as one meaning.

Labelled = tuple[str, Words]
Places = NDArray[np.intp]
Values = NDArray[np.float64]


class Likeness:
    def __init__(self, examples: Sequence[Labelled], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._names = list(dict.fromkeys(label for label, _ in examples))
        self._labels = np.array([self._names.index(label) for label, _ in examples])
        found = [self._features(shape) for _, shape in examples]
        # A feature's weight is by the meanings that have it, so many variants of one do no harm.
        meanings: dict[str, set[object]] = defaultdict(set)
        for index, ((label, _), features) in enumerate(zip(examples, found, strict=True)):
            for feature in features:
                meanings[feature].add(index // _TALK_AT_A_TIME if label == TALK else label)
        self._rarest = math.log(2 * len(self._names))
        self._weights = {f: self._rarest - math.log(len(each)) for f, each in meanings.items()}
        self._weights[OTHER] = self._rarest / 2
        self._numbers = {feature: number for number, feature in enumerate(self._weights)}
        self._rows, self._columns, self._values = _stacked([self._vector(f) for f in found])
        self._vector_of = lru_cache(maxsize=4096)(lambda shape: self._vector(self._features(shape)))

    def _features(self, shape: Words) -> dict[str, float]:
        lexicon = self._lexicon
        features: dict[str, float] = defaultdict(float)
        stems, kinds, negated = [], [], False
        for word in shape:
            stem, classes = stem_of(word), lexicon.kinds_of(word)
            weight = _SLIGHT if word in lexicon.slight else 1.0
            for name, share in ((stem, weight), *((kind, weight * _KIND) for kind in classes)):
                features[name] = max(features[name], share * (_NEGATED if negated else 1))
                if negated:
                    features[f"{lexicon.usual_negation} {name}"] = share
            if not lexicon.is_ours(word):
                features[OTHER] += 1
                classes = (OTHER,)
            negated |= word in lexicon.negations
            stems.append(stem)
            kinds.append(classes[0] if classes else stem)
        for layer in (stems, kinds):
            features.update((" ".join(pair), _PAIR) for pair in pairwise(("^", *layer, "$")))
        return features

    def _vector(self, features: dict[str, float]) -> tuple[Places, Values]:
        """Of length 1, before the features that no example has are left out."""
        unseen = _UNSEEN * self._rarest
        weighted = {f: share * self._weights.get(f, unseen) for f, share in features.items()}
        length, known = math.hypot(*weighted.values()), [f for f in weighted if f in self._numbers]
        places = np.array([self._numbers[feature] for feature in known], dtype=np.intp)
        return places, np.array([weighted[feature] / length for feature in known])

    def _spread(self, shape: Words) -> Values:
        dense = np.zeros(len(self._numbers))
        places, values = self._vector_of(shape)
        dense[places] = values
        return dense

    def nearest(self, shape: Words, labels: Collection[str]) -> list[int]:
        """The places, among the examples given, of those most like it that have these labels."""
        likeness = np.bincount(self._rows, self._values * self._spread(shape)[self._columns])
        likeness *= np.array([name in labels for name in self._names])[self._labels]
        near = np.argsort(-likeness, kind="stable")[:_NEIGHBOURS]
        return [int(place) for place in near if likeness[place] > 0]

    def scores(self, shape: Words, near: Iterable[Labelled]) -> dict[str, float]:
        """For each label among these examples: about 1 for a match, and 0 for none."""
        labelled = list(dict.fromkeys(near))
        if not labelled:
            return {}
        rows, columns, values = _stacked([self._vector_of(each) for _, each in labelled])
        negated = np.array([self._lexicon.negates(each) for _, each in labelled])
        target = np.bincount(rows, values * self._spread(shape)[columns]).astype(np.float64)
        target[negated != self._lexicon.negates(shape)] *= _OPPOSED
        shared = np.unique(columns, return_inverse=True)[1]
        own = 2 * shared + negated[rows]

        def kernel_times(weights: Values) -> Values:
            spread = values * weights[rows]
            sums = _OPPOSED * np.bincount(shared, spread)[shared]
            sums += (1 - _OPPOSED) * np.bincount(own, spread)[own]
            return np.bincount(rows, values * sums) + _RIDGE * weights

        # Conjugate gradients. A library's solver would wake the BLAS threads, which then spin
        # against the recogniser's own.
        weights, residue, direction = np.zeros(len(target)), target, target
        for _ in labelled:
            if (size := (residue * residue).sum()) < 1e-7:
                break
            change = kernel_times(direction)
            step = size / (direction * change).sum()
            weights, residue = weights + step * direction, residue - step * change
            direction = residue + direction * (residue * residue).sum() / size
        votes: dict[str, float] = defaultdict(float)
        for (label, _), weight in zip(labelled, weights, strict=True):
            votes[label] += float(weight)
        return votes


def _stacked(vectors: list[tuple[Places, Values]]) -> tuple[Places, Places, Values]:
    """A sparse matrix with these rows: the row, column and value of each entry."""
    places, values = zip(*vectors, strict=True)
    rows = np.repeat(np.arange(len(vectors)), [len(each) for each in places])
    return rows, np.concatenate(places), np.concatenate(values)
