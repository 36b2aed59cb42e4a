"""A stand-in for Vosk's English model, which the tests cannot fetch. It mishears nothing.

Like the real one, it writes no capitals, figures or punctuation, and under a grammar it can give
only that grammar's words. It shows what the game does with Vosk's words, not how well Vosk hears.
"""

import json
import re
import tempfile
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from voicebattle.languages.words import number_words
from voicebattle.recognizers.catalogue import entry
from voicebattle.recognizers.vosk import engine


def as_vosk_writes(text):
    text = re.sub(r"\d+", lambda n: f" {' '.join(number_words(int(n[0])))} ", text.lower())
    return re.findall(r"[a-z]+(?:'[a-z]+)?", text)


class IdealVosk(engine.Vosk):
    """It hears `said` in any sound. With `forcing`, a grammar drops the words that it lacks."""

    def __init__(self, *, forcing=False):
        self.said, self._forcing = "", forcing
        self._library = SimpleNamespace(KaldiRecognizer=self._decoder)
        model, known = entry("vosk"), SimpleNamespace(vosk_model_find_word=lambda word: 0)
        with (
            tempfile.TemporaryDirectory() as folder,
            patch.object(engine, "_load", lambda _: known),
        ):
            Path(folder, "HCLr.fst").touch()
            super().__init__(Path(folder), model.thresholds)

    def _decoder(self, _model, _rate, grammar=None):
        known = grammar and {word for phrase in json.loads(grammar) for word in phrase.split()}

        def result():
            words = [w if not known or w in known else "[unk]" for w in as_vosk_writes(self.said)]
            text = " ".join(word for word in words if word != "[unk]" or not self._forcing)
            return json.dumps({"alternatives": [{"text": text, "confidence": 200.0}]})

        def nothing(_):
            pass

        return SimpleNamespace(
            SetMaxAlternatives=nothing, AcceptWaveform=nothing, FinalResult=result
        )

    def follow(self, audio, context):
        pass

    def read(self, *arguments):
        with patch.object(engine, "vosk", self._library):
            return super().read(*arguments)
