"""Fit how far to trust the layer, and how far the decoder, when the layer is in doubt."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

from training.clips import Clip, Composer
from training.takes import Take
from training.world import World
from voicebattle.console.announcements import Phase, Prompt
from voicebattle.game.rules import Rules
from voicebattle.hearing.passes import trained_layer
from voicebattle.hearing.passes.tally import Tally
from voicebattle.languages.language import table
from voicebattle.recognizers.capabilities import Spotter
from voicebattle.recognizers.recognizer import RATE, Recognizer
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import core, squares_in

Doubt = tuple[NDArray[np.float64], int]  # The evidence, and which of its rows is right.
_AIM = Context(Prompt(Phase.AIM, Rules()))


def _utterances(takes: Sequence[Take], rng: Random) -> Iterator[Clip]:
    """As play brings them: in unaltered voices, and half of them with no room or noise.

    Some are calls by a synthesiser that training never used. With only familiar kinds of voice
    the decoder seems to add nothing, and is then not listened to where it is most needed. The
    same happens if they stammer or start late, so none does.
    """
    composer, world = Composer(takes, rng), World(takes, rng)
    unfamiliar = table("training/voices")["unfamiliar"]
    while True:
        speech, words = (rng.random() < 0.25 and composer.call({unfamiliar: 1})) or composer.clip()
        speech = speech / (np.abs(speech).max() + 1e-9) / 2
        plain = np.pad(speech, (RATE // 2, RATE // 5)).astype(np.float32)
        yield world.around(speech, None) if rng.random() < 0.5 else plain, words


def doubts(
    layer: Spotter, decoder: Recognizer, takes: Sequence[Take], count: int, seed: int
) -> list[Doubt]:
    """Of so many utterances, calls and all else, those that the layer leaves to the decoder."""
    found = []
    for audio, words in islice(_utterances(takes, Random(-1 - seed)), count):
        ours = trained_layer.LayerTally(layer.spot(audio, {}), _AIM)
        meant = _AIM.grammar.parse(words or ())
        if trained_layer.sure(ours, _AIM):
            continue
        calls, rows = trained_layer.evidence(ours, Tally(decoder.read(audio, _AIM), _AIM))
        if meant and core(meant) in calls:
            found.append((rows, calls.index(core(meant))))
        elif calls and not squares_in(meant):
            found.append((rows, len(calls)))
    return found


def weights(found: Sequence[Doubt]) -> list[float]:
    """The likeliest. Neither listener may count against what it heard."""

    def loss(weights: NDArray[np.float64]) -> float:
        return float(np.mean([logsumexp(r @ weights) - r[right] @ weights for r, right in found]))

    best = minimize(loss, [0.5, 0.5, 0.5, 0.5, 0], bounds=[(0, 2)] * 4 + [(None, None)])
    return [round(float(weight), 3) for weight in best.x]
