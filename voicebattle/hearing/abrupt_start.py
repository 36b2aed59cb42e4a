"""Sound that leaps out of digital silence may have lost its first consonant.

A headset that wakes late does that, and "J four" then sounds exactly like "A four".
"""

import numpy as np

from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.hearing.known_confusions import with_rivals
from voicebattle.hearing.vad import SILENCE
from voicebattle.languages.language import per_language, rows, table
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import RATE, Audio
from voicebattle.understanding.context import Context
from voicebattle.understanding.meanings import squares_in

_STEP = RATE // 100
_RINGING = RATE // 200  # Samples over which resampling may smear a cut.
_AUDIBLE = 1 / 30  # Of the highest sample.
_FIRST_SOUND = 20  # Steps.
_FULL_VOICE = 0.1  # Of that sound's greatest power. A whole word seldom begins so strongly.


def starts_abruptly(audio: Audio) -> bool:
    sizes = np.abs(audio)
    start = int(np.argmax(sizes > _AUDIBLE * sizes.max()))
    before = sizes[max(0, start - _RINGING - _STEP) : max(0, start - _RINGING)]
    if not len(before) or before.max() > SILENCE or len(audio) - start < _STEP:
        return False
    steps = audio[start : start + (len(audio) - start) // _STEP * _STEP].reshape(-1, _STEP)
    powers = steps.var(axis=1)
    return bool(powers[0] > _FULL_VOICE * powers[:_FIRST_SOUND].max())


@per_language
def _may_have_been() -> dict[str, list[str]]:
    rules = (row.split("=>") for row in rows(table("understanding/sound_alikes")["cut_short"]))
    return {heard.strip(): said.split() for heard, said in rules}


def with_lost_consonants(heard: Heard, context: Context) -> Heard:
    """For words that start abruptly. Only a plain letter at their very start is in doubt."""
    squares = squares_in(heard.meaning)
    if not squares or heard.words[:1] != split(squares[0].letter):
        return heard
    letter = squares[0].letter
    if letter not in _may_have_been():
        return heard
    runner_up = [
        each.letter for option in heard.options[1:2] for each in squares_in(option.meaning)
    ]
    rivals = [each for each in (*runner_up, *_may_have_been()[letter]) if each != letter]
    return with_rivals(heard, lambda part: rivals * (part == letter), Doubt.ABRUPT_START, context)
