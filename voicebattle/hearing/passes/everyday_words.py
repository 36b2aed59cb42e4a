"""Check a command that is very like an everyday word, as "fuego" is like "juego".

A grammar has only the command, and so hears it in either. A free reading has both.
"""

from voicebattle.dialogue.evidence import Doubt, Heard
from voicebattle.languages.language import table
from voicebattle.languages.words import split
from voicebattle.recognizers.recognizer import Audio, Recognizer
from voicebattle.understanding.context import Context
from voicebattle.understanding.priming import DecodingPass


def is_like_one(heard: Heard) -> bool:
    listed = split(table("understanding/sound_alikes")["like_everyday_words"])
    return any(option.words == (word,) for option in heard.options[:1] for word in listed)


def checked(heard: Heard, recognizer: Recognizer, audio: Audio, context: Context) -> Heard:
    if not is_like_one(heard):
        return heard
    readings = (each for each in recognizer.read(audio, context, DecodingPass.FREE) if each.text)
    best = max(readings, key=lambda each: each.probability, default=None)
    agrees = best and split(best.text) == heard.options[0].words
    return heard if agrees else heard.doubted(Doubt.DISPUTED)
