"""The real synthesiser and the real natural voice, in Spanish."""

import re
import subprocess
from contextlib import closing

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import voices
from voicebattle.cli.commands.hear import context_at
from voicebattle.game.rules import Rules
from voicebattle.languages.language import named, speaking, use
from voicebattle.recognizers.recognizer import RATE
from voicebattle.replies.cues import Say
from voicebattle.resampling import whole
from voicebattle.settings.settings import Settings
from voicebattle.sound import effects
from voicebattle.sound.mixer import Clip
from voicebattle.sound.performer import Levels, Performer
from voicebattle.sound.voices import natural_voice
from voicebattle.sound.voices.phonetics import phonemes
from voicebattle.understanding.priming import DecodingPass

SPANISH = named("es")
WORDS = (
    "acorazado portaaviones hundido guerra agua cañón izquierda jugador gíralo chocolate ayuda "
    "destructor análisis ciudad seis nueve pausa victoria enemigo disparar hay quién explorar"
)


def stressed_vowel(signs):
    """With how many vowels come after it."""
    return re.findall("[aeiou]", signs.replace("ɛ", "e").rpartition("\u02c8")[2])


def test_the_rules_stress_words_as_espeak_does():
    use(SPANISH)
    command = ["espeak-ng", "-q", "--ipa", "-v", "es-419", WORDS]
    theirs = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    for word, signs in zip(WORDS.split(), theirs, strict=True):
        assert stressed_vowel(phonemes(word)) == stressed_vowel(signs), word


@given(st.text("abcdefghijklmnñopqrstuvwxyzáéíóúü", min_size=2, max_size=12))
def test_any_word_becomes_signs_with_no_spelling_left(word):
    with speaking(SPANISH):
        assert not set(phonemes(word)) & set("chñqvyzáéíóúü")


def heard_in(whisper, samples):
    context = context_at("aim", Rules(), Settings())
    audio = voices.script(whole(np.asarray(samples), effects.RATE, RATE))
    return next(r.text for r in whisper.read(audio, context, DecodingPass.FREE) if r.text).lower()


def test_a_sentence_is_spoken_in_its_own_language_whichever_is_in_play():
    """Whisper cannot follow eSpeak's Spanish, so this goes by length: the numbers' names differ."""

    def seconds(cue):
        with closing(Performer(pytest.fail)) as performer:
            return len(performer.render(Clip(cue)).samples) / effects.RATE

    text = "100 100 100 100 100 100."  # "Cien", or "one hundred".
    with speaking(SPANISH):
        cue = Say(text)
        at_a_spanish_table = seconds(cue)
    assert seconds(cue) == pytest.approx(at_a_spanish_table, abs=0.1)
    assert seconds(Say(text)) > at_a_spanish_table + 0.5


def test_the_natural_voice_speaks_spanish_and_not_english(whisper, spanish_voice, home):
    use(SPANISH)
    stored = natural_voice.place(spanish_voice)
    (home / stored.name).symlink_to(stored)
    with closing(Performer(pytest.fail)) as performer:
        performer.models, performer.levels = home, Levels(natural=True)
        samples = performer.render(Clip(Say("Quedan cinco jugadores."))).samples
        assert performer.natural and not performer.natural_failure
        with speaking(named("en")):
            assert performer.natural is None
    assert "cinco jugadores" in heard_in(whisper, samples).replace("5", "cinco")


def test_the_question_states_the_natural_voices_size_and_licence(play):
    question = play("español").say("voz natural")
    assert "326 megas" in question and "Apache 2.0" in question
