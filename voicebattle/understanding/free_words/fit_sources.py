"""The files that a language's fit is made from, and whether they have changed since."""

import hashlib

import numpy as np

from voicebattle.languages.language import current, text_of
from voicebattle.understanding.free_words.fitted import place

_NAMES = ("meanings/*.toml", "talk.txt", "sentences.tsv", "tidying.toml", "encoder.toml")


def digest() -> str:
    folder = current().folder / "understanding"
    texts = (text_of(path) for name in _NAMES for path in sorted(folder.glob(name)))
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def is_up_to_date() -> bool:
    with np.load(place()) as arrays:
        return bool(arrays["digest"].tobytes().decode() == digest())
