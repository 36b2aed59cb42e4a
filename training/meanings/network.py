"""The network from a sentence to its meaning: one hidden layer, fitted by Adam."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import sparse, special

from training.meanings.samples import Material
from voicebattle.understanding.free_words import fitted

HIDDEN, PASSES, BATCH, RATE, DECAY = 192, 13, 256, 0.01, 0.08
VECTOR_GAIN = 3.0  # The vector has length 1, and so do the words together.
WORDS_DROPPED, HIDDEN_DROPPED = 0.4, 0.2
WITHOUT_VECTOR, WITHOUT_WORDS = 0.2, 0.3  # The share of samples. The first is for poor machines.
ANYWHERE = 0.25  # The share of samples that compete with every meaning, and not one prompt's.


@dataclass
class Data:
    material: Material
    vectors: np.ndarray
    words: sparse.csr_array


def fit(material: Material, encode: Callable[[str], np.ndarray]) -> dict[str, np.ndarray]:
    print(f"Encoding {len(material.shapes)} sentences.", flush=True)
    encode = cache(encode)
    features = [fitted.features_of(shape, material.words) for shape in material.shapes]
    sizes = np.array([len(each) for each in features])
    values = np.repeat(sizes**-0.5, sizes).astype(np.float32)
    shape = len(sizes), fitted.PAIR_BUCKETS + len(material.words)
    words = sparse.csr_array((values, np.concatenate(features), np.cumsum([0, *sizes])), shape)
    vectors = np.array([encode(fitted.as_shown(each)) for each in material.shapes])
    data = Data(material, vectors, words)
    network = _trained(data)
    return network.as_arrays(_calibrated(network, data))


class Network:
    def __init__(self, data: Data, rng: np.random.Generator) -> None:
        labels = data.material.applies.shape[1]
        shapes = {
            "from_words": (data.words.shape[1], HIDDEN),
            "from_vector": (data.vectors.shape[1], HIDDEN),
            "hidden_bias": (2, HIDDEN), "to_labels": (HIDDEN, labels), "label_bias": (labels,),
        }  # fmt: skip
        self.weights = {
            k: rng.normal(0, 0.04, shape).astype(np.float32) for k, shape in shapes.items()
        }

    def forward(self, vectors, words, seen, kept=1.0) -> tuple[np.ndarray, np.ndarray]:
        """`seen` is 1 for each sample that has its vector."""
        w = self.weights
        hidden = words @ w["from_words"] + vectors @ w["from_vector"] + w["hidden_bias"][seen]
        hidden = np.maximum(0, hidden) * kept
        return hidden, hidden @ w["to_labels"] + w["label_bias"]

    def gradients(self, data: Data, rows: np.ndarray, rng: np.random.Generator) -> dict:
        luck, words = rng.random(len(rows)), data.words[rows]
        seen, worded = (luck > WITHOUT_VECTOR).astype(int), luck < 1 - WITHOUT_WORDS
        dropped = np.repeat(np.where(seen, WORDS_DROPPED, 0.1), np.diff(words.indptr))
        words.data *= (
            np.repeat(worded, np.diff(words.indptr))
            * (rng.random(words.nnz) > dropped)
            / (1 - dropped)
        )
        vectors = data.vectors[rows] * np.float32(VECTOR_GAIN) * seen[:, None].astype(np.float32)
        kept = (rng.random((len(rows), HIDDEN), np.float32) > HIDDEN_DROPPED) / np.float32(
            1 - HIDDEN_DROPPED
        )
        hidden, scores = self.forward(vectors, words, seen, kept)
        error = special.softmax(
            np.where(data.material.rivals(rows, rng, ANYWHERE), scores, -1e4), axis=1
        )
        error[np.arange(len(rows)), data.material.labels[rows]] -= 1
        inner = (error @ self.weights["to_labels"].T) * (hidden > 0) * kept
        return {
            "from_words": words.T @ inner, "from_vector": vectors.T @ inner,
            "hidden_bias": np.eye(2, dtype=np.float32)[seen].T @ inner,
            "to_labels": hidden.T @ error, "label_bias": error.sum(0),
        }  # fmt: skip

    def as_arrays(self, temperatures: list[float]) -> dict[str, np.ndarray]:
        weights = self.weights | {"temperatures": np.array(temperatures)}
        weights["from_vector"] = weights["from_vector"] * VECTOR_GAIN
        return {name: each.astype(np.float16) for name, each in weights.items()}


def _trained(data: Data) -> Network:
    rng, rows = np.random.default_rng(0), np.flatnonzero(~data.material.held_out)
    network = Network(data, rng)
    moments = {name: np.zeros((2, *w.shape), np.float32) for name, w in network.weights.items()}
    batches = [
        b for _ in range(PASSES) for b in np.array_split(rng.permutation(rows), len(rows) // BATCH)
    ]
    for step, batch in enumerate(batches, 1):
        rate = RATE * min(step / 50, 1 - step / len(batches))
        for name, gradient in network.gradients(data, batch, rng).items():
            mean, square = moments[name]
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights = network.weights[name]
            weights -= np.float32(rate) * (mean / (np.sqrt(square) + 1e-2) + DECAY * weights)
    return network


def _calibrated(network: Network, data: Data) -> list[float]:
    """The temperatures at which its odds are truest, without the vector and with it."""
    rows = np.flatnonzero(data.material.held_out)
    rivals, right = (
        data.material.rivals(rows, np.random.default_rng(1), 0),
        data.material.labels[rows],
    )
    talk, temperatures = right == rivals.shape[1] - 1, []
    print(f"Held out: {(~talk).sum()} requests, and {talk.sum()} of talk.")
    for seen, title in enumerate(("Without the encoder", "With the encoder")):
        vectors = data.vectors[rows] * VECTOR_GAIN * seen
        scores = network.forward(vectors, data.words[rows], np.full(len(rows), seen))[1]
        tries = {
            t: special.softmax(np.where(rivals, scores / t, -1e4), axis=1)
            for t in np.arange(0.4, 3, 0.05)
        }
        losses = {
            t: -np.log(odds[np.arange(len(rows)), right] + 1e-6).mean() for t, odds in tries.items()
        }
        temperatures.append(min(losses, key=losses.get))
        commands = tries[temperatures[-1]][:, :-1]
        best, hit = commands.max(1), commands.argmax(1) == right
        print(f"{title}: loss {min(losses.values()):.3f}, and {hit[~talk].mean():.1%} right.")
        for bar in (0.6, 0.85, 0.98):
            shares = [(best >= bar)[each].sum() for each in (~talk & hit, ~talk & ~hit, talk)]
            print(
                f"  At {bar}: {shares[0] / (~talk).sum():.1%} right, "
                f"{shares[1] / (~talk).sum():.1%} wrong, {shares[2] / talk.sum():.1%} of talk."
            )
    return temperatures
