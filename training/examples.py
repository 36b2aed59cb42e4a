"""Turn takes into what the layer learns from: the encoder's features, with their words."""

import warnings
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from training.clips import Composer
from training.takes import Take
from training.world import World
from voicebattle.languages.words import Words
from voicebattle.recognizers.whisper.network import Network

Example = tuple[NDArray[np.float16], Words | None]


def examples(network: Network, takes: Sequence[Take], count: int, seed: int) -> list[Example]:
    rng = Random(seed)
    composer, world = Composer(takes, rng), World(takes, rng)
    clips = (composer.clip() for _ in range(count))
    with warnings.catch_warnings(action="ignore"):  # Praat's, about sounds with no pitch.
        return [(network.features(world(a, w)).astype(np.float16), w) for a, w in clips]
