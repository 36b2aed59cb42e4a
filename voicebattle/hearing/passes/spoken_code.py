"""Hear a friend's code, or part of one. No grammar lists it, so it is decoded freely."""

from collections import defaultdict

from voicebattle.dialogue.evidence import Heard
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.understanding.context import Context
from voicebattle.understanding.friend_words import about, digits_in
from voicebattle.understanding.meanings import Option
from voicebattle.understanding.priming import DecodingPass


def odds(recognizer: Recognizer, audio: Audio, context: Context) -> Heard | None:
    """None if it was more likely words, or no speech. It needs no bar, since it is read back."""
    totals: dict[str, float] = defaultdict(float)
    readings = recognizer.read(audio, context, DecodingPass.FREE)
    for reading in (each for each in readings if each.text):
        totals[digits_in(reading.text)] += reading.probability
    words, silence = totals.pop("", 0.0), sum(r.probability for r in readings if not r.text)
    digits = max(totals, key=totals.__getitem__, default="")
    if not digits or sum(totals.values()) < words or totals[digits] ** (1 / len(digits)) < silence:
        return None
    text = " ".join(digits)
    return Heard(text, (Option(split(text), about("code", digits)),), loose=True)
